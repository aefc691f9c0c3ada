// A phone's copy of one game, and the pure steps that change it. Its form is stored: see docs/formats.md.
import { VERSION } from "../ledger/entries.js";
import { withIds } from "../ledger/hand_ids.js";
import { take } from "../ledger/replay.js";
import { keysOf, same } from "../rules/values.js";
import { nextEntryId } from "./entry-ids.js";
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
 * @property {true} [for_event] It was begun from a slip, or from a table's card while the host was out of reach.
 * @property {Slip} [slip] The slip that it was begun from.
 * @property {Team} [invited_for] The team that a code lets this phone sign for, where it has a writing key of its own.
 * @property {string} [signature_refusal] Why the server would not take this phone's last signature.
 * @property {true} [score_hidden] The log has blanks in place of the play, because the table wants no kibitzers.
 * @property {true} [needs_hidden] The event's hosts do not want tables told what they need to win.
 * @property {true} [says_books] The event's word for tricks is "books".
 * @property {Record<string, string>} [club_words] The event's own rules, by topic.
 * @property {Titles} [titles]
 * @property {number} [rulings_read] How many of the sheet's rulings this phone has been shown.
 */

/**
 * Which of an event's games a slip is for. The desk knows the game by its `code`.
 * @typedef {{ code: string, event: string, round: string, game: number }} Slip
 */

/**
 * The server's answer about one sheet (docs/phone-api.md).
 * @typedef {object} News
 * @property {string} sheet The sheet's id.
 * @property {number} start How many entries come before `entries`.
 * @property {RawEntry[]} entries
 * @property {string} cursor
 * @property {number} now The server's clock.
 * @property {number} wait How many milliseconds to wait before asking again.
 * @property {string | null} [code]
 * @property {Team | null} [signs_for]
 * @property {Room | null} [room]
 * @property {true} [score_hidden]
 */

/**
 * What an event says of a game, apart from its sheet.
 * @typedef {object} Room
 * @property {number | null} table
 * @property {boolean} no_kibitzers
 * @property {string[]} [kept_out] The names of those who may not take a seat back.
 * @property {{ answered_by: string | null } | null} call The table's open call for a host.
 * @property {true} [needs_hidden]
 * @property {true} [says_books]
 * @property {Record<string, string>} [club_words] Sent only with the whole log.
 * @property {Titles} [titles]
 * @property {true} [withdrawn]
 */

/**
 * The teams' own names, in the order of TEAMS. They are no part of what is signed.
 * @typedef {(string | null)[]} Titles
 */

const BATCH_ENTRIES = 100;
const BATCH_CHARACTERS = 100000;
// A smaller change in the clocks' difference is taken to be the network's doing.
const SKEW_JITTER_MS = 2000;

/**
 * @param {string} id
 * @returns {Copy}
 */
export function emptyCopy(id) {
  return {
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
  };
}

/**
 * Whether this phone's key is good for keeping score, and not only for watching or signing.
 * @param {Copy} copy
 */
export function mayWrite(copy) {
  return Boolean(copy.key) && !copy.signs_for;
}

/**
 * Whether the game has nothing to do with an event, so that its players need never hear of a host.
 * @param {Copy} copy
 */
export function isAtHome(copy) {
  return !sheetOf(copy)?.hosted && !copy.for_event;
}

/**
 * Whether this phone has been given a code to sign for a team.
 * @param {Copy} copy
 * @param {Team} team
 */
export function isInvitedToSign(copy, team) {
  return copy.signs_for === team || copy.invited_for === team;
}

/**
 * Whether this phone keeps the score. Of the phones that may write, only one does at a time: it "holds the pen".
 * @param {Copy} copy
 * @param {Sheet} sheet
 */
export function holdsPen(copy, sheet) {
  const penIsFree = sheet.pen_phone === null;
  return mayWrite(copy) && (penIsFree || sheet.pen_phone === copy.phone);
}

