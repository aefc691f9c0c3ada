// One team's score for one hand, with the working kept so that it can be explained.
import { contractOf, isBlind, isNil, nilTricksOf, nilValue, TRICKS, tricksBid } from "./hand.js";
import { otherTeam, PARTNERS } from "./seats.js";
import { sum } from "./values.js";

/** @import { Hand } from "./hand.js" */
/** @import { Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */
/**
 * Where a team stands between hands.
 * @typedef {object} Tally
 * @property {number} score
 * @property {number} bags Carried toward the next penalty.
 * @property {number} total_bags
 * @property {number} sets
 * @property {number} sets_in_a_row
 * @property {number} reneges
 */
/** @typedef {{ seat: Seat, made: boolean, points: number }} NilResult */
/**
 * @typedef {object} TeamScore
 * @property {number} contract
 * @property {number | null} taken The tricks that count toward the contract; null if the hand ended early.
 * @property {boolean} made
 * @property {number} contract_points
 * @property {NilResult[]} nils
 * @property {number} bags
 * @property {number} overtricks The bags that came from the contract and not from a failed nil.
 * @property {number} penalties
 * @property {number} points
 * @property {Tally} after
 * @property {number} moved Tricks gained or lost through reneges or rulings.
 * @property {boolean} doubled
 * @property {boolean} boston
 * @property {keyof Rules | null} fixed_by The setting whose figure was scored in place of the contract and the bags.
 */

export const POINTS_A_TRICK = 10;
export const BIG_BID = 10;

/** @type {Tally} */
export const NEW_TALLY = { score: 0, bags: 0, total_bags: 0, sets: 0, sets_in_a_row: 0, reneges: 0 };

/** @type {(team: Team, tallies: Record<Team, Tally>, behind: number | null) => boolean} */
export const mayBidBlind = (team, tallies, behind) =>
  behind === null || tallies[otherTeam(team)].score - tallies[team].score >= behind;

/** @type {(hand: Hand, team: Team, rules: Rules, tallies: Record<Team, Tally>) => TeamScore} */
export const scoreTeam = (hand, team, rules, tallies) => {
  const before = tallies[team];
  const gainedByReneges = rules.renege_tricks_to === "nobody" ? 0 : rules.renege_tricks;
  const moved =
    tricksForfeited(hand, otherTeam(team), gainedByReneges) - tricksForfeited(hand, team, rules.renege_tricks);

  const setAside = rules.failed_nil === "helps-partner" ? 0 : nilTricksOf(hand, team);
  const taken = hand.tricks && hand.tricks[team] - setAside + moved;
  const contract = rules.first_hand ? (taken ?? rules.board ?? 0) : contractOf(hand, team, rules);
  const boston = hand.tricks?.[team] === TRICKS && !moved;
  let made = taken === null ? !offended(hand, team) : taken >= contract;
  let overtricks = Math.max(0, (taken ?? 0) - contract);
  let bags = overtricks + (rules.failed_nil === "bags" ? setAside : 0);

  let doubled =
    (made || rules.blind_bid_set === "double") &&
    isBlind(hand.bids[team]) &&
    mayBidBlind(team, tallies, rules.blind_bid_behind);
  let contract_points = scoresNothing(hand, team, rules) ? 0 : contractPoints(contract, made, rules);
  if (doubled) contract_points *= 2;

  const fixed_by = boston ? bostonSetting(hand, team, rules) : null;
  if (fixed_by) {
    contract_points = Number(rules[fixed_by]);
    made = true;
    doubled = false;
    overtricks = 0;
    bags = 0;
  }

  const nils = scoreNils(hand, team, rules, tallies);
  const penalties = rules.bag_limit ? Math.floor((before.bags + bags) / rules.bag_limit) : 0;
  const points =
    contract_points +
    sum(nils.map((nil) => nil.points)) +
    bags * rules.bag_points -
    penalties * rules.bag_penalty +
    (hand.adjust[team] ?? 0);
  const after = {
    score: before.score + points,
    bags: before.bags + bags - penalties * (rules.bag_limit ?? 0),
    total_bags: before.total_bags + bags,
    sets: made ? before.sets : before.sets + 1,
    sets_in_a_row: made ? 0 : before.sets_in_a_row + 1,
    reneges: before.reneges + (hand.reneges[team] ?? 0) + Number(hand.renege === team),
  };
  return {
    contract,
    taken,
    made,
    contract_points,
    nils,
    bags,
    overtricks,
    penalties,
    points,
    after,
    moved,
    doubled,
    boston,
    fixed_by,
  };
};

/**
 * The setting whose figure a Boston scores, if any.
 * @type {(hand: Hand, team: Team, rules: Rules) => keyof Rules | null}
 */
const bostonSetting = (hand, team, rules) => {
  if (rules.boston_bid && tricksBid(hand, team) === TRICKS) return "boston_bid";
  return rules.boston_points ? "boston_points" : null;
};

/** @type {(hand: Hand, team: Team) => boolean} */
const offended = (hand, team) => team === hand.renege || team === hand.misbid;

/** @type {(hand: Hand, team: Team, rules: Rules) => boolean} */
const scoresNothing = (hand, team, rules) => hand.misbid === team && rules.misbid === "zero";

/** @type {(hand: Hand, team: Team, rules: Rules, tallies: Record<Team, Tally>) => NilResult[]} */
const scoreNils = (hand, team, rules, tallies) => {
  const nilBidders = PARTNERS[team].filter((seat) => isNil(hand.bids[seat]));
  return nilBidders.map((seat) => {
    const made = !offended(hand, team) && !hand.nil_tricks[seat];
    const bid = mayBidBlind(team, tallies, rules.blind_nil_behind) ? hand.bids[seat] : "nil";
    const value = scoresNothing(hand, team, rules) ? 0 : (nilValue(bid, rules) ?? 0);
    return { seat, made, points: made ? value : -value };
  });
};

/** @type {(contract: number, made: boolean, rules: Rules) => number} */
const contractPoints = (contract, made, rules) => {
  const big = contract >= BIG_BID && !rules.first_hand;
  if (made) return (big && rules.ten_for) || POINTS_A_TRICK * contract;
  if (big && rules.ten_set !== null) return -rules.ten_set;
  return rules.set === "zero" ? 0 : -POINTS_A_TRICK * contract;
};

/**
 * The tricks that a team's reneges, and rulings against it, cost it: no more than it took, and none of a nil bidder's.
 * @type {(hand: Hand, team: Team, forARenege: number | null) => number}
 */
const tricksForfeited = (hand, team, forARenege) => {
  const taken = hand.tricks ? hand.tricks[team] - nilTricksOf(hand, team) : 0;
  return Math.min(taken, (hand.reneges[team] ?? 0) * (forARenege ?? 0) + (hand.ruled_tricks[team] ?? 0));
};
