// The rules, searchable, with this game's own values when opened from a table.
import { makeSearchable } from "../../pages/search.js";
import { houseRules } from "../../rules/house.js";
import { SETTINGS } from "../../rules/settings.js";
import { keysOf } from "../../rules/values.js";
import { settingText } from "../../rules/words.js";
import { h } from "../dom.js";
import { page } from "../parts.js";

/** @import { Rules } from "../../rules/settings.js" */
/** @import { Child } from "../dom.js" */

/** The text travels in the app's own page, so it is there with no network. @type {(rules: Rules | null, exit: Child) => Child} */
export const rulesPage = (rules, exit) => {
  /** @param {HTMLElement} element */
  const fill = (element) => {
    element.append(/** @type {HTMLTemplateElement} */ (document.getElementById("rule-book")).content.cloneNode(true));
    for (const key of keysOf(SETTINGS)) {
      const value = element.querySelector(`[data-setting="${key}"]`);
      if (rules && value && value.textContent !== settingText(key, rules)) {
        const own = document.createElement("mark");
        own.textContent = `In this game: ${settingText(key, rules)}`;
        value.parentElement?.append(own);
      }
    }
    makeSearchable(element);
  };
  const house = Object.values(rules ? houseRules(rules) : {}).map((text) => h("li", null, text));
  const own =
    house.length > 0 && h("section", null, h("h2", null, "House rules, which come first"), h("ul", null, house));
  return page("Rules", [own, h("div", { fill })], exit);
};
