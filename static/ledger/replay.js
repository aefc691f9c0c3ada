// Entries, in the server's order, to a sheet.
import { InvalidError } from "../rules/reading.js";
import { same } from "../rules/values.js";
import { withOverruled } from "./changes.js";
import { hold, theirHand } from "./conflicts.js";
import { readEntry } from "./entries.js";
import { withRows } from "./hand_ids.js";
import { ruledHands } from "./hosted.js";
import { KINDS } from "./kinds.js";
import { fillsInPaper, isForOlderPhones, stillApproved } from "./on_paper.js";
import { inForce } from "./revisions.js";
import { startSheet } from "./setups.js";
import { handAt, hostedPart, isLocked } from "./sheet.js";
import { voidedIfChanged } from "./signing.js";

/** @import { RawEntry } from "./entries.js" */
/** @import { Conflict, Entry, Handler, Sheet } from "./sheet.js" */
/** @import { When, Writer } from "./vocabulary.js" */

/**
 * The sheet that the entries come to, or null if none of them starts a game.
 * Never throws: what cannot be applied ends up in the sheet's conflicts.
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
  let [after, reason] = step(sheet, raw);
  const log = [...(sheet?.log ?? []), reason ? { ...raw, held: reason } : raw];
  if (raw.kind === "revise" && !reason) {
    after = null;
    for (const stored of inForce(log)) [after] = step(after, stored);
  }
  return [after && { ...after, log }, reason];
};

/** @type {(sheet: Sheet | null, raw: RawEntry) => [Sheet | null, string | null]} */
const step = (sheet, raw) => {
  let entry = null;
  let reason = typeof raw.held === "string" ? raw.held : "";
  try {
    entry = readEntry(sheet ? withRows(sheet.play, raw) : raw);
    if (!reason) {
      const applied = sheet ? apply(sheet, entry) : startSheet(entry);
      return [withoutRedundantConflicts(applied), null];
    }
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    reason ||= error.message;
  }
  if (!sheet) return [null, reason];
  const conflict = { id: raw.id, reason, entry, drafts: [], summary: summaryOf(entry) };
  return [hold(sheet, conflict, isRedundant), reason];
};

/** @type {Handler} */
const apply = (sheet, entry) => {
  if (entry.host && isForOlderPhones(entry)) return sheet;
  const kind = KINDS[entry.kind];
  checkWriter(sheet, entry, kind.writer);
  const isFillingIn = fillsInPaper(sheet, entry);
  if (!isFillingIn) checkState(sheet, entry, kind.when);
  if (entry.hand && entry.hand in ruledHands(sheet.hosted)) return withOverruled(sheet, entry);
  const applied = kind.apply(sheet, entry);
  if (isFillingIn) return stillApproved(sheet, applied);
  return kind.when === "in-an-event" ? voidedIfChanged(applied, entry) : applied;
};

/** @type {(sheet: Sheet, entry: Entry, writer: Writer) => void} */
const checkWriter = (sheet, entry, writer) => {
  if (entry.host || writer === "any-phone") return;
  if (entry.pen !== sheet.pen) throw new InvalidError("Another phone had taken over the score.");
  if (writer === "host" || (writer === "scorekeeper-at-home" && sheet.hosted)) {
    throw new InvalidError("Only a host can do that.");
  }
};

/** @type {(sheet: Sheet, entry: Entry, when: When) => void} */
const checkState = (sheet, entry, when) => {
  if (when === "always") return;
  if (when === "in-an-event") {
    hostedPart(sheet); // Throws for a game at home.
    return;
  }
  if (sheet.hosted?.turned_in && !entry.host) {
    throw new InvalidError("The sheet is turned in, so only a host can change it.");
  }
  if (when === "until-signed" && isLocked(sheet)) {
    throw new InvalidError("The sheet is signed. Reopen it to change it.");
  }
};

/** @param {Entry | null} entry */
const summaryOf = (entry) => {
  if (!entry) return "something that could not be read";
  const { summary } = KINDS[entry.kind];
  return typeof summary === "string" ? summary : summary(entry);
};

/** @type {(sheet: Sheet) => Sheet} */
const withoutRedundantConflicts = (sheet) => {
  if (!sheet.conflicts.length) return sheet;
  return { ...sheet, conflicts: sheet.conflicts.filter((conflict) => !isRedundant(sheet, conflict)) };
};

/** @type {(sheet: Sheet, conflict: Conflict) => boolean} */
const isRedundant = (sheet, conflict) => {
  const { entry } = conflict;
  if (!entry) return false;
  if (isForOlderPhones(entry)) return true;
  if (entry.hand) return same(theirHand(sheet, conflict), handAt(sheet.play, entry.hand));
  const { is_redundant } = KINDS[entry.kind];
  // The other kinds change no score, so one that came too late leaves nothing to decide.
  return !is_redundant || is_redundant(sheet, entry);
};
