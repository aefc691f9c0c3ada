// Every setting of the rules, with its range and its standing, and the presets.
import { readChoice, readNumber, readObject } from "./reading.js";
import { keysOf } from "./values.js";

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
 */

/**
 * @typedef {object} Setting
 * @property {string} label
 * @property {"book" | "usual" | "ours"} standing Where the default comes from.
 * @property {string} [off] What null means, if the setting may be null.
 * @property {[number, number]} [span]
 * @property {Record<string, string>} [choices]
 */

/** @type {Record<keyof Rules, Setting>} */
export const SETTINGS = {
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
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  "convention-8": DEFAULTS,
  "convention-10": { ...DEFAULTS, hands: 10 },
  "full-game": { ...DEFAULTS, hands: null },
};

/** A preset, and any settings over it. @type {(raw: unknown) => Rules} */
export const readRules = (raw) => {
  const { preset, ...given } = readObject(raw, "rules", ["preset", ...keysOf(SETTINGS)]);
  const name = preset == null ? "convention-8" : readChoice(preset, "rules.preset", keysOf(PRESETS));
  const settings = keysOf(given).map((key) => [key, readSetting(key, given[key])]);
  return { ...PRESETS[name], ...Object.fromEntries(settings) };
};

/** Every value resolved, so that a change of defaults never rescores a stored sheet. @param {Rules} rules */
export const writeRules = (rules) => ({ ...rules });

/** @type {(key: keyof Rules, value: unknown) => number | string | null} */
const readSetting = (key, value) => {
  const { off, span, choices = {} } = SETTINGS[key];
  if (value === null && off) return null;
  return span ? readNumber(value, `rules.${key}`, ...span) : readChoice(value, `rules.${key}`, keysOf(choices));
};
