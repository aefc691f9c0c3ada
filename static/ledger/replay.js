// Entries, in the server's order, to a sheet.
import { scoreGame } from "../rules/game.js";
import { EMPTY_HAND } from "../rules/hand.js";
import { InvalidError, readText } from "../rules/reading.js";
import { last } from "../rules/values.js";
import { collapse, describeConflict, hold } from "./conflicts.js";
import { readEntry, readTableSetup } from "./entries.js";
import { setupChanges, strike } from "./history.js";
import { advance } from "./play.js";
import { standingSignatures } from "./sheet.js";
import { readSignature } from "./signing.js";

/** @import { Entry, RawEntry } from "./entries.js" */
/** @import { Play, Sheet, Step } from "./sheet.js" */

export const MAX_ZONE = 64;

/**
 * Never throws: what cannot be applied ends up in the sheet's conflicts. Null until a start has been read.
 * @type {(entries: RawEntry[]) => Sheet | null}
 */
export const replay = (entries) => {
  let sheet = null;
  for (const raw of entries) [sheet] = take(sheet, raw);
  return sheet;
};

/**
 * The sheet after one more entry, and the reason if that entry is held.
 * An entry that the server once held stays held, so that no later version of this code changes a stored game.
 * @type {(sheet: Sheet | null, raw: RawEntry) => [Sheet | null, string | null]}
 */
export const take = (sheet, raw) => {
  let entry = null;
  let reason = raw.held || "";
  try {
    entry = readEntry(raw);
    if (!reason) return [collapse(sheet ? apply(sheet, entry) : start(entry)), null];
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    reason ||= error.message;
  }
  return [sheet && collapse(hold(sheet, raw.id, entry, reason)), reason];
};

/** @type {(entry: Entry) => Sheet} */
const start = ({ id, kind, at, phone, fields }) => {
  if (kind !== "start") throw new InvalidError("The game has not been started.");
  const game = { setup: readTableSetup(fields), hands: [], time_called_after: null, ended: null };
  return {
    play: { game, result: scoreGame(game), current: EMPTY_HAND, marks: [] },
    zone: fields.zone === null ? "UTC" : readText(fields.zone, "zone", MAX_ZONE),
    started_at: at,
    pen: id,
    pen_phone: phone,
    steps: [],
    struck: [],
    notes: [],
    signatures: [],
    conflicts: [],
    time_was_called: false,
  };
};

/** @type {(sheet: Sheet, entry: Entry) => Sheet} */
const apply = (sheet, entry) => {
  const { kind } = entry;
  if (kind === "start") throw new InvalidError("The game has already been started.");
  // A signature needs no pen: its statement ties it to the sheet.
  if (kind === "sign") return { ...sheet, signatures: [...sheet.signatures, readSignature(sheet, entry)] };
  if (entry.pen !== sheet.pen) throw new InvalidError("Another phone had taken over the score.");
  if (kind === "pen") {
    const moved = sheet.pen_phone ? noted(sheet, entry, "Scorekeeping moved to another phone.") : sheet;
    return { ...moved, pen: entry.id, pen_phone: entry.phone };
  }
  if (kind === "settle") return settle(sheet, entry);
  if (kind === "reopen") return reopen(sheet, entry);
  if (standingSignatures(sheet).length) throw new InvalidError("The sheet is signed. Reopen it to change it.");
  if (kind === "undo") {
    const step = last(sheet.steps);
    if (!step || step.entry.id !== entry.fields.target) {
      throw new InvalidError("Only the last thing written can be taken back.");
    }
    return changed(sheet, entry, step.before, sheet.steps.slice(0, -1), step.entry.hand);
  }
  return changed(sheet, entry, advance(sheet.play, entry), [...sheet.steps, { entry, before: sheet.play }], entry.hand);
};

/** @type {(sheet: Sheet, entry: Entry, play: Play, steps: Step[], hand: number | null) => Sheet} */
const changed = (sheet, entry, play, steps, hand) => {
  const old = sheet.play.game.setup;
  const changes = old === play.game.setup ? [] : setupChanges(old, play.game.setup);
  return {
    ...(changes.length ? noted(sheet, entry, `${changes.join(". ")}.`) : sheet),
    play,
    steps,
    struck: [...sheet.struck, ...strike(sheet.play, play, hand, entry.kind, entry.at)],
    time_was_called: sheet.time_was_called || entry.kind === "time",
  };
};

/** @type {(sheet: Sheet, entry: Entry) => Sheet} */
const settle = (sheet, entry) => {
  const conflict = sheet.conflicts.find((each) => each.id === entry.fields.target);
  if (!conflict) throw new InvalidError("There is no such difference to settle.");
  return {
    ...noted(sheet, entry, `Set aside by the scorekeeper: ${describeConflict(sheet, conflict)}.`),
    conflicts: sheet.conflicts.filter((each) => each !== conflict),
  };
};

/** @type {(sheet: Sheet, entry: Entry) => Sheet} */
const reopen = (sheet, entry) => {
  if (!standingSignatures(sheet).length) throw new InvalidError("The sheet is not signed.");
  const signatures = sheet.signatures.map((each) => ({ ...each, voided_at: each.voided_at ?? entry.at }));
  return { ...noted(sheet, entry, "The sheet was reopened, voiding its signatures."), signatures };
};

/** @type {(sheet: Sheet, entry: Entry, text: string) => Sheet} */
const noted = (sheet, entry, text) => ({ ...sheet, notes: [...sheet.notes, { at: entry.at, text }] });
