// Which screen is showing, and moving between screens. A screen's address is the part of the URL after "#".
import { patch } from "./dom.js";
import { fitScreen } from "./fit.js";

/** @import { Child } from "./dom.js" */

/**
 * Describes what is to be shown, and is called again after every change.
 * The function that makes a screen runs once for each visit, so its variables hold what is half done on it.
 * @typedef {() => Child} Screen
 */

// Marks the step of history that led from a game's table screen to one of its side screens.
const FROM_TABLE = "from-table";
// Marks any other step that has one of the app's screens behind it.
const FROM_APP = "from-app";

/** @type {(path: string[]) => Screen} */
let makeScreen = () => () => null;
/** @type {Screen} */
let currentScreen = () => null;
let redrawIsQueued = false;

/** @param {(path: string[]) => Screen} screenAt */
export function startRouter(screenAt) {
  makeScreen = screenAt;
  leaveWayBack();
  addEventListener("popstate", openScreen);
  addEventListener("resize", redraw);
  openScreen();
}

/**
 * Over plain HTTP a reload with no network ends on the browser's error page, but Back is answered from its cache.
 * So a table that came by a QR code gets the list of games behind it.
 */
function leaveWayBack() {
  const [name] = currentPath();
  const isATable = name === "game" || name === "card";
  if (isSecureContext || !isATable || history.state) return;
  const address = location.hash;
  history.replaceState(null, "", "#/");
  history.pushState(FROM_APP, "", address);
}

/** The address in parts: "#/game/KEY/hand/2" gives ["game", "KEY", "hand", "2"]. */
export function currentPath() {
  return location.hash.split("/").slice(1).filter(Boolean);
}

/**
 * A game's address is /game/KEY for a phone that may write on it, and /watch/ID for one that may not.
 * @param {string[]} path
 */
export function isGamePath(path) {
  return path[0] === "game" || path[0] === "watch";
}

/** Whether the address goes on past its game's, as /game/KEY/sheet does. */
export function isOnSideScreen() {
  return currentPath().length > 2;
}

/** Opens the screen at the current address afresh. */
export function openScreen() {
  currentScreen = makeScreen(currentPath());
  const root = rootElement();
  root.textContent = "";
  draw();
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
}

/** Brings the screen up to date. Several calls in a row draw it once. */
export function redraw() {
  if (redrawIsQueued) return;
  redrawIsQueued = true;
  queueMicrotask(() => {
    redrawIsQueued = false;
    draw();
  });
}

function draw() {
  patch(rootElement(), currentScreen());
  fitScreen(rootElement());
}

/**
 * Moves to another screen.
 * A game's side screens share one step of history, so that the Back button always leads to the table.
 * @param {string} address
 */
export function goTo(address) {
  const path = currentPath();
  const tableAddress = `/${path[0]}/${path[1]}`;
  const staysInGame = isGamePath(path) && `${address}/`.startsWith(`${tableAddress}/`);
  if (staysInGame && isOnSideScreen()) {
    if (address === tableAddress && history.state === FROM_TABLE) history.back();
    else redirectTo(address);
    return;
  }
  history.pushState(staysInGame ? FROM_TABLE : FROM_APP, "", `#${address}`);
  openScreen();
}

/**
 * Moves to another screen, which takes this one's place in the history.
 * @param {string} address
 */
export function redirectTo(address) {
  history.replaceState(history.state, "", `#${address}`);
  queueMicrotask(openScreen);
}

/**
 * Puts off work that a tap should not wait for.
 * @param {() => void} work
 */
export function afterPaint(work) {
  // A hidden page paints nothing, so it would wait for ever.
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

function rootElement() {
  return /** @type {HTMLElement} */ (document.getElementById("app"));
}
