// An entry, and the sheet that entries come to. sheets/ledger/sheet.py says what each field means.
import { EMPTY_HAND } from "../rules/hand.js";
import { InvalidError } from "../rules/reading.js";

/** @import { Game, Result } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Seat } from "../rules/seats.js" */
/** @import { RawEntry } from "./entries.js" */
/** @import { Hosted } from "./hosted.js" */
/** @import { EntryKind, MarkKind } from "./vocabulary.js" */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {EntryKind} kind
 * @property {number} at Milliseconds since 1970. Shown, but never used for order.
 * @property {string | null} pen The id of the start or pen entry that was in force on the writer's phone.
 * @property {string | null} phone
 * @property {string | null} host The host who wrote it. The server never takes it from a phone.
 * @property {Record<string, unknown>} fields
 * @property {number | null} hand
 * @property {Hand | null} values What an entry about a hand writes into it.
 */
/** @typedef {(sheet: Sheet, entry: Entry) => Sheet} Handler */
/** @typedef {(sheet: Sheet, entry: Entry) => boolean} RedundancyTest */
/** @typedef {{ hand: number, seat: Seat, what: MarkKind }} Mark */
/** @typedef {{ id: number, row: number, at: number }} Missed */
/** @typedef {{ game: Game, result: Result, current: Hand, marks: Mark[], missed: Missed[] }} Play */
/** @typedef {{ entry: Entry, before: Play }} Step */
/**
 * @typedef {object} Struck
 * @property {number} hand
 * @property {string} cell
 * @property {string} was
 * @property {EntryKind} by
 * @property {number} at
 * @property {string} entry_id
 * @property {boolean} undone
 * @property {boolean} moved
 */
/** @typedef {{ at: number, text: string, hand: number | null }} Note */
/**
 * @typedef {object} Signature
 * @property {string} id
 * @property {Seat} seat
 * @property {string} name
 * @property {number} at
 * @property {string | null} typed
 * @property {number[][]} strokes
 * @property {object} statement
 * @property {boolean} own_phone
 * @property {number | null} voided_at
 */
/** @typedef {{ id: string, values: Hand }} Draft */
/** @typedef {{ id: string, reason: string, entry: Entry | null, drafts: Draft[], summary: string }} Conflict */
/**
 * @typedef {object} Sheet
 * @property {Play} play
 * @property {string} zone
 * @property {number} started_at
 * @property {string} pen
 * @property {string | null} pen_phone
 * @property {Step[]} steps
 * @property {Struck[]} struck
 * @property {Note[]} notes
 * @property {Signature[]} signatures
 * @property {Conflict[]} conflicts
 * @property {boolean} time_was_called
 * @property {Hosted | null} hosted
 * @property {RawEntry[]} log
 */

/** The number of the hand that an entry is about, and what it writes there. @type {(entry: Entry) => [number, Hand]} */
export const handValues = ({ kind, hand, values }) => {
  if (hand === null || values === null) throw new TypeError(`A ${kind} entry is not about a hand.`);
  return [hand, values];
};

/** @type {(sheet: Sheet) => Hosted} */
export const hostedPart = (sheet) => {
  if (!sheet.hosted) throw new InvalidError("This game is not part of an event.");
  return sheet.hosted;
};

/** The number of the hand in play, counted from 1 and without any hands played on paper. @param {Play} play */
export const currentNumber = (play) => play.game.hands.length + 1;

/** @type {(play: Play, number: number) => Hand} */
export const handAt = (play, number) =>
  play.game.hands[number - 1] ?? (number === currentNumber(play) ? play.current : EMPTY_HAND);

/** @param {Sheet} sheet */
export const standingSignatures = (sheet) => sheet.signatures.filter((signature) => signature.voided_at === null);

/** @param {Sheet} sheet */
export const isLocked = (sheet) => Boolean(standingSignatures(sheet).length || sheet.hosted?.certified);
