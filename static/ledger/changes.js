// What goes with any change to the play: a step for Undo, values struck out, and the hosts' orders.
import { InvalidError } from "../rules/reading.js";
import { last } from "../rules/values.js";
import { withLateHand } from "./absences.js";
import { withoutMissed } from "./hand_ids.js";
import { cellsOf, setupChanges, strike, struckBy, withMoved, withNote, withUndone } from "./history.js";
import { ruledHands } from "./hosted.js";
import { enforce } from "./orders.js";
import { withLastHand, withoutLateHand } from "./play.js";
import { handAt, handValues } from "./sheet.js";

/** @import { Entry, Handler, Play, RedundancyTest, Sheet, Step, Struck } from "./sheet.js" */

/**
 * What can be undone after this entry. The table cannot undo what a host wrote, nor step back past it.
 * @type {(sheet: Sheet, entry: Entry) => Step[]}
 */
export const stepsAfter = (sheet, entry) => (entry.host ? [] : [...sheet.steps, { entry, before: sheet.play }]);

/**
 * The sheet with the play that an entry has made.
 * `counter` names the cells that the entry counts up, whose earlier values are not struck out.
 * @type {(sheet: Sheet, entry: Entry, play: Play, counter?: string) => Sheet}
 */
export const withChange = (sheet, entry, play, counter) =>
  withPlay(sheet, entry, play, stepsAfter(sheet, entry), entry.hand, counter);

/**
 * Takes an entry about a hand or a bid that a ruling has fixed: no conflict, but what differs is shown struck out.
 * @type {Handler}
 */
export const withOverruled = (sheet, entry) => {
  const [hand, values] = handValues(entry);
  const ruled = cellsOf(ruledHands(sheet.hosted)[hand] ?? handAt(sheet.play, hand));
  /** @type {Struck[]} */
  const struck = Object.entries(cellsOf(values))
    .filter(([cell, was]) => ruled[cell] !== was)
    .map(([cell, was]) => ({ ...struckBy(entry, hand, cell, was), by: "ruling" }));
  return { ...sheet, steps: stepsAfter(sheet, entry), struck: [...sheet.struck, ...struck] };
};

/**
 * What the Undo key takes back: the last thing written, stepping over any time call.
 * @param {Sheet} sheet
 */
export const stepToUndo = (sheet) => last(sheet.steps.filter((step) => step.entry.kind !== "time"));

/** @type {Handler} */
export const applyUndo = (before, entry) => {
  const step = last(before.steps.filter((step) => step.entry.id === entry.fields.target));
  if (step?.entry.kind === "put-in" && step === stepToUndo(before)) return undonePutIn(before, step);
  const sheet = step ? withUndone(before, step.entry) : before;
  if (step && step === last(sheet.steps)) {
    return withPlay(sheet, entry, step.before, sheet.steps.slice(0, -1), step.entry.hand);
  }
  if (step && step === stepToUndo(sheet)) return undoneUnderTimeCall(sheet, entry, step);
  if (step?.entry.kind === "time" && !sheet.hosted) return withoutTimeCall(sheet, entry, step);
  throw new InvalidError("Only the last thing written can be taken back.");
};

/**
 * Takes the hand out again, with nothing struck out. Only time calls can have come since.
 * @type {(before: Sheet, step: Step) => Sheet}
 */
const undonePutIn = (before, step) => {
  const index = before.steps.indexOf(step);
  const sheet = withoutMissed(before, step.entry.fields.hand_id);
  const calls = sheet.steps.slice(index + 1).map((call) => ({ ...call, before: step.before }));
  const steps = [...sheet.steps.slice(0, index), ...calls];
  const play = withLastHand(step.before, sheet.play.game.time_called_after);
  return { ...sheet, play: enforce(play, sheet.hosted, steps), steps };
};

/**
 * Takes back the step before a time call. The same hand stays the last that counts.
 * @type {(sheet: Sheet, entry: Entry, step: Step) => Sheet}
 */
const undoneUnderTimeCall = (sheet, entry, step) => {
  const index = sheet.steps.indexOf(step);
  const calls = sheet.steps.slice(index + 1).map((call) => ({ ...call, before: step.before }));
  const after = sheet.play.game.time_called_after;
  let play = step.before;
  if (after !== null && !sheet.hosted?.time_call) play = withoutLateHand(play, after);
  const steps = [...sheet.steps.slice(0, index), ...calls];
  return withPlay(sheet, entry, withLastHand(play, after), steps, step.entry.hand);
};

/**
 * Lets a game at home play on, keeping all that was written since the call.
 * @type {(sheet: Sheet, entry: Entry, call: Step) => Sheet}
 */
const withoutTimeCall = (sheet, entry, call) => {
  const index = sheet.steps.indexOf(call);
  const later = sheet.steps.slice(index + 1).map((step) => ({ ...step, before: withLastHand(step.before, null) }));
  const steps = [...sheet.steps.slice(0, index), ...later];
  return withPlay(sheet, entry, withLastHand(sheet.play, null), steps, null);
};

/** @type {RedundancyTest} */
export const isAlreadyUndone = (sheet, entry) => sheet.steps.every((step) => step.entry.id !== entry.fields.target);

/** @type {(sheet: Sheet, entry: Entry, play: Play, steps: Step[], number: number | null, counter?: string) => Sheet} */
const withPlay = (sheet, entry, written, steps, number, counter) => {
  const play = enforce(written, sheet.hosted, steps);
  let struck = strike(sheet.play, play, number, entry);
  if (counter) struck = struck.filter((value) => !value.cell.startsWith(counter));
  const earlier = entry.kind === "correct" ? withMoved(sheet, entry, play).struck : sheet.struck;
  const { hosted } = play.game.hands.length > sheet.play.game.hands.length ? withLateHand(sheet, entry) : sheet;
  const changed = { ...sheet, hosted, play, steps, struck: [...earlier, ...struck] };
  if (hosted && !hosted.dealer_drawn) {
    const onlyRenamed = entry.host && entry.kind === "setup";
    return { ...changed, hosted: { ...hosted, dealer_drawn: !onlyRenamed } };
  }
  const oldSetup = sheet.play.game.setup;
  const changes = oldSetup === play.game.setup ? [] : setupChanges(oldSetup, play.game.setup);
  return changes.length ? withNote(changed, entry, `${changes.join(". ")}.`) : changed;
};
