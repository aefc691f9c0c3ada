// The whole sheet, at phone size: a row for each hand.
import { substitutions } from "../../ledger/absences.js";
import { cellsOf, notesOnMissedHands, struckIn } from "../../ledger/history.js";
import { currentNumber, handAt } from "../../ledger/sheet.js";
import { areBagsKnown } from "../../rules/game.js";
import { hasBegun } from "../../rules/hand.js";
import { PARTNERS, TEAMS } from "../../rules/seats.js";
import { countOf, explain, figure, signed, teamName } from "../../rules/words.js";
import { timeOfDay } from "../clock.js";
import { h } from "../dom.js";
import { withTitle } from "../names.js";
import { bold, button, paragraph } from "../parts.js";

/** @import { Play, Sheet } from "../../ledger/sheet.js" */
/** @import { Setup } from "../../rules/game.js" */
/** @import { Hand } from "../../rules/hand.js" */
/** @import { Team } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table } from "../table.js" */

/**
 * What stands in one box of a hand: any values that were struck out, then the one that counts.
 * @param {Sheet} sheet
 * @param {number} handNumber
 * @returns {(cell: string) => Child}
 */
export function boxesOf(sheet, handNumber) {
  const values = cellsOf(handAt(sheet.play, handNumber));
  const struckInHand = struckIn(sheet, handNumber);
  return (cell) => {
    const struckInBox = struckInHand.filter((struck) => struck.cell === cell);
    return [struckInBox.map((struck) => h("del", null, struck.was)), values[cell] ?? "–"];
  };
}

/** @param {Sheet} sheet */
export function sheetNotes(sheet) {
  const notes = [...notesOnMissedHands(sheet), ...sheet.notes];
  return notes.map((note) => paragraph(`${timeOfDay(note.at, sheet.zone)}: ${note.text}`));
}

/** @param {Table} table */
export function sheetRows(table) {
  const { sheet, play, setup } = table;
  const names = teamsRow("div.row.head", (team) => withTitle(table.copy, team, teamName(setup, team)));
  const beganOnPaper = TEAMS.some((team) => setup.start[team].score);
  const startingScores = beganOnPaper && teamsRow("div.row", (team) => `From ${figure(setup.start[team].score)}`);
  const handCount = hasBegun(play.current) ? currentNumber(play) : currentNumber(play) - 1;
  const hands = Array.from({ length: handCount }, (_, index) => handRow(table, index + 1));
  const totals = teamsRow("div.row.foot", (team) => {
    const { score, total_bags } = play.result.tallies[team];
    return [bold(figure(score)), areBagsKnown(play.game) && `${countOf(total_bags, "bag")} in all`];
  });
  return [
    h("div.rows", null, names, startingScores, hands, totals),
    substitutions(sheet).map((sentence) => paragraph(sentence)),
    sheetNotes(sheet),
  ];
}

/**
 * A few of the sheet's rows under the teams' names, only to be looked at.
 * @param {Table} table
 * @param {number[]} handNumbers
 */
export function handRows(table, handNumbers) {
  const names = teamsRow("div.row.head", (team) => teamName(table.setup, team));
  const rows = handNumbers.map((handNumber) => h("div.row", null, rowContent(table, handNumber)));
  return h("div.rows", null, names, rows);
}

/**
 * A row with no hand number, and something under each team.
 * @param {string} selector
 * @param {(team: Team) => Child} contentFor
 */
function teamsRow(selector, contentFor) {
  const halves = TEAMS.map((team) => h(`span.whole.${team}`, null, contentFor(team)));
  return h(selector, null, h("span"), halves);
}

/**
 * @param {Table} table
 * @param {number} handNumber
 */
function handRow(table, handNumber) {
  return button(rowContent(table, handNumber), () => table.open("hand", handNumber), { class: "row" });
}

/**
 * @param {Table} table
 * @param {number} handNumber
 */
function rowContent(table, handNumber) {
  const label = h("span", null, h("span.unseen", null, "Hand "), table.setup.paper_hands + handNumber, " ");
  const halves = TEAMS.map((team) => teamInHand(table, handNumber, team));
  return [label, halves];
}

/**
 * One team's half of a hand's row: its bids, its tricks and its points.
 * @param {Table} table
 * @param {number} handNumber
 * @param {Team} team
 */
function teamInHand({ sheet, play, setup }, handNumber, team) {
  const hand = handAt(play, handNumber);
  const score = play.result.lines[handNumber - 1]?.teams[team];
  const box = boxesOf(sheet, handNumber);

  const [oneSeat, otherSeat] = PARTNERS[team];
  const seatsThatBid = PARTNERS[team].filter((seat) => hand.bids[seat]);
  const bids = setup.rules.bidding
    ? [box(`bid-${team}`), seatsThatBid.map((seat) => ["+", box(seat)])]
    : [box(oneSeat), "+", box(otherSeat)];
  const tricksAfterPenalty = score?.moved ? `, has ${score.taken}` : null;
  const tricks = [hand.tricks && "took ", box(team), tricksAfterPenalty];
  const boxes = h("span.boxes", null, h("span", null, bids), " ", h("span", null, tricks));

  const unscored = play.result.outcome ? "not counted" : "in play";
  const points = score
    ? h("span.sum", null, signed(score.points), " ", bold(figure(score.after.score)))
    : h("i", null, unscored);
  return h(`span.${team}`, null, boxes, points);
}

/**
 * A card with a team's points for one hand, and the sum that gives them.
 * @param {Setup} setup
 * @param {Hand} hand
 * @param {Team} team
 * @param {Play["result"]["lines"][number] | undefined} line Undefined for a hand that is not scored.
 * @param {Child[]} more
 */
export function explainedScore(setup, hand, team, line, ...more) {
  const score = line?.teams[team];
  const heading = h("h2.whole", null, teamName(setup, team), " ", score && bold(signed(score.points)));
  const explanation = score && paragraph(explain(hand, team, score, setup));
  return h(`section.side.${team}`, null, heading, explanation, more);
}
