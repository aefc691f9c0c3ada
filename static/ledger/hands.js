// The entries that write in one hand. Each kind has a reader for its values, and a handler.
import { readBid, readHand } from "../rules/gamefile.js";
import { EMPTY_HAND, isFinished, isRedealDue } from "../rules/hand.js";
import { InvalidError, readChoice } from "../rules/reading.js";
import { BIDDERS, SEATS, teamOf } from "../rules/seats.js";
import { keysOf } from "../rules/values.js";
import { handName } from "../rules/words.js";
import { withChange, withOverruled } from "./changes.js";
import { hasOrders } from "./hosted.js";
import { withRuledBids } from "./orders.js";
import { checkHandByName, nextBidder, overlay, rescored, rulesNow, withCurrent } from "./play.js";
import { currentNumber, handValues } from "./sheet.js";

/** @import { Hand } from "../rules/hand.js" */
/** @import { Entry, Handler, Play, Sheet } from "./sheet.js" */
/** @import { MarkKind } from "./vocabulary.js" */
/** @typedef {(fields: Record<string, unknown>, place: string) => Hand} Reader */

/** @type {Reader} */
export const readBidValues = (fields, place) => {
  const bidder = readChoice(fields.seat, "seat", BIDDERS);
  return { ...EMPTY_HAND, bids: { [bidder]: readBid(fields.bid, `${place}: bids.${bidder}`) } };
};

/** @type {Handler} */
export const applyBid = (sheet, entry) => {
  let play = playToWriteIn(sheet, entry);
  const bidder = readChoice(entry.fields.seat, "seat", BIDDERS);
  const { misdeals, redeals } = play.current;
  if (bidder in asRuled(sheet, { ...EMPTY_HAND, misdeals, redeals }, entry).bids) return withOverruled(sheet, entry);
  if (bidder in play.current.bids) throw new InvalidError("That is already written down.");
  const isPlayer = bidder !== teamOf(bidder);
  const inTurn = [bidder, teamOf(bidder), null].includes(nextBidder(play));
  if (isPlayer && !inTurn) play = withMark(play, entry, "out-of-turn");
  return write(sheet, entry, play);
};

/** @type {Reader} */
export const readNilTricksValues = (fields, place) =>
  readHand({ nil_tricks: { [seatIn(fields)]: fields.took } }, place);

/** @type {Handler} */
export const applyNilTricks = (sheet, entry) => {
  const play = playToWriteIn(sheet, entry);
  if (seatIn(entry.fields) in play.current.nil_tricks) throw new InvalidError("That is already written down.");
  return write(sheet, entry, play);
};

/** @type {Reader} */
export const readTricksValues = (fields, place) => readHand({ tricks: fields.tricks ?? {} }, place);

/** @type {Handler} */
export const applyTricks = (sheet, entry) => write(sheet, entry, playToWriteIn(sheet, entry));

/** @type {Reader} */
export const readRenegeValues = (fields, place) => readHand({ renege: teamOf(seatIn(fields)) }, place);

/** @type {Handler} */
export const applyRenege = (sheet, entry) => {
  const play = playToWriteIn(sheet, entry);
  return write(sheet, entry, withMark(play, entry, "renege"));
};

/** @type {Reader} */
export const readMisbidValues = (fields, place) => readHand({ misbid: teamOf(seatIn(fields)) }, place);

/** @type {Handler} */
export const applyMisbid = (sheet, entry) => {
  checkMisbidIsPossible(sheet.play);
  const play = playToWriteIn(sheet, entry);
  return write(sheet, entry, withMark(play, entry, "misbid"));
};

/** @type {Reader} */
export const readMisdealValues = (fields, place) => readHand({ misdeals: fields.count }, place);

/** @type {Handler} */
export const applyMisdeal = (sheet, entry) => {
  const play = playToWriteIn(sheet, entry);
  const expected = play.current.misdeals + 1;
  if (entry.fields.count !== expected) {
    throw new InvalidError(`That would be misdeal number ${expected} of this hand.`);
  }
  return write(sheet, entry, withoutMarks(play), "misdeals");
};

/** @type {Reader} */
export const readRedealValues = (fields, place) => readHand({ redeals: fields.count }, place);

