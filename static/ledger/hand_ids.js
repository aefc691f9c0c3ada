// A hand keeps its id for good, and its row only until a missed hand is put in above it.
import { InvalidError } from "../rules/reading.js";
import { handName } from "../rules/words.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Hosted } from "./hosted.js" */
/** @import { Entry, Note, Play, Sheet } from "./sheet.js" */
/** @typedef {(row: number) => number} Move */

export const LEAST_MISSED_ID = 1000;
export const MOST_MISSED_ID = 999999999;
const FIELDS_THAT_NAME_A_HAND = ["hand", "about", "after", "before", "first", "back"];

/** @type {(play: Play, handId: number) => number} */
export const rowOf = (play, handId) => {
  let row = handId;
  for (const missed of [...play.missed].sort((one, other) => one.row - other.row)) {
    if (missed.id === handId) return missed.row;
    if (missed.row <= row) row += 1;
  }
  return row;
};

/** @type {(play: Play, row: number) => number} */
export const idAt = ({ missed }, row) =>
  missed.find((hand) => hand.row === row)?.id ?? row - missed.filter((hand) => hand.row < row).length;

/**
 * Turns the ids in a stored entry into the rows that those hands have now.
 * @type {<T extends object>(play: Play, stored: T) => T}
 */
export const withRows = (play, stored) => (play.missed.length ? renamed(stored, (id) => rowOf(play, id)) : stored);

/**
 * Turns the rows in an entry that is about to be written into ids.
 * @type {<T extends object>(play: Play, fields: T) => T}
 */
export const withIds = (play, fields) => (play.missed.length ? renamed(fields, (row) => idAt(play, row)) : fields);

/** @type {<T extends object>(fields: T, rename: Move) => T} */
const renamed = (fields, rename) => {
  const named = Object.entries(fields).filter(
    ([name, value]) => FIELDS_THAT_NAME_A_HAND.includes(name) && Number.isInteger(value),
  );
  return { ...fields, ...Object.fromEntries(named.map(([name, number]) => [name, rename(number)])) };
};

/**
 * Moves all that belongs to each hand to its new row. The caller moves the hands' own figures, and scores them.
 * @type {(sheet: Sheet, move: Move) => Sheet}
 */
export const moved = (sheet, move) => {
  const { play } = sheet;
  return {
    ...sheet,
    play: {
      ...play,
      game: { ...play.game, time_called_after: ifAny(play.game.time_called_after, move) },
      marks: play.marks.map((mark) => ({ ...mark, hand: move(mark.hand) })),
      missed: play.missed.map((missed) => ({ ...missed, row: move(missed.row) })),
    },
    steps: sheet.steps.map((step) => ({ ...step, entry: entryMoved(step.entry, move) })),
    struck: sheet.struck.map((struck) => ({ ...struck, hand: move(struck.hand) })),
    notes: sheet.notes.map((note) => noteMoved(note, play.game.setup, move)),
    conflicts: sheet.conflicts.map((held) => ({ ...held, entry: held.entry && entryMoved(held.entry, move) })),
    hosted: sheet.hosted && hostedMoved(sheet.hosted, move),
  };
};

/** @type {(row: number | null, move: Move) => number | null} */
const ifAny = (row, move) => (row === null ? null : move(row));

/** @type {(entry: Entry, move: Move) => Entry} */
const entryMoved = (entry, move) => ({ ...entry, hand: ifAny(entry.hand, move), fields: renamed(entry.fields, move) });

/** @type {(note: Note, setup: Setup, move: Move) => Note} */
const noteMoved = (note, setup, move) => {
  if (note.hand === null) return note;
  // Without its first letter, which may or may not be a capital.
  const name = handName(setup, note.hand).slice(1);
  const place = note.text.lastIndexOf(name);
  const hand = move(note.hand);
  const text = note.text.slice(0, place) + handName(setup, hand).slice(1) + note.text.slice(place + name.length);
  return { at: note.at, text, hand };
};

/** @type {(hosted: Hosted, move: Move) => Hosted} */
const hostedMoved = (hosted, move) => ({
  ...hosted,
  rulings: hosted.rulings.map((ruling) => ({ ...ruling, hand: ifAny(ruling.hand, move) })),
  time_call: hosted.time_call && { ...hosted.time_call, after: move(hosted.time_call.after) },
  absences: hosted.absences.map((absence) => ({
    ...absence,
    first_hand: ifAny(absence.first_hand, move),
    back_hand: ifAny(absence.back_hand, move),
  })),
});

/** Moves everything back up, for an Undo of a hand that was put in. @type {(sheet: Sheet, handId: unknown) => Sheet} */
export const withoutMissed = (sheet, handId) => {
  const [{ row }] = sheet.play.missed.filter((missed) => missed.id === handId);
  if (sheet.hosted?.rulings.some((ruling) => ruling.hand === row)) {
    throw new InvalidError("A host has ruled on that hand, so it stays.");
  }
  const struck = sheet.struck.filter((value) => value.hand !== row);
  return moved({ ...sheet, struck }, (other) => (other > row ? other - 1 : other));
};
