// Scores and endings in the players' words, the same on the phone, the page and the printout.
import { tiebreakBags } from "./game.js";
import { isBlind, tricksBid } from "./hand.js";
import { otherTeam, PARTNERS, teamOf } from "./seats.js";
import { SETTINGS } from "./settings.js";
import { ENDING_SENTENCES } from "./tables.js";
import { keysOf } from "./values.js";

/** @import { Result, Setup } from "./game.js" */
/** @import { Bid, Hand } from "./hand.js" */
/** @import { NilResult, TeamScore } from "./scoring.js" */
/** @import { Bidder, Seat, Team } from "./seats.js" */
/** @import { Rules } from "./settings.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const OPTIONAL_PART = /\[(.*?)\]/g;
const BLANK = /\{(\w+)(?::(\w+))?\}/g;

/** A number written with a true minus sign, which is as wide as a digit and hard to miss. @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @type {(number: number, noun: string) => string} */
export const countOf = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Bid | undefined} bid */
export const bidText = (bid) => String(bid).replace("-", " ");

/** @type {(setup: Setup, team: Team) => string} */
export const teamName = (setup, team) =>
  setup.teams[team] ?? PARTNERS[team].map((seat) => setup.players[seat]).join(" & ");

/** @type {(setup: Setup, bidder: Bidder) => string} */
export const bidderName = (setup, bidder) =>
  setup.players[/** @type {Seat} */ (bidder)] ?? teamName(setup, teamOf(bidder));

/** The count includes any hands played on paper. @type {(setup: Setup, number: number) => string} */
export const handName = (setup, number) => `Hand ${setup.paper_hands + number}`;

/** @type {(key: keyof Rules, rules: Rules) => string} */
export const settingText = (key, rules) => {
  const { off = "", choices } = SETTINGS[key];
  const value = rules[key];
  if (value === null) return off;
  return choices ? choices[value] : figure(Number(value));
};

/**
 * A sentence about the rules, with its blanks filled. `fill_in` in sheets/rules/words.py explains the templates.
 * @type {(template: string, rules: Rules, losers?: string) => string}
 */
export const fillIn = (template, rules, losers = "") => {
  /** @type {(whole: string, part: string) => string} */
  const keepOrDrop = (_whole, part) => {
    const isOff = keysOf(rules).some((key) => rules[key] === null && namesSetting(part, key));
    return isOff ? "" : part;
  };
  /** @type {(whole: string, key: keyof Rules | "losers", noun?: string) => string} */
  const fill = (_whole, key, noun) => {
    if (key === "losers") return losers;
    return noun ? countOf(Number(rules[key]), noun) : settingText(key, rules);
  };
  return template.replace(OPTIONAL_PART, keepOrDrop).replace(BLANK, fill);
};

/** @type {(template: string, key: string) => boolean} */
const namesSetting = (template, key) => template.includes(`{${key}}`) || template.includes(`{${key}:`);

/**
 * How a team's points for a hand came about, such as "bid 7, took 9: 70 + 2 bags; tenth bag −100".
 * @type {(hand: Hand, team: Team, score: TeamScore, setup: Setup) => string}
 */
export const explain = (hand, team, score, setup) => {
  const { rules } = setup;
  const parts = [];
  if (score.moved) {
    const direction = score.moved > 0 ? "gained" : "lost";
    const cause = keysOf(hand.ruled_tricks).length ? "ruling" : "renege";
    parts.push(`${countOf(Math.abs(score.moved), "trick")} ${direction} by a ${cause}`);
  }
  const working = score.fixed_by && SETTINGS[score.fixed_by].working;
  if (working) {
    parts.push(fillIn(working, rules));
  } else if (score.contract || score.overtricks || !keysOf(hand.bids).length) {
    parts.push(contractText(hand, team, score, rules));
  }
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
  const said = tricksBid(hand, team);
  const blind = isBlind(hand.bids[team]);
  const wasBid = keysOf(hand.bids).length > 0;
  let bid = blind ? `bid blind ${said}` : `bid ${said}`;
  if (!wasBid) bid = "no bids";
  if (said < score.contract && (wasBid || score.taken === null)) bid += `, board ${score.contract}`;
  if (score.doubled) points = `doubled, ${points}`;
  else if (score.made && blind) points = `not far enough behind to double, ${points}`;
  if (score.taken === null) {
    const who = team === (hand.renege || hand.misbid) ? "" : "the other team ";
    const offence = hand.renege ? "reneged" : "misbid";
    return `${bid}, ${who}${offence}: ${points}`;
  }
  if (!score.made) points = `set, ${points}`;
  if (score.overtricks) points += ` + ${bagsText(score.overtricks, rules)}`;
  const verb = score.moved ? "has" : "took";
  return `${bid}, ${verb} ${score.taken}: ${points}`;
};

/** @type {(bags: number, rules: Rules) => string} */
const bagsText = (bags, rules) => countOf(bags, "bag") + (rules.bag_points === 1 ? "" : ` at ${rules.bag_points}`);

/** @type {(hand: Hand, nil: NilResult, setup: Setup) => string} */
const nilText = (hand, nil, setup) => {
  const took = hand.nil_tricks[nil.seat];
  const failure = took ? `failed (took ${took})` : "failed";
  let fate = nil.made ? "made" : failure;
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
  if (tied_at) {
    const why = fillIn(ENDING_SENTENCES[tied_at], rules);
    return ["Tied: play one more hand", `${why} Scores and bags are level.`];
  }
  if (!outcome) return null;
  if (!outcome.winner) return ["Neither team wins", fillIn(ENDING_SENTENCES[outcome.ended_by], rules)];
  const loser = otherTeam(outcome.winner);
  let why = fillIn(ENDING_SENTENCES[outcome.ended_by], rules, teamName(setup, loser));
  const ours = tallies[outcome.winner];
  const theirs = tallies[loser];
  if (outcome.decided_by === "extra-hand") why += " Scores and bags were level, so an extra hand decided it.";
  if (outcome.decided_by !== "host" && outcome.decided_by !== "rule" && ours.score === theirs.score) {
    const bags = `${tiebreakBags(ours, rules)} against ${tiebreakBags(theirs, rules)}`;
    why += ` The scores are level, so fewer bags wins: ${bags}.`;
  }
  const headline = `${teamName(setup, outcome.winner)} win`;
  if (!(lines.length || ours.score || theirs.score)) return [headline, why];
  const scores = `${figure(ours.score)} to ${figure(theirs.score)}`;
  if ((outcome.decided_by === "host" || outcome.decided_by === "rule") && ours.score <= theirs.score) {
    const cause = outcome.decided_by === "host" ? outcome.ended_by : "a house rule";
    return [`${headline} by ${cause}`, `${why} The score, ${scores}, does not decide it.`];
  }
  return [`${headline}, ${scores}`, why];
};
