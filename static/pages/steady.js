// A page that refreshes itself must not move under a finger.

/** After a touch or a scroll, a host is likely to be aiming at something. */
const REST_MS = 700;
/** About as long as it takes to see that something has moved, and to stop a finger. */
const REACTION_MS = 500;
const SLIGHT_PX = 12;

let isTouched = false;
let lastHandledAt = Number.NEGATIVE_INFINITY;

export function watchFingers() {
  for (const type of ["touchstart", "touchend", "touchcancel", "wheel"]) {
    addEventListener(type, noteFingers, { passive: true });
  }
}

/** @param {Event} event */
function noteFingers(event) {
  if ("touches" in event) isTouched = /** @type {TouchEvent} */ (event).touches.length > 0;
  lastHandledAt = performance.now();
}

/** Resolves once no finger has been on the screen for a moment. */
export async function handsOff() {
  while (isTouched || performance.now() - lastHandledAt < REST_MS) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/**
 * Makes a change, and keeps in its place what a scrolled page was showing. Whatever still moved takes no tap at first.
 * @param {() => void} change
 */
export function withoutJumping(change) {
  const before = controlsOnScreen();
  change();
  if (scrollY > 0) holdInPlace(before);
  for (const [control, top] of controlsOnScreen()) {
    const oldTop = before.get(control);
    if (oldTop !== undefined && Math.abs(top - oldTop) <= SLIGHT_PX) continue;
    control.classList.add("just-moved");
    setTimeout(() => control.classList.remove("just-moved"), REACTION_MS);
  }
}

/** Each with the height of its top on the screen. */
function controlsOnScreen() {
  /** @type {Map<Element, number>} */
  const tops = new Map();
  for (const control of document.querySelectorAll("main a, main button")) {
    const { top, bottom } = control.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) tops.set(control, top);
  }
  return tops;
}

/**
 * Safari does not do this by itself.
 * @param {Map<Element, number>} before
 */
function holdInPlace(before) {
  const anchor = [...before].find(([control]) => control.isConnected);
  if (anchor) scrollBy(0, anchor[0].getBoundingClientRect().top - anchor[1]);
}
