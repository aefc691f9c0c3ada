// A sheet as the phone prints it, with all that the server's PDF has (templates/print/sheets.typ).
import { h } from "../dom.js";
import { bold, groupedCode, paragraph } from "../parts.js";
import { signatureDrawing } from "./signature-pad.js";

/** @import { Cell, Row } from "../../paper/grid.js" */
/** @import { Paper, Side } from "../../paper/paper.js" */
/** @import { Child } from "../dom.js" */

/**
 * @param {Paper} paper
 * @param {Child} qr The code of the sheet's page, if it has one.
 */
export function printout(paper, qr) {
  const heading = [h("h2", null, "♠\ufe0e Spades score sheet"), paragraph(paper.event), paragraph(paper.started)];
  const notes = paper.notes.map((note) => h("li", null, note));
  const signatures = paper.sides.map(signatureBox);
  return h("article.printout", null, [
    h("header", null, h("div", null, heading), h("p.stamp", null, paper.signing_status)),
    paragraph(paper.facts.map(([label, text]) => [bold(label), ` ${text} `])),
    scoreTable(paper),
    notes.length > 0 && h("ul", null, notes),
    h("p.verdict", null, bold(paper.headline, "."), " ", paper.reason),
    h("footer", null, signatures, h("div", null, qr, paragraph("Fingerprint ", groupedCode(paper.fingerprint)))),
    h("small", null, "Spades Sheets", !paper.signed && bold(" Not fully signed")),
  ]);
}

/** @param {Paper} paper */
function scoreTable({ sides, rows }) {
  const firstHeadings = ["Hand", "Dealer"].map((title) => h("th", { rowspan: 2 }, h("small", null, title)));
  const names = sides.map((side) => h("th", { colspan: 6 }, side.name));
  const headingCells = sides.map((side) => side.headings.map(headingCell));
  const totals = sides.map(({ won, bags, score }) => {
    return h("td", { colspan: 6 }, h("small", null, won && bold("Winners. "), bags), bold(score));
  });
  return h("table", null, [
    h("thead", null, h("tr", null, firstHeadings, names), h("tr", null, headingCells)),
    h("tbody", null, rows.map(handRow)),
    h("tfoot", null, h("tr", null, h("th", { colspan: 2 }, "Total"), totals)),
  ]);
}

/**
 * A name is wider than its column, so the first two headings each have a line of their own.
 * @param {string} title
 * @param {number} column
 */
function headingCell(title, column) {
  const isBidder = column < 2;
  return h("th.heading", null, isBidder && h(`b.line-${column}`, null, title), h("small", null, !isBidder && title));
}

/** @param {Row} row */
function handRow({ hand, note, dealer, teams }) {
  const number = scoreCell({ text: hand, was: [], note });
  const figures = teams.map((cells) => cells.map(scoreCell));
  return h("tr", null, number, h("td", null, h("span.name", null, dealer)), figures);
}

/** @param {Cell} cell */
function scoreCell({ text, was, note }) {
  const struck = was.map((value) => [h("del", null, value), " "]);
  return h("td", null, struck, text.length > 5 ? h("span.name", null, text) : text, h("small", null, note));
}

/** @param {Side} side */
function signatureBox({ name, signature, in_place_of_signature }) {
  const drawn = signature && (signature.typed ? h("i", null, signature.typed) : signatureDrawing(signature.strokes));
  return h("div", null, [
    h("div.mark", null, drawn ?? in_place_of_signature, signature?.void && bold("VOID")),
    signature && paragraph(bold(signature.name), `, ${signature.when}`),
    paragraph(`for ${name}`),
  ]);
}
