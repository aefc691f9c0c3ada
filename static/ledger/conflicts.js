// Conflicts: entries that could not be applied, and are held until a person settles them.
import { InvalidError } from "../rules/reading.js";
import { last } from "../rules/values.js";
import { handName } from "../rules/words.js";
import { cellLabels, cellsOf, withNote } from "./history.js";
import { overlay } from "./play.js";
import { handAt } from "./sheet.js";

/** @import { Hand } from "../rules/hand.js" */
/** @import { Conflict, Entry, Handler, Sheet } from "./sheet.js" */

/** @typedef {(sheet: Sheet, conflict: Conflict) => boolean} RedundancyTest */

/**
 * Adds the conflict for a newly held entry, or folds that entry into an earlier conflict.
 * The game is unchanged, so only the conflict that is new or has changed can turn out to be redundant.
 * @type {(sheet: Sheet, conflict: Conflict, isRedundant: RedundancyTest) => Sheet}
 */
export const hold = (sheet, conflict, isRedundant) => {
  const { entry } = conflict;
  if (entry?.values) {
    const place = placeOfDrafts(sheet.conflicts, entry);
    if (place < 0) {
      conflict = withDraft(conflict, entry, entry.values);
    } else {
      conflict = withDraft(sheet.conflicts[place], entry, entry.values);
      sheet = replacedAt(sheet, place, []);
    }
  } else if (entry?.kind === "pen" && entry.pen === sheet.pen && sheet.hosted) {
    // In an event, a takeover that the server held is a request to the scorekeeper.
    return { ...sheet, hosted: { ...sheet.hosted, pen_asked_by: entry.phone } };
  } else if (entry?.kind === "undo") {
    const place = placeOfLatest(sheet.conflicts, entry.fields.target);
    if (place >= 0) return withLatestUndone(sheet, place, isRedundant);
  } else if (entry?.kind === "paper-totals") {
    // It corrected, or took back, any result that is held from before it.
    sheet = { ...sheet, conflicts: sheet.conflicts.filter((other) => other.entry?.kind !== entry.kind) };
  }
  if (isRedundant(sheet, conflict)) return sheet;
  return { ...sheet, conflicts: [...sheet.conflicts, conflict] };
};

/**
 * All that one phone wrote in one hand makes a single conflict.
 * @type {(conflicts: Conflict[], entry: Entry) => number}
 */
const placeOfDrafts = (conflicts, entry) =>
  conflicts.findIndex((conflict) => conflict.entry?.pen === entry.pen && conflict.entry.hand === entry.hand);

/** @type {(conflict: Conflict, entry: Entry, written: Hand) => Conflict} */
const withDraft = (conflict, entry, written) => {
  const latest = last(conflict.drafts);
  const values = latest && entry.kind !== "correct" ? overlay(latest.values, written) : written;
  return { ...conflict, drafts: [...conflict.drafts, { id: entry.id, values }] };
};

/**
 * Of the conflict whose latest held entry is this one.
 * @type {(conflicts: Conflict[], entryId: unknown) => number}
 */
const placeOfLatest = (conflicts, entryId) =>
  conflicts.findIndex((conflict) => (last(conflict.drafts) ?? conflict).id === entryId);

/** @type {(sheet: Sheet, place: number, isRedundant: RedundancyTest) => Sheet} */
const withLatestUndone = (sheet, place, isRedundant) => {
  const conflict = sheet.conflicts[place];
  const shorter = { ...conflict, drafts: conflict.drafts.slice(0, -1) };
  if (!shorter.drafts.length || isRedundant(sheet, shorter)) return replacedAt(sheet, place, []);
  return replacedAt(sheet, place, [shorter]);
};

/** @type {(sheet: Sheet, place: number, conflicts: Conflict[]) => Sheet} */
const replacedAt = (sheet, place, conflicts) => ({
  ...sheet,
  conflicts: [...sheet.conflicts.slice(0, place), ...conflicts, ...sheet.conflicts.slice(place + 1)],
});

/**
 * The hand as it would stand with the held values written in.
 * @type {(sheet: Sheet, conflict: Conflict) => Hand | null}
 */
export const theirHand = (sheet, { entry, drafts }) => {
  const draft = last(drafts);
  return entry?.hand && draft ? overlay(handAt(sheet.play, entry.hand), draft.values) : null;
};

/**
 * What was held, such as "time called" or "Hand 2 with Ann's bid 4".
 * @type {(sheet: Sheet, conflict: Conflict) => string}
 */
export const describeConflict = (sheet, conflict) => {
  const target = conflict.entry?.kind === "undo" && conflict.entry.fields.target;
  const undone = sheet.steps.find((step) => step.entry.id === target);
  if (undone) return `${conflict.summary} of ${describeStep(sheet, undone.entry)}`;
  const number = conflict.entry?.hand;
  const theirs = theirHand(sheet, conflict);
  if (!number || !theirs) return conflict.summary;
  const { setup } = sheet.play.game;
  const ours = cellsOf(handAt(sheet.play, number));
  const labels = cellLabels(setup);
  const differing = Object.entries(cellsOf(theirs))
    .filter(([cell, value]) => ours[cell] !== value)
    .map(([cell, value]) => `${labels[cell]} ${value}`);
  return `${handName(setup, number)} with ${differing.join(", ")}`;
};

/** @type {(sheet: Sheet, entry: Entry) => string} */
const describeStep = (sheet, entry) => {
  if (!entry.hand || !entry.values) return entry.kind === "time" ? "the call of time" : "a change of names or rules";
  const { setup } = sheet.play.game;
  const hand = handName(setup, entry.hand).toLowerCase();
  if (entry.kind === "correct") return `a correction to ${hand}`;
  const labels = cellLabels(setup);
  const written = Object.entries(cellsOf(entry.values)).map(([cell, value]) => `${labels[cell]} ${value}`);
  return `${written.join(", ")} in ${hand}`;
};

/** Sets a conflict aside, leaving the score as it is. @type {Handler} */
export const applySettlement = (sheet, entry) => {
  const settled = sheet.conflicts.find((conflict) => conflict.id === entry.fields.target);
  if (!settled) throw new InvalidError("There is no such difference to settle.");
  const who = entry.host ?? "the scorekeeper";
  return {
    ...withNote(sheet, entry, `Set aside by ${who}: ${describeConflict(sheet, settled)}.`, settled.entry?.hand),
    conflicts: sheet.conflicts.filter((conflict) => conflict !== settled),
  };
};
