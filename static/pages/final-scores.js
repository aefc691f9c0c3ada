// Result: a keypad for the two final scores, who wins by them, and the bags if they are level.
import { makeKeypad } from "./keypad.js";

// Nearly every final score has three digits, so the third one moves on to the other team.
const USUAL_DIGITS = 3;
const MINUS = "−";
const LEADING_MINUS = /^[−–-]/;

export function enableFinalScores() {
  const form = document.getElementById("final-scores");
  if (!form) return;
  const scores = boxesIn(form, ".final-score > input");
  const bags = boxesIn(form, ".bags input");
  let current = scores[0];
  // Whether the next digit starts the box afresh, as on a calculator.
  let isFresh = true;

  const showVerdict = () => {
    const areLevel = numberIn(scores[0]) === numberIn(scores[1]);
    for (const box of bags) box.closest("label")?.toggleAttribute("hidden", !areLevel);
    form.querySelector(".who-wins")?.replaceChildren(...verdict(scores, bags));
  };

  /** @param {HTMLInputElement} box */
  const choose = (box) => {
    current = box;
    isFresh = true;
    for (const other of [...scores, ...bags]) other.classList.toggle("current", other === box);
  };

  /** @param {string} text */
  const write = (text) => {
    current.value = text;
    isFresh = false;
    showVerdict();
    dropDoubts(form);
  };

  const nextEmptyBox = () => [...scores, ...bags].find((box) => box !== current && !box.value && box.offsetParent);

  /** @param {string} digit */
  const typeDigit = (digit) => {
    write(isFresh ? digit : current.value + digit);
    if (current.value.replace(LEADING_MINUS, "").length !== USUAL_DIGITS) return;
    // In a correction the second score is not empty, and may for the moment be level with the first.
    (current === scores[0] ? scores[1] : nextEmptyBox())?.focus();
  };

  const changeSign = () => {
    const text = current.value;
    if (!scores.includes(current)) return;
    write(LEADING_MINUS.test(text) ? text.slice(1) : MINUS + text);
  };

  const rubOut = () => {
    if (!current.value && current === scores[1]) scores[0].focus();
    write(current.value.slice(0, -1));
  };

  /** @param {string} digit */
  const digitKey = (digit) => ({ label: digit, press: () => typeDigit(digit) });
  const keys = [
    ...[..."123456789"].map(digitKey),
    { label: MINUS, spoken: "Minus", press: changeSign },
    digitKey("0"),
    { label: "⌫", spoken: "Rub out", press: rubOut },
  ];
  form.append(makeKeypad(keys, [...scores, ...bags]));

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
