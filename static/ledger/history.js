// What was struck out on a sheet, and the remarks beside a hand.
import { SEATS, TEAMS, teamOf } from "../rules/seats.js";
import { SETTINGS } from "../rules/settings.js";
import { keysOf, last } from "../rules/values.js";
import { bidText, countOf, figure, handName, settingText, teamName } from "../rules/words.js";
import { currentNumber, handAt } from "./sheet.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Entry, Play, Sheet, Struck } from "./sheet.js" */

/**
 * The filled boxes of a hand's row: bids by seat, tricks by team, and "nil-N", "bid-NS" and "reneges-NS".
 * @param {Hand} hand
 */
export const cellsOf = (hand) => {
  /** @type {Record<string, string>} */
  const cells = {};
  for (const seat of SEATS) if (hand.bids[seat]) cells[seat] = bidText(hand.bids[seat]);
  for (const team of TEAMS) if (hand.bids[team]) cells[`bid-${team}`] = bidText(hand.bids[team]);
  for (const team of TEAMS) if (hand.reneges[team]) cells[`reneges-${team}`] = String(hand.reneges[team]);
  for (const seat of SEATS) if (seat in hand.nil_tricks) cells[`nil-${seat}`] = String(hand.nil_tricks[seat]);
  for (const team of TEAMS) {
    if (hand.tricks) cells[team] = String(hand.tricks[team]);
    else if (team === hand.renege || team === hand.misbid) cells[team] = hand.renege ? "renege" : "misbid";
  }
  if (hand.misdeals) cells.misdeals = String(hand.misdeals);
  if (hand.redeals) cells.redeals = String(hand.redeals);
  return cells;
};

/** @param {Setup} setup */
export const cellLabels = (setup) => {
  /** @type {Record<string, string>} */
  const labels = { misdeals: "Misdeals", redeals: "Redeals" };
  for (const seat of SEATS) {
    labels[seat] = `${setup.players[seat]}'s bid`;
    labels[`nil-${seat}`] = `${setup.players[seat]}'s tricks`;
  }
  for (const team of TEAMS) {
    labels[team] = `${teamName(setup, team)}'s tricks`;
    labels[`bid-${team}`] = `${teamName(setup, team)}'s bid`;
    labels[`reneges-${team}`] = `${teamName(setup, team)}'s reneges`;
  }
  return labels;
};

/**
 * The values of a hand (by default the one that was in play) that an entry replaced or removed.
 * @type {(before: Play, after: Play, number: number | null, entry: Entry) => Struck[]}
 */
export const strike = (before, after, number, entry) => {
  const hand = number ?? currentNumber(before);
  const now = cellsOf(handAt(after, hand));
  return Object.entries(cellsOf(handAt(before, hand)))
    .filter(([cell, was]) => now[cell] !== was)
    .map(([cell, was]) => struckBy(entry, hand, cell, was));
};

/** @type {(entry: Entry, hand: number, cell: string, was: string) => Struck} */
export const struckBy = ({ kind, at, id }, hand, cell, was) => {
  return { hand, cell, was, by: kind, at, entry_id: id, undone: false, moved: false };
};

/**
 * Marks what was last struck out, if this correction writes that whole hand a row down, at the same moment.
 * @type {(sheet: Sheet, entry: Entry, after: Play) => Sheet}
 */
export const withMoved = (sheet, entry, after) => {
  const latest = last(sheet.struck);
  if (!latest || !(isCorrection(latest) && latest.at === entry.at && latest.hand + 1 === entry.hand)) return sheet;
  const replaced = sheet.struck.filter((struck) => struck.entry_id === latest.entry_id);
  const was = cellsOf(handAt(sheet.play, latest.hand));
  for (const struck of replaced) was[struck.cell] = struck.was;
  const written = cellsOf(handAt(after, latest.hand + 1));
  const isWholeHand = Object.keys(written).every((cell) => written[cell] === was[cell]);
  if (!isWholeHand || replaced.some((struck) => written[struck.cell] !== struck.was)) return sheet;
  const marked = sheet.struck.map((struck) => (replaced.includes(struck) ? { ...struck, moved: true } : struck));
  return { ...sheet, struck: marked };
};

