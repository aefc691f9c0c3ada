// One team's score for one hand, with the working kept so that it can be explained.
import { contractOf, isNil, nilTricksOf, nilValue } from "./hand.js";
import { PARTNERS } from "./seats.js";
import { sum } from "./values.js";

/** @import { Hand } from "./hand.js" */
/** @import { Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */
/** @typedef {{ score: number, bags: number, total_bags: number }} Tally */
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
 */

export const POINTS_A_TRICK = 10;

/** @type {(hand: Hand, team: Team, rules: Rules, before: Tally) => TeamScore} */
export const scoreTeam = (hand, team, rules, before) => {
  const contract = contractOf(hand, team);
  const offended = team === hand.renege || team === hand.misbid;
  const scoresNothing = hand.misbid === team && rules.misbid === "zero";

  const setAside = rules.failed_nil === "helps-partner" ? 0 : nilTricksOf(hand, team);
  const taken = hand.tricks && hand.tricks[team] - setAside;
  const made = taken === null ? !offended : taken >= contract;
  const overtricks = Math.max(0, (taken ?? 0) - contract);
  const bags = overtricks + (rules.failed_nil === "bags" ? setAside : 0);

  let contract_points = POINTS_A_TRICK * contract;
  if (!made) contract_points = scoresNothing || rules.set === "zero" ? 0 : -contract_points;

  const nils = PARTNERS[team]
    .filter((seat) => isNil(hand.bids[seat]))
    .map((seat) => {
      const nilMade = !offended && !hand.nil_tricks[seat];
      const value = scoresNothing ? 0 : (nilValue(hand.bids[seat], rules) ?? 0);
      return { seat, made: nilMade, points: nilMade ? value : -value };
    });

  const penalties = rules.bag_limit ? Math.floor((before.bags + bags) / rules.bag_limit) : 0;
  const carried = before.bags + bags - penalties * (rules.bag_limit ?? 0);
  const points =
    contract_points +
    sum(nils.map((nil) => nil.points)) +
    bags * rules.bag_points -
    penalties * rules.bag_penalty +
    (hand.adjust[team] ?? 0);
  const after = { score: before.score + points, bags: carried, total_bags: before.total_bags + bags };
  return { contract, taken, made, contract_points, nils, bags, overtricks, penalties, points, after };
};
