// Every setting of the rules, with its range and its standing, and the presets.
import { InvalidError, readChoice, readNumber, readObject } from "./reading.js";
import { keyed, keysOf } from "./values.js";

export const MAX_HANDS = 200;

/**
 * Null switches a rule off.
 * @typedef {object} Rules
 * @property {number | null} target
 * @property {number | null} floor
 * @property {number | null} lead
 * @property {number | null} hands
 * @property {number | null} minutes
 * @property {string} time_called
 * @property {string} tiebreak_bags
 * @property {string} set
 * @property {number} bag_points
 * @property {number | null} bag_limit
 * @property {number} bag_penalty
 * @property {number | null} nil
 * @property {number | null} blind_nil
 * @property {string} failed_nil
 * @property {string | null} alt
 * @property {number | null} suicide_least
 * @property {string} misbid
 * @property {string | null} bidding
 * @property {number | null} board
 * @property {number | null} ten_for
 * @property {number | null} ten_set
 * @property {number | null} sets_lose
 * @property {number | null} sets_in_a_row
 * @property {number | null} renege_tricks
 * @property {number | null} reneges_lose
 * @property {number | null} blind_bid
 * @property {number | null} blind_bid_behind
 * @property {number | null} blind_nil_behind
 * @property {string | null} first_hand
 * @property {string | null} boston
 * @property {number | null} boston_points
 * @property {number | null} redeal_under
 */

/**
 * @typedef {object} Setting
 * @property {string} label
 * @property {"book" | "usual" | "ours"} standing Where the default comes from.
 * @property {string} [off] What null means, if the setting may be null.
 * @property {[number, number]} [span]
 * @property {Record<string, string>} [choices]
 */

/** @satisfies {Record<string, Setting>} */
export const BOOK_SETTINGS = {
  target: { label: "Ends at a score of", standing: "book", off: "no target", span: [1, 100000] },
  floor: { label: "Ends at a score as low as", standing: "book", off: "no floor", span: [-100000, 0] },
  lead: { label: "Ends at a lead of", standing: "book", off: "no limit", span: [1, 100000] },
  hands: { label: "Hands in a game", standing: "book", off: "no limit", span: [1, MAX_HANDS] },
  minutes: { label: "Time limit in minutes", standing: "book", off: "no limit", span: [1, 1440] },
  time_called: {
    label: "When time is called",
    standing: "ours",
    choices: { "finish-hand": "finish the hand", stop: "stop at once" },
  },
  tiebreak_bags: {
    label: "Bags that break a tie",
    standing: "ours",
    choices: { total: "all bags taken", carried: "bags carried" },
  },
  set: { label: "A set scores", standing: "usual", choices: { "minus-bid": "minus 10 a trick bid", zero: "nothing" } },
  bag_points: { label: "Points for a bag", standing: "usual", span: [0, 100] },
  bag_limit: { label: "Bags to a penalty", standing: "usual", off: "no penalty", span: [1, 100] },
  bag_penalty: { label: "Bag penalty", standing: "usual", span: [0, 10000] },
  nil: { label: "Nil is worth", standing: "usual", off: "not allowed", span: [0, 10000] },
  blind_nil: { label: "Blind nil is worth", standing: "book", off: "not allowed", span: [0, 10000] },
  failed_nil: {
    label: "A nil bidder's tricks",
    standing: "book",
    choices: { bags: "are bags", "helps-partner": "help the partner", ignored: "are ignored" },
  },
  alt: {
    label: "Format",
    standing: "usual",
    off: "Regular",
    choices: {
      mirrors: "Mirrors",
      whiz: "Whiz",
      suicide: "Suicide",
      "bid-hearts": "Bid hearts",
      "bid-3": "Bid 3",
      "4-or-nil": "4 or nil",
    },
  },
  suicide_least: { label: "In Suicide, the partner bids at least", standing: "usual", off: "any bid", span: [1, 13] },
  misbid: { label: "A misbid scores", standing: "ours", choices: { set: "like a renege", zero: "nothing" } },
};

/**
 * Other clubs' rules. Each is off by default, and is then not written, so a sheet without it stays as it was.
 * @satisfies {Record<string, Setting>}
 */
