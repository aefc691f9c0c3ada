// A phone's copy of one game, and the pure steps that change it. Its form is stored: see docs/formats.md.
import { VERSION } from "../ledger/entries.js";
import { replay, take } from "../ledger/replay.js";
import { newId } from "./random.js";

/** @import { RawEntry } from "../ledger/entries.js" */
/** @import { Sheet } from "../ledger/sheet.js" */
/** @import { Team } from "../rules/seats.js" */
/**
 * @typedef {object} Copy
 * @property {1} format
 * @property {string} id The sheet's id, which is also its read-only link.
 * @property {string | null} key Null if this phone may only watch.
 * @property {string | null} code The recovery code.
 * @property {Team | null} signs_for Set if the key is good only for that team's signature.
 * @property {string} phone This phone's name in the sheet's entries.
 * @property {RawEntry[]} log What the server has, in its order and with its times.
 * @property {string} cursor The server's name for the end of the log.
 * @property {RawEntry[]} outbox What the server has yet to acknowledge, with this phone's times.
 * @property {number} skew The server's clock less this phone's, in milliseconds.
 * @property {number} touched When the game last changed, by this phone's clock.
 * @property {number} [rulings_read] How many of the sheet's rulings this phone has been shown.
 */
/**
 * @typedef {object} News
 * @property {string} sheet
 * @property {number} start How many entries come before `entries`.
 * @property {RawEntry[]} entries
 * @property {string} cursor
 * @property {number} now
 * @property {number} wait
 * @property {string | null} [code]
 * @property {Team | null} [signs_for]
 * @property {Room | null} [room]
 */
/** @typedef {{ table: number | null, no_kibitzers: boolean, call: { answered_by: string | null } | null, withdrawn?: true }} Room */

const BATCH_ENTRIES = 100;
const BATCH_CHARACTERS = 100000;
const SKEW_JITTER_MS = 2000;

/** @type {(id: string) => Copy} */
export const emptyCopy = (id) => ({
  format: 1,
  id,
  key: null,
  code: null,
  signs_for: null,
  phone: newId(),
  log: [],
  cursor: "",
  outbox: [],
  skew: 0,
  touched: Date.now(),
});

/** @param {Copy} copy */
export const mayWrite = (copy) => Boolean(copy.key) && !copy.signs_for;

/** @type {(copy: Copy, sheet: Sheet) => boolean} */
export const holdsPen = (copy, sheet) => mayWrite(copy) && [null, copy.phone].includes(sheet.pen_phone);

/** @type {Map<string, { cursor: string, sheet: Sheet | null }>} */
const replayedLogs = new Map();
/** @type {WeakMap<Copy, Sheet | null>} */
const replayedCopies = new WeakMap();

/** The sheet as it will stand once the outbox has arrived, with times on the server's clock. @param {Copy} copy */
export function sheetOf(copy) {
  if (!replayedCopies.has(copy)) {
    let logged = replayedLogs.get(copy.id);
    if (logged?.cursor !== copy.cursor) logged = { cursor: copy.cursor, sheet: replay(copy.log) };
    replayedLogs.set(copy.id, logged);
    let { sheet } = logged;
    for (const entry of copy.outbox) [sheet] = take(sheet, shifted(entry, copy.skew));
    replayedCopies.set(copy, sheet);
  }
  return replayedCopies.get(copy) ?? null;
}

/** @type {(entry: RawEntry, by: number) => RawEntry} */
const shifted = (entry, by) => (typeof entry.at === "number" ? { ...entry, at: Math.max(0, entry.at + by) } : entry);

/**
 * The entries for one deed, after picking up the pen if it lies free.
 * @type {(copy: Copy, kind: string, fields: object, now: number) => RawEntry[]}
 */
export const compose = (copy, kind, fields, now) => {
  const sheet = sheetOf(copy);
  const envelope = { v: VERSION, at: now, pen: sheet?.pen ?? null, phone: copy.phone };
  const entry = { id: newId(), kind, ...envelope, ...fields };
  if (!sheet || sheet.pen_phone || kind === "pen" || !mayWrite(copy)) return [entry];
  const pickUp = { id: newId(), kind: "pen", ...envelope };
  return [pickUp, { ...entry, pen: pickUp.id }];
};

/** @type {(copy: Copy, entries: RawEntry[], now: number) => Copy} */
export const withWritten = (copy, entries, now) => ({
  ...copy,
  outbox: [...copy.outbox, ...notIn([...copy.log, ...copy.outbox], entries)],
  touched: now,
});

/** @type {(known: RawEntry[], entries: RawEntry[]) => RawEntry[]} */
const notIn = (known, entries) => {
  const ids = new Set(known.map((entry) => entry.id));
  return entries.filter((entry) => !ids.has(entry.id));
};

/** The body of the next request. @type {(copy: Copy, now: number) => object} */
export const delivery = (copy, now) => {
  let size = 0;
  const entries = copy.outbox.slice(0, BATCH_ENTRIES).filter((entry, index) => {
    size += JSON.stringify(entry).length;
    return index === 0 || size <= BATCH_CHARACTERS;
  });
  const claim = !copy.cursor && copy.code ? { sheet: copy.id, code: copy.code } : undefined;
  const phone = sheetOf(copy)?.pen_phone === copy.phone ? copy.phone : undefined;
  return { now, cursor: copy.cursor, entries, claim, phone };
};

/**
 * Takes in the answer to a request that was made at `cursor`. An entry leaves the outbox only here, once the
 * server's own list names it. Returns `copy` itself if nothing changed.
 * @type {(copy: Copy, cursor: string, news: News, now: number) => Copy}
 */
export const withNews = (copy, cursor, news, now) => {
  if (copy.cursor !== cursor) return copy; // Another tab has moved on since.
  const skew = Math.abs(news.now - now - copy.skew) > SKEW_JITTER_MS ? Math.round(news.now - now) : copy.skew;
  const code = news.code ?? copy.code;
  if (news.cursor === cursor) return skew === copy.skew && code === copy.code ? copy : { ...copy, skew, code };
  const { log, outbox } = news.start ? copy : rewound({ ...copy, skew });
  const waiting = notIn(news.entries, outbox);
  return { ...copy, skew, code, log: [...log, ...news.entries], cursor: news.cursor, outbox: waiting, touched: now };
};

/** For a server that has lost entries: all that this phone may send goes back in the outbox. @type {(copy: Copy) => Copy} */
export const rewound = (copy) => {
  const again = copy.log
    .filter((entry) => mayWrite(copy) || (copy.key && entry.phone === copy.phone))
    .map(({ held: _, ...entry }) => shifted(entry, -copy.skew));
  return { ...copy, log: [], cursor: "", outbox: [...again, ...copy.outbox] };
};
