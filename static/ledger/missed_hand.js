// Putting in a hand that was played but never written.
import { hasBegun, isFinished } from "../rules/hand.js";
import { InvalidError, readNumber } from "../rules/reading.js";
import { TEAMS } from "../rules/seats.js";
import { MAX_HANDS } from "../rules/settings.js";
import { keysOf, last } from "../rules/values.js";
import { figure, handName, teamName, verdict } from "../rules/words.js";
import { seated } from "./absences.js";
import { LEAST_MISSED_ID, MOST_MISSED_ID, moved } from "./hand_ids.js";
import { readCorrectionValues } from "./hands.js";
import { enforce } from "./orders.js";
import { checkHandByName, rescored } from "./play.js";
import { currentNumber } from "./sheet.js";

/** @import { Hand } from "../rules/hand.js" */
/** @import { Conflict, Handler, RedundancyTest, Sheet } from "./sheet.js" */

/** The numbers that a missed hand can take: those of the hands that are written or begun. @param {Sheet} sheet */
export const placesForMissedHand = ({ play }) => {
  const last = hasBegun(play.current) ? currentNumber(play) : play.game.hands.length;
  return Array.from({ length: last }, (_, index) => index + 1);
};

/**
 * Puts a finished hand above another. It `settles` a conflict, if it is what another phone had in that row.
 * @type {Handler}
 */
export const applyPutIn = (sheet, entry) => {
  const row = readNumber(entry.fields.before, "before", 1, MAX_HANDS);
  const id = readNumber(entry.fields.hand_id, "hand_id", LEAST_MISSED_ID, MOST_MISSED_ID);
  const hand = readCorrectionValues(entry.fields, `hand ${row}`);
  if (!placesForMissedHand(sheet).includes(row) || currentNumber(sheet.play) >= MAX_HANDS) {
    throw new InvalidError("A missed hand goes before one that is already on the sheet.");
  }
  if (!isFinished(hand) || isAlreadyPutIn(sheet, entry)) {
    throw new InvalidError("A missed hand must be a finished one, and is put in once.");
  }

  const after = moved(sheet, (other) => (other >= row ? other + 1 : other));
  const { game, current } = after.play;
  const hands = [...game.hands.slice(0, row - 1), hand, ...game.hands.slice(row - 1)];
  // A first hand may have rules of its own.
  for (const number of [row, row + 1]) checkHandByName(hands[number - 1] ?? current, game.setup, number);
  const missed = [...after.play.missed, { id, row, at: entry.at }];
  const play = rescored({ ...after.play, missed }, { ...game, hands });
  const steps = entry.host ? [] : [...after.steps, { entry, before: sheet.play }];
  const conflicts = conflictsLeft(sheet, after, entry.fields.settles);
  return { ...after, play: enforce(play, after.hosted, steps), steps, conflicts };
};

/**
 * The phone that had the missed hand has numbered its later ones rightly, so they stay in their rows.
 * @type {(before: Sheet, after: Sheet, settledId: unknown) => Conflict[]}
 */
const conflictsLeft = (before, after, settledId) => {
  const settled = before.conflicts.find((conflict) => conflict.id === settledId)?.entry;
  return before.conflicts
    .map((old, index) => (settled && old.entry?.pen === settled.pen ? old : after.conflicts[index]))
    .filter((conflict) => conflict.id !== settledId);
};

/** @type {RedundancyTest} */
export const isAlreadyPutIn = (sheet, entry) => sheet.play.missed.some(({ id }) => id === entry.fields.hand_id);

/**
 * Gives the hand that another phone wrote from its bids to its end. It may be one that this sheet skipped.
 * @type {(conflict: Conflict) => Hand | null}
 */
export const wholeHandIn = (conflict) => {
  const hand = last(conflict.drafts)?.values;
  return hand && keysOf(hand.bids).length && isFinished(hand) ? hand : null;
};

/**
 * What putting in hand `number` does, to be read before it is done.
 * @type {(before: Sheet, after: Sheet, number: number) => string[]}
 */
export const describeInsertion = (before, after, number) => {
  const { setup } = after.play.game;
  const { result } = after.play;
  const totals = TEAMS.map((team) => `${teamName(seated(after), team)} ${figure(result.tallies[team].score)}`);
  const lines = [
    `This becomes ${handName(setup, number).toLowerCase()}. The later hands move down one, and the deal follows.`,
    `The score is then ${totals.join(", ")}.`,
  ];
  const ending = verdict(seated(after), result);
  if (ending) lines.push(ending.join(". "));
  if (result.outcome && result.lines.length <= placesForMissedHand(before).length) {
    lines.push(`What was played after ${handName(setup, result.lines.length).toLowerCase()} does not count.`);
  }
  return lines;
};
