// Players away from the table, and their substitutes.
import { MAX_NAME } from "../rules/gamefile.js";
import { InvalidError, readChoice, readNumber, readText } from "../rules/reading.js";
import { SEATS, teamOf } from "../rules/seats.js";
import { MAX_HANDS } from "../rules/settings.js";
import { last } from "../rules/values.js";
import { currentNumber, hostedPart } from "./sheet.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Absence } from "./hosted.js" */
/** @import { Seat } from "../rules/seats.js" */
/** @import { Entry, Handler, Sheet } from "./sheet.js" */

export const AWAY_MINUTES = 5;
export const HANDS_TO_BE_PERMANENT = 3;

/** @type {(sheet: Sheet, absence: Absence) => boolean} */
export const isPermanent = (sheet, absence) => isPermanentBy(nextHand(sheet), absence);

/** @type {(number: number, absence: Absence) => boolean} */
const isPermanentBy = (number, { first_hand, back_hand }) =>
  first_hand !== null && !back_hand && number - first_hand >= HANDS_TO_BE_PERMANENT;

/** A result from paper need not have its hands, so its game is taken to have gone the distance. @param {Sheet} sheet */
const nextHand = ({ play }) => {
  const { signed_totals, setup } = play.game;
  if (!signed_totals) return currentNumber(play);
  return Math.max(currentNumber(play), (setup.rules.hands ?? MAX_HANDS) + 1 - setup.paper_hands);
};

/** The players who have left the table and may still come back. @param {Sheet} sheet */
export const awayNow = (sheet) =>
  absencesOf(sheet).filter((absence) => !absence.back_hand && !isPermanent(sheet, absence));

/**
 * The setup with the names of those who held the seats in a hand; by default, those who hold them now.
 * @type {(sheet: Sheet, number?: number) => Setup}
 */
export const seated = (sheet, number = nextHand(sheet)) => {
  const { setup } = sheet.play.game;
  const players = { ...setup.players };
  for (const { seat, substitute, first_hand, back_hand } of absencesOf(sheet)) {
    const hadSatIn = (first_hand ?? 0) <= number;
    const hadLeft = back_hand !== null && back_hand <= number;
    if (substitute && hadSatIn && !hadLeft) players[seat] = substitute;
  }
  return { ...setup, players };
};

/** Who played which hands, in words. @param {Sheet} sheet */
export const substitutions = (sheet) => {
  const { players, paper_hands } = sheet.play.game.setup;
  const holders = { ...players };
  const lines = [];
  for (const absence of absencesOf(sheet)) {
    const { seat, substitute, first_hand, back_hand } = absence;
    if (!substitute || !first_hand || first_hand === back_hand) continue;
    const first = paper_hands + first_hand;
    const final = back_hand === null ? null : paper_hands + back_hand - 1;
    let line = `${substitute} played for ${holders[seat]} ${handsText(first, final)}`;
    if (isPermanentBy(currentNumber(sheet.play), absence)) {
      line += ", and is permanent";
      holders[seat] = substitute;
    }
    lines.push(`${line}.`);
  }
  return lines;
};

/** @type {(first: number, final: number | null) => string} */
const handsText = (first, final) => {
  if (final === null) return `from hand ${first}`;
  return final === first ? `in hand ${first}` : `in hands ${first} to ${final}`;
};

/** @type {Handler} */
export const applyAway = (sheet, entry) => {
  const seat = seatInPlay(sheet, entry);
  if (awayNow(sheet).some((absence) => teamOf(absence.seat) === teamOf(seat))) {
    throw new InvalidError("Only one player of a team may be away at a time.");
  }
  const absence = { seat, at: entry.at, substitute: null, first_hand: null, back_hand: null, seated_at: null };
  return { ...sheet, hosted: { ...hostedPart(sheet), absences: [...absencesOf(sheet), absence] } };
};

/** @type {Handler} */
export const applyBack = (sheet, entry) => {
  const absence = absenceNamed(sheet, entry);
  return withAbsence(sheet, absence, { ...absence, back_hand: currentNumber(sheet.play) });
};

/** Reads how earlier releases seated one: from whichever hand the server had in play. @type {Handler} */
export const applySubstitute = (sheet, entry) => {
  const absence = absenceNamed(sheet, entry);
  if (absence.substitute) throw new InvalidError("A substitute already has that seat.");
  const substitute = readText(entry.fields.name, "The substitute's name", MAX_NAME);
  return withAbsence(sheet, absence, { ...absence, substitute, first_hand: currentNumber(sheet.play) });
};

/**
 * Says, or corrects, which hands a substitute plays: from `first`, or from now, until the player is `back`.
 * @type {Handler}
 */
export const applySatIn = (sheet, { fields, at }) => {
  const seat = readChoice(fields.seat, "seat", SEATS);
  const substitute = readText(fields.name, "The substitute's name", MAX_NAME);
  const isFromNow = fields.first === null;
  const first_hand = isFromNow ? currentNumber(sheet.play) : readNumber(fields.first, "The first hand", 1, MAX_HANDS);
  const back_hand =
    fields.back === null ? null : readNumber(fields.back, "The hand after their last", first_hand, MAX_HANDS + 1);
  const spell = { seat, at, substitute, first_hand, back_hand, seated_at: isFromNow ? at : null };
  const theirs = absencesOf(sheet).filter((absence) => absence.seat === seat && absence.substitute === substitute);
  const unfilled = awayNow(sheet).filter((absence) => absence.seat === seat && !absence.substitute);
  const earlier = last([...unfilled, ...(isFromNow ? [] : theirs)]);
  if (earlier) return withAbsence(sheet, earlier, { ...spell, at: earlier.at });
  return { ...sheet, hosted: { ...hostedPart(sheet), absences: [...absencesOf(sheet), spell] } };
};

/**
 * A hand that a table finished before its substitute sat down, and only sent afterwards, is not theirs.
 * @type {Handler}
 */
export const withLateHand = (sheet, { hand, at }) => {
  for (const absence of absencesOf(sheet)) {
    if (!hand || absence.first_hand !== hand || at >= (absence.seated_at ?? 0)) continue;
    const back_hand = absence.back_hand && Math.max(absence.back_hand, hand + 1);
    sheet = withAbsence(sheet, absence, { ...absence, first_hand: hand + 1, back_hand });
  }
  return sheet;
};

/** @param {Sheet} sheet */
const absencesOf = (sheet) => sheet.hosted?.absences ?? [];

/** @type {(sheet: Sheet, entry: Entry) => Seat} */
const seatInPlay = (sheet, entry) => {
  const seat = readChoice(entry.fields.seat, "seat", SEATS);
  if (sheet.play.result.outcome) throw new InvalidError("The game is over.");
  return seat;
};

/** @type {(sheet: Sheet, entry: Entry) => Absence} */
const absenceNamed = (sheet, entry) => {
  const seat = seatInPlay(sheet, entry);
  const named = awayNow(sheet).find((absence) => absence.seat === seat);
  if (!named) throw new InvalidError("That player is not away, or their substitute is permanent.");
  return named;
};

/** @type {(sheet: Sheet, old: Absence, changed: Absence) => Sheet} */
const withAbsence = (sheet, old, changed) => {
  const absences = absencesOf(sheet).map((absence) => (absence === old ? changed : absence));
  return { ...sheet, hosted: { ...hostedPart(sheet), absences } };
};
