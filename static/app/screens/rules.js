// The rules, searchable, with this game's own values when opened from a table.
import { makeSearchable } from "../../pages/search.js";
import { houseRules } from "../../rules/house.js";
import { SETTINGS } from "../../rules/settings.js";
import { keysOf } from "../../rules/values.js";
import { fillIn, settingText } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome } from "../../sync/copy.js";
import { h, patch } from "../dom.js";
import { backToGameButton, page } from "../parts.js";
import { inBooks, saysBooks } from "../wording.js";

/** @import { Rules } from "../../rules/settings.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const gameRulesScreen = () => (table) => rulesPage(table, backToGameButton(table));

/**
 * @param {Table | null} table Null if there is no game.
 * @param {Child} exit
 */
export function rulesPage(table, exit) {
  const rules = table?.setup.rules;
  /** @param {HTMLElement} book */
  function fill(book) {
    // The text travels in the app's own page, so it is there with no network.
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("rule-book"));
    book.append(template.content.cloneNode(true));
    if (rules) {
      keepThoseInForce(book, rules, table?.copy.club_words ?? {});
      markOwnValues(book, rules);
      putFirst(book, "House rules, which come first", houseRules(rules));
    }
    if (IS_ALONE && (!table || isAtHome(table.copy))) {
      for (const part of book.querySelectorAll(".in-events")) part.remove();
    }
    if (saysBooks(table?.copy)) reword(book);
    putFirst(book, "At this club", table?.copy.club_words ?? {});
    makeSearchable(book);
  }
  return page("Rules", h("div", { fill }), exit);
}

/** @param {Node} node */
function reword(node) {
  if (node instanceof Text) node.data = inBooks(node.data);
  for (const child of node.childNodes) reword(child);
}

/**
 * Leaves the clauses that this game plays by, with its own figures, as `book_of` does on the server.
 * @param {HTMLElement} book
 * @param {Rules} rules
 * @param {Partial<Record<string, string>>} clubWords
 */
function keepThoseInForce(book, rules, clubWords) {
  /** @type {string[]} */
  const on = [...keysOf(SETTINGS).filter((key) => rules[key] !== null), ...Object.keys(clubWords)];
  for (const clause of book.querySelectorAll("li")) {
    const { needs, unless = "", text, format } = clause.dataset;
    const isReplaced = unless.split(" ").some((name) => on.includes(name));
    if (isReplaced || (needs && !on.includes(needs)) || (format && format !== rules.alt)) clause.remove();
    clause.classList.remove("off");
    if (text && clause.firstElementChild) clause.firstElementChild.textContent = fillIn(text, rules);
  }
  for (const section of book.querySelectorAll("section")) {
    if (!section.querySelector("li")) section.remove();
  }
}

/**
 * Notes this game's value beside each setting whose value in the book is another.
 * @param {HTMLElement} book
 * @param {Rules} rules
 */
function markOwnValues(book, rules) {
  for (const key of keysOf(SETTINGS)) {
    const bookValue = book.querySelector(`[data-setting="${key}"]`);
    if (!bookValue || bookValue.textContent === settingText(key, rules)) continue;
    const mark = document.createElement("mark");
    mark.textContent = `In this game: ${settingText(key, rules)}`;
    bookValue.parentElement?.append(mark);
  }
}

/**
 * Adds a section at the top.
 * @param {HTMLElement} book
 * @param {string} heading
 * @param {Partial<Record<string, string>>} sentences By setting, or by topic.
 */
function putFirst(book, heading, sentences) {
  if (!keysOf(sentences).length) return;
  const items = Object.values(sentences).map((sentence) => h("li", null, sentence));
  const section = document.createElement("section");
  patch(section, [h("h2", null, heading), h("ul", null, items)]);
  book.querySelector("section")?.before(section);
}
