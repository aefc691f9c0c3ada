// "What do we need?", answered in a line that is the same for both teams. It gives facts, and never advice.
import { nextBidder } from "../../ledger/play.js";
import { TRICKS } from "../../rules/hand.js";
import { TEAMS } from "../../rules/seats.js";
import { last } from "../../rules/values.js";
import { countOf } from "../../rules/words.js";
import { shortNames, shortTeamName } from "../names.js";
import { fatesOf, isEndInReach, isLastHand, openNils } from "./endings.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Setup } from "../../rules/game.js" */
/** @import { Team } from "../../rules/seats.js" */
/** @import { Fates } from "./endings.js" */

/**
 * Empty unless this hand could end the game.
 * @param {Play} play
 * @param {Setup} setup With the names of those who hold the seats now.
 */
export function whatIsNeeded(play, setup) {
  if (play.result.outcome) return "";
  return nextBidder(play) ? duringBidding(play) : afterBidding(play, setup);
}

/** @param {Play} play */
function duringBidding(play) {
  const { NS, EW } = play.result.tallies;
  const points = Math.abs(NS.score - EW.score);
  const gap = points ? `${countOf(points, "point")} apart.` : "Scores are level.";
  if (isLastHand(play)) return `This is the last hand. ${gap}`;
  return isEndInReach(play) ? `This hand could end the game. ${gap}` : "";
}

/**
 * @param {Play} play
 * @param {Setup} setup
 */
function afterBidding(play, setup) {
  const { nilsMade, nilFailed, mayEnd } = fatesOf(play);
  if (!mayEnd) return "";
  const nils = openNils(play.current);
  const ifMade = whoWins(nilsMade, setup);
  // With several nils, the few counts that are sure to win would only confuse.
  const isWideOpen = nils.length > 1 && [...nilFailed.values()].includes("open");
  const ifFailed = isWideOpen ? "it depends on what the nils take." : whoWins(nilFailed, setup);
  if (!nilFailed.size || ifMade === ifFailed) return capitalized(ifMade, nilsMade);
  if (!nilsMade.size) return capitalized(ifFailed, isWideOpen ? new Map() : nilFailed);
  if (nils.length > 1) return `If every nil is made, ${ifMade} If not, ${ifFailed}`;
  return `If ${shortNames(setup)[nils[0]]} makes nil, ${ifMade} If not, ${ifFailed}`;
}

/**
 * A clause with a capital to begin it, unless it begins with a name, which is left as it was typed.
 * @param {string} clause
 * @param {Fates} fates What it tells of.
 */
function capitalized(clause, fates) {
  const beginsWithName = TEAMS.some((team) => [...fates.values()].includes(team));
  return beginsWithName ? clause : clause[0].toUpperCase() + clause.slice(1);
}

/**
 * Such as "Ace & Trey win with 9 tricks or more; Queenie & Jack with 5 or more."
 * @param {Fates} fates
 * @param {Setup} setup
 */
function whoWins(fates, setup) {
  const kinds = new Set(fates.values());
  const winners = TEAMS.filter((team) => kinds.has(team));
  const rest = whatElse(kinds);
  if (!winners.length) return `${rest}.`;
  const [first, second] = winners;
  if (kinds.size === 1) return `${shortTeamName(setup, first)} win on any count.`;
  const clauses = [`${shortTeamName(setup, first)} win with ${winningCounts(fates, first, true)}`];
  if (second) clauses.push(`${shortTeamName(setup, second)} with ${winningCounts(fates, second, false)}`);
  if (rest) clauses.push(`otherwise ${rest}`);
  return `${clauses.join("; ")}.`;
}

/**
 * What comes of the counts that are sure to win for nobody.
 * @param {Set<string>} kinds
 */
function whatElse(kinds) {
  if (kinds.has("open")) return "it depends on how many the nil takes";
  if (kinds.has("on")) return "play goes on";
  return kinds.has("tie") ? "it is a tie" : "";
}

/**
 * A team's own tricks that are sure to win, such as "4 tricks, or 7 to 9".
 * @param {Fates} fates
 * @param {Team} team
 * @param {boolean} withNoun
 */
function winningCounts(fates, team, withNoun) {
  /** Turns the first team's tricks into this team's, and back. @param {number} took */
  const own = (took) => (team === "NS" ? took : TRICKS - took);
  const possible = [...fates.keys()].map(own).sort((one, other) => one - other);
  const runs = runsOf(possible.filter((count) => fates.get(own(count)) === team));
  const texts = runs.map(([from, to], index) => {
    /** @param {number} count */
    const named = (count) => (withNoun && index === 0 ? countOf(count, "trick") : `${count}`);
    if (from === to) return named(from);
    if (to === last(possible)) return `${named(from)} or more`;
    if (from === possible[0]) return `${named(to)} or fewer`;
    return `${from} ${to === from + 1 ? "or" : "to"} ${named(to)}`;
  });
  return texts.join(", or ");
}

/**
 * The first and last of each unbroken run: 1, 2, 3, 7 gives [1, 3] and [7, 7].
 * @param {number[]} ascending
 */
function runsOf(ascending) {
  /** @type {[number, number][]} */
  const runs = [];
  for (const number of ascending) {
    const run = last(runs);
    if (run && run[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}
