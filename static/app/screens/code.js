// Joining a game with a table card's code, a recovery code, or a code for signing.
import { ApiError, callApi } from "../../sync/api.js";
import { openWithKey } from "../../sync/exchange.js";
import { newSecret } from "../../sync/random.js";
import { thisPhone } from "../../sync/sender.js";
import { getCopy } from "../../sync/storage.js";
import { h } from "../dom.js";
import { allGamesButton, page, paragraph, warning } from "../parts.js";
import { messageOf } from "../request.js";
import { goTo, redirectTo, redraw } from "../router.js";
import { addressOf } from "../table.js";

const CARD_CODE_LENGTH = 6;

/** @param {string} codeInLink */
export function codeScreen(codeInLink) {
  const form = codeForm(codeInLink);
  const advice = "Type the code on your table's card, a game's recovery code, or a code for signing.";
  return () => page("Join with a code", [paragraph(advice), form()], allGamesButton());
}

/**
 * Makes a form for a code, and returns the function that draws it.
 * @param {string} codeInLink If not empty, it is tried at once.
 */
export function codeForm(codeInLink) {
  /**
   * One key for each code, so that trying again after a lost reply finds the code already ours.
   * @type {Map<string, string>}
   */
  const keyByCode = new Map();
  let code = codeInLink;
  let problem = "";
  let isAsking = false;

  async function tryCode() {
    const letters = code.replace(/[^a-z\d]/gi, "");
    if (letters.length === CARD_CODE_LENGTH) return goTo(`/card/${letters}`);
    const key = keyByCode.get(code) ?? newSecret();
    keyByCode.set(code, key);
    problem = "";
    isAsking = true;
    redraw();
    try {
      const { signs_for } = await callApi("codes", key, { code });
      const copy = getCopy(await openWithKey(thisPhone, key));
      const screen = signs_for ? "sign" : "pen";
      if (copy) redirectTo(`${addressOf(copy)}/${screen}`);
    } catch (error) {
      problem = messageOf(error);
      if (code === codeInLink && error instanceof ApiError && error.reason === "unknown") code = "";
    }
    isAsking = false;
    redraw();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    tryCode();
  }

  /** @param {{ target: HTMLInputElement }} event */
  function oninput(event) {
    code = event.target.value;
  }

  if (code) tryCode();
  return () => {
    const input = h("input.code", {
      value: code,
      oninput,
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: "false",
    });
    const submit = h("button.main", { disabled: isAsking }, "Open the game");
    return h("form.stack", { onsubmit }, h("label", null, "Code", input), warning(problem), submit);
  };
}
