// The rules, searchable, as this game plays them when they are opened from a table.
import { makeSearchable } from "../../pages/search.js";
import { houseRules } from "../../rules/house.js";
import { RULE_BOOK, STANDING_NAMES } from "../../rules/rule_book.js";
import { SETTINGS } from "../../rules/settings.js";
import { BOOK_SETTINGS, FORMAT_RULES, PRESETS } from "../../rules/tables.js";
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

/**
 * As in sheets/rules/clause.py.
 * @typedef {object} Clause
 * @property {string} title
 * @property {string} text
 * @property {string} standing
 * @property {string} words
 * @property {string} needs
 * @property {string[]} unless
 * @property {boolean} is_for_events
 */

const DEFAULTS = PRESETS["convention-8"];

/** @type {TableScreen} */
export const gameRulesScreen = () => (table) => rulesPage(table, backToGameButton(table));

/**
 * @param {Table | null} table Null if there is no game.
 * @param {Child} exit
 */
export function rulesPage(table, exit) {
  const rules = table?.setup.rules ?? DEFAULTS;
  const clubWords = table?.copy.club_words ?? {};
  const hasHosts = !IS_ALONE || Boolean(table && !isAtHome(table.copy));
  /** @param {Child[]} items */
  const asItems = (items) => items.map((item) => h("li", null, item));

  /** @param {HTMLElement} book */
  function fill(book) {
    /** @param {string} text */
    const worded = (text) => (saysBooks(table?.copy) ? inBooks(text) : text);
    const on = [...keysOf(SETTINGS).filter((key) => rules[key] !== null), ...Object.keys(clubWords)];
    /** @param {Clause[]} clauses */
    const inForce = (clauses) =>
      clauses
        .filter((clause) => isInForce(clause, on) && (hasHosts || !clause.is_for_events))
        .map(({ title, words, text, standing }) =>
          h("li", { "data-words": `${title} ${words}` }, worded(fillIn(text, rules)), " ", tag(standing)),
        );
    patch(book, [
      h("label", null, "Search the rules", h("input", { type: "search", placeholder: "renege, nil, tie…" })),
      h("p.nothing", { hidden: true }, "No rule has those words. Try fewer."),
      section("At this club", asItems(Object.values(clubWords))),
      section("House rules, which come first", asItems(Object.values(houseRules(rules)).map(worded))),
      Object.entries(RULE_BOOK).map(([heading, clauses]) => section(heading, inForce(clauses))),
      section("Alt. formats", asItems(formatLines(table ? [rules.alt] : Object.keys(FORMAT_RULES)))),
      section("Settings and their defaults", asItems(settingLines(rules, worded))),
    ]);
    makeSearchable(book);
  }
  return page("Rules", h("div.rule-book", { fill }), exit);
}

/**
 * As `is_in_force` in sheets/presenters/clauses.py.
 * @param {Clause} clause
 * @param {string[]} on The settings that are on, and the topics that the club has words on.
 */
const isInForce = ({ needs, unless }, on) =>
  !unless.some((name) => on.includes(name)) && (!needs || on.includes(needs));

/** @param {string} standing */
const tag = (standing) => h(`span.standing.${standing}`, null, STANDING_NAMES[standing]);

/**
 * @param {string} heading
 * @param {Child[]} items
 */
const section = (heading, items) =>
  items.length ? h("section", null, h("h2", null, heading), h("ul", null, items)) : null;

/** @param {(string | null)[]} formats */
function formatLines(formats) {
  /** @type {Record<string, string>} */
  const names = BOOK_SETTINGS.alt.choices;
  return formats.map((alt) => (alt ? `${names[alt]}: ${FORMAT_RULES[alt]}` : "")).filter(Boolean);
}

/**
 * Each setting's default, with this game's value beside it if that is another.
 * @param {Rules} rules
 * @param {(text: string) => string} worded
 */
function settingLines(rules, worded) {
  return keysOf(BOOK_SETTINGS).map((key) => {
    const { label, standing } = BOOK_SETTINGS[key];
    const own =
      rules[key] === DEFAULTS[key] ? null : h("mark", null, worded(`In this game: ${settingText(key, rules)}`));
    return [worded(`${label}: `), h("b", null, worded(settingText(key, DEFAULTS))), " ", tag(standing), own];
  });
}
