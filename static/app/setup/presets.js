// Whole sets of rules to choose from with one tap.
import { houseRules } from "../../rules/house.js";
import { BOOK_SETTINGS, PRESETS, SETTINGS } from "../../rules/settings.js";
import { keysOf } from "../../rules/values.js";
import { settingText } from "../../rules/words.js";
import { h } from "../dom.js";
import { bold } from "../parts.js";
import { typedRules } from "./form.js";

/** @import { Rules } from "../../rules/settings.js" */
/** @import { Typed } from "./form.js" */

/** @typedef {{ name: string, rules: Rules }} NamedRules */
/** @typedef {NamedRules & { about: string }} RuleSet */

/** These have fields of their own beside the sets, and go with any of them. */
export const OWN_FIELDS = ["alt", "minutes", "time_called"];

/** @type {RuleSet[]} */
const RULE_SETS = [
  { name: "Game to 500", about: "Lost at −200", rules: PRESETS["full-game"] },
  { name: "8 hands", about: "Or first to 500", rules: PRESETS["convention-8"] },
  { name: "10 hands", about: "Or first to 500", rules: PRESETS["convention-10"] },
  { name: "Community", about: "Team bids, board 4, to 350, two sets lose", rules: PRESETS.community },
];

/**
 * @param {Typed} typed Changed in place.
 * @param {() => void} onChange
 * @param {NamedRules} [earlier] Rules that were used before. They are offered too, unless they are one of the sets.
 */
export function ruleSetChoices(typed, onChange, earlier) {
  const isOwnSet = earlier && !RULE_SETS.some(({ rules }) => holds(typedRules(earlier.rules), rules));
  const sets = isOwnSet ? [...RULE_SETS, { ...earlier, about: unusualRules(earlier.rules) }] : RULE_SETS;
  const choices = sets.map(({ name, about, rules }) => {
    const onchange = () => {
      Object.assign(typed, Object.fromEntries(fieldsSetBy(rules)));
      if (rules.bidding || rules.blind_nil) typed["rules.blind_nil"] = String(rules.blind_nil ?? "");
      if (rules.bidding) typed["rules.alt"] = ""; // No Alt. format has team bids.
      onChange();
    };
    const radio = h("input", { type: "radio", name: "preset", checked: holds(typed, rules), onchange });
    return h("label", null, radio, bold(name), " ", h("span", null, about));
  });
  const isChanged = !sets.some(({ rules }) => holds(typed, rules));
  return [
    h("div.presets", { role: "radiogroup", "aria-label": "Rules" }, choices),
    isChanged && h("p", null, "You have changed some rules, under “More rules”."),
  ];
}

/** @param {Rules} rules */
function fieldsSetBy(rules) {
  const ownPlaces = [...OWN_FIELDS, "blind_nil"].map((key) => `rules.${key}`);
  return Object.entries(typedRules(rules)).filter(([place]) => !ownPlaces.includes(place));
}

/**
 * Whether the form holds just these rules.
 * @param {Typed} typed
 * @param {Rules} rules
 */
function holds(typed, rules) {
  return fieldsSetBy(rules).every(([place, text]) => typed[place] === text);
}

/**
 * How these rules differ from the convention's.
 * @param {Rules} rules
 */
function unusualRules(rules) {
  const usual = PRESETS["convention-8"];
  const changed = keysOf(BOOK_SETTINGS).filter((key) => !OWN_FIELDS.includes(key) && rules[key] !== usual[key]);
  const settings = changed.map((key) => `${SETTINGS[key].label}: ${settingText(key, rules)}.`);
  return [...settings, ...Object.values(houseRules(rules))].join(" ");
}
