// A whole game: its running totals, its end, and its winner.
import { TRICKS } from "./hand.js";
import { scoreTeam } from "./scoring.js";
import { dealerAfterMisdeals, leftOf, otherTeam, TEAMS } from "./seats.js";
import { keyed } from "./values.js";

/** @import { Hand } from "./hand.js" */
/** @import { Tally, TeamScore } from "./scoring.js" */
/** @import { Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */
/** @import { Decider, Ending, HostEndingKind, Loss } from "./tables.js" */
/**
 * @typedef {object} Setup
 * @property {Rules} rules
 * @property {Record<Seat, string>} players
 * @property {Seat} first_dealer
 * @property {Record<Team, Tally>} start
 * @property {number} paper_hands Hands played before the game was picked up. They count toward the hand limit.
 * @property {Partial<Record<Team, string>>} teams The names of those that have their own.
 */
/** @typedef {Team | "both"} Loser */
/** @typedef {{ by: HostEndingKind, loser: Loser }} HostEnding */
/** @typedef {{ scores: Record<Team, number>, bags: Record<Team, number> | null, winner: Team | null }} SignedTotals */
/**
 * @typedef {object} Game
 * @property {Setup} setup
 * @property {Hand[]} hands
 * @property {number | null} time_called_after
 * @property {HostEnding | null} ended
 * @property {SignedTotals | null} signed_totals What both teams signed on paper. It stands over the hands.
 */
/** @typedef {{ dealer: Seat, teams: Record<Team, TeamScore>, extra: boolean }} Line */
/** @typedef {{ winner: Team | null, ended_by: Ending, decided_by: Decider }} Outcome */
/**
 * @typedef {object} Result
 * @property {Line[]} lines The counted hands.
 * @property {Record<Team, Tally>} tallies
 * @property {Seat | null} next_dealer
 * @property {Ending | null} tied_at The ending reached with the teams level, while an extra hand is to be played.
 * @property {Outcome | null} outcome
 */

/** @type {Loser[]} */
export const LOSERS = [...TEAMS, "both"];

/**
 * The rules that one hand is checked and scored by: `first_hand` is off in all the others.
 * @type {(setup: Setup, number: number) => Rules}
 */
export const rulesInHand = ({ rules, paper_hands }, number) =>
  rules.first_hand && paper_hands + number > 1 ? { ...rules, first_hand: null } : rules;

/** @type {(game: Game) => Result} */
export const scoreGame = (game) => {
  // A round's time call cannot know which hand a paper table had reached, so it cuts off none of the paper's.
  if (game.signed_totals) game = { ...game, time_called_after: null };
  const { setup, ended } = game;
  /** @type {Result} */
  let result = { lines: [], tallies: setup.start, next_dealer: setup.first_dealer, tied_at: null, outcome: null };
  if (game.time_called_after === 0) result = decide(result, "time", setup.rules);
  for (const hand of game.hands) result = addHand(result, hand, game);
  if (game.signed_totals) result = asSigned(result, game.signed_totals, setup.rules);
  if (!ended) return result;
  const winner = ended.loser === "both" ? null : otherTeam(ended.loser);
  return finished(result, { winner, ended_by: ended.by, decided_by: "host" });
};

/** A hand after the end of the game changes nothing. @type {(before: Result, hand: Hand, game: Game) => Result} */
export const addHand = (before, hand, game) => {
  if (!before.next_dealer) return before;
  const rules = rulesInHand(game.setup, before.lines.length + 1);
  const dealer = dealerAfterMisdeals(before.next_dealer, hand.misdeals, rules.misdeals_lose_deal);
  const teams = keyed(TEAMS, (team) => scoreTeam(hand, team, rules, before.tallies));
  const lines = [...before.lines, { dealer, teams, extra: before.tied_at !== null }];
  const tallies = keyed(TEAMS, (team) => teams[team].after);
  const result = { ...before, lines, tallies, next_dealer: leftOf(dealer) };

  const handsPlayed = game.setup.paper_hands + lines.length;
  const losses = keyed(TEAMS, (team) => loss(teams, before.tallies[team], team, rules, handsPlayed));
  for (const team of TEAMS) {
    const winner = otherTeam(team);
    if (losses[team] && !losses[winner]) {
      return finished(result, { winner, ended_by: losses[team], decided_by: "rule" });
    }
  }

  if (before.tied_at) return decide(result, before.tied_at, rules);
  if (losses.NS && losses.EW) return decide(result, "both-lost", rules);
  const endedBy = ending(result, game);
  return endedBy ? decide(result, endedBy, rules) : result;
};

