// How the app's first part fetches the later one, and reaches its screens.
import { button, page, paragraph } from "../parts.js";
import { goTo, openScreen, redraw } from "../router.js";

/** @import { Screen } from "../router.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */

/**
 * Each screen by its name in an address.
 * @typedef {object} LaterScreens
 * @property {Map<string, TableScreen>} ofAGame
 * @property {Map<string, (argument: string) => Screen>} others
 * @property {(table: Table) => Child} afterGame What there is to do once a game has ended.
 */

const RETRY_MS = 2000;
// A request can hang for minutes on Wi-Fi that has gone silent.
const GIVE_UP_MS = 20000;

/**
 * Null until the later part has come.
 * @type {LaterScreens | null}
 */
export let laterScreens = null;
/**
 * The address of the last screen that had to wait.
 * @type {string | null}
 */
let awaitedAddress = null;

/**
 * Tries until it has come.
 * @param {string} address
 */
export function fetchLaterPart(address) {
  if (laterScreens) return;
  const script = document.createElement("script");
  let retry = setTimeout(fetchLaterPart, GIVE_UP_MS, address);
  // A hotel's sign-in page loads without an error, so either ending may be a failure.
  const retrySoon = () => {
    script.remove();
    clearTimeout(retry);
    retry = setTimeout(fetchLaterPart, RETRY_MS, address);
  };
  script.onload = retrySoon;
  script.onerror = retrySoon;
  script.src = address;
  document.head.append(script);
}

/** @param {LaterScreens} screens */
export function provideLaterScreens(screens) {
  if (laterScreens) return;
  laterScreens = screens;
  if (awaitedAddress === location.hash) openScreen();
  else redraw();
}

/**
 * Stands in for a screen that has yet to come.
 * @param {string} wayBack An address.
 * @returns {Screen}
 */
export function waitingScreen(wayBack) {
  awaitedAddress = location.hash;
  const advice = paragraph("This screen is still on its way. If it does not come, check the Wi-Fi.");
  const back = button("Back", () => goTo(wayBack));
  return () => page("Opening…", advice, back);
}
