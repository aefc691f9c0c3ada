// What the table screen shows once the game has ended: who won.
import { TEAMS } from "../../rules/seats.js";
import { countOf, figure, teamName, verdict } from "../../rules/words.js";
import { h } from "../dom.js";
import { paragraph } from "../parts.js";

/** @import { Table } from "../table.js" */

/**
 * The winners' names and the final score, large.
 * @param {Table} table
 */
export function winnersBanner({ setup, play }) {
  const { result } = play;
  const winner = result.outcome?.winner;
  const [headline, reason] = verdict(setup, result) ?? [];
  const handsPlayed = setup.paper_hands + result.lines.length;
  const totals = TEAMS.map((team) => {
    const props = { role: "group", "aria-label": "Total" };
    const total = h(team === winner ? "p.won" : "p", props, figure(result.tallies[team].score));
    return h("section", { "aria-label": teamName(setup, team) }, total);
  });
  // A dash would be read as a minus.
  const between = h("span", { "aria-hidden": "true" }, "to");
  return h("div.winners", null, [
    winner && h("p.spade", { "aria-hidden": "true" }, "♠\ufe0e"),
    h("h2.whole", null, winner ? `${teamName(setup, winner)} win` : headline),
    h(winner === "EW" ? "div.final.reversed" : "div.final", null, totals[0], between, totals[1]),
    paragraph(handsPlayed > 0 && !play.game.signed_totals && `After ${countOf(handsPlayed, "hand")}. `, reason),
  ]);
}