/** @param {Sheet} sheet */
export const notesOnMissedHands = ({ struck, play }) => {
  const firstMoved = new Map(play.missed.map(({ at, row }) => [at, row]));
  for (const { moved, undone, at, hand } of struck) {
    if (moved && !undone && !firstMoved.has(at)) firstMoved.set(at, hand);
  }
  return [...firstMoved].map(([at, number]) => {
    return { at, text: `${handName(play.game.setup, number)} was put in, and the later hands moved down.`, hand: null };
  });
};

/** Marks what an entry struck out, now that it is taken back. @type {(sheet: Sheet, undone: Entry) => Sheet} */
export const withUndone = (sheet, undone) => ({
  ...sheet,
  struck: sheet.struck.map((value) => (value.entry_id === undone.id ? { ...value, undone: true } : value)),
});

/** Whether a correction that still stands replaced this value. @param {Struck} struck */
export const isCorrection = (struck) => struck.by === "correct" && !struck.undone;

/**
 * The values to show struck out in a hand, except any that was undone and written again the same.
 * @type {(sheet: Sheet, number: number) => Struck[]}
 */
export const struckIn = (sheet, number) => {
  const now = cellsOf(handAt(sheet.play, number));
  return sheet.struck.filter(
    (struck) => struck.hand === number && !struck.moved && (isCorrection(struck) || struck.was !== now[struck.cell]),
  );
};

/**
 * The remarks beside a hand. An offence that a correction has removed is not mentioned.
 * @type {(play: Play, number: number) => string[]}
 */
export const remarksOn = (play, number) => {
  const hand = handAt(play, number);
  const remarks = [];
  if (hand.misdeals) remarks.push(countOf(hand.misdeals, "misdeal"));
  if (hand.redeals) remarks.push(countOf(hand.redeals, "redeal"));
  for (const { seat, what } of play.marks.filter((mark) => mark.hand === number)) {
    const name = play.game.setup.players[seat];
    const team = teamOf(seat);
    if (what === "out-of-turn") remarks.push(`${name} bid out of turn`);
    if (what === "trick-penalty" && team in hand.reneges) remarks.push(`renege by ${name}`);
    if (what === "renege" && team === hand.renege) remarks.push(`renege by ${name}`);
    if (what === "misbid" && team === hand.misbid) remarks.push(`misbid by ${name}`);
  }
  return remarks;
};

/** Each difference in words, such as "Name: was Ann, now Ace". @type {(old: Setup, changed: Setup) => string[]} */
export const setupChanges = (old, changed) => {
  const after = setupFacts(changed);
  return setupFacts(old).flatMap(([label, was], index) => {
    const now = after[index][1];
    return was === now ? [] : [`${label}: was ${was}, now ${now}`];
  });
};

/** @param {Setup} setup */
const setupFacts = ({ players, teams, first_dealer, rules, start, paper_hands }) => [
  ...SEATS.map((seat) => ["Name", players[seat]]),
  ...TEAMS.map((team) => ["Team's name", teams[team] ?? "none"]),
  ["First dealer", players[first_dealer]],
  ...keysOf(SETTINGS).map((key) => [SETTINGS[key].label, settingText(key, rules)]),
  ...TEAMS.map((team) => ["Starting score", `${figure(start[team].score)} with ${countOf(start[team].bags, "bag")}`]),
  ...TEAMS.map((team) => ["Sets on paper", String(start[team].sets)]),
  ["Hands on paper", String(paper_hands)],
];

/** @type {(sheet: Sheet, entry: Entry, text: string, hand?: number | null) => Sheet} */
export const withNote = (sheet, { at }, text, hand = null) => ({
  ...sheet,
  notes: [...sheet.notes, { at, text, hand }],
});
