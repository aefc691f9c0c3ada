// Result: a keypad for the two final scores, who wins by them, and the bags if they are level.
import { makeKeypad } from "./keypad.js";
import { askWhichScores, USUAL_DIGITS } from "./which-scores.js";

const MINUS = "−";
const LEADING_MINUS = /^[−–-]/;

export function enableFinalScores() {
  const form = document.getElementById("final-scores");
  if (!form) return;
  const scores = boxesIn(form, ".final-score > input");
  const bags = boxesIn(form, ".bags input");
  const saving = /** @type {HTMLElement} */ (form.querySelector(".saving"));
  let current = scores[0];
  // Whether the next key starts the box afresh, as on a calculator.
  let isFresh = true;
  // Whether the keypad moved on to this box by itself, and the host has not said that this was right.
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

  const shownBoxes = () => [...scores, ...bags].filter((box) => box.offsetParent);
  const nextEmptyBox = () => shownBoxes().find((box) => box !== current && !box.value);

  /** @param {1 | -1} step */
  const boxBeside = (step) => shownBoxes()[shownBoxes().indexOf(current) + step];

  /** @param {HTMLInputElement} box */
  const runOn = (box) => {
    box.focus();
    hasRunOn = true;
  };

  // A host who is looking at the paper may not have seen that the keypad has moved on already.
  const nextBox = () => {
    if (hasRunOn && isFresh) {
      hasRunOn = false;
    } else if (hasRunOn && current === scores[1] && current.value.length === 1) {
      // That one key was the end of the first score.
      scores[0].value = current.value === MINUS ? withOtherSign(scores[0].value) : scores[0].value + current.value;
      write("");
      choose(current);
    } else {
      boxBeside(1)?.focus();
    }
  };

  /** @param {string} digit */
  const typeDigit = (digit) => {
    write(isFresh ? digit : current.value + digit);
    const isComplete = current.value === "0" || current.value.replace(LEADING_MINUS, "").length === USUAL_DIGITS;
    const next = boxBeside(1);
    if (isComplete && next && scores.includes(current)) runOn(next);
  };

  const typeMinus = () => {
    if (!scores.includes(current)) return;
    // A minus is written first, so one that follows the first score's digits begins the second score.
    if (current === scores[0] && !isFresh && /\d/.test(current.value)) runOn(scores[1]);
    write(withOtherSign(isFresh ? "" : current.value));
  };

  const rubOut = () => {
    if (!current.value || (hasRunOn && isFresh)) boxBeside(-1)?.focus();
    write(current.value.slice(0, -1));
  };

  /** @param {string} digit */
  const digitKey = (digit) => ({ label: digit, press: () => typeDigit(digit) });
  const keys = [
    ...[..."1234567890"].map(digitKey),
    { label: MINUS, spoken: "Minus", press: typeMinus },
    { label: "⌫", spoken: "Rub out", press: rubOut },
    { label: "Next box", press: nextBox },
  ];
  saving.append(makeKeypad(keys, [...scores, ...bags]));

  scores[1].addEventListener("click", () => {
    if (hasRunOn && current.value.length === 1) nextBox();
  });
  for (const save of form.querySelectorAll(".main, [name=then]")) {
    save.addEventListener("click", (event) => {
      const isInDoubt = hasRunOn && !isFresh && current === scores[1];
      if (isInDoubt && askWhichScores(scores, /** @type {HTMLElement} */ (save))) event.preventDefault();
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
    // On a keyboard, Enter saves only once there is nothing left to type, and Tab takes both scores before the bags.
    box.addEventListener("keydown", (event) => {
      const next = event.key === "Enter" ? nextEmptyBox() : event.key === "Tab" && boxBeside(event.shiftKey ? -1 : 1);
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

/** @param {string} score */
function withOtherSign(score) {
  return LEADING_MINUS.test(score) ? score.slice(1) : MINUS + score;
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
