// The time limit, counted on the server's clock.
import { lastHandIfTimeCalled } from "../ledger/play.js";

/** @import { Table } from "./table.js" */

/** Null if no clock is running. @param {Table} table */
export function secondsLeft({ copy, sheet, setup, play }) {
  if (!setup.rules.minutes || !mayCallTime(play)) return null;
  const allowed = setup.rules.minutes * 60;
  const gone = (Date.now() + copy.skew - sheet.started_at) / 1000;
  return Math.max(0, Math.min(allowed, Math.ceil(allowed - gone)));
}

/** @param {Table["play"]} play */
export const mayCallTime = ({ game, result }) => game.time_called_after === null && !result.outcome && !result.tied_at;

/** @param {Table} table */
export function clockText(table) {
  if (table.play.game.time_called_after !== null) return "Time called";
  const seconds = secondsLeft(table);
  if (seconds === null) return "";
  return seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time is up";
}

/** @param {Table} table */
export const callTime = (table) => table.write("time", { after: lastHandIfTimeCalled(table.play) });

/** Once only: a table that takes it back with Undo calls time by hand. @param {Table} table */
export function callTimeIfUp(table) {
  const keepsScore = table.mayChange && table.sheet.pen_phone;
  if (keepsScore && secondsLeft(table) === 0 && !table.sheet.time_was_called) callTime(table);
}

/** In the game's own time zone. @type {(at: number, zone: string) => string} */
export const timeOfDay = (at, timeZone) => {
  try {
    return new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit", timeZone });
  } catch {
    return timeOfDay(at, "UTC");
  }
};
