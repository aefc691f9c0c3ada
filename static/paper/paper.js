// All that a printed sheet says. The twin of sheets/presenters/sheet/paper.py, which explains each part.
import { seated, substitutions } from "../ledger/absences.js";
import { describeConflict } from "../ledger/conflicts.js";
import { fingerprint } from "../ledger/fingerprint.js";
import { cellLabels, isCorrection, notesOnMissedHands, remarksOn, struckIn } from "../ledger/history.js";
import { isSignedOnPaper } from "../ledger/on_paper.js";
import { currentNumber } from "../ledger/sheet.js";
import { isSigned, statementOf, unsignedTeams } from "../ledger/signing.js";
import { hasBegun } from "../rules/hand.js";
import { otherTeam, PARTNERS, SEATS, TEAMS, teamOf } from "../rules/seats.js";
import { keyed, last, same } from "../rules/values.js";
import { countOf, figure, handName, teamName, verdict } from "../rules/words.js";
import { bidHeadings, gridRows } from "./grid.js";
import { rulesText } from "./rules_summary.js";
import { clockTime, moment } from "./times.js";

/** @import { Play, Sheet, Signature } from "../ledger/sheet.js" */
/** @import { Team } from "../rules/seats.js" */
/** @typedef {ReturnType<typeof layOut>} Paper */
/** @typedef {ReturnType<typeof sideOf>} Side */

/**
 * @param {string} sheetId
 * @param {Sheet} sheet
 */
export function layOut(sheetId, sheet) {
  const { play, hosted, zone } = sheet;
  const { setup, signed_totals } = play.game;
  const [headline, reason] = headlineAndReason(sheet);
  const rows = gridRows(sheet);
  const result_only = Boolean(signed_totals && !rows.length);
  return {
    event: hosted ? `${hosted.event}, ${hosted.round}` : "",
    started: moment(sheet.started_at, zone),
    facts: [...(result_only ? [] : seatsOf(sheet, rows.length > 0)), ["Rules.", rulesText(setup.rules)]],
    sides: TEAMS.map((team) => sideOf(sheet, team)),
    rows,
    headline,
    reason: [reason, handsBesideTotals(play)].filter(Boolean).join(" "),
    signed: isSigned(sheet),
    signing_status: signingStatusOf(sheet),
    notes: notesOf(sheet),
    fingerprint: fingerprint(sheetId, statementOf(play)),
  };
}

/**
 * @param {Sheet} sheet
 * @param {boolean} hasDealt
 */
function seatsOf(sheet, hasDealt) {
  const { players, first_dealer } = seated(sheet, 1);
  const seats = ["Seats, clockwise:", `${SEATS.map((seat) => players[seat]).join(", ")}.`];
  return hasDealt ? [seats, ["First dealer:", `${players[first_dealer]}.`]] : [seats];
}

/** @param {Sheet} sheet */
function headlineAndReason(sheet) {
  const { play } = sheet;
  const ending = verdict(seated(sheet), play.result);
  if (ending) return ending;
  if (!play.game.hands.length && !hasBegun(play.current)) return ["The game has not begun", ""];
  return ["The game is not over", `${handName(play.game.setup, currentNumber(play))} is in play.`];
}

/** @param {Play} play */
function handsBesideTotals({ game, result }) {
  if (!game.signed_totals) return "";
  const line = last(result.lines);
  if (!line) return "The hands have not been typed in.";
  const byHands = keyed(TEAMS, (team) => line.teams[team].after.score);
  if (same(byHands, game.signed_totals.scores)) return "";
  const first = result.outcome?.winner ?? "NS";
  const scores = `${figure(byHands[first])} to ${figure(byHands[otherTeam(first)])}`;
  return `After the ${countOf(result.lines.length, "hand")} here the score is ${scores}, but the signed totals stand.`;
}

/**
 * Those who began, unless a substitute had a seat from first to last.
 * @param {Sheet} sheet
 */
function whoBid(sheet) {
  return same(seated(sheet, 1), seated(sheet)) ? seated(sheet) : sheet.play.game.setup;
}

/**
 * @param {Sheet} sheet
 * @param {Team} team
 */
function sideOf(sheet, team) {
  const { game, result } = sheet.play;
  const tally = result.tallies[team];
  const signature = last(sheet.signatures.filter(({ seat }) => teamOf(seat) === team));
  const names = PARTNERS[team].map((seat) => {
    const began = game.setup.players[seat];
    const ended = seated(sheet).players[seat];
    return began === ended ? began : `${ended} (for ${began})`;
  });
  return {
    name: game.setup.teams[team] ?? names.join(" & "),
    headings: [...bidHeadings(whoBid(sheet), team), "Tricks", "Bags", "Points", "Total"],
    score: figure(tally.score),
    bags: game.signed_totals ? "" : `${countOf(tally.total_bags, "bag")} in all, ${tally.bags} carried`,
    won: result.outcome?.winner === team,
    signature: signature ? autograph(signature, sheet.zone) : null,
    in_place_of_signature: isSignedOnPaper(sheet) ? "Signed on paper" : "Not signed",
  };
}

/**
 * @param {Signature} signature
 * @param {string} zone
 */
function autograph({ name, at, typed, strokes, own_phone, voided_at }, zone) {
  const details = [moment(at, zone), typed && "typed", own_phone && "on their own phone"];
  return { name, when: details.filter(Boolean).join(", "), typed, strokes, void: voided_at !== null };
}

/** @param {Sheet} sheet */
function signingStatusOf(sheet) {
  const unsigned = unsignedTeams(sheet);
  const { certified, accepted } = sheet.hosted ?? {};
  const sentences = [];
  if (isSignedOnPaper(sheet)) {
    sentences.push("Signed on paper");
  } else if (unsigned.length === TEAMS.length) {
    sentences.push(certified ? `Certified by ${certified.host} in place of signatures` : "Not signed");
  } else {
    sentences.push(unsigned.length ? `Not signed by ${teamName(seated(sheet), unsigned[0])}` : "Signed by both teams");
    if (certified) sentences.push(`Certified by ${certified.host}`);
  }
  if (accepted) sentences.push(`Accepted by ${accepted.host}`);
  return sentences.join(". ");
}

/** @param {Sheet} sheet */
function notesOf(sheet) {
  const { play, zone } = sheet;
  const notes = [...substitutions(sheet)];
  for (let number = 1; number <= currentNumber(play); number++) {
    const setup = seated(sheet, number);
    const labels = cellLabels(setup);
    const corrections = struckIn(sheet, number)
      .filter(isCorrection)
      .map(({ cell, was, at }) => `${labels[cell]} corrected from ${was} at ${clockTime(at, zone)}`);
    const remarks = [...remarksOn({ ...play, game: { ...play.game, setup } }, number), ...corrections];
    if (remarks.length) notes.push(`${handName(setup, number)}: ${remarks.join("; ")}.`);
  }
  const voided = sheet.signatures.filter((signature) => signature.voided_at !== null);
  return [
    ...notes,
    ...[...notesOnMissedHands(sheet), ...sheet.notes].map(({ at, text }) => `${clockTime(at, zone)}: ${text}`),
    ...voided.map(({ name, at }) => `Void: the signature of ${name}, made at ${clockTime(at, zone)}.`),
    ...sheet.conflicts.map((conflict) => `Not counted, and not settled: ${describeConflict(sheet, conflict)}.`),
  ];
}
