// Generated from sheets/ledger/vocabulary.py by `python -m scripts.twin_tables`. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all assist/source/organizeImports: generated

/**
 * @typedef {(
 *   | "start"
 *   | "setup"
 *   | "bid"
 *   | "nil-tricks"
 *   | "tricks"
 *   | "renege"
 *   | "misbid"
 *   | "misdeal"
 *   | "redeal"
 *   | "trick-penalty"
 *   | "correct"
 *   | "put-in"
 *   | "time"
 *   | "undo"
 *   | "sign"
 *   | "reopen"
 *   | "pen"
 *   | "settle"
 *   | "hosted"
 *   | "ruling"
 *   | "clock"
 *   | "call-time"
 *   | "away"
 *   | "back"
 *   | "substitute"
 *   | "sat-in"
 *   | "hand-over"
 *   | "keep-pen"
 *   | "turn-in"
 *   | "paper-totals"
 *   | "certify"
 *   | "accept"
 *   | "revise"
 * )} EntryKind
 */

/**
 * @typedef {(
 *   | "none"
 *   | "bid"
 *   | "correct"
 *   | "renege"
 *   | "misbid"
 *   | "adjust"
 *   | "move-tricks"
 *   | "replay"
 *   | "forfeit"
 *   | "disqualify"
 * )} Effect
 */

/**
 * @typedef {(
 *   | "out-of-turn"
 *   | "renege"
 *   | "misbid"
 *   | "trick-penalty"
 * )} MarkKind
 */

/**
 * @typedef {(
 *   | "any-phone"
 *   | "scorekeeper"
 *   | "scorekeeper-at-home"
 *   | "host"
 * )} Writer
 */

/**
 * @typedef {(
 *   | "always"
 *   | "in-an-event"
 *   | "until-turned-in"
 *   | "until-signed"
 * )} When
 */

/** @type {Effect[]} */
export const EFFECTS = [
  "none",
  "bid",
  "correct",
  "renege",
  "misbid",
  "adjust",
  "move-tricks",
  "replay",
  "forfeit",
  "disqualify"
];
