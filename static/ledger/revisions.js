// A host revises a sheet by naming entries: some to skip, and held ones to count. It is then replayed from its start.
import { InvalidError, readList, readText } from "../rules/reading.js";
import { withNote } from "./history.js";

/** @import { RawEntry } from "./entries.js" */
/** @import { Handler } from "./sheet.js" */

export const MAX_REVISION_WORDS = 600;
const MOST_NAMED = 3000;

/** Checks it, and notes it on the sheet. replay.js does the rest. @type {Handler} */
export const applyRevision = (sheet, entry) => {
  for (const name of ["skip", "count"]) {
    if (!readList(entry.fields[name], name, MOST_NAMED).every((named) => typeof named === "string")) {
      throw new InvalidError("A revision names entries by their ids.");
    }
  }
  return withNote(sheet, entry, readText(entry.fields.words, "The words", MAX_REVISION_WORDS));
};

/**
 * Gives the log as its revisions leave it. The entry that starts the game always stays.
 * @type {(log: RawEntry[]) => RawEntry[]}
 */
export const inForce = (log) => {
  const skipped = new Set();
  const counted = new Set();
  for (const stored of [...log].reverse()) {
    if (stored.kind !== "revise" || stored.held || skipped.has(stored.id)) continue;
    for (const id of stored.skip) skipped.add(id);
    for (const id of stored.count) counted.add(id);
  }
  const kept = log.filter((stored, place) => place === 0 || !skipped.has(stored.id));
  return kept.map((stored) => (counted.has(stored.id) ? { ...stored, held: "" } : stored));
};
