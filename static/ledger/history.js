// What was struck out on a sheet, and the remarks beside a hand.
import { SEATS, TEAMS, teamOf } from "../rules/seats.js";
import { SETTINGS } from "../rules/settings.js";
import { keyed, keysOf } from "../rules/values.js";
import { bidText, countOf, figure, settingText, teamName } from "../rules/words.js";
import { currentNumber, handAt } from "./sheet.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Play, Sheet, Struck } from "./sheet.js" */

/** The filled boxes of a hand's row: bids by seat, tricks by team, and "nil-N", "bid-NS" and "reneges-NS". @param {Hand} hand */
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

/** @type {(setup: Setup) => Record<string, string>} */
export const cellLabels = (setup) => ({
  ...keyed(SEATS, (seat) => `${setup.players[seat]}'s bid`),
  ...Object.fromEntries(
    ["bid", "reneges"].flatMap((box) => TEAMS.map((team) => [`${box}-${team}`, `${teamName(setup, team)}'s ${box}`])),
  ),
  ...Object.fromEntries(SEATS.map((seat) => [`nil-${seat}`, `${setup.players[seat]}'s tricks`])),
  ...keyed(TEAMS, (team) => `${teamName(setup, team)}'s tricks`),
  misdeals: "Misdeals",
  redeals: "Redeals",
});

/**
 * The values of a hand (by default the one that was in play) that a step replaced or removed.
 * @type {(before: Play, after: Play, number: number | null, by: string, at: number) => Struck[]}
 */
export const strike = (before, after, number, by, at) => {
  const hand = number ?? currentNumber(before);
  const now = cellsOf(handAt(after, hand));
  return Object.entries(cellsOf(handAt(before, hand)))
    .filter(
      ([cell, was]) =>
        now[cell] !== was && cell !== `${by}s` && !(by === "trick-penalty" && cell.startsWith("reneges")),
    )
    .map(([cell, was]) => ({ hand, cell, was, by, at }));
};

/** Leaves out a value that was only taken back and written again the same. @type {(sheet: Sheet, number: number) => Struck[]} */
export const struckIn = (sheet, number) => {
  const now = cellsOf(handAt(sheet.play, number));
  return sheet.struck.filter(({ hand, by, was, cell }) => hand === number && (by === "correct" || was !== now[cell]));
};

/** @type {(play: Play, number: number) => string[]} */
export const remarksOn = (play, number) => {
  const hand = handAt(play, number);
  const remarks = hand.misdeals ? [countOf(hand.misdeals, "misdeal")] : [];
  if (hand.redeals) remarks.push(countOf(hand.redeals, "redeal"));
  for (const { seat, what } of play.marks.filter((mark) => mark.hand === number)) {
    const name = play.game.setup.players[seat];
    if (what === "out-of-turn") remarks.push(`${name} bid out of turn`);
    else if (what === "trick-penalty") remarks.push(...(hand.reneges[teamOf(seat)] ? [`renege by ${name}`] : []));
    else if (teamOf(seat) === (what === "renege" ? hand.renege : hand.misbid)) remarks.push(`${what} by ${name}`);
  }
  return remarks;
};

/** @type {(old: Setup, changed: Setup) => string[]} */
export const setupChanges = (old, changed) => {
  const after = setupFacts(changed);
  return setupFacts(old).flatMap(([label, was], index) => {
    const now = after[index][1];
    return was === now ? [] : [`${label}: was ${was}, now ${now}`];
  });
};

/** @param {Setup} setup */
const setupFacts = ({ players, first_dealer, rules, start, paper_hands }) => [
  ...SEATS.map((seat) => ["Name", players[seat]]),
  ["First dealer", players[first_dealer]],
  ...keysOf(SETTINGS).map((key) => [SETTINGS[key].label, settingText(key, rules)]),
  ...TEAMS.map((team) => ["Starting score", `${figure(start[team].score)} with ${countOf(start[team].bags, "bag")}`]),
  ...TEAMS.map((team) => ["Sets on paper", String(start[team].sets)]),
  ["Hands on paper", String(paper_hands)],
];

/** @type {(sheet: Sheet, entry: Entry, text: string) => Sheet} */
export const noted = (sheet, entry, text) => ({ ...sheet, notes: [...sheet.notes, { at: entry.at, text }] });
