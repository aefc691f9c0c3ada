// The rest of what a table can do.
import { standingSignatures } from "../../ledger/sheet.js";
import { writeGame } from "../../rules/gamefile.js";
import { mayWrite } from "../../sync/copy.js";
import { remove } from "../../sync/shelf.js";
import { mayCallTime } from "../clock.js";
import { h } from "../dom.js";
import { backToGame, button, groupedCode, page, warning } from "../parts.js";
import { go } from "../stage.js";
import { startRematch } from "./new-game.js";

/** @import { TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const moreScreen = () => (table) => {
  const { copy, sheet, play, setup, hasPen, mayChange } = table;
  const inPlay = mayChange && !play.result.outcome;
  /** @type {(label: string, screen: string) => ReturnType<typeof button>} */
  const item = (label, screen) => button("", label, () => table.open(screen));
  return page(
    "More",
    [
      inPlay &&
        h(
          "div.pair",
          null,
          item("Misdeal", "misdeal"),
          item("Renege", "renege"),
          setup.rules.alt && item("Misbid", "misbid"),
          mayCallTime(play) && item("Time called", "time"),
        ),
      h("div.pair", null, item("Rules", "rules"), item("Large scoreboard", "board")),
      mayWrite(copy) && item("Let others watch", "share"),
      !hasPen && item("Keep score on this phone", "pen"),
      mayChange && item("Correct names, dealer or rules", "setup"),
      hasPen && standingSignatures(sheet).length > 0 && item("Reopen the signed sheet", "reopen"),
      hasPen && play.result.outcome && button("", "Rematch", () => startRematch(setup)),
      copy.cursor && h("a.button", { href: `/sheet/${copy.id}` }, "Print the sheet"),
      h(
        "div.pair",
        null,
        button("", "Download the game file", () => download(writeGame(play.game))),
        item("Remove from this phone", "remove"),
      ),
      copy.code &&
        h("p", null, "If this phone dies, another can take over with the recovery code ", groupedCode(copy.code), "."),
    ],
    button("", "All games", () => go("/")),
    backToGame(table),
  );
};

/** @type {TableScreen} */
export const removeScreen = () => (table) =>
  page(
    "Remove from this phone",
    table.copy.outbox.length
      ? warning("The host does not have all of this game yet, so it has to stay on this phone.")
      : [
          h("p", null, "The host keeps the sheet. To open it here again you will need its link or its recovery code."),
          button("", "Remove this game", () => remove(table.copy.id).then(() => go("/"))),
        ],
    backToGame(table),
  );

/** Made on the phone, so that it works with no network. @param {object} game */
function download(game) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(game, null, 2)], { type: "application/json" }));
  link.download = "spades-game.json";
  link.click();
}