/** @type {(tally: Tally, rules: Rules) => number} */
export const tiebreakBags = (tally, rules) => {
  if (rules.tiebreak_bags === null) return 0;
  return rules.tiebreak_bags === "total" ? tally.total_bags : tally.bags;
};

/**
 * Signed totals seldom give the bags, and the hands under them may be only some of those played.
 * @param {Game} game
 */
export const areBagsKnown = ({ signed_totals }) => !signed_totals || signed_totals.bags !== null;

/** @type {(result: Result, totals: SignedTotals, rules: Rules) => Result} */
const asSigned = (result, { scores, bags, winner }, rules) => {
  const tallies = keyed(TEAMS, (team) => ({
    ...result.tallies[team],
    score: scores[team],
    ...(bags && { bags: bags[team], total_bags: bags[team] }),
  }));
  const signed = { ...result, tallies, tied_at: null };
  if (winner) return { ...signed, outcome: { winner, ended_by: "paper", decided_by: "rule" } };
  return decide(signed, "paper", rules);
};

/**
 * The house rule, if any, by which this hand has lost a team the game whatever the score.
 * @type {(teams: Record<Team, TeamScore>, before: Tally, team: Team, rules: Rules, handsPlayed: number) => Loss | null}
 */
const loss = (teams, before, team, rules, handsPlayed) => {
  const { after, made, taken } = teams[team];
  if (rules.reneges_lose && after.reneges >= rules.reneges_lose && after.reneges > before.reneges) return "reneges";
  const others = teams[otherTeam(team)];
  const wasBid = others.contract === TRICKS && !rules.first_hand;
  if (others.boston && (rules.boston === "wins" || (rules.boston && wasBid))) return "boston";
  if (handsPlayed === 1 && taken !== null && taken < (rules.first_hand_least ?? 0)) return "first-hand";
  if (handsPlayed < (rules.sets_from_hand ?? 0)) return null;
  if (rules.sets_in_a_row && after.sets_in_a_row >= rules.sets_in_a_row) return "sets-in-a-row";
  // Sets that came too early to end the game do so at the first hand that allows it.
  const isDue = !made || handsPlayed === rules.sets_from_hand;
  if (rules.sets_lose && after.sets >= rules.sets_lose && isDue) return "sets";
  return null;
};

/** The first of the game's limits that has been reached. @type {(result: Result, game: Game) => Ending | null} */
const ending = ({ lines, tallies }, game) => {
  const { rules, paper_hands } = game.setup;
  const low = Math.min(tallies.NS.score, tallies.EW.score);
  const high = Math.max(tallies.NS.score, tallies.EW.score);
  if (rules.target !== null && high >= rules.target) return "target";
  if (rules.floor !== null && low <= rules.floor) return "floor";
  if (rules.lead !== null && high - low >= rules.lead) return "lead";
  if (rules.hands !== null && paper_hands + lines.length >= rules.hands) return "hands";
  if (game.time_called_after !== null && lines.length >= game.time_called_after) return "time";
  return null;
};

/**
 * Names the winner by score, then by fewer bags. If both are level, an extra hand is due.
 * @type {(result: Result, endedBy: Ending, rules: Rules) => Result}
 */
const decide = (result, endedBy, rules) => {
  const { NS, EW } = result.tallies;
  const pointsAhead = NS.score - EW.score;
  const fewerBags = tiebreakBags(EW, rules) - tiebreakBags(NS, rules);
  const margin = pointsAhead || fewerBags;
  if (margin === 0) return { ...result, tied_at: endedBy };
  /** @type {Decider} */
  let decidedBy = pointsAhead ? "score" : "bags";
  if (result.tied_at) decidedBy = "extra-hand";
  const winner = margin > 0 ? "NS" : "EW";
  return finished(result, { winner, ended_by: endedBy, decided_by: decidedBy });
};

/** @type {(result: Result, outcome: Outcome) => Result} */
const finished = (result, outcome) => ({ ...result, next_dealer: null, tied_at: null, outcome });
