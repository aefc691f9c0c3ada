// Result: a keypad for the two final scores, who wins by them, and the bags if they are level.
import { makeKeypad } from "./keypad.js";
import { askWhichScores } from "./which-scores.js";

// Nearly every final score has three digits, so the third one moves on to the other team.
const USUAL_DIGITS = 3;
const MINUS = "−";
const LEADING_MINUS = /^[−–-]/;

export function enableFinalScores() {
  const form = document.getElementById("final-scores");
  if (!form) return;
  const scores = boxesIn(form, ".final-score > input");
  const bags = boxesIn(form, ".bags input");
  const saving = /** @type {HTMLElement} */ (form.querySelector(".saving"));
  let current = scores[0];
  // Whether the next digit starts the box afresh, as on a calculator.
  let isFresh = true;
  // Whether the second score was begun by the keypad's own moving on, and not by the host.
  let hasRunOn = false;

  const showVerdict = () => {
    const areLevel = numberIn(scores[0]) === numberIn(scores[1]);
    for (const box of bags) box.closest("label")?.toggleAttribute("hidden", !areLevel);
    form.querySelector(".who-wins")?.replaceChildren(...verdict(scores, bags));
  };

  /** @param {HTMLInputElement} box */
  const choose = (box) => {
    current = box;
    isFresh = true;
    hasRunOn = false;
    for (const other of [...scores, ...bags]) other.classList.toggle("current", other === box);
    showAboveKeys(box, saving);
  };

  /** @param {string} text */
  const write = (text) => {
    current.value = text;
    isFresh = false;
    showVerdict();
    dropDoubts(form);
  };

  const nextEmptyBox = () => [...scores, ...bags].find((box) => box !== current && !box.value && box.offsetParent);

  const nextBox = () => {
    const shown = [...scores, ...bags].filter((box) => box.offsetParent);
    shown[(shown.indexOf(current) + 1) % shown.length].focus();
  };

  /** @param {string} digit */
  const typeDigit = (digit) => {
    write(isFresh ? digit : current.value + digit);
    if (current.value.replace(LEADING_MINUS, "").length !== USUAL_DIGITS) return;
    // In a correction the second score is not empty, and may for the moment be level with the first.
    const isFirstScore = current === scores[0];
    (isFirstScore ? scores[1] : nextEmptyBox())?.focus();
    hasRunOn = isFirstScore;
  };

  const changeSign = () => {
    if (!scores.includes(current)) return;
    // A minus is written first, so one that follows the first score's digits begins the second score.
    const beginsSecond = current === scores[0] && !isFresh && /\d/.test(current.value);
    if (beginsSecond) scores[1].focus();
    const text = beginsSecond || (hasRunOn && isFresh) ? "" : current.value;
    write(LEADING_MINUS.test(text) ? text.slice(1) : MINUS + text);
  };

  const rubOut = () => {
    if (!current.value && current === scores[1]) scores[0].focus();
    write(current.value.slice(0, -1));
  };

  /** @param {string} digit */
  const digitKey = (digit) => ({ label: digit, press: () => typeDigit(digit) });
  const keys = [
    ...[..."1234567890"].map(digitKey),
    { label: MINUS, spoken: "Minus", press: changeSign },
    { label: "⌫", spoken: "Rub out", press: rubOut },
    { label: "Next box", press: nextBox },
  ];
  saving.append(makeKeypad(keys, [...scores, ...bags]));

  for (const save of form.querySelectorAll(".main, [name=then]")) {
    save.addEventListener("click", (event) => {
      if (hasRunOn && askWhichScores(scores, /** @type {HTMLElement} */ (save))) event.preventDefault();
      hasRunOn = false;
    });
  }
  for (const box of [...scores, ...bags]) {
    box.addEventListener("focus", () => {
      choose(box);
      box.select();
    });
    box.addEventListener("input", showVerdict);
    box.addEventListener("input", () => dropDoubts(form));
    // On a keyboard, Enter saves only once there is nothing left to type.
    box.addEventListener("keydown", (event) => {
      const next = event.key === "Enter" && nextEmptyBox();
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  }
  showVerdict();
  choose(nextEmptyBox() && current.value ? (nextEmptyBox() ?? current) : current);
}

/**
 * Scrolls a box, with its team's name, out from under the keys.
 * @param {HTMLInputElement} box
 * @param {HTMLElement} saving What stays at the foot of the screen.
 */
function showAboveKeys(box, saving) {
  const row = box.closest(".final-score") ?? box;
  const { top, bottom } = row.getBoundingClientRect();
  scrollBy(0, Math.min(top, Math.max(0, bottom - saving.getBoundingClientRect().top)));
}

/**
 * They were about the scores as they stood. The server asks again if the new ones are unlikely too.
 * @param {Element} form
 */
function dropDoubts(form) {
  for (const part of form.querySelectorAll(".doubts, [name=despite]")) part.remove();
  const button = form.querySelector("[data-once-changed]");
  if (button) button.textContent = button.getAttribute("data-once-changed");
}

/**
 * @param {Element} form
 * @param {string} selector
 */
function boxesIn(form, selector) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
}

/**
 * NaN unless the box holds a whole number.
 * @param {HTMLInputElement} box
 */
function numberIn(box) {
  const text = box.value.trim().replace(LEADING_MINUS, "-");
  return /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
}

/**
 * @param {HTMLInputElement[]} scores
 * @param {HTMLInputElement[]} bags
 * @returns {(string | Node)[]}
 */
function verdict(scores, bags) {
  const lead = numberIn(scores[0]) - numberIn(scores[1]);
  if (Number.isNaN(lead)) return [];
  const margin = lead || numberIn(bags[1]) - numberIn(bags[0]);
  if (Number.isNaN(margin)) return ["Level: fewer bags wins."];
  if (margin === 0) return ["Level on bags too: play one more hand."];
  const box = scores[margin > 0 ? 0 : 1];
  const winners = document.createElement("b");
  winners.className = box.name;
  winners.textContent = box.labels?.[0].textContent ?? "";
  return [winners, lead ? " win." : " win on bags."];
}
