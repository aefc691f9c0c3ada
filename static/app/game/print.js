// Printing a sheet from the phone itself, through its browser.
import { layOut } from "../../paper/paper.js";
import { TEAMS } from "../../rules/seats.js";
import { IS_ALONE } from "../../sync/alone.js";
import { connection } from "../../sync/sender.js";
import { h } from "../dom.js";
import { withTitle } from "../names.js";
import { backToGameButton, mainButton, page } from "../parts.js";
import { afterPaint } from "../router.js";
import { printout } from "../views/printout.js";
import { qrCode } from "../views/qr-code.js";

/** @import { Table, TableScreen } from "../table.js" */

// In pixels: what both Letter and A4 hold, inside the margins that a phone may insist on.
const PAGE_WIDTH = 680;

/**
 * A table's sheet, with what the phone knows beside the log: the teams' own names, and a slip's event.
 * @param {Table} table
 */
export function paperOf({ copy, sheet }) {
  const paper = layOut(copy.id, sheet);
  const { slip } = copy;
  const table = connection.rooms.get(copy.id)?.table;
  const occasion = paper.event || (slip && `${slip.event}, ${slip.round}`);
  const event = [occasion, slip && `game ${slip.game}`, table && `table ${table}`].filter(Boolean).join(", ");
  const sides = paper.sides.map((side, index) => ({ ...side, name: withTitle(copy, TEAMS[index], side.name) }));
  return { ...paper, event, sides };
}

/** @type {TableScreen} */
export const printScreen = () => (table) => {
  const paper = paperOf(table);
  const link = `${location.origin}/sheet/${table.copy.id}?f=${paper.fingerprint}`;
  const sheet = printout(paper, !IS_ALONE && qrCode(link, "QR code of this sheet's page"));
  afterPaint(fitPrintout);
  return page(
    "Print the sheet",
    h("div.preview", null, sheet),
    backToGameButton(table),
    mainButton("Print", () => window.print()),
  );
};

/** Scales the sheet to the screen's width. On paper it keeps its size, and a long game takes more pages. */
function fitPrintout() {
  const sheet = document.querySelector(".printout");
  if (!(sheet instanceof HTMLElement) || !sheet.parentElement) return;
  sheet.style.setProperty("--on-screen", String(sheet.parentElement.clientWidth / PAGE_WIDTH));
}
