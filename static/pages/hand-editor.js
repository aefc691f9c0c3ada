// One hand from paper: a key for each figure, so that a plain hand takes four bids and one team's tricks.
import { makeKeypad } from "./keypad.js";

const TRICKS = 13;

export function enableOneHand() {
  const form = document.getElementById("one-hand");
  if (!form) return;
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".team-boxes input")]);
  const tricks = boxes.filter((box) => box.classList.contains("tricks"));
  const prompt = /** @type {HTMLElement} */ (form.querySelector(".prompt"));
  let current = boxes[0];
  // The letter of a nil or a blind bid, which waits for its number.
  let letter = "";

  /** @param {HTMLInputElement} box */
  const choose = (box) => {
    current = box;
    letter = "";
    prompt.textContent = "";
    for (const other of boxes) other.classList.toggle("current", other === box);
  };

  const firstEmptyBox = () => {
    const hasTricks = tricks.some((box) => box.value);
    return boxes.find((box) => !box.value && (box.hasAttribute("data-needed") || (!hasTricks && tricks.includes(box))));
  };

  const otherTricks = () => tricks[1 - tricks.indexOf(current)];

  /** @param {number} number */
  const typeNumber = (number) => {
    current.value = letter + (letter && number === 0 ? "" : number);
    if (tricks.includes(current)) otherTricks().value = String(TRICKS - number);
    choose(current);
    firstEmptyBox()?.focus();
  };

  /** @param {string} start */
  const startBid = (start) => {
    if (tricks.includes(current)) {
      prompt.textContent = "Tap that player's bid first.";
      return;
    }
    letter = start;
    current.value = start;
    prompt.textContent = current.name.endsWith("_bid") ? "A blind bid of how many?" : "How many did the nil take?";
  };

  /** @param {string} offence */
  const markOffence = (offence) => {
    if (!tricks.includes(current)) {
      prompt.textContent = "Tap the box for what the offenders took, first.";
      return;
    }
    current.value = offence;
    otherTricks().value = "";
    prompt.textContent = `The offenders: ${current.closest(".team-boxes")?.getAttribute("aria-label")}.`;
    firstEmptyBox()?.focus();
  };

  const clear = () => {
    current.value = "";
    choose(current);
  };

  const numberKeys = Array.from({ length: TRICKS + 1 }, (_, number) => ({
    label: String(number),
    press: () => typeNumber(number),
  }));
  // The page lists the letters that this game's rules have.
  const letterKeys = [...form.querySelectorAll(".letter-keys > *")].map((key) => {
    const { starts, offence = "" } = /** @type {HTMLElement} */ (key).dataset;
    return { label: key.textContent ?? "", press: () => (starts ? startBid(starts) : markOffence(offence)) };
  });
  prompt.after(makeKeypad([...numberKeys, { label: "⌫", spoken: "Rub out", press: clear }, ...letterKeys], boxes));

  for (const box of boxes) {
    box.addEventListener("focus", () => {
      choose(box);
      box.select();
    });
  }
  (firstEmptyBox() ?? current).focus();
}
