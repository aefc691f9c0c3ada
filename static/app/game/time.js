// Recording that time was called, or playing on past it, after saying what that will do to the game.
import { lastHandIfTimeCalled } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { keysOf } from "../../rules/values.js";
import { handName } from "../../rules/words.js";
import { mayPlayOn, playOn } from "../clock.js";
import { h } from "../dom.js";
import { backToGameButton, mainButton, page, warning } from "../parts.js";
import { writeAndReturn } from "../table.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const timeScreen = () => (table) => {
  const fields = { after: lastHandIfTimeCalled(table.play) };
  const preview = table.preview("time", fields);
  if (preview.refusal) return page("Time called", warning(preview.refusal), backToGameButton(table));
  const effect = h("p.effect", null, effectOfTime(table, preview.sheet.play));
  const record = mainButton("Record that time was called", () => writeAndReturn(table, "time", fields));
  return page("Time called", effect, backToGameButton(table), record);
};

/**
 * @param {Table} table
 * @param {Play} playAfter As it would be once time is called.
 */
function effectOfTime({ play, setup }, playAfter) {
  const name = handName(setup, currentNumber(play));
  const handIsPlayedOut = lastHandIfTimeCalled(play) === currentNumber(play);
  if (handIsPlayedOut) return `${name} has begun, so it is finished and counts. It is the last.`;
  const ending = playAfter.result.tied_at
    ? "The teams are level, so one extra hand will decide it."
    : "The game ends now, on the score as it stands.";
  const hasBids = keysOf(play.current.bids).length > 0;
  return hasBids ? `${ending} ${name} does not count.` : ending;
}

/** @type {TableScreen} */
export const playOnScreen = () => (table) => {
  function confirm() {
    playOn(table);
    table.open();
  }
  const effect = "The time call is lifted. The game goes on until it ends another way, or you call time under More.";
  const content = mayPlayOn(table)
    ? [h("p.effect", null, effect), mainButton("Play on", confirm)]
    : warning("There is no time call that this phone can lift.");
  return page("Play on past the time", content, backToGameButton(table));
};
