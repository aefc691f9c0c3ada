// A finished sheet, drawn on a canvas: who won, a row for each hand, and the totals.
import { TEAMS } from "../../rules/seats.js";

/** @import { Cell } from "../../paper/grid.js" */
/** @import { Paper } from "../../paper/paper.js" */
/** @import { Team } from "../../rules/seats.js" */

/** @typedef {{ size: number, colour: string, bold?: boolean, align?: CanvasTextAlign, width: number }} TextStyle */
/** @typedef {{ note: string, points?: string, total: string }} Half What one team has in a row. */
/** @typedef {{ label: string, halves: Half[] }} Row */

const WIDTH = 540;
const MARGIN = 16;
const BANNER_HEIGHT = 170;
const ROW_HEIGHT = 40;
const FOOT_HEIGHT = 60;
const LABEL_WIDTH = 36;
const HALF_WIDTH = (WIDTH - 2 * MARGIN - LABEL_WIDTH) / 2;
// An iPhone leaves a much taller canvas blank.
const MOST_PIXELS_HIGH = 8000;
// The light theme's, whatever the phone's own.
const PAPER = "#faf6ec";
const FELT = "#17352b";
const INK = "#1d211f";
const FAINT = "#565b57";
const TEAM_COLOURS = { NS: { ink: "#174a8b", wash: "#e3ecf8" }, EW: { ink: "#93380f", wash: "#fbe9dc" } };

/** @param {Paper} paper */
export function drawSheet(paper) {
  const totals = { label: "", halves: paper.sides.map((side) => ({ note: side.bags, total: side.score })) };
  const rows = [...paper.rows.map((row) => ({ label: row.hand, halves: row.teams.map(halfOf) })), totals];
  const rowsTop = BANNER_HEIGHT + MARGIN + ROW_HEIGHT;
  const height = rowsTop + rows.length * ROW_HEIGHT + FOOT_HEIGHT;
  const scale = Math.min(2, MOST_PIXELS_HIGH / height);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, WIDTH, height);

  drawBanner(context, paper);
  drawNames(context, paper, rowsTop - ROW_HEIGHT);
  for (const [index, row] of rows.entries()) drawRow(context, row, rowsTop + index * ROW_HEIGHT);
  writeCentred(context, footnote(paper), height - FOOT_HEIGHT / 2, { size: 15, colour: FAINT });
  return canvas;
}

/**
 * @param {Cell[]} cells
 * @returns {Half} Its note is such as "4+nil, took 5".
 */
function halfOf([oneBid, otherBid, tricks, _bags, points, total]) {
  const bids = [oneBid.text, otherBid.text].filter(Boolean).join("+");
  const note = [bids, tricks.text.replace(/^\d/, "took $&")].filter(Boolean).join(", ");
  return { note, points: points.text, total: total.text };
}

/** @param {Paper} paper */
function footnote({ started, sides }) {
  const signers = sides.flatMap(({ signature }) => (signature && !signature.void ? [signature.name] : []));
  return [started, signers.length && `Signed by ${signers.join(" and ")}`, "Spades Sheets"].filter(Boolean).join(" · ");
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Paper} paper
 */
function drawBanner(context, { headline, reason }) {
  context.fillStyle = FELT;
  context.fillRect(0, 0, WIDTH, BANNER_HEIGHT);
  writeCentred(context, "♠\ufe0e", 44, { size: 44, colour: "#ffe08a" });
  writeCentred(context, headline, 96, { size: 32, colour: "#fff", bold: true });
  writeCentred(context, reason, 136, { size: 18, colour: "#c5d8ce" });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Paper} paper
 * @param {number} top
 */
function drawNames(context, { sides }, top) {
  for (const [index, team] of TEAMS.entries()) {
    const style = { size: 20, colour: TEAM_COLOURS[team].ink, bold: true, width: HALF_WIDTH - 20 };
    write(context, sides[index].name, leftEdgeOf(team) + 8, top + ROW_HEIGHT / 2, style);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Row} row
 * @param {number} top
 */
function drawRow(context, { label, halves }, top) {
  const middle = top + ROW_HEIGHT / 2;
  write(context, label, MARGIN + LABEL_WIDTH - 10, middle, { size: 16, colour: FAINT, align: "right", width: 30 });
  for (const [index, team] of TEAMS.entries()) {
    const { note, points = "", total } = halves[index];
    const { ink, wash } = TEAM_COLOURS[team];
    const left = leftEdgeOf(team);
    context.fillStyle = wash;
    context.fillRect(left, top, HALF_WIDTH - 4, ROW_HEIGHT - 2);
    write(context, note, left + 8, middle, { size: 16, colour: INK, width: points ? 112 : 160 });
    write(context, points, left + 168, middle, { size: 16, colour: FAINT, align: "right", width: 44 });
    write(context, total, left + 224, middle, { size: 20, colour: ink, bold: true, align: "right", width: 50 });
  }
}

/** @param {Team} team */
function leftEdgeOf(team) {
  return MARGIN + LABEL_WIDTH + TEAMS.indexOf(team) * HALF_WIDTH;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} y
 * @param {Omit<TextStyle, "width">} style
 */
function writeCentred(context, text, y, style) {
  write(context, text, WIDTH / 2, y, { ...style, align: "center", width: WIDTH - 2 * MARGIN });
}

/**
 * Text that is too wide is made smaller, and never cut.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {TextStyle} style
 */
function write(context, text, x, y, { size, colour, bold, align = "left", width }) {
  /** @param {number} pixels */
  const fontOf = (pixels) => `${bold ? 700 : 400} ${pixels}px system-ui, Roboto, sans-serif`;
  context.font = fontOf(size);
  const fullWidth = context.measureText(text).width;
  if (fullWidth > width) context.font = fontOf((size * width) / fullWidth);
  context.fillStyle = colour;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillText(text, x, y);
}
