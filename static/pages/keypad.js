// Keys on the screen, for a phone whose own number pad has no minus and covers the page.

/**
 * @typedef {object} Key
 * @property {string} label
 * @property {string} [spoken] What a screen reader calls it, if not its label.
 * @property {() => void} press
 */

/**
 * @param {Key[]} keys
 * @param {HTMLInputElement[]} boxes What the keys type into. The phone's own keyboard stays away from these.
 */
export function makeKeypad(keys, boxes) {
  for (const box of boxes) box.setAttribute("inputmode", "none");
  const keypad = document.createElement("div");
  keypad.className = "keypad";
  for (const { label, spoken, press } of keys) {
    const button = document.createElement("button");
    button.type = "button";
    button.tabIndex = -1; // A keyboard types straight into the boxes.
    button.textContent = label;
    if (spoken) button.setAttribute("aria-label", spoken);
    button.addEventListener("click", press);
    keypad.append(button);
  }
  // The box keeps the focus, and so its selection.
  keypad.addEventListener("mousedown", (event) => event.preventDefault());
  // Without a listener for touches, iOS does not show a key as pressed.
  keypad.addEventListener("touchstart", () => {}, { passive: true });
  return keypad;
}
