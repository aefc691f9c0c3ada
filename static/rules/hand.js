// What is recorded of one hand, finished or not, and which records are possible.
import { InvalidError } from "./reading.js";
import { otherTeam, PARTNERS, SEATS, TEAMS } from "./seats.js";
import { keysOf, sum } from "./values.js";

/** @import { Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */
/** @typedef {number | "nil" | "blind-nil"} Bid */
/**
 * @typedef {object} Hand
 * @property {Partial<Record<Seat, Bid>>} bids
 * @property {Partial<Record<Seat, number>>} nil_tricks
 * @property {Record<Team, number> | null} tricks
 * @property {Team | null} renege
 * @property {Team | null} misbid
 * @property {number} misdeals
 * @property {Partial<Record<Team, number>>} adjust
 */

export const TRICKS = 13;

/** @type {Hand} */
export const EMPTY_HAND = {
  bids: {},
  nil_tricks: {},
  tricks: null,
  renege: null,
  misbid: null,
  misdeals: 0,
  adjust: {},
};

/** @param {Bid | undefined} bid */
export const isNil = (bid) => bid === "nil" || bid === "blind-nil";

/** @param {Hand} hand */
export const isFinished = (hand) => Boolean(hand.tricks || hand.renege || hand.misbid);

/** @type {(bid: Bid | undefined, rules: Rules) => number | null} */
export const nilValue = (bid, rules) => (bid === "blind-nil" ? rules.blind_nil : rules.nil);

/** @type {(hand: Hand, team: Team) => number} */
export const contractOf = (hand, team) => sum(PARTNERS[team].map((seat) => Number(hand.bids[seat]) || 0));

/** @type {(hand: Hand, team: Team) => number} */
export const nilTricksOf = (hand, team) => sum(PARTNERS[team].map((seat) => hand.nil_tricks[seat] ?? 0));

/**
 * The fewest and the most tricks that a team can have, given what the nil bidders are known to have taken.
 * @type {(hand: Hand, team: Team) => [number, number]}
 */
export const trickRange = (hand, team) => {
  const [least, most] = ownRange(hand, team);
  const [theirLeast, theirMost] = ownRange(hand, otherTeam(team));
  return [Math.max(least, TRICKS - theirMost), Math.min(most, TRICKS - theirLeast)];
};

/** @type {(hand: Hand, team: Team) => [number, number]} */
const ownRange = (hand, team) => {
  const known = nilTricksOf(hand, team);
  return [known, PARTNERS[team].every((seat) => seat in hand.nil_tricks) ? known : TRICKS];
};

/**
 * Throws InvalidError unless this could be a real hand, or the beginning of one.
 * @type {(hand: Hand, rules: Rules, place: string) => void}
 */
export const checkHand = (hand, rules, place) => {
  const fault = biddingFault(hand, rules) || tricksFault(hand);
  if (fault) throw new InvalidError(`${place}: ${fault}`);
};

/** @type {(hand: Hand, rules: Rules) => string | null} */
const biddingFault = (hand, rules) => {
  for (const seat of SEATS) {
    const bid = hand.bids[seat];
    const counted = seat in hand.nil_tricks;
    if (!bid && (isFinished(hand) || keysOf(hand.nil_tricks).length)) return `the bid of ${seat} is missing`;
    if (isNil(bid) && nilValue(bid, rules) === null) return `${seat} bids ${bid}, which these rules do not allow`;
    if (counted && !isNil(bid)) return `nil_tricks names ${seat}, who did not bid nil`;
    if (hand.tricks && isNil(bid) && !counted) return `${seat} bid nil, so nil_tricks must say how many ${seat} took`;
  }
  return null;
};

/** @type {(hand: Hand) => string | null} */
const tricksFault = (hand) => {
  const { tricks, renege, misbid } = hand;
  if ([tricks, renege, misbid].filter(Boolean).length > 1) return "a hand has only one of tricks, renege and misbid";
  if (keysOf(hand.nil_tricks).length && (renege || misbid)) return "no tricks are recorded after a renege or a misbid";
  if (tricks && tricks.NS + tricks.EW !== TRICKS) return `the tricks add up to ${tricks.NS + tricks.EW}, not ${TRICKS}`;
  for (const team of TEAMS) {
    const [least, most] = trickRange(hand, team);
    if (least > most) return `the nil bidders' tricks do not fit a hand of ${TRICKS}`;
    if (tricks && (tricks[team] < least || tricks[team] > most)) {
      return `${team} cannot have ${tricks[team]} tricks, given what the nil bidders took`;
    }
  }
  return null;
};
