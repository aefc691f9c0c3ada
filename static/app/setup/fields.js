// The fields of the form for a game's names and rules.
import { MAX_NAME } from "../../rules/gamefile.js";
import { TEAMS } from "../../rules/seats.js";
import { BOOK_SETTINGS, HOUSE_SETTINGS, SETTINGS } from "../../rules/settings.js";
import { keysOf } from "../../rules/values.js";
import { countOf } from "../../rules/words.js";
import { h } from "../dom.js";
import { aroundTable, fold, inPairs, paragraph } from "../parts.js";
import { fieldLabels, typedTeams } from "./form.js";
import { OWN_FIELDS, ruleSetChoices } from "./presets.js";

/** @import { Seat, Team } from "../../rules/seats.js" */
/** @import { Rules } from "../../rules/settings.js" */
/** @import { Child } from "../dom.js" */
/** @import { Typed } from "./form.js" */
/** @import { NamedRules } from "./presets.js" */

/**
 * @typedef {object} SetupForm
 * @property {Typed} typed
 * @property {Record<string, string>} labels
 * @property {() => void} onChange
 */

const USUAL_NIL = 100;
const FOLDED_SETTINGS = keysOf(BOOK_SETTINGS).filter((key) => !OWN_FIELDS.includes(key));

/**
 * @param {Typed} typed Changed in place as the user types.
 * @param {() => void} onChange
 * @param {string[]} knownNames To be suggested.
 * @param {NamedRules} [earlierRules] To be offered beside the usual sets.
 * @returns {Child}
 */
export function setupFields(typed, onChange, knownNames, earlierRules) {
  const form = { typed, labels: fieldLabels(typed), onChange };
  const suggestions = knownNames.map((name) => h("option", { value: name }));
  return [
    aroundTable((seat) => nameField(form, seat)),
    h("datalist", { id: "names" }, suggestions),
    inPairs(TEAMS.map((team) => teamField(form, team))),
    ruleSetChoices(typed, onChange, earlierRules),
    !typed["rules.bidding"] && blindNilSwitch(form),
    inPairs(settingField(form, "alt"), settingField(form, "minutes")),
    typed["rules.minutes"] && settingField(form, "time_called"),
    moreRulesFold(form),
    fromPaperFold(form),
  ];
}

/**
 * The props that tie an input to its place in the form.
 * @param {SetupForm} form
 * @param {string} place
 */
function boundTo({ typed, onChange }, place) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = (event) => {
    typed[place] = event.target.value;
    onChange();
  };
  return { name: place, value: typed[place], oninput, onchange: oninput, autocomplete: "off" };
}

/**
 * @param {SetupForm} form
 * @param {Seat} seat
 */
function nameField(form, seat) {
  const place = `players.${seat}`;
  return h("input", {
    ...boundTo(form, place),
    "aria-label": form.labels[place],
    placeholder: "Name",
    maxlength: MAX_NAME,
    autocapitalize: "words",
    spellcheck: "false",
    list: "names",
  });
}

/**
 * @param {SetupForm} form
 * @param {Team} team
 */
function teamField(form, team) {
  const place = `teams.${team}`;
  const placeholder = typedTeams(form.typed)[team] ?? "Team name";
  const props = { "aria-label": form.labels[place], placeholder, maxlength: MAX_NAME, autocapitalize: "words" };
  return h(`input.${team}`, { ...boundTo(form, place), ...props });
}

/**
 * What it is worth can be changed under More rules.
 * @param {SetupForm} form
 */
function blindNilSwitch({ typed, onChange }) {
  const checked = Boolean(typed["rules.blind_nil"]);
  const onchange = () => {
    typed["rules.blind_nil"] = checked ? "" : String(2 * (Number(typed["rules.nil"]) || USUAL_NIL));
    if (checked) typed["rules.blind_nil_behind"] = "";
    onChange();
  };
  const label = checked ? `Blind nil, for ${typed["rules.blind_nil"]}` : "Blind nil";
  return h("label.switch", null, label, h("input", { type: "checkbox", role: "switch", checked, onchange }));
}

/**
 * @param {SetupForm} form
 * @param {string} place
 * @param {{ placeholder?: string | null, mayBeNegative?: boolean }} options
 */
function numberField(form, place, { placeholder, mayBeNegative }) {
  // A phone's number pad has no minus key.
  const inputmode = mayBeNegative ? null : "numeric";
  const input = h("input", { ...boundTo(form, place), placeholder, inputmode });
  return h("label", null, form.labels[place], input);
}

/**
 * @param {SetupForm} form
 * @param {keyof Rules} key
 */
function settingField(form, key) {
  const place = `rules.${key}`;
  const { label, off, span, choices } = SETTINGS[key];
  if (span) return numberField(form, place, { placeholder: off, mayBeNegative: span[0] < 0 });
  const textByValue = off ? { "": off, ...choices } : { ...choices };
  const options = Object.entries(textByValue).map(([value, text]) => h("option", { value }, text));
  return h("label", null, label, h("select", boundTo(form, place), options));
}

/** @param {SetupForm} form */
function moreRulesFold(form) {
  const bookFields = [
    FOLDED_SETTINGS.map((key) => settingField(form, key)),
    !form.typed["rules.minutes"] && settingField(form, "time_called"),
  ];
  const houseFields = keysOf(HOUSE_SETTINGS).map((key) => settingField(form, key));
  const otherClubs = fold("Other clubs' rules", h("div.stack", null, houseFields));
  return fold("More rules", h("div.stack", null, bookFields), otherClubs);
}

/** @param {SetupForm} form */
function fromPaperFold(form) {
  const placeholder = "0";
  const scoresAndBags = TEAMS.map((team) => [
    numberField(form, `start.${team}.score`, { placeholder, mayBeNegative: true }),
    numberField(form, `start.${team}.bags`, { placeholder }),
  ]);
  const setsCount = form.typed["rules.sets_lose"];
  const sets = setsCount && TEAMS.map((team) => numberField(form, `start.${team}.sets`, { placeholder }));
  const handsPlayed = numberField(form, "paper_hands", { placeholder });
  // They outlive a game that was never begun, so they are said where the fold cannot hide them.
  const scores = scoresFromPaper(form.typed);
  return [fold("Pick up a game from paper", inPairs(scoresAndBags, sets, handsPlayed)), scores && paragraph(scores)];
}

/**
 * A sentence, unless the game starts from nothing.
 * @param {Typed} typed
 */
export function scoresFromPaper(typed) {
  const [ours, theirs] = TEAMS.map((team) => typed[`start.${team}.score`] || "0");
  const hands = Number(typed.paper_hands);
  if (!hands && ours === "0" && theirs === "0") return null;
  return `This game starts from ${ours} to ${theirs}${hands ? `, after ${countOf(hands, "hand")} on paper` : ""}.`;
}
