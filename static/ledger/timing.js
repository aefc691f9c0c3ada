// The time limit: a round's clock, and time being called by the table or by a host.
import { InvalidError, readNumber } from "../rules/reading.js";
import { MAX_HANDS } from "../rules/settings.js";
import { stepsAfter, withChange } from "./changes.js";
import { MAX_MINUTES, MAX_TIME } from "./fields.js";
import { withNote } from "./history.js";
import { clockEndsAt } from "./hosted.js";
import { enforce } from "./orders.js";
import { lastHandIfTimeCalled, withLastHand, withoutLateHand } from "./play.js";
import { hostedPart } from "./sheet.js";

/** @import { Entry, Handler, RedundancyTest, Sheet } from "./sheet.js" */

const TOO_LATE = "It is too late to call time: the end of the game is already set.";

/** @type {Handler} */
export const applyTableTimeCall = (sheet, entry) => {
  // The host's call stands, whatever the table's says.
  if (sheet.hosted?.time_call) return { ...sheet, steps: stepsAfter(sheet, entry) };
  let { play } = sheet;
  const after = readNumber(entry.fields.after, "after", 0, MAX_HANDS);
  if (play.result.outcome || play.result.tied_at || play.game.time_called_after !== null) {
    throw new InvalidError(TOO_LATE);
  }
  if (after !== lastHandIfTimeCalled(play)) throw new InvalidError("Time was called at another point in the game.");
  play = withLastHand(withoutLateHand(play, after), after);
  return { ...withChange(sheet, entry, play), time_was_called: true };
};

/** @type {RedundancyTest} */
export const isSameTimeCall = (sheet, entry) => {
  const after = sheet.play.game.time_called_after;
  return after !== null && entry.fields.after === after;
};

/** Calls time now or, with `after`, decides which hand was the last. @type {Handler} */
export const applyHostTimeCall = (sheet, entry) => {
  const { play } = sheet;
  let call;
  let text;
  if (entry.fields.after !== null) {
    const after = readNumber(entry.fields.after, "after", 0, MAX_HANDS);
    call = { at: entry.at, after, final: true };
    text = `${entry.host} decided that time ran out after hand ${play.game.setup.paper_hands + after}.`;
  } else if (play.result.outcome || play.game.time_called_after !== null) {
    throw new InvalidError(TOO_LATE);
  } else {
    call = { at: entry.at, after: lastHandIfTimeCalled(play), final: false };
    text = `${entry.host} called time.`;
  }
  const hosted = { ...hostedPart(sheet), time_call: call };
  return {
    ...withNote(sheet, entry, text, call.final ? call.after : null),
    hosted,
    play: enforce(play, hosted, sheet.steps),
  };
};

/** @type {(fields: Record<string, unknown>) => import("./hosted.js").Clock} */
export const readClock = ({ started_at, minutes, extra }) => ({
  started_at: readNumber(started_at, "started_at", 0, MAX_TIME),
  minutes: minutes === null ? null : readNumber(minutes, "The minutes", 1, MAX_MINUTES),
  extra: readNumber(extra, "The extra minutes", 0, MAX_MINUTES),
});

/** Sets the clock. If it has time left, any time call is lifted. @type {Handler} */
export const applyClock = (sheet, entry) => {
  const clock = readClock(entry.fields);
  const hosted = { ...hostedPart(sheet), clock };
  const hasRunOut = (clockEndsAt(clock) ?? MAX_TIME) <= entry.at;
  if (hasRunOut) return { ...sheet, hosted };
  const running = { ...sheet, hosted: { ...hosted, time_call: null }, time_was_called: false };
  if (sheet.play.game.time_called_after === null) return running;
  return {
    ...withNote(running, entry, `${entry.host} gave more time, so the time call is lifted.`),
    play: withLastHand(sheet.play, null),
    steps: [],
  };
};

/**
 * The entry by which the table itself called time, unless a host has called it too.
 * @type {(sheet: Sheet) => Entry | null}
 */
export const tableTimeCall = (sheet) => {
  if (sheet.hosted?.time_call) return null;
  return sheet.steps.find((step) => step.entry.kind === "time")?.entry ?? null;
};

/**
 * The minutes that the host's clock had left when the table called time; the most possible if it has no limit.
 * A table that is offline when its limit is raised stops at the old one.
 * @param {Sheet} sheet
 */
export const minutesUnused = (sheet) => {
  const call = tableTimeCall(sheet);
  const clock = sheet.hosted?.clock;
  const { outcome } = sheet.play.result;
  if (!call || !clock || (outcome && outcome.ended_by !== "time")) return 0;
  const endsAt = clockEndsAt(clock);
  return endsAt === null ? MAX_MINUTES : Math.max(0, Math.round((endsAt - call.at) / 60000));
};