/** @type {Map<string, { cursor: string, sheet: Sheet | null, isUnreadable: boolean }>} */
const replayedLogs = new Map();
/** @type {Map<string, { copy: Copy, sheet: Sheet | null }>} */
const replayedOutboxes = new Map();
/** @type {WeakMap<Copy, Sheet | null>} */
const replayedCopies = new WeakMap();

/**
 * The sheet as it will stand once the outbox has arrived, with times on the server's clock.
 * @param {Copy} copy
 */
export function sheetOf(copy) {
  if (!replayedCopies.has(copy)) replayedCopies.set(copy, sheetWithOutbox(copy));
  return replayedCopies.get(copy) ?? null;
}

/**
 * With no server, the outbox is the whole game. So a tap goes on from the last replay, where it can.
 * @param {Copy} copy
 */
function sheetWithOutbox(copy) {
  const earlier = replayedOutboxes.get(copy.id);
  const goesOn = earlier && onlyAddsTo(earlier.copy, copy);
  let sheet = goesOn ? earlier.sheet : replayedLog(copy).sheet;
  for (const entry of copy.outbox.slice(goesOn ? earlier.copy.outbox.length : 0)) {
    [sheet] = take(sheet, withTimeShifted(entry, copy.skew));
  }
  replayedOutboxes.set(copy.id, { copy, sheet });
  return sheet;
}

/** @type {(earlier: Copy, later: Copy) => boolean} */
function onlyAddsTo(earlier, later) {
  /** @type {(entry: RawEntry, index: number) => boolean} */
  const isKept = (entry, index) => entry === later.outbox[index] || same(entry, later.outbox[index]);
  return earlier.cursor === later.cursor && earlier.skew === later.skew && earlier.outbox.every(isKept);
}

/**
 * Whether the server counts an entry that this version of the app cannot, so that the sheet here may be wrong.
 * @param {Copy} copy
 */
export function isUnreadable(copy) {
  return !copy.score_hidden && replayedLog(copy).isUnreadable;
}

/**
 * What the log alone comes to. It is remembered, so that a tap replays only the outbox.
 * @param {Copy} copy
 */
function replayedLog({ id, cursor, log }) {
  const remembered = replayedLogs.get(id);
  if (remembered?.cursor === cursor) return remembered;
  /** @type {Sheet | null} */
  let sheet = null;
  let isUnreadable = false;
  for (const entry of log) {
    const [after, refusal] = take(sheet, entry);
    sheet = after;
    if (refusal && !entry.held) isUnreadable = true;
  }
  const replayed = { cursor, sheet, isUnreadable };
  replayedLogs.set(id, replayed);
  return replayed;
}

/**
 * @param {RawEntry} entry
 * @param {number} milliseconds
 * @returns {RawEntry}
 */
function withTimeShifted(entry, milliseconds) {
  if (typeof entry.at !== "number") return entry;
  return { ...entry, at: Math.max(0, entry.at + milliseconds) };
}

/**
 * A new entry from this phone. If no phone holds the pen yet, an entry that picks it up comes first.
 * @param {Copy} copy
 * @param {string} kind
 * @param {object} fields
 * @param {number} now
 * @returns {RawEntry[]}
 */
export function newEntries(copy, kind, fields, now) {
  const sheet = sheetOf(copy);
  const envelope = { v: VERSION, at: now, pen: sheet?.pen ?? null, phone: copy.phone };
  const entry = { id: nextEntryId(copy), kind, ...envelope, ...(sheet ? withIds(sheet.play, fields) : fields) };
  const mustPickUpPen = sheet && !sheet.pen_phone && kind !== "pen" && mayWrite(copy);
  if (!mustPickUpPen) return [entry];
  const pickUp = { id: newId(), kind: "pen", ...envelope };
  return [pickUp, { ...entry, pen: pickUp.id }];
}

/**
 * The copy with these entries in its outbox, but for any that it already has.
 * @param {Copy} copy
 * @param {RawEntry[]} entries
 * @param {number} now
 * @returns {Copy}
 */
