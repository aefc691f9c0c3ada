// Other clubs' rules in the players' words, for the table screen and for print.
import { keyed, keysOf } from "./values.js";
import { countOf } from "./words.js";

/** @import { Rules } from "./settings.js" */

/** A sentence or two for each one in force, by its setting. @type {(rules: Rules) => Partial<Record<keyof Rules, string>>} */
export const houseRules = (rules) => {
  const lost = rules.ten_set === null ? "" : ` Set, it loses ${rules.ten_set}.`;
  const said = {
    bidding: "Each team makes one bid.",
    board: `Board: no team bids under ${rules.board}.`,
    ten_for: `A made bid of 10 or more scores ${rules.ten_for}.${lost}`,
    sets_lose: `A team loses the game with ${countOf(rules.sets_lose ?? 0, "set")}.`,
    sets_in_a_row: `A team loses the game with ${rules.sets_in_a_row} sets in a row.`,
    renege_tricks: `A renege gives the other team ${countOf(rules.renege_tricks ?? 0, "trick")}. Play on.`,
    reneges_lose: `A team forfeits with ${countOf(rules.reneges_lose ?? 0, "renege")}.`,
    blind_bid: `A team${behindText(rules.blind_bid_behind)} may bid ${rules.blind_bid} or more blind: double if made.`,
    blind_nil_behind: `Only a team${behindText(rules.blind_nil_behind)} may bid blind nil.`,
    first_hand: "The first hand bids itself: each trick scores 10.",
    boston: "A Boston (all 13 tricks) wins the game.",
    boston_points: `A Boston (all 13 tricks) scores ${rules.boston_points}.`,
    redeal_under: `If the bids total under ${rules.redeal_under}, deal again.`,
  };
  const inForce = keysOf(said).filter((key) => rules[key]);
  return keyed(inForce, (key) => said[key]);
};

/** @param {number | null} points */
const behindText = (points) => (points ? ` ${points} or more behind` : "");