export const HOUSE_SETTINGS = {
  bidding: { label: "Bidding", standing: "book", off: "each player bids", choices: { team: "one bid a team" } },
  board: { label: "Board: the least team bid", standing: "book", off: "none", span: [1, 13] },
  ten_for: { label: "A made bid of 10 or more scores", standing: "book", off: "10 a trick", span: [1, 10000] },
  ten_set: { label: "A set bid of 10 or more loses", standing: "book", off: "as any set", span: [0, 10000] },
  sets_lose: { label: "Sets that lose the game", standing: "book", off: "no limit", span: [1, 20] },
  sets_in_a_row: { label: "Sets in a row that lose the game", standing: "book", off: "no limit", span: [2, 20] },
  renege_tricks: { label: "Tricks that a renege costs", standing: "book", off: "it ends the hand", span: [1, 13] },
  reneges_lose: { label: "Reneges that forfeit the game", standing: "book", off: "no limit", span: [1, 20] },
  blind_bid: { label: "Least blind team bid", standing: "book", off: "not allowed", span: [1, 13] },
  blind_bid_behind: {
    label: "Points behind, for a blind team bid",
    standing: "book",
    off: "at any score",
    span: [1, 10000],
  },
  blind_nil_behind: {
    label: "Points behind, for a blind nil",
    standing: "book",
    off: "at any score",
    span: [1, 10000],
  },
  first_hand: {
    label: "The first hand",
    standing: "book",
    off: "is bid as usual",
    choices: { "bids-itself": "bids itself" },
  },
  boston: {
    label: "A Boston (all 13 tricks)",
    standing: "book",
    off: "does not end the game",
    choices: { wins: "wins the game" },
  },
  boston_points: { label: "A Boston scores", standing: "book", off: "as any hand", span: [1, 10000] },
  redeal_under: { label: "Deal again if the bids total under", standing: "book", off: "never", span: [3, 13] },
};

/** @type {Record<keyof Rules, Setting>} */
export const SETTINGS = { ...BOOK_SETTINGS, ...HOUSE_SETTINGS };

/** @type {Rules} */
const DEFAULTS = {
  target: 500,
  floor: -200,
  lead: 500,
  hands: 8,
  minutes: null,
  time_called: "finish-hand",
  tiebreak_bags: "total",
  set: "minus-bid",
  bag_points: 1,
  bag_limit: 10,
  bag_penalty: 100,
  nil: 100,
  blind_nil: null,
  failed_nil: "bags",
  alt: null,
  suicide_least: null,
  misbid: "set",
  ...keyed(keysOf(HOUSE_SETTINGS), () => null),
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  "convention-8": DEFAULTS,
  "convention-10": { ...DEFAULTS, hands: 10 },
  "full-game": { ...DEFAULTS, hands: null },
  community: {
    ...DEFAULTS,
    target: 350,
    floor: null,
    lead: null,
    hands: null,
    nil: null,
    bidding: "team",
    board: 4,
    sets_lose: 2,
  },
};

/** A preset, and any settings over it. @type {(raw: unknown) => Rules} */
export const readRules = (raw) => {
  const { preset, ...given } = readObject(raw, "rules", ["preset", ...keysOf(SETTINGS)]);
  const name = preset == null ? "convention-8" : readChoice(preset, "rules.preset", keysOf(PRESETS));
  const settings = keysOf(given).map((key) => [key, readSetting(key, given[key])]);
  const rules = { ...PRESETS[name], ...Object.fromEntries(settings) };
  const reason = contradiction(rules);
  if (reason) throw new InvalidError(reason);
  return rules;
};

/** Every value resolved, so that a change of defaults never rescores a stored sheet. @param {Rules} rules */
export const writeRules = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([key, value]) => key in BOOK_SETTINGS || value !== null));

/** @type {(key: keyof Rules, value: unknown) => number | string | null} */
const readSetting = (key, value) => {
  const { off, span, choices = {} } = SETTINGS[key];
  if (value === null && off) return null;
  return span ? readNumber(value, `rules.${key}`, ...span) : readChoice(value, `rules.${key}`, keysOf(choices));
};

/** @param {Rules} rules */
const contradiction = (rules) => {
  const board = rules.board ?? 0;
  if (rules.bidding && rules.alt) return "An Alt. format needs a bid from each player, so it cannot have team bids.";
  if (rules.blind_bid && !rules.bidding) return "A blind team bid needs team bids.";
  if (rules.blind_bid && rules.blind_bid < board) return "The least blind team bid cannot be under the board.";
  if (rules.blind_bid_behind && !rules.blind_bid)
    return "Blind team bids have a condition, but are off: fill in “Least blind team bid”.";
  if (rules.blind_nil_behind && rules.blind_nil === null)
    return "Blind nil has a condition, but no value: fill in “Blind nil is worth”.";
  if (rules.ten_set !== null && !rules.ten_for) return "A bid of 10 has a figure for a set, but none for making it.";
  if (rules.sets_lose && rules.sets_in_a_row && rules.sets_in_a_row >= rules.sets_lose)
    return "The sets in a row that lose must be fewer than the sets in all.";
  if (rules.boston && rules.boston_points) return "A Boston either wins the game or scores a figure, not both.";
  if (rules.redeal_under && rules.redeal_under <= 2 * board)
    return "With that board, the bids can never be low enough for a redeal.";
  return null;
};
