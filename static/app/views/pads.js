// The question over a key pad, and the two pads that count tricks.
import { TRICKS, trickRange } from "../../rules/hand.js";
import { scoreTeam } from "../../rules/scoring.js";
import { TEAMS, teamOf } from "../../rules/seats.js";
import { keysOf } from "../../rules/values.js";
import { teamName } from "../../rules/words.js";
import { h } from "../dom.js";
import { shortNames, shortTeamName, sizeOfName } from "../names.js";
import { button } from "../parts.js";

/** @import { Setup } from "../../rules/game.js" */
/** @import { Hand } from "../../rules/hand.js" */
/** @import { Bidder, Seat, Team } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */

/** From no tricks to all of them. */
export const TRICK_COUNTS = Array.from({ length: TRICKS + 1 }, (_, count) => count);

/**
 * What the scorekeeper is being asked. A screen reader says it whenever it changes.
 * @param {Child} words
 * @param {string[]} classes
 */
export function question(words, ...classes) {
  return h(["h2.question", ...classes].join("."), { "aria-live": "polite" }, words);
}

/**
 * Whom a question is about, in a name that fits on its line.
 * @param {Setup} setup
 * @param {Bidder} bidder
 */
export function bidderInQuestion(setup, bidder) {
  const team = teamOf(bidder);
  const name = bidder === team ? shortTeamName(setup, team) : playerInQuestion(setup, /** @type {Seat} */ (bidder));
  return h(`b.${sizeOfName(name)}`, null, name);
}

/**
 * @param {Setup} setup
 * @param {Seat} seat
 */
function playerInQuestion(setup, seat) {
  const name = setup.players[seat];
  return sizeOfName(name) === "very-long" ? shortNames(setup)[seat] : name;
}

/**
 * @param {"bids" | "tricks"} look
 * @param {Child[]} keys
 */
export function keyPad(look, ...keys) {
  return h(`div.pad.${look}`, { role: "group", "aria-label": "Keys" }, keys);
}

/**
 * Asks how many tricks a nil bidder took.
 * @param {Setup} setup
 * @param {Hand} hand
 * @param {Seat} seat
 * @param {(took: number) => void} choose
 * @param {Child} [extraKey]
 */
export function nilTricksPad(setup, hand, seat, choose, extraKey) {
  const keys = TRICK_COUNTS.map((took) => {
    const handIfChosen = { ...hand, nil_tricks: { ...hand.nil_tricks, [seat]: took } };
    const [least, most] = trickRange(handIfChosen, "NS");
    const isImpossible = least > most;
    return button(took || "None", () => choose(took), { disabled: isImpossible });
  });
  const words = ["Nil: ", bidderInQuestion(setup, seat), " took"];
  return [question(words, teamOf(seat), "felt"), keyPad("tricks", keys, extraKey)];
}

/**
 * Asks how the tricks were split between the teams.
 * @param {Setup} setup
 * @param {Hand} hand
 * @param {(tricks: Record<Team, number>) => void} choose
 * @param {Child} [extraKey]
 */
export function tricksPad(setup, hand, choose, extraKey) {
  const [least, most] = trickRange(hand, "NS");
  const wasBid = keysOf(hand.bids).length > 0;
  // A hand with bids is never the first that bids itself.
  const rules = { ...setup.rules, first_hand: null };
  const keys = TRICK_COUNTS.map((took) => {
    const tricks = { NS: took, EW: TRICKS - took };
    const label = [h("b.NS", null, tricks.NS), " | ", h("span.EW", null, tricks.EW)];
    const disabled = took < least || took > most;
    if (disabled || !wasBid) return button(label, () => choose(tricks), { disabled });
    const setTeams = TEAMS.filter((team) => !scoreTeam({ ...hand, tricks }, team, rules, setup.start).made);
    const title = setTeams.map((team) => `${teamName(setup, team)} set`).join(", ") || "Both make";
    if (setTeams.length) return button(label, () => choose(tricks), { title });
    // A screen reader has this from the key's title, so that the key's name is only its figures.
    const foot = h("small", { "aria-hidden": "true" }, "both make");
    return button([label, foot], () => choose(tricks), { title, class: "both-make" });
  });
  const words = ["Tricks: ", bidderInQuestion(setup, "NS")];
  return [question(words, "NS", "felt"), keyPad("tricks", keys, extraKey)];
}
