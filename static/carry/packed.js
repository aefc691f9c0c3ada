// Writes JSON values in few bytes. sheets/carrying/packed.py reads them, and explains the form.
import { TAGS, WORDS } from "./tables.js";

/**
 * @param {unknown} whole Its numbers must be whole.
 * @returns {number[]}
 */
export function pack(whole) {
  /** @type {number[]} */
  const bytes = [];
  /** @type {string[]} */
  const texts = [];
  /** @type {string[]} */
  const shapes = [];

  /** @param {number} count */
  function writeCount(count) {
    let rest = count;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }

  /** @param {number} number */
  function writeNumber(number) {
    const folded = number < 0 ? -2 * number - 1 : 2 * number;
    if (folded < TAGS.WORD) {
      bytes.push(folded);
    } else {
      bytes.push(TAGS.NUMBER);
      writeCount(folded);
    }
  }

  /** @param {string} text */
  function writeText(text) {
    if (WORDS.includes(text)) {
      bytes.push(TAGS.WORD + WORDS.indexOf(text));
    } else if (texts.includes(text)) {
      bytes.push(TAGS.EARLIER_TEXT);
      writeCount(texts.indexOf(text));
    } else {
      const encoded = new TextEncoder().encode(text);
      texts.push(text);
      bytes.push(TAGS.TEXT);
      writeCount(encoded.length);
      bytes.push(...encoded);
    }
  }

  /** @param {object} object */
  function writeObject(object) {
    const pairs = Object.entries(object).filter(([, value]) => value !== undefined);
    const keys = pairs.map(([key]) => key);
    const shape = shapes.indexOf(JSON.stringify(keys));
    if (shape >= 0 && TAGS.EARLIER_SHAPE + shape < TAGS.NULL) {
      bytes.push(TAGS.EARLIER_SHAPE + shape);
    } else {
      shapes.push(JSON.stringify(keys));
      bytes.push(TAGS.OBJECT);
      write(keys);
    }
    for (const [, value] of pairs) write(value);
  }

  /** @param {unknown} value */
  function write(value) {
    if (typeof value === "number") writeNumber(value);
    else if (typeof value === "string") writeText(value);
    else if (typeof value === "boolean") bytes.push(value ? TAGS.TRUE : TAGS.FALSE);
    else if (!value) bytes.push(TAGS.NULL);
    else if (!Array.isArray(value)) writeObject(value);
    else {
      bytes.push(TAGS.LIST);
      writeCount(value.length);
      for (const item of value) write(item);
    }
  }

  write(whole);
  return bytes;
}
