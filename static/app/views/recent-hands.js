// The last few hands, under the score. The style sheet shows as many of them as there is room for.
import { isNil } from "../../rules/hand.js";
import { PARTNERS, TEAMS } from "../../rules/seats.js";
import { keysOf } from "../../rules/values.js";
import { signed } from "../../rules/words.js";
import { h } from "../dom.js";
import { bold, button } from "../parts.js";

/** @import { Hand } from "../../rules/hand.js" */
/** @import { TeamScore } from "../../rules/scoring.js" */
/** @import { Team } from "../../rules/seats.js" */
/** @import { Table } from "../table.js" */

const MOST_HANDS = 7;

/**
 * The latest comes first, so that it is the oldest that are left out.
 * @param {Table} table
 */
export function recentHands(table) {
  const played = table.play.result.lines.length;
  const rows = Array.from({ length: Math.min(played, MOST_HANDS) }, (_, index) => handRow(table, played - index));
  return h("div.recent", null, h("div", null, rows));
}

/**
 * @param {Table} table
 * @param {number} handNumber
 */
function handRow(table, handNumber) {
  const { game, result } = table.play;
  const hand = game.hands[handNumber - 1];
  const halves = TEAMS.map((team) => {
    const score = result.lines[handNumber - 1].teams[team];
    const story = h(score.made ? "span" : "span.was-set", null, `${storyOf(hand, team, score)} `);
    return [story, h(`span.${team}`, null, bold(`${signed(score.points)} `))];
  });
  const number = h("span", null, h("span.unseen", null, "Hand "), `${game.setup.paper_hands + handNumber} `);
  return button([number, halves], () => table.open("hand", handNumber));
}

/**
 * Such as "bid 6, took 7", or "4+nil, took 5".
 * @param {Hand} hand
 * @param {Team} team
 * @param {TeamScore} score
 */
function storyOf(hand, team, score) {
  if (hand.renege === team) return "reneged";
  if (hand.misbid === team) return "misbid";
  const nils = PARTNERS[team].filter((seat) => isNil(hand.bids[seat])).map(() => "nil");
  const bid = nils.length ? [score.contract, ...nils].filter(Boolean).join("+") : `bid\u00a0${score.contract}`;
  const wasBid = keysOf(hand.bids).length > 0;
  return [wasBid && bid, hand.tricks && `took\u00a0${hand.tricks[team]}`].filter(Boolean).join(", ");
}
