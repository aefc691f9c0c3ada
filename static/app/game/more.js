// The menu of everything else that a table can do, and removing a game from the phone.
import { writeGame } from "../../rules/gamefile.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, mayWrite } from "../../sync/copy.js";
import { connection } from "../../sync/sender.js";
import { removeCopy } from "../../sync/storage.js";
import { mayCallTime, mayPlayOn } from "../clock.js";
import { download } from "../download.js";
import {
  allGamesButton,
  backToGameButton,
  button,
  groupedCode,
  inPairs,
  menu,
  page,
  paragraph,
  screenButton,
  warning,
} from "../parts.js";
import { goTo } from "../router.js";
import { carryLabel, mustBeCarried, printButton } from "../views/signing-status.js";
import { wordButton } from "../wording.js";

/** @import { Game } from "../../rules/game.js" */
/** @import { Copy } from "../../sync/copy.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const moreScreen = () => (table) => {
  const { copy, sheet, play, hasPen, mayChange } = table;
  const { hosted } = sheet;
  const isOver = Boolean(play.result.outcome);
  const mayReopen = hasPen && !mayChange && !hosted?.turned_in;
  const correctSetup = hosted
    ? screenButton(table, "Wrong dealer, or wrong game", "seats")
    : screenButton(table, "Correct names, dealer or rules", "setup");

  const content = [
    mayChange && !isOver && mishapButtons(table),
    menu(
      mayPlayOn(table) && screenButton(table, "Play on past the time", "play-on"),
      mustBeCarried(table) && screenButton(table, carryLabel(copy), "carry"),
      !hasPen && screenButton(table, "Keep score on this phone", "pen"),
      mayChange && correctSetup,
      mayReopen && screenButton(table, "Reopen the signed sheet", "reopen"),
      screenButton(table, "Rules", "rules"),
      screenButton(table, "Large scoreboard", "board"),
      mayWrite(copy) && !IS_ALONE && screenButton(table, "Let others watch", "share"),
      screenButton(table, "Print, save and settings", "keeping"),
    ),
    !isAtHome(copy) && recoveryLine(copy),
  ];
  const tableNumber = connection.rooms.get(copy.id)?.table;
  const title = hosted ? [hosted.round, tableNumber && `, table ${tableNumber}`] : "More";
  return page(title, content, allGamesButton(), backToGameButton(table));
};

/** @param {Table} table */
function mishapButtons(table) {
  return inPairs(
    screenButton(table, "Misdeal", "misdeal"),
    screenButton(table, "Renege", "renege"),
    table.setup.rules.alt && screenButton(table, "Misbid", "misbid"),
    mayCallTime(table.play) && screenButton(table, "Time called", "time"),
    table.sheet.hosted && screenButton(table, "Someone is away", "away"),
  );
}

/** @type {TableScreen} */
export const keepingScreen = () => (table) => {
  const { copy, play } = table;
  const rows = menu(
    printButton(table),
    play.result.outcome && screenButton(table, "Share a picture", "picture"),
    button("Download the game file", () => downloadGameFile(play.game)),
    wordButton(copy),
    screenButton(table, "Remove from this phone", "remove"),
  );
  return page("Print, save and settings", [rows, isAtHome(copy) && recoveryLine(copy)], backToGameButton(table));
};

/** @param {Copy} copy */
function recoveryLine({ code }) {
  return code && !IS_ALONE && paragraph("Recovery code, should this phone die: ", groupedCode(code));
}

/** @param {Game} game */
function downloadGameFile(game) {
  const json = JSON.stringify(writeGame(game), null, 2);
  download(new File([json], "spades-game.json", { type: "application/json" }));
}

/** @type {TableScreen} */
export const removeScreen = () => (table) => {
  async function remove() {
    await removeCopy(table.copy.id);
    goTo("/");
  }
  const effect = IS_ALONE
    ? "It will be gone for good, unless you have saved your games to a file."
    : "The host keeps the sheet. To open it here again you will need its link or its recovery code.";
  const mustStay = table.copy.outbox.length > 0 && !IS_ALONE;
  const content = mustStay
    ? warning("The host does not have all of this game yet, so it has to stay on this phone.")
    : [paragraph(effect), button("Remove this game", remove, { class: IS_ALONE && "danger" })];
  return page("Remove from this phone", content, backToGameButton(table));
};
