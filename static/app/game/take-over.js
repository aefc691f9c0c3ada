import { placesForMissedHand } from "../../ledger/missed_hand.js";
import { TEAMS } from "../../rules/seats.js";
import { figure, handName, teamName } from "../../rules/words.js";
import { mayWrite } from "../../sync/copy.js";
import { keepStorage } from "../device.js";
import { h } from "../dom.js";
import { backToGameButton, button, mainButton, page, paragraph } from "../parts.js";
import { codeForm } from "../screens/code.js";
import { writeAndReturn } from "../table.js";
import { handRows } from "../views/rows.js";

/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const takeOverScreen = () => {
  const recoveryForm = codeForm("");
  return (table) => {
    const { sheet, play, setup } = table;
    const askingPhone = table.hasPen && sheet.hosted?.pen_asked_by;
    if (askingPhone) return handOverPage(table, askingPhone);

    const scores = TEAMS.map((team) => {
      const total = figure(play.result.tallies[team].score);
      return h(`p.side.${team}`, null, `${teamName(setup, team)}: ${total}`);
    });
    const nextStep = mayWrite(table.copy)
      ? takeOverOffer(table)
      : [
          paragraph("This takes the recovery code. The scorekeeper's phone shows it under More, Let others watch."),
          recoveryForm(),
        ];
    return page("Keep score on this phone", [scores, lastReceived(table), nextStep], backToGameButton(table));
  };
};

/**
 * The last finished hand, and any in play, so that the table can see what the other phone never sent.
 * @param {Table} table
 */
function lastReceived(table) {
  const finished = table.play.game.hands.length;
  const shown = placesForMissedHand(table.sheet).filter((number) => number >= finished);
  const latest = finished
    ? `The last whole hand received is ${handName(table.setup, finished).toLowerCase()}.`
    : "No whole hand has been received.";
  return [paragraph(`${latest} Write any played since before you go on.`), shown.length > 0 && handRows(table, shown)];
}

/** @param {Table} table */
function takeOverOffer(table) {
  function takeOver() {
    keepStorage();
    if (table.hasPen) table.open();
    else writeAndReturn(table, "pen");
  }
  const effect = table.sheet.hosted
    ? "If the other phone is in touch, it or a host has to agree. If not, the host is told."
    : "The other phone will stop keeping score, and the sheet will say so.";
  return [
    paragraph(effect),
    paragraph("Anything that it has not sent yet is kept, and shown if it differs."),
    mainButton("Take over the score", takeOver),
  ];
}

/**
 * @param {Table} table
 * @param {string} askingPhone
 */
function handOverPage(table, askingPhone) {
  const answers = [
    button("Hand it over", () => writeAndReturn(table, "hand-over", { to: askingPhone })),
    button("No, keep it here", () => writeAndReturn(table, "keep-pen")),
  ];
  return page("Another phone asks to keep the score", answers, backToGameButton(table));
}
