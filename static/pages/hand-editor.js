// Keys for the editors of hands on a page, so that a plain hand takes four bids and one team's tricks.
import { makeKeypad } from "./keypad.js";

const TRICKS = 13;
const NIL = /^\s*(blind[ -]?)?(nil|n|0)\s*$/i;

export function enableHandEditors() {
  const editors = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".hand-editor")]);
  if (!editors.length) return;
  const boxes = editors.flatMap((editor) => boxesIn(editor, ".bid, .took, .tricks"));
  let current = boxes[0];

  /** @param {string} text */
  const write = (text) => {
    current.value = text;
    current.dispatchEvent(new Event("input", { bubbles: true }));
  };

  const moveOn = () => {
    const later = editors.slice(editors.indexOf(editorOf(current)));
    later.map(firstEmptyBox).find(Boolean)?.focus();
  };

  /** @param {number} number */
  const typeNumber = (number) => {
    const isNil = number === 0 && isOfKind(current, "bid");
    write(isNil ? "nil" : `${current.value === "blind " ? current.value : ""}${number}`);
    if (isOfKind(current, "tricks")) otherTricks(current).value = String(TRICKS - number);
    moveOn();
  };

  /** @param {string} word */
  const typeWord = (word) => {
    if (!isOfKind(current, "bid")) return;
    if (isOfKind(current, "team")) {
      if (word === "Blind") write("blind "); // Its number comes next.
      return;
    }
    write(word === "Blind" ? "blind nil" : "nil");
    moveOn();
  };

  const words = new Set(editors.flatMap((editor) => editor.dataset.words?.match(/\w+/g) ?? []));
  const keys = [
    ...Array.from({ length: TRICKS + 1 }, (_, number) => ({ label: String(number), press: () => typeNumber(number) })),
    { label: "⌫", spoken: "Rub out", press: () => write("") },
    ...[...words].map((word) => ({ label: word, press: () => typeWord(word) })),
  ];
  const keypad = makeKeypad(keys, boxes);

  /** @param {HTMLInputElement} box */
  const choose = (box) => {
    current = box;
    for (const other of boxes) other.classList.toggle("current", other === box);
    const editor = editorOf(box);
    if (keypad.parentElement === editor) return;
    const isFirstChoice = !keypad.parentElement;
    editor.insertBefore(keypad, editor.querySelector("details"));
    if (!isFirstChoice) editor.scrollIntoView({ block: "nearest" });
  };

  for (const box of boxes) {
    box.addEventListener("focus", () => {
      choose(box);
      box.select();
    });
    box.addEventListener("input", () => {
      showWhatNilsTook(editorOf(box));
      if (isOfKind(box, "tricks")) otherTricks(box).value = "";
    });
  }
  editors.forEach(showWhatNilsTook);
  choose(editors.map(firstEmptyBox).find(Boolean) ?? current);
}

/**
 * @param {Element} editor
 * @param {string} kinds A selector of their labels.
 */
function boxesIn(editor, kinds) {
  const boxes = /** @type {HTMLInputElement[]} */ ([...editor.querySelectorAll("input")]);
  return boxes.filter((box) => box.parentElement?.matches(kinds));
}

/** @param {HTMLInputElement} box */
function editorOf(box) {
  return /** @type {HTMLElement} */ (box.closest(".hand-editor"));
}

/**
 * @param {HTMLInputElement} box
 * @param {string} kind
 */
function isOfKind(box, kind) {
  return Boolean(box.parentElement?.classList.contains(kind));
}

/** @param {HTMLInputElement} box */
function otherTricks(box) {
  const [first, second] = boxesIn(editorOf(box), ".tricks");
  return box === first ? second : first;
}

/**
 * The first box on show that a hand still needs.
 * @param {Element} editor
 */
function firstEmptyBox(editor) {
  const lacksTricks = !boxesIn(editor, ".tricks").some((box) => box.value);
  /** @param {HTMLInputElement} box */
  const isNeeded = (box) => {
    return box.hasAttribute("data-needed") || isOfKind(box, "took") || (lacksTricks && isOfKind(box, "tricks"));
  };
  return boxesIn(editor, "label").find((box) => !box.value && box.offsetParent && isNeeded(box));
}

/**
 * A player has a box for what they took only while their bid is a nil.
 * @param {Element} editor
 */
function showWhatNilsTook(editor) {
  for (const label of editor.querySelectorAll(".took")) {
    const bid = label.previousElementSibling?.querySelector("input");
    label.toggleAttribute("hidden", !NIL.test(bid?.value ?? ""));
  }
}
