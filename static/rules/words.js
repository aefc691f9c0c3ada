// Scores and endings in the players' words, the same on the phone, the page and the printout.
import { tiebreakBags } from "./game.js";
import { isBlind, tricksBid } from "./hand.js";
import { otherTeam, PARTNERS, teamOf } from "./seats.js";
import { SETTINGS } from "./settings.js";
import { keysOf } from "./values.js";

/** @import { Result, Setup } from "./game.js" */
/** @import { Bid, Hand } from "./hand.js" */
/** @import { NilResult, TeamScore } from "./scoring.js" */
/** @import { Bidder, Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** With a true minus sign, which is as wide as a digit and hard to miss. @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @type {(number: number, noun: string) => string} */
export const countOf = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Bid | undefined} bid */
export const bidText = (bid) => String(bid).replace("-", " ");

/** @type {(setup: Setup, team: Team) => string} */
export const teamName = (setup, team) => PARTNERS[team].map((seat) => setup.players[seat]).join(" & ");

/** @type {(setup: Setup, bidder: Bidder) => string} */
export const bidderName = (setup, bidder) =>
  setup.players[/** @type {Seat} */ (bidder)] ?? teamName(setup, teamOf(bidder));

/** People go on counting from the hands that they played on paper. @type {(setup: Setup, number: number) => string} */
export const handName = (setup, number) => `Hand ${setup.paper_hands + number}`;

/** @type {(key: keyof Rules, rules: Rules) => string} */
export const settingText = (key, rules) => {
  const { off = "", choices } = SETTINGS[key];
  const value = rules[key];
  if (value === null) return off;
  return choices ? choices[value] : figure(Number(value));
};

/**
 * Such as "bid 7, took 9: 70 + 2 bags; tenth bag −100".
 * @type {(hand: Hand, team: Team, score: TeamScore, setup: Setup) => string}
 */
export const explain = (hand, team, score, setup) => {
  const { rules } = setup;
  const { moved } = score;
  const parts = moved ? [`${countOf(Math.abs(moved), "trick")} ${moved > 0 ? "gained" : "lost"} by a renege`] : [];
  if (score.boston && rules.boston_points) parts.push(`a Boston: ${rules.boston_points}`);
  else if (score.contract || score.overtricks || !keysOf(hand.bids).length)
    parts.push(contractText(hand, team, score, rules));
  parts.push(...score.nils.map((nil) => nilText(hand, nil, setup)));
  if (score.bags > score.overtricks) parts.push(`${bagsText(score.bags - score.overtricks, rules)} from the nil`);
  if (rules.bag_limit) {
    const limit = rules.bag_limit;
    const reached = limit <= ORDINALS.length ? `${ORDINALS[limit - 1]} bag` : `${limit} bags`;
    parts.push(...Array(score.penalties).fill(`${reached} ${figure(-rules.bag_penalty)}`));
  }
  const adjusted = hand.adjust[team];
  if (adjusted) parts.push(`host's ruling ${signed(adjusted)}`);
  return parts.join("; ");
};

/** @type {(hand: Hand, team: Team, score: TeamScore, rules: Rules) => string} */
const contractText = (hand, team, score, rules) => {
  let points = figure(score.contract_points);
  const [said, blind, wasBid] = [tricksBid(hand, team), isBlind(hand.bids[team]), keysOf(hand.bids).length];
  let bid = wasBid ? `bid ${blind ? "blind " : ""}${said}` : "no bids";
  if (said < score.contract && (wasBid || score.taken === null)) bid += `, board ${score.contract}`;
  if (score.doubled) points = `doubled, ${points}`;
  else if (score.made && blind) points = `not far enough behind to double, ${points}`;
  if (score.taken === null) {
    const who = team === (hand.renege || hand.misbid) ? "" : "the other team ";
    return `${bid}, ${who}${hand.renege ? "reneged" : "misbid"}: ${points}`;
  }
  if (!score.made) points = `set, ${points}`;
  if (score.overtricks) points += ` + ${bagsText(score.overtricks, rules)}`;
  return `${bid}, ${score.moved ? "has" : "took"} ${score.taken}: ${points}`;
};

/** @type {(bags: number, rules: Rules) => string} */
const bagsText = (bags, rules) => countOf(bags, "bag") + (rules.bag_points === 1 ? "" : ` at ${rules.bag_points}`);

/** @type {(hand: Hand, nil: NilResult, setup: Setup) => string} */
const nilText = (hand, nil, setup) => {
  const took = hand.nil_tricks[nil.seat];
  let fate = nil.made ? "made" : took ? `failed (took ${took})` : "failed";
  if (isBlind(hand.bids[nil.seat]) && nil.points && Math.abs(nil.points) !== setup.rules.blind_nil) {
    fate += ", not far enough behind to count as blind,";
  }
  return `${setup.players[nil.seat]}'s ${bidText(hand.bids[nil.seat])} ${fate} ${signed(nil.points)}`;
};

/**
 * Who won and why, or why an extra hand is due. Null in the ordinary course of play.
 * @type {(setup: Setup, result: Result) => [string, string] | null}
 */
export const verdict = (setup, { lines, tallies, tied_at, outcome }) => {
  const { rules } = setup;
  if (tied_at) return ["Tied: play one more hand", `${endingText(tied_at, rules)} Scores and bags are level.`];
  if (!outcome) return null;
  let why = endingText(outcome.ended_by, rules);
  if (!outcome.winner) return ["Neither team wins", why];
  if (outcome.decided_by === "rule")
    why = endingText(outcome.ended_by, rules, teamName(setup, otherTeam(outcome.winner)));
  const ours = tallies[outcome.winner];
  const theirs = tallies[otherTeam(outcome.winner)];
  if (outcome.decided_by === "extra-hand") why += " Scores and bags were level, so an extra hand decided it.";
  if (!["host", "rule"].includes(outcome.decided_by) && ours.score === theirs.score) {
    const bags = `${tiebreakBags(ours, rules)} against ${tiebreakBags(theirs, rules)}`;
    why += ` The scores are level, so fewer bags wins: ${bags}.`;
  }
  const scores = lines.length || ours.score || theirs.score ? `, ${figure(ours.score)} to ${figure(theirs.score)}` : "";
  return [`${teamName(setup, outcome.winner)} win${scores}`, why];
};

/** @type {(endedBy: string, rules: Rules, losers?: string) => string} */
const endingText = (endedBy, rules, losers = "") =>
  ({
    target: `The score reached ${rules.target}.`,
    floor: `A score fell to ${figure(rules.floor ?? 0)}.`,
    lead: `The lead reached ${rules.lead}.`,
    hands: `The limit of ${countOf(rules.hands ?? 0, "hand")} was reached.`,
    sets: `${losers} reached ${countOf(rules.sets_lose ?? 0, "set")}.`,
    "sets-in-a-row": `${losers} reached ${rules.sets_in_a_row} sets in a row.`,
    reneges: `${losers} forfeit, with ${countOf(rules.reneges_lose ?? 0, "renege")}.`,
    boston: "A Boston: all 13 tricks.",
    "both-lost": "Both teams lost by a house rule, so the score decides.",
    time: "Time was called.",
    forfeit: "A host recorded a forfeit.",
    disqualification: "A host recorded a disqualification.",
  })[endedBy] ?? endedBy;
