// How the entries that keep score change the play.
import { addHand, rulesInHand, scoreGame } from "../rules/game.js";
import { bidsDue, checkHand, EMPTY_HAND, hasBegun, isFinished, isNil, isRedealDue } from "../rules/hand.js";
import { InvalidError, readNumber } from "../rules/reading.js";
import { dealerAfterMisdeals, SEATS, teamOf } from "../rules/seats.js";
import { MAX_HANDS } from "../rules/settings.js";
import { keyed, keysOf } from "../rules/values.js";
import { handName } from "../rules/words.js";
import { readTableSetup } from "./entries.js";
import { currentNumber } from "./sheet.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Bidder, Seat } from "../rules/seats.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Play } from "./sheet.js" */

/** @type {(play: Play) => Seat | null} */
export const dealerNow = ({ result, current }) =>
  result.next_dealer && dealerAfterMisdeals(result.next_dealer, current.misdeals);

/** @param {Play} play */
export const rulesNow = (play) => rulesInHand(play.game.setup, currentNumber(play));

/** @type {(play: Play) => Bidder | null} */
export const nextBidder = (play) => {
  const dealer = dealerNow(play);
  return (dealer && bidsDue(play.current, rulesNow(play), dealer)[0]) ?? null;
};

/** @param {Play} play */
export const lastHandIfTimeCalled = ({ game, current }) =>
  game.hands.length + (hasBegun(current) && game.setup.rules.time_called === "finish-hand" ? 1 : 0);

/** `hand` with `values` written over it. A further misdeal or redeal clears it first. @type {(hand: Hand, values: Hand) => Hand} */
export const overlay = (hand, values) => {
  const [misdeals, redeals] = [Math.max(hand.misdeals, values.misdeals), Math.max(hand.redeals, values.redeals)];
  if (misdeals > hand.misdeals || redeals > hand.redeals) return { ...values, misdeals, redeals };
  const reneges = { ...hand.reneges, ...values.reneges };
  const bids = { ...hand.bids, ...values.bids };
  const { tricks, renege, misbid } = isFinished(values) ? values : hand;
  const took = renege || misbid ? {} : { ...hand.nil_tricks, ...values.nil_tricks };
  const nilBidders = SEATS.filter((seat) => seat in took && (!bids[seat] || isNil(bids[seat])));
  return { ...hand, bids, nil_tricks: keyed(nilBidders, (seat) => took[seat]), tricks, renege, misbid, reneges };
};

/**
 * Throws InvalidError if the entry does not fit. With `pastEnd`, hands after the end are kept, uncounted.
 * @type {(play: Play, entry: Entry, pastEnd: boolean) => Play}
 */
export const advance = (play, entry, pastEnd) => {
  const { kind, hand, values } = entry;
  if (!hand || !values) return kind === "setup" ? changeSetup(play, entry) : recordTime(play, entry);
  if (values.misbid && !play.game.setup.rules.alt) {
    throw new InvalidError("A misbid is possible only in an Alt. format.");
  }
  if (kind === "correct" && hand < currentNumber(play)) return correct(play, hand, values);
  if (play.result.outcome && !pastEnd) throw new InvalidError("The game is over.");
  if (hand !== currentNumber(play)) {
    throw new InvalidError(`${handName(play.game.setup, hand)} is not the hand in play.`);
  }
  return kind === "correct" ? withCurrent(play, values) : record(play, entry, hand, values);
};

/** @type {(play: Play, entry: Entry, number: number, values: Hand) => Play} */
const record = (play, { kind, fields }, number, values) => {
  const hand = play.current;
  let { marks } = play;
  const written = (/** @type {"bids" | "nil_tricks"} */ part) =>
    keysOf(values[part]).some((seat) => seat in hand[part]);
  if (written("bids") || written("nil_tricks")) throw new InvalidError("That is already written down.");
  if (kind === "misdeal" && values.misdeals !== hand.misdeals + 1) {
    throw new InvalidError(`That would be misdeal number ${hand.misdeals + 1} of this hand.`);
  }
  if (kind === "redeal" && !(values.redeals === hand.redeals + 1 && isRedealDue(hand, rulesNow(play)))) {
    throw new InvalidError("No redeal is due.");
  }
  if (keysOf(values.reneges).some((team) => values.reneges[team] !== (hand.reneges[team] ?? 0) + 1)) {
    throw new InvalidError("That renege is out of step with those written down.");
  }
  const seat = SEATS.find((each) => each === fields.seat);
  if (kind === "misdeal" || kind === "redeal") {
    marks = marks.filter((mark) => mark.hand !== number);
  } else if (seat && ["renege", "misbid", "trick-penalty"].includes(kind)) {
    marks = [...marks, { hand: number, seat, what: kind }];
  } else if (seat && kind === "bid" && ![seat, teamOf(seat), null].includes(nextBidder(play))) {
    marks = [...marks, { hand: number, seat, what: "out-of-turn" }];
  }
  return withCurrent({ ...play, marks }, overlay(hand, values));
};

/** @type {(play: Play, number: number, hand: Hand) => Play} */
const correct = (play, number, hand) => {
  const { game } = play;
  const name = handName(game.setup, number);
  checkHand(hand, rulesInHand(game.setup, number), name);
  if (!isFinished(hand)) throw new InvalidError(`${name} was finished, so its correction must be too.`);
  return rescored(play, { ...game, hands: game.hands.map((old, index) => (index === number - 1 ? hand : old)) });
};

/** @type {(play: Play, entry: Entry) => Play} */
const recordTime = (play, entry) => {
  const after = readNumber(entry.fields.after, "after", 0, MAX_HANDS);
  if (play.result.outcome || play.result.tied_at || play.game.time_called_after !== null) {
    throw new InvalidError("It is too late to call time: the end of the game is already set.");
  }
  if (after !== lastHandIfTimeCalled(play)) throw new InvalidError("Time was called at another point in the game.");
  const game = { ...play.game, time_called_after: after };
  if (after >= currentNumber(play)) return rescored(play, game);
  // Should a tie follow, the extra hand is dealt afresh.
  const marks = play.marks.filter((mark) => mark.hand <= after);
  return rescored({ ...play, current: { ...EMPTY_HAND, misdeals: play.current.misdeals }, marks }, game);
};

/** @type {(play: Play, entry: Entry) => Play} */
const changeSetup = (play, entry) => {
  const setup = readTableSetup(entry.fields);
  for (const [index, hand] of [...play.game.hands, play.current].entries()) {
    checkHand(hand, rulesInHand(setup, index + 1), handName(setup, index + 1));
  }
  return rescored(play, { ...play.game, setup });
};

/** @type {(play: Play, hand: Hand) => Play} */
const withCurrent = (play, hand) => {
  const { setup } = play.game;
  checkHand(hand, rulesNow(play), handName(setup, currentNumber(play)));
  if (!isFinished(hand)) return { ...play, current: hand };
  const game = { ...play.game, hands: [...play.game.hands, hand] };
  return { ...play, game, result: addHand(play.result, hand, game), current: EMPTY_HAND };
};

/** @type {(play: Play, game: Game) => Play} */
const rescored = (play, game) => ({ ...play, game, result: scoreGame(game) });
