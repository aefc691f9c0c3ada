// What Python's dicts and lists do by themselves.

/**
 * @template {string} K
 * @template V
 * @param {K[]} keys
 * @param {(key: K) => V} valueFor
 */
export function keyed(keys, valueFor) {
  return /** @type {Record<K, V>} */ (Object.fromEntries(keys.map((key) => [key, valueFor(key)])));
}

/** @type {<K extends string>(object: Partial<Record<K, unknown>>) => K[]} */
export const keysOf = Object.keys;

/** @type {<T>(list: T[]) => T | undefined} */
export const last = (list) => list[list.length - 1];

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Equality of JSON values, whatever the order of their keys. @type {(one: any, other: any) => boolean} */
export const same = (one, other) => {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => same(one[key], other[key]))
  );
};
