// What the form for a game's names and rules holds. It keeps text as typed, and is read only when it is handed in.
import { readTableSetup } from "../../ledger/entries.js";
import { writeSetup } from "../../rules/gamefile.js";
import { InvalidError } from "../../rules/reading.js";
import { PARTNERS, SEATS, TEAMS } from "../../rules/seats.js";
import { SETTINGS } from "../../rules/settings.js";
import { keyed, keysOf, same } from "../../rules/values.js";
import { doubtAboutStart } from "./doubts.js";

/** @import { Setup } from "../../rules/game.js" */
/** @import { Seat } from "../../rules/seats.js" */
/** @import { Rules } from "../../rules/settings.js" */

/**
 * Each field's text, by its place in a game file, such as "rules.nil".
 * @typedef {Record<string, string>} Typed
 */

const SEAT_LABELS = { N: "Top seat", E: "Right seat", S: "Bottom seat", W: "Left seat" };
/** Who plays when no names are typed. Whoever holds the phone sits at the bottom. */
export const UNNAMED_PLAYERS = { N: "Partner", E: "Right", S: "Scorer", W: "Left" };
const UNNAMED_TEAMS = { NS: "Us", EW: "Them" };

/**
 * The form, filled in from a game's setup.
 * @param {Pick<Setup, "rules"> & Partial<Setup>} setup
 */
export function typedFrom({ rules, players, teams, start, paper_hands }) {
  const typed = typedRules(rules);
  const isUnnamed = same(players, UNNAMED_PLAYERS);
  for (const seat of SEATS) typed[`players.${seat}`] = isUnnamed ? "" : (players?.[seat] ?? "");
  for (const team of TEAMS) {
    const title = teams?.[team] ?? "";
    typed[`teams.${team}`] = isUnnamed && title === UNNAMED_TEAMS[team] ? "" : title;
    typed[`start.${team}.score`] = blankIfZero(start?.[team].score);
    typed[`start.${team}.bags`] = blankIfZero(start?.[team].bags);
    typed[`start.${team}.sets`] = blankIfZero(start?.[team].sets);
  }
  typed.paper_hands = blankIfZero(paper_hands);
  return typed;
}

/**
 * The form's fields for the rules alone.
 * @param {Rules} rules
 */
export function typedRules(rules) {
  /** @type {Typed} */
  const typed = {};
  for (const key of keysOf(SETTINGS)) typed[`rules.${key}`] = String(rules[key] ?? "");
  return typed;
}

/** @param {number | undefined} number */
function blankIfZero(number) {
  return number ? String(number) : "";
}

/** @param {string} text */
function tidied(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** @param {Typed} typed */
export function hasNoNames(typed) {
  return SEATS.every((seat) => !tidied(typed[`players.${seat}`]));
}

/**
 * @param {Typed} typed
 * @param {Seat} seat
 */
export function typedName(typed, seat) {
  return hasNoNames(typed) ? UNNAMED_PLAYERS[seat] : tidied(typed[`players.${seat}`]);
}

/**
 * The names of the teams that have one.
 * @param {Typed} typed
 */
export function typedTeams(typed) {
  const names = keyed(TEAMS, (team) => tidied(typed[`teams.${team}`]) || (hasNoNames(typed) && UNNAMED_TEAMS[team]));
  const named = TEAMS.filter((team) => names[team]);
  return keyed(named, (team) => String(names[team]));
}

/**
 * Finds a name that is there twice, whatever its capitals.
 * @param {string[]} names
 */
function repeatedAmong(names) {
  const folded = names.map((name) => name.normalize("NFKC").toLowerCase());
  return names.find((_name, index) => folded.indexOf(folded[index]) !== index);
}

/**
 * Each field's label, by its place in a game file. Some hold the names typed so far.
 * @param {Typed} typed
 */
export function fieldLabels(typed) {
  /** @type {Record<string, string>} */
  const labels = { paper_hands: "Hands already played" };
  for (const seat of SEATS) labels[`players.${seat}`] = SEAT_LABELS[seat];
  for (const key of keysOf(SETTINGS)) labels[`rules.${key}`] = SETTINGS[key].label;
  for (const team of TEAMS) {
    const players = PARTNERS[team].map((seat) => typedName(typed, seat) || SEAT_LABELS[seat]).join(" & ");
    const names = typedTeams(typed)[team] ?? players;
    labels[`teams.${team}`] = `${team === "NS" ? "Top and bottom" : "Left and right"}: team name`;
    labels[`start.${team}.score`] = `${names}: score`;
    labels[`start.${team}.bags`] = `${names}: bags carried`;
    labels[`start.${team}.sets`] = `${names}: sets`;
  }
  return labels;
}

/**
 * The fields of a "start" or "setup" entry, with any question about them, or what is wrong with the form.
 * @param {Typed} typed
 * @param {Seat} firstDealer
 * @returns {{ fields?: object, problem?: string, doubt?: string | null }}
 */
export function readForm(typed, firstDealer) {
  const players = keyed(SEATS, (seat) => typedName(typed, seat));
  const names = Object.values(players);
  if (names.includes("")) return { problem: "Type all four names." };
  const teams = typedTeams(typed);
  if (repeatedAmong(Object.values(teams))) return { problem: "The two teams have the same name." };
  const repeated = repeatedAmong(names);
  if (repeated) return { problem: `Two players are called ${repeated}. Add an initial to tell them apart.` };

  const rules = keyed(keysOf(SETTINGS), (key) => readValue(typed[`rules.${key}`]));
  const start = keyed(TEAMS, (team) => ({
    score: readValue(typed[`start.${team}.score`]) ?? 0,
    bags: readValue(typed[`start.${team}.bags`]),
    sets: readValue(typed[`start.${team}.sets`]),
  }));
  const paper_hands = readValue(typed.paper_hands);
  try {
    const setup = readTableSetup({ players, teams, rules, first_dealer: firstDealer, start, paper_hands });
    return { fields: writeSetup(setup), doubt: doubtAboutStart(setup) };
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    return { problem: withFieldLabel(error.message, typed) };
  }
}

/**
 * A whole number if the text is one, however its minus sign or thousands are written. Otherwise the text, or null.
 * @param {string} typedText
 */
function readValue(typedText) {
  const text = typedText.normalize("NFKC").trim();
  const digits = text.replace(/^[−–—-]\s*/, "-").replace(/,(?=\d{3}\b)/g, "");
  if (/^[+-]?\d+$/.test(digits)) return Number(digits);
  return text || null;
}

/**
 * The rules' complaints begin with a place in a game file. This puts the field's label there.
 * @param {string} complaint
 * @param {Typed} typed
 */
function withFieldLabel(complaint, typed) {
  const labels = fieldLabels(typed);
  return complaint.replace(/^\S+/, (place) => (labels[place] ? `“${labels[place]}”` : place));
}
