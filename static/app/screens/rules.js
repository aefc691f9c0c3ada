// The rules, searchable, with this game's own values when opened from a table.
import { makeSearchable } from "../../pages/search.js";
import { houseRules } from "../../rules/house.js";
import { SETTINGS } from "../../rules/settings.js";
import { keysOf } from "../../rules/values.js";
import { settingText } from "../../rules/words.js";
import { h, patch } from "../dom.js";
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
    const house = rules ? houseRules(rules) : {};
    for (const rule of element.querySelectorAll("[data-unless]")) {
      if ((rule.getAttribute("data-unless") ?? "") in house) rule.remove();
    }
    if (keysOf(house).length) {
      const section = document.createElement("section");
      const items = Object.values(house).map((text) => h("li", null, text));
      patch(section, [h("h2", null, "House rules, which come first"), h("ul", null, items)]);
      element.querySelector("section")?.before(section);
    }
    makeSearchable(element);
  };
  return page("Rules", h("div", { fill }), exit);
};
