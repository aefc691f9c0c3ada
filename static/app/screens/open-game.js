// Finds the game that an address names, and the screen of it that is wanted.
// The address is /game/KEY or /watch/ID, then any side screen's name, then that screen's own arguments.
import { isUnreadable } from "../../sync/copy.js";
import { openToWatch, openWithKey } from "../../sync/exchange.js";
import { followGame, thisPhone } from "../../sync/sender.js";
import { allCopies, getCopy } from "../../sync/storage.js";
import { h } from "../dom.js";
import { hiddenScorePage } from "../game/hidden-score.js";
import { playScreen } from "../game/play.js";
import { seatsScreen } from "../game/seats.js";
import { laterScreens, waitingScreen } from "../loading/later-screens.js";
import { allGamesButton, button, page, warning } from "../parts.js";
import { trackRequest } from "../request.js";
import { currentPath, openScreen, redirectTo } from "../router.js";
import { addressOf, tableOf } from "../table.js";
import { outOfDateWarning } from "../views/status.js";
import { inBooks, saysBooks } from "../wording.js";

/** @import { Copy } from "../../sync/copy.js" */
/** @import { Screen } from "../router.js" */
/** @import { Table } from "../table.js" */

const RETRY_MS = 3000;

/**
 * This phone's copy of the game at an address, if it has one.
 * @param {string[]} path
 */
export function copyAt([access, secret]) {
  if (access === "game") return allCopies().find((copy) => copy.key === secret);
  if (access === "watch") return getCopy(secret);
  return undefined;
}

/**
 * @param {string[]} path
 * @returns {Screen}
 */
export function gameScreen(path) {
  const [access, secret, screenName, ...screenArguments] = path;
  const copy = copyAt(path);
  const tableOnOpening = copy && tableOf(copy.id);
  if (copy && !tableOnOpening && isUnreadable(copy)) {
    return () => page("This game cannot be opened yet", outOfDateWarning(), allGamesButton());
  }
  if (!copy || !tableOnOpening) return fetchingScreen(path);
  // A phone that may write on a game does so even if it came by the link for watching.
  if (addressOf(copy) !== `/${access}/${secret}`) redirectToOwnAddress(copy, path);
  followGame(copy.id);

  if (screenName && !laterScreens) return waitingScreen(addressOf(copy));
  const screen = laterScreens?.ofAGame.get(screenName) ?? mainScreenOf(tableOnOpening);
  const draw = screen(screenArguments);
  return () => {
    const table = tableOf(copy.id);
    if (!table) return page("This game is no longer on this phone", null, allGamesButton());
    if (table.copy.score_hidden) return hiddenScorePage(table);
    const names = [table.setup, table.play.game.setup].flatMap((setup) => Object.values(setup.players));
    return saysBooks(table.copy) ? inBooks(draw(table), names) : draw(table);
  };
}

/**
 * The table screen, unless this is an event's game whose players have yet to draw for the deal.
 * @param {Table} table
 */
function mainScreenOf({ mayChange, sheet, play }) {
  const mustDrawDealer = mayChange && sheet.hosted?.dealer_drawn === false && !play.result.outcome;
  return mustDrawDealer ? seatsScreen : playScreen;
}

/**
 * Goes to the same screen, at the address by which this phone knows the game.
 * @param {Copy} copy
 * @param {string[]} path
 */
function redirectToOwnAddress(copy, path) {
  redirectTo([addressOf(copy), ...path.slice(2)].join("/"));
}

/**
 * Shown while a game that this phone does not have is fetched from the server.
 * @param {string[]} path
 * @returns {Screen}
 */
function fetchingScreen(path) {
  const [access, secret = ""] = path;
  const isStillHere = () => currentPath().join() === path.join();
  const opening = access === "game" ? openWithKey(thisPhone, secret) : openToWatch(thisPhone, secret);
  const request = trackRequest(opening);

  /** @param {string} id */
  function showGame(id) {
    const copy = getCopy(id);
    if (copy && isStillHere()) redirectToOwnAddress(copy, path);
  }

  /** @param {{ reason: string }} error */
  function retryIfUnreachable(error) {
    if (error.reason !== "unreachable") return;
    setTimeout(() => {
      if (isStillHere()) openScreen();
    }, RETRY_MS);
  }

  opening.then(showGame, retryIfUnreachable);
  return () => {
    if (!request.problem) return h("p.opening", null, "Opening the game…");
    const bar = [allGamesButton(), button("Try again", openScreen)];
    return page("This game cannot be opened", warning(request.problem), bar);
  };
}
