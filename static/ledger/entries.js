// The kinds of entry (docs/phone-api.md), read from plain JSON values.
import { NEEDS_NIL } from "../rules/formats.js";
import { MAX_NAME, readHand, readSetup, SETUP_KEYS } from "../rules/gamefile.js";
import { InvalidError, readChoice, readNumber, readObject, readText, shown } from "../rules/reading.js";
import { BIDDERS, SEATS, TEAMS, teamOf } from "../rules/seats.js";
import { BOOK_SETTINGS, MAX_HANDS, SETTINGS } from "../rules/settings.js";
import { keyed, keysOf } from "../rules/values.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @typedef {{ id: string, held?: string } & Record<string, any>} RawEntry */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} kind
 * @property {number} at Milliseconds since 1970. Shown, but never used for order.
 * @property {string | null} pen The id of the start or pen entry that was in force on the writer's phone.
 * @property {string | null} phone
 * @property {string | null} host The host who wrote it. The server never takes it from a phone.
 * @property {Record<string, unknown>} fields
 * @property {number | null} hand
 * @property {Hand | null} values What an entry about a hand writes into it.
 */

export const VERSION = 1;
export const MAX_TIME = 4102444800000; // The year 2100, in milliseconds.
export const MAX_ZONE = 64;

/** @type {Record<string, string[]>} */
export const FIELDS = {
  start: [...SETUP_KEYS, "zone"],
  setup: SETUP_KEYS,
  bid: ["hand", "seat", "bid"],
  "nil-tricks": ["hand", "seat", "took"],
  tricks: ["hand", "tricks"],
  renege: ["hand", "seat"],
  misbid: ["hand", "seat"],
  misdeal: ["hand", "count"],
  redeal: ["hand", "count"],
  "trick-penalty": ["hand", "seat", "count"],
  correct: ["hand", "to"],
  time: ["after"],
  undo: ["target"],
  sign: ["seat", "statement", "typed", "strokes"],
  reopen: [],
  pen: [],
  settle: ["target"],
  hosted: ["event", "round", "zone"],
  ruling: ["words", "effect", "about", "to", "team", "points", "mends"],
  clock: ["started_at", "minutes", "extra"],
  "call-time": ["after"],
  away: ["seat"],
  back: ["seat"],
  substitute: ["seat", "name"],
  "hand-over": ["to"],
  "keep-pen": [],
  "turn-in": [],
  certify: ["reason"],
  accept: ["statement"],
};

const ENVELOPE = ["id", "v", "kind", "at", "pen", "phone", "host", "held"];

/** @type {(value: unknown, place: string) => string} */
export const readId = (value, place) => {
  if (typeof value === "string" && /^[\w-]{8,64}$/.test(value)) return value;
  throw new InvalidError(`${place} must be 8 to 64 letters, digits, - or _, not ${shown(value)}`);
};

/** @type {(raw: RawEntry) => Entry} */
export const readEntry = (raw) => {
  if (raw.v !== VERSION) {
    throw new InvalidError(`its format is ${shown(raw.v)}, and this version reads only format ${VERSION}`);
  }
  const kind = readChoice(raw.kind, "kind", keysOf(FIELDS));
  const given = readObject(raw, kind, [...ENVELOPE, ...FIELDS[kind]]);
  const hand = FIELDS[kind].includes("hand") ? readNumber(given.hand, "hand", 1, MAX_HANDS) : null;
  return {
    id: readId(given.id, "id"),
    kind,
    at: readNumber(given.at, "at", 0, MAX_TIME),
    pen: given.pen == null ? null : readId(given.pen, "pen"),
    phone: given.phone == null ? null : readId(given.phone, "phone"),
    host: given.host == null ? null : readText(given.host, "host", MAX_NAME),
    fields: keyed(FIELDS[kind], (key) => given[key] ?? null),
    hand,
    values: hand === null ? null : readValues(kind, given, `hand ${hand}`),
  };
};

/** @type {(kind: string, given: Record<string, unknown>, place: string) => Hand} */
const readValues = (kind, given, place) => {
  if (kind === "correct") {
    const values = readHand(given.to, place);
    if (keysOf(values.adjust).length) throw new InvalidError("Only a host can adjust points.");
    return values;
  }
  if (kind === "misdeal" || kind === "redeal") return readHand({ [`${kind}s`]: given.count }, place);
  if (kind === "tricks") return readHand({ tricks: given.tricks ?? {} }, place);
  const seat = readChoice(given.seat, "seat", kind === "bid" ? BIDDERS : SEATS);
  if (kind === "bid") return readHand({ bids: { [seat]: given.bid } }, place);
  if (kind === "nil-tricks") return readHand({ nil_tricks: { [seat]: given.took } }, place);
  if (kind === "trick-penalty") return readHand({ reneges: { [teamOf(seat)]: given.count } }, place);
  return readHand({ [kind]: teamOf(seat) }, place);
};

/**
 * Stricter than a game file: the rules are spelt out in full, and can be played as they stand.
 * @type {(fields: Record<string, unknown>) => Setup}
 */
export const readTableSetup = (fields) => {
  const setup = readSetup(fields);
  const { alt, nil, hands, bag_limit } = setup.rules;
  const given = readObject(fields.rules, "rules", keysOf(SETTINGS));
  const missing = keysOf(BOOK_SETTINGS).find((key) => !(key in given));
  if (missing) throw new InvalidError(`rules.${missing} is missing: a sheet states every setting`);
  if (alt && NEEDS_NIL.includes(alt) && nil === null) {
    throw new InvalidError("This format needs nil bids, and nil is switched off.");
  }
  if (hands !== null && setup.paper_hands >= hands) {
    throw new InvalidError(`The hands played on paper must be fewer than the game's ${hands}.`);
  }
  if (bag_limit && TEAMS.some((team) => setup.start[team].bags >= bag_limit)) {
    throw new InvalidError(`Bags carried must be fewer than ${bag_limit}: leave out those already paid for.`);
  }
  return setup;
};
