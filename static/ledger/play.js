// How the entries that keep score change the play.
import { addHand, scoreGame } from "../rules/game.js";
import { checkHand, EMPTY_HAND, isFinished, isNil } from "../rules/hand.js";
import { InvalidError, readChoice, readNumber } from "../rules/reading.js";
import { biddingOrder, dealerAfterMisdeals, SEATS } from "../rules/seats.js";
import { MAX_HANDS } from "../rules/settings.js";
import { keyed, keysOf } from "../rules/values.js";
import { handName } from "../rules/words.js";
import { readTableSetup } from "./entries.js";
import { currentNumber } from "./sheet.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Seat } from "../rules/seats.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Play } from "./sheet.js" */

/** @type {(play: Play) => Seat | null} */
export const dealerNow = ({ result, current }) =>
  result.next_dealer && dealerAfterMisdeals(result.next_dealer, current.misdeals);

/** @type {(play: Play) => Seat | null} */
export const nextBidder = (play) => {
  const dealer = dealerNow(play);
  return (dealer && biddingOrder(dealer).find((seat) => !play.current.bids[seat])) ?? null;
};

/** @param {Play} play */
export const lastHandIfTimeCalled = ({ game, current }) =>
  game.hands.length + (keysOf(current.bids).length && game.setup.rules.time_called === "finish-hand" ? 1 : 0);

/** `hand` with `values` written over it. A further misdeal clears it first. @type {(hand: Hand, values: Hand) => Hand} */
export const overlay = (hand, values) => {
  if (values.misdeals > hand.misdeals) return values;
  const bids = { ...hand.bids, ...values.bids };
  const { tricks, renege, misbid } = isFinished(values) ? values : hand;
  const took = renege || misbid ? {} : { ...hand.nil_tricks, ...values.nil_tricks };
  const nilBidders = SEATS.filter((seat) => seat in took && (!bids[seat] || isNil(bids[seat])));
  return { ...hand, bids, nil_tricks: keyed(nilBidders, (seat) => took[seat]), tricks, renege, misbid };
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
  if (kind === "misdeal") {
    if (values.misdeals !== hand.misdeals + 1) {
      throw new InvalidError(`That would be misdeal number ${hand.misdeals + 1} of this hand.`);
    }
    marks = marks.filter((mark) => mark.hand !== number);
  } else if (["bid", "renege", "misbid"].includes(kind)) {
    const seat = readChoice(fields.seat, "seat", SEATS);
    if (kind !== "bid" || seat !== (nextBidder(play) ?? seat)) {
      marks = [...marks, { hand: number, seat, what: kind === "bid" ? "out-of-turn" : kind }];
    }
  }
  return withCurrent({ ...play, marks }, overlay(hand, values));
};

/** @type {(play: Play, number: number, hand: Hand) => Play} */
const correct = (play, number, hand) => {
  const { game } = play;
  const name = handName(game.setup, number);
  checkHand(hand, game.setup.rules, name);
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
    checkHand(hand, setup.rules, handName(setup, index + 1));
  }
  return rescored(play, { ...play.game, setup });
};

/** @type {(play: Play, hand: Hand) => Play} */
const withCurrent = (play, hand) => {
  const { setup } = play.game;
  checkHand(hand, setup.rules, handName(setup, currentNumber(play)));
  if (!isFinished(hand)) return { ...play, current: hand };
  const game = { ...play.game, hands: [...play.game.hands, hand] };
  return { ...play, game, result: addHand(play.result, hand, game), current: EMPTY_HAND };
};

/** @type {(play: Play, game: Game) => Play} */
const rescored = (play, game) => ({ ...play, game, result: scoreGame(game) });
