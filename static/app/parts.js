// Small pieces that many screens share.
import { SEATS, teamOf } from "../rules/seats.js";
import { h } from "./dom.js";
import { goTo, redraw } from "./router.js";

/** @import { Seat } from "../rules/seats.js" */
/** @import { Child, Props } from "./dom.js" */
/** @import { Table } from "./table.js" */

/**
 * A button, after whose action the screen is redrawn.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Props} [props] Such as `class` or `disabled`.
 */
export function button(label, action, props) {
  const onclick = () => {
    action();
    redraw();
  };
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * The button that a screen expects to be tapped next.
 * @param {Child} label
 * @param {() => unknown} action
 */
export function mainButton(label, action) {
  return button(label, action, { class: "main" });
}

/**
 * A button that opens one of a game's side screens.
 * @param {Table} table
 * @param {Child} label
 * @param {(string | number)[]} path
 */
export function screenButton(table, label, ...path) {
  return button(label, () => table.open(...path));
}

/** @param {Table} table */
export function backToGameButton(table) {
  return screenButton(table, "Back to the game");
}

export function allGamesButton() {
  return button("All games", () => goTo("/"));
}

/**
 * A screen with a title, content that scrolls, and a bar at the bottom that is always in reach.
 * @param {Child} title
 * @param {Child} content
 * @param {Child[]} bar
 */
export function page(title, content, ...bar) {
  const heading = h("h1.whole", null, title);
  return h("div.page", null, h("div.scroll", null, heading, content), h("nav.bar", null, bar));
}

/**
 * Buttons or links as the rows of one list.
 * @param {Child[]} rows
 */
export function menu(...rows) {
  return h("div.menu", null, rows);
}

/** @param {Child[]} content */
export function paragraph(...content) {
  return h("p", null, content);
}

/** @param {Child[]} content */
export function bold(...content) {
  return h("b", null, content);
}

/**
 * Lays buttons or fields out two to a row.
 * @param {Child[]} content
 */
export function inPairs(...content) {
  return h("div.pair", null, content);
}

/**
 * Content that is folded away until its summary is tapped.
 * @param {string} summary
 * @param {Child[]} content
 */
export function fold(summary, ...content) {
  return h("details", null, h("summary", null, summary), content);
}

/**
 * Shows nothing if there is no text.
 * @param {Child} text
 */
export function warning(text) {
  return text && h("p.warning", { role: "alert" }, text);
}

/**
 * A code of eight letters, as "ABCD-EFGH".
 * @param {string} code
 */
export function groupedCode(code) {
  return h("b.code", null, `${code.slice(0, 4)}-${code.slice(4)}`);
}

/**
 * Puts something at each of the four seats of a drawn card table.
 * @param {(seat: Seat) => Child} contentAt
 */
export function aroundTable(contentAt) {
  const seats = SEATS.map((seat) => h(`div.seat-${seat}.${teamOf(seat)}`, null, contentAt(seat)));
  return h("div.seats", null, h("p.cloth", null, "Partners sit opposite"), seats);
}
