// A game as the digits of one or more QR codes, which the desk reads (sheets/carrying/codes.py, docs/formats.md).
import { fingerprint } from "../ledger/fingerprint.js";
import { idAfter } from "../sync/entry-ids.js";
import { sha256 } from "../sync/sha256.js";
import { pack } from "./packed.js";
import { shortStroke } from "./strokes.js";
import { CHECK_BYTES, FORMAT, LASTING_KEYS } from "./tables.js";

/** @import { RawEntry } from "../ledger/entries.js" */
/** @import { Copy } from "../sync/copy.js" */

// A code of more than this is hard to read from a phone's screen.
const MOST_BYTES_IN_A_CODE = 850;

/**
 * @param {Copy} copy
 * @returns {string[]}
 */
export function codesOf(copy) {
  const keyDigest = sha256(copy.key ?? "");
  const entries = shortEntries(copy, keyDigest);
  const whole = [...keyDigest, ...pack([copy.id, copy.code, copy.slip?.code ?? null, entries])];
  const check = sha256(whole).slice(0, CHECK_BYTES);
  const count = Math.ceil(whole.length / MOST_BYTES_IN_A_CODE);
  const size = Math.ceil(whole.length / count);
  return Array.from({ length: count }, (_, index) => {
    const share = whole.slice(index * size, (index + 1) * size);
    return digitsOf([FORMAT, index, count, ...check, ...share]);
  });
}

/**
 * What tables wrote, less all that the desk can work out from the entry before.
 * @param {Copy} copy
 * @param {number[]} keyDigest
 */
function shortEntries(copy, keyDigest) {
  const received = copy.log.filter((entry) => !entry.held && !entry.host);
  const entries = [...received, ...copy.outbox];
  /** @type {Partial<RawEntry>} */
  let before = {};
  let secondsBefore = 0;
  return entries.map((entry, index) => {
    const skew = index < received.length ? 0 : copy.skew;
    const seconds = Math.floor((Number(entry.at) + skew) / 1000);
    /** @type {Record<string, unknown>} */
    const short = { ...entry, ...shortSignature(copy.id, entry), at: seconds - secondsBefore };
    if (before.id && entry.id === idAfter(keyDigest, before.id)) delete short.id;
    for (const key of LASTING_KEYS) {
      short[key] = (entry[key] ?? null) === (before[key] ?? null) ? undefined : (entry[key] ?? null);
    }
    before = entry;
    secondsBefore = seconds;
    return short;
  });
}

/**
 * @param {string} sheetId
 * @param {RawEntry} entry
 */
function shortSignature(sheetId, { kind, statement, strokes }) {
  if (kind !== "sign") return null;
  return {
    statement: fingerprint(sheetId, statement),
    strokes: Array.isArray(strokes) ? strokes.map(shortStroke) : undefined,
  };
}

/**
 * A QR code holds digits nearly as tightly as bytes, and every scanner passes them on unharmed.
 * @param {number[]} bytes
 */
function digitsOf(bytes) {
  let digits = "";
  for (let index = 0; index < bytes.length; index += 2) {
    const isPair = index + 1 < bytes.length;
    const value = isPair ? 256 * bytes[index] + bytes[index + 1] : bytes[index];
    digits += String(value).padStart(isPair ? 5 : 3, "0");
  }
  return digits;
}