/** @type {Handler} */
export const applyRedeal = (sheet, entry) => {
  const play = playToWriteIn(sheet, entry);
  const expected = play.current.redeals + 1;
  if (entry.fields.count !== expected || !isRedealDue(play.current, rulesNow(play))) {
    throw new InvalidError("No redeal is due.");
  }
  return write(sheet, entry, withoutMarks(play), "redeals");
};

/** @type {Reader} */
export const readTrickPenaltyValues = (fields, place) =>
  readHand({ reneges: { [teamOf(seatIn(fields))]: fields.count } }, place);

/** @type {Handler} */
export const applyTrickPenalty = (sheet, entry) => {
  const play = playToWriteIn(sheet, entry);
  const team = teamOf(seatIn(entry.fields));
  if (entry.fields.count !== (play.current.reneges[team] ?? 0) + 1) {
    throw new InvalidError("That renege is out of step with those written down.");
  }
  return write(sheet, entry, withMark(play, entry, "trick-penalty"), "reneges");
};

/** @type {Reader} */
export const readCorrectionValues = (fields, place) => {
  const values = readHand(fields.to, place);
  if (keysOf(values.adjust).length) throw new InvalidError("Only a host can adjust points.");
  if (keysOf(values.ruled_tricks).length) throw new InvalidError("Only a host can move tricks.");
  return values;
};

/** Replaces the whole of a hand, whether it is finished or in play. @type {Handler} */
export const applyCorrection = (sheet, entry) => {
  const [number, written] = handValues(entry);
  const hand = asRuled(sheet, written, entry);
  if (hand.misbid) checkMisbidIsPossible(sheet.play);
  if (number >= currentNumber(sheet.play)) {
    return withChange(sheet, entry, withCurrent(playToWriteIn(sheet, entry), hand));
  }
  const { game } = sheet.play;
  const name = handName(game.setup, number);
  checkHandByName(hand, game.setup, number);
  if (!isFinished(hand)) throw new InvalidError(`${name} was finished, so its correction must be too.`);
  const hands = game.hands.map((old, index) => (index === number - 1 ? hand : old));
  return withChange(sheet, entry, rescored(sheet.play, { ...game, hands }));
};

/** @type {(sheet: Sheet, hand: Hand, entry: Entry) => Hand} */
const asRuled = (sheet, hand, entry) => withRuledBids(hand, entry.hand ?? 0, sheet.hosted?.rulings ?? []);

/** @param {Record<string, unknown>} fields */
const seatIn = (fields) => readChoice(fields.seat, "seat", SEATS);

/** @param {Play} play */
const checkMisbidIsPossible = (play) => {
  if (!play.game.setup.rules.alt) throw new InvalidError("A misbid is possible only in an Alt. format.");
};

/**
 * The sheet's play. Throws InvalidError unless the entry is about the hand in play.
 * @type {(sheet: Sheet, entry: Entry) => Play}
 */
const playToWriteIn = ({ play, hosted }, entry) => {
  const [number] = handValues(entry);
  // A host may have ended the game before the table heard. Its later hands are then kept, uncounted.
  // And the hands under signed totals may be typed at any time.
  if (play.result.outcome && !hasOrders(hosted) && !play.game.signed_totals) {
    throw new InvalidError("The game is over.");
  }
  if (number !== currentNumber(play)) {
    throw new InvalidError(`${handName(play.game.setup, number)} is not the hand in play.`);
  }
  return play;
};

/** @type {(play: Play, entry: Entry, what: MarkKind) => Play} */
const withMark = (play, entry, what) => {
  const mark = { hand: currentNumber(play), seat: seatIn(entry.fields), what };
  return { ...play, marks: [...play.marks, mark] };
};

/** Drops the marks of the hand in play, which is being dealt again. @type {(play: Play) => Play} */
const withoutMarks = (play) => ({ ...play, marks: play.marks.filter((mark) => mark.hand !== currentNumber(play)) });

/**
 * Adds the entry's values to the hand in play.
 * @type {(sheet: Sheet, entry: Entry, play: Play, counter?: string) => Sheet}
 */
const write = (sheet, entry, play, counter) => {
  const [, values] = handValues(entry);
  return withChange(sheet, entry, withCurrent(play, overlay(play.current, values)), counter);
};
