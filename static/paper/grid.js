// The ruled part of a printed sheet. The twin of sheets/presenters/sheet/grid.py.
import { seated } from "../ledger/absences.js";
import { cellsOf, struckIn } from "../ledger/history.js";
import { dealerNow } from "../ledger/play.js";
import { currentNumber, handAt } from "../ledger/sheet.js";
import { hasBegun } from "../rules/hand.js";
import { PARTNERS, TEAMS } from "../rules/seats.js";
import { figure, signed } from "../rules/words.js";

/** @import { Sheet } from "../ledger/sheet.js" */
/** @import { Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { TeamScore } from "../rules/scoring.js" */
/** @import { Seat, Team } from "../rules/seats.js" */
/** @import { Rules } from "../rules/settings.js" */
/** @typedef {{ text: string, was: string[], note: string }} Cell */
/** @typedef {{ hand: string, dealer: string, note: string, teams: Cell[][] }} Row */
/** @typedef {(name: string) => Cell} WrittenCells */

const STRUCK_VALUES_SHOWN = 3;

/** @type {(parts?: Partial<Cell>) => Cell} */
const cell = (parts) => ({ text: "", was: [], note: "", ...parts });

/** @type {(setup: Setup, team: Team) => string[]} */
export function bidHeadings(setup, team) {
  return setup.rules.bidding ? ["Bid", "Nil"] : PARTNERS[team].map((seat) => setup.players[seat]);
}

/** @param {Sheet} sheet */
export function gridRows(sheet) {
  const rows = startRows(sheet.play.game.setup);
  for (let number = 1; number <= currentNumber(sheet.play); number++) {
    if (hasBegun(handAt(sheet.play, number)) || struckIn(sheet, number).length) rows.push(handRow(sheet, number));
  }
  return rows;
}

/** @type {(setup: Setup) => Row[]} */
function startRows(setup) {
  const tallies = TEAMS.map((team) => setup.start[team]);
  if (!setup.paper_hands && !tallies.some((tally) => tally.score || tally.bags)) return [];
  const teams = tallies.map(({ score, bags }) => {
    return [cell(), cell(), cell(), cell({ note: `carry ${bags}` }), cell(), cell({ text: figure(score) })];
  });
  return [{ hand: "", dealer: "so far", note: "", teams }];
}

/** @type {(sheet: Sheet, number: number) => Row} */
function handRow(sheet, number) {
  const { setup } = sheet.play.game;
  const hand = handAt(sheet.play, number);
  const names = seated(sheet, number).players;
  const written = writtenCells(sheet, number);
  const line = sheet.play.result.lines[number - 1];
  const dealer = line ? line.dealer : dealerNow(sheet.play);
  const teams = TEAMS.map((team) => {
    const score = line?.teams[team];
    const bids = setup.rules.bidding
      ? teamBidCells(hand, team, score, written, names)
      : PARTNERS[team].map((seat) => ({ ...written(seat), note: nilNote(hand, seat, score) }));
    const tricks = { ...written(team), note: tricksNote(hand, score) };
    return [...bids, tricks, ...scoreCells(hand, team, score, setup.rules)];
  });
  const noteIfScored = line?.extra ? "extra" : "";
  const noteIfNot = dealer ? "in play" : "not counted";
  const note = line ? noteIfScored : noteIfNot;
  return { hand: String(setup.paper_hands + number), dealer: dealer ? names[dealer] : "", note, teams };
}

/** @type {(sheet: Sheet, number: number) => WrittenCells} */
function writtenCells(sheet, number) {
  const texts = cellsOf(handAt(sheet.play, number));
  const struck = struckIn(sheet, number);
  return (name) => {
    const was = struck.filter((value) => value.cell === name).map((value) => value.was);
    return cell({ text: texts[name] ?? "", was: was.slice(-STRUCK_VALUES_SHOWN) });
  };
}

/**
 * @param {Hand} hand
 * @param {Team} team
 * @param {TeamScore | undefined} score
 * @param {WrittenCells} written
 * @param {Record<Seat, string>} names
 */
function teamBidCells(hand, team, score, written, names) {
  const nilSeats = PARTNERS[team].filter((seat) => seat in hand.bids);
  const outcomes = nilSeats.map((seat) => `${written(seat).text} ${nilNote(hand, seat, score)}`.replace(/^nil /, ""));
  const nils = {
    text: nilSeats.map((seat) => names[seat]).join(", "),
    was: PARTNERS[team].filter((seat) => written(seat).was.length).map((seat) => names[seat]),
    note: outcomes.join(", "),
  };
  return [written(`bid-${team}`), nils];
}

/** @type {(hand: Hand, team: Team, score: TeamScore | undefined, rules: Rules) => Cell[]} */
function scoreCells(hand, team, score, rules) {
  if (!score) return [cell(), cell(), cell()];
  const bags = score.bags ? { text: String(score.bags), note: `carry ${score.after.bags}` } : { text: "–" };
  const ruled = hand.adjust[team];
  const notes = [
    score.penalties && `bags ${figure(-score.penalties * rules.bag_penalty)}`,
    ruled && `ruling ${signed(ruled)}`,
  ];
  const points = { text: signed(score.points), note: notes.filter(Boolean).join(", ") };
  return [bags, points, { text: figure(score.after.score) }].map(cell);
}

/** @type {(hand: Hand, score: TeamScore | undefined) => string} */
function tricksNote(hand, score) {
  if (!score || !Object.keys(hand.tricks ?? {}).length) return "";
  return [score.moved && `has ${score.taken}`, !score.made && "set"].filter(Boolean).join(", ");
}

/** @type {(hand: Hand, seat: Seat, score: TeamScore | undefined) => string} */
function nilNote(hand, seat, score) {
  const nil = score?.nils.find((result) => result.seat === seat);
  if (!nil) return "";
  if (nil.made) return "made";
  return hand.nil_tricks[seat] ? `failed: ${hand.nil_tricks[seat]}` : "failed";
}