export function withWritten(copy, entries, now) {
  const added = entriesExcept(entries, [...copy.log, ...copy.outbox]);
  return { ...copy, outbox: [...copy.outbox, ...added], touched: now };
}

/**
 * The copy without signatures that the server will never take, so that they neither count here nor block the next.
 * @param {Copy} copy
 * @param {RawEntry[]} refused
 * @param {string} why
 * @returns {Copy}
 */
export function withSignaturesRefused(copy, refused, why) {
  return { ...copy, outbox: entriesExcept(copy.outbox, refused), signature_refusal: why };
}

/**
 * @param {RawEntry[]} entries
 * @param {RawEntry[]} excluded
 */
function entriesExcept(entries, excluded) {
  const excludedIds = new Set(excluded.map((entry) => entry.id));
  return entries.filter((entry) => !excludedIds.has(entry.id));
}

/**
 * The body of the next request to the server.
 * @param {Copy} copy
 * @param {number} now
 */
export function nextRequest(copy, now) {
  const isNewToServer = !copy.cursor && copy.code;
  const keepsScore = sheetOf(copy)?.pen_phone === copy.phone;
  return {
    now,
    cursor: copy.cursor,
    entries: firstBatch(copy.outbox),
    claim: isNewToServer ? { sheet: copy.id, code: copy.code } : undefined,
    phone: keepsScore ? copy.phone : undefined,
  };
}

/**
 * As many entries as one request should carry. The first goes whatever its size, so that an outbox never jams.
 * @param {RawEntry[]} outbox
 */
function firstBatch(outbox) {
  const batch = [];
  let characters = 0;
  for (const entry of outbox.slice(0, BATCH_ENTRIES)) {
    characters += JSON.stringify(entry).length;
    if (batch.length && characters > BATCH_CHARACTERS) break;
    batch.push(entry);
  }
  return batch;
}

/**
 * Takes in the server's answer. An entry leaves the outbox only here, once the server's own list names it.
 * @param {Copy} copy
 * @param {string} cursor The copy's cursor when the request was made.
 * @param {News} news
 * @param {number} now
 * @returns {Copy} `copy` itself if nothing changed.
 */
export function withNews(copy, cursor, news, now) {
  if (copy.cursor !== cursor) return copy; // Another tab has moved on since.
  const measuredSkew = news.now - now;
  const skew = Math.abs(measuredSkew - copy.skew) > SKEW_JITTER_MS ? Math.round(measuredSkew) : copy.skew;
  const { needs_hidden, says_books, titles } = news.room ?? copy;
  const details = { skew, code: news.code ?? copy.code, needs_hidden, says_books, titles };
  if (news.cursor === cursor) {
    const isUnchanged = keysOf(details).every((name) => same(details[name], copy[name]));
    return isUnchanged ? copy : { ...copy, ...details };
  }
  // A list that begins from nothing replaces the log, and whatever it lacks is sent again.
  const { log, outbox } = news.start ? copy : withLogUnsent({ ...copy, skew });
  return {
    ...copy,
    ...details,
    log: [...log, ...news.entries],
    cursor: news.cursor,
    score_hidden: news.score_hidden,
    club_words: news.start ? copy.club_words : news.room?.club_words,
    outbox: entriesExcept(outbox, news.entries),
    touched: now,
  };
}

/**
 * For a server that has lost entries: all of the log that this phone may send goes back in the outbox.
 * @param {Copy} copy
 * @returns {Copy}
 */
export function withLogUnsent(copy) {
  const toSendAgain = copy.log
    .filter((entry) => mayWrite(copy) || (copy.key && entry.phone === copy.phone))
    .map(({ held: _serversVerdict, ...entry }) => withTimeShifted(entry, -copy.skew));
  return { ...copy, log: [], cursor: "", outbox: [...toSendAgain, ...copy.outbox] };
}
