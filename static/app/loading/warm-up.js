// On a slow phone, code and type that are used for the first time make a tap late. So they are used once beforehand.
import { currentNumber } from "../../ledger/sheet.js";
import { EMPTY_HAND } from "../../rules/hand.js";
import { h, patch } from "../dom.js";
import { whatIsNeeded } from "../needs/sentences.js";
import { currentPath } from "../router.js";
import { copyAt } from "../screens/open-game.js";
import { tableOf } from "../table.js";
import { tricksPad } from "../views/pads.js";
import { teamCards } from "../views/teams.js";

/** Lays out, unseen, how the game on the screen would look with its bids in. It writes nothing. */
export function warmUp() {
  const table = tableOf(copyAt(currentPath())?.id ?? "");
  if (!table?.mayChange || table.play.result.outcome) return;
  table.preview("bid", { hand: currentNumber(table.play), seat: "N", bid: 3 });
  const play = { ...table.play, current: { ...EMPTY_HAND, bids: { N: 3, E: 3, S: 3, W: 3 } } };
  whatIsNeeded(play, table.setup);
  const keys = tricksPad(table.setup, play.current, () => {});
  const stage = document.body.appendChild(document.createElement("div"));
  patch(stage, h("div.table", null, teamCards({ ...table, play }, null, null), keys));
  stage.getBoundingClientRect();
  stage.remove();
}
