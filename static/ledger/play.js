// The hand in play: whose turn it is, and what happens when something is written in it.
import { addHand, rulesInHand, scoreGame } from "../rules/game.js";
import { bidsDue, checkHand, EMPTY_HAND, hasBegun, isFinished, isNil } from "../rules/hand.js";
import { BIDDERS, dealerAfterMisdeals, SEATS } from "../rules/seats.js";
import { keyed } from "../rules/values.js";
import { bidderName, handName } from "../rules/words.js";
import { currentNumber } from "./sheet.js";

/** @import { Game, Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Bidder, Seat } from "../rules/seats.js" */
/** @import { Play } from "./sheet.js" */

/** @type {(play: Play) => Seat | null} */
export const dealerNow = ({ game, result, current }) =>
  result.next_dealer && dealerAfterMisdeals(result.next_dealer, current.misdeals, game.setup.rules.misdeals_lose_deal);

/** @param {Play} play */
export const rulesNow = (play) => rulesInHand(play.game.setup, currentNumber(play));

/** @type {(play: Play) => Bidder | null} */
export const nextBidder = (play) => {
  const dealer = dealerNow(play);
  if (!dealer) return null;
  return bidsDue(play.current, rulesNow(play), dealer)[0] ?? null;
};

/** @param {Play} play */
export const lastHandIfTimeCalled = ({ game, current }) => {
  const finishing = hasBegun(current) && game.setup.rules.time_called === "finish-hand";
  return game.hands.length + (finishing ? 1 : 0);
};

/**
 * `hand` with `values` written over it. A further misdeal or redeal clears it first.
 * @type {(hand: Hand, values: Hand) => Hand}
 */
export const overlay = (hand, values) => {
  const misdeals = Math.max(hand.misdeals, values.misdeals);
  const redeals = Math.max(hand.redeals, values.redeals);
  if (misdeals > hand.misdeals || redeals > hand.redeals) return { ...values, misdeals, redeals };
  const reneges = { ...hand.reneges, ...values.reneges };
  const bids = { ...hand.bids, ...values.bids };
  const { tricks, renege, misbid } = isFinished(values) ? values : hand;
  const took = renege || misbid ? {} : { ...hand.nil_tricks, ...values.nil_tricks };
  const nilBidders = SEATS.filter((seat) => seat in took && (!bids[seat] || isNil(bids[seat])));
  return { ...hand, bids, nil_tricks: keyed(nilBidders, (seat) => took[seat]), tricks, renege, misbid, reneges };
};

/**
 * Checks `hand` and makes it the hand in play. If it is finished, it is scored and the next begins.
 * @type {(play: Play, hand: Hand) => Play}
 */
export const withCurrent = (play, hand) => {
  const { setup } = play.game;
  checkHandByName(hand, setup, currentNumber(play));
  if (!isFinished(hand)) return { ...play, current: hand };
  const game = { ...play.game, hands: [...play.game.hands, hand] };
  const result = game.signed_totals ? scoreGame(game) : addHand(play.result, hand, game);
  return { ...play, game, result, current: EMPTY_HAND };
};

/** The play with a changed game, scored again from its first hand. @type {(play: Play, game: Game) => Play} */
export const rescored = (play, game) => ({ ...play, game, result: scoreGame(game) });

/**
 * The play with time called after that hand or, given null, with time not called.
 * @type {(play: Play, after: number | null) => Play}
 */
export const withLastHand = (play, after) => rescored(play, { ...play.game, time_called_after: after });

/**
 * Clears the hand in play if it comes after the last that counts. Should a tie follow, it is dealt afresh.
 * @type {(play: Play, after: number) => Play}
 */
export const withoutLateHand = (play, after) => {
  if (currentNumber(play) <= after) return play;
  const marks = play.marks.filter((mark) => mark.hand <= after);
  return { ...play, current: { ...EMPTY_HAND, misdeals: play.current.misdeals }, marks };
};

/**
 * Throws InvalidError, in the players' own names, unless this could be that hand of the game.
 * @type {(hand: Hand, setup: Setup, number: number) => void}
 */
export const checkHandByName = (hand, setup, number) => {
  const names = keyed(BIDDERS, (bidder) => bidderName(setup, bidder));
  checkHand(hand, rulesInHand(setup, number), handName(setup, number), names);
};
