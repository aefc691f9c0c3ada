// What the table screen shows once the game has ended.
import { unsignedTeams } from "../../ledger/signing.js";
import { teamName, verdict } from "../../rules/words.js";
import { h } from "../dom.js";
import { button } from "../parts.js";
import { startRematch } from "./new-game.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function gameOver(table) {
  const { setup, play, sheet, copy, hasPen } = table;
  const [headline, reason] = verdict(setup, play.result) ?? [];
  const unsigned = unsignedTeams(sheet);
  const maySign = hasPen ? unsigned.length > 0 : unsigned.some((team) => team === copy.signs_for);
  const waitingFor = unsigned.length === 1 ? `${teamName(setup, unsigned[0])} have yet to sign.` : "Not signed yet.";
  return h(
    "section.panel.over",
    null,
    h("h2", { "aria-live": "polite" }, headline),
    h("p", null, reason),
    h("b", null, unsigned.length ? waitingFor : "Signed by both teams."),
    maySign && button(".main", "Check the sheet and sign", () => table.open("sign")),
    !hasPen && !maySign && unsigned.length > 0 && button("", "Keep score on this phone", () => table.open("pen")),
    !unsigned.length &&
      h(
        "div.pair",
        null,
        !copy.outbox.length && h("a.button.main", { href: `/sheet/${copy.id}` }, "Print the sheet"),
        hasPen && button("", "Rematch", () => startRematch(setup)),
      ),
  );
}
