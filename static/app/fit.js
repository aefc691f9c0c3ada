// Fits a screen that must not scroll to the phone, whatever its size of text, its names and its notices.

const SHRINK_STEP = 0.94;
const LEAST_PIXELS = 13;
const LEAST_PIXELS_OF_A_NAME = 11;
const LAST_RESORTS_FOR_A_NAME = [{ fontWeight: "400" }, { letterSpacing: "-0.04em" }, { wordBreak: "break-all" }];

/** What the present sizes were found for. Until that changes they only shrink, so the screen keeps still in a hand. */
let fittedFor = "";
/**
 * An element may outlive the screen that it was fitted in.
 * @type {Set<HTMLElement>}
 */
const resized = new Set();

/**
 * Makes the text of a `.fitted` screen smaller until all of it is in view, and each `.whole` name until no word breaks.
 * If the smallest text is not enough, the notice that matters least gives way.
 * @param {HTMLElement} root
 */
export function fitScreen(root) {
  const screen = /** @type {HTMLElement | null} */ (root.querySelector(".fitted"));
  const names = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".whole")]);
  const texts = [root.querySelector("h1"), ...names].map((part) => part?.textContent);
  const occasion = [innerWidth, innerHeight, pixelsOf(root), ...texts].join();
  if (occasion !== fittedFor) {
    for (const part of resized) part.removeAttribute("style");
    resized.clear();
    fittedFor = occasion;
  }
  while (screen && screen.scrollHeight > screen.clientHeight && pixelsOf(screen) > LEAST_PIXELS) shrink(screen);
  if (screen && screen.scrollHeight > screen.clientHeight) {
    screen.style.setProperty("--least-notice", "none");
    resized.add(screen);
  }
  for (const name of names) {
    while (name.scrollWidth > name.clientWidth && pixelsOf(name) > LEAST_PIXELS_OF_A_NAME) shrink(name);
    for (const style of LAST_RESORTS_FOR_A_NAME) {
      if (name.scrollWidth <= name.clientWidth) break;
      Object.assign(name.style, style);
      resized.add(name);
    }
  }
}

/** @param {HTMLElement} part */
function pixelsOf(part) {
  return Number.parseFloat(getComputedStyle(part).fontSize);
}

/** @param {HTMLElement} part */
function shrink(part) {
  part.style.fontSize = `${pixelsOf(part) * SHRINK_STEP}px`;
  resized.add(part);
}
