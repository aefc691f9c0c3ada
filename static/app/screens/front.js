import { countOf } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, mayWrite, sheetOf } from "../../sync/copy.js";
import { checkRecentGames, connection } from "../../sync/sender.js";
import { allCopies } from "../../sync/storage.js";
import { h } from "../dom.js";
import { button, mainButton, menu, paragraph, warning } from "../parts.js";
import { goTo } from "../router.js";
import { lookForUpdate } from "../updates.js";
import { gameLink, gameRow } from "../views/game-link.js";
import { storageWarning } from "../views/status.js";

/** @import { Copy } from "../../sync/copy.js" */

const MOST_EARLIER_GAMES = 3;
const FORGETFUL =
  "Safari forgets this app and its games after 7 days unopened. To keep them, add it to the Home Screen.";

/** Says whether the only copy of the games is in a tab of an iPhone's browser. */
function isForgetful() {
  return IS_ALONE && Reflect.get(navigator, "standalone") === false;
}

export function frontScreen() {
  checkRecentGames();
  lookForUpdate();
  return () => {
    const copies = allCopies();
    const inPlay = copies.filter((copy) => sheetOf(copy)?.play.result.outcome === null).slice(0, 2);
    const earlier = copies.filter((copy) => !inPlay.includes(copy)).slice(0, MOST_EARLIER_GAMES);
    const spade = h("span", { "aria-hidden": "true" }, "♠\ufe0e ");
    const content = [
      storageWarning(),
      unsentGamesWarning(copies),
      inPlay.length > 0 && [h("h2.label", null, "In play"), inPlay.map(gameLink)],
      earlier.length > 0 && h("h2.label", null, "Earlier"),
      !copies.length && paragraph("Keep score of a game of Spades. It needs no account."),
      isForgetful() && paragraph(FORGETFUL),
      menu(
        earlier.map(gameRow),
        copies.length ? link("All games and records", "/games") : link("Save or move games", "/saved"),
        !IS_ALONE && !connection.lost && h("a", { href: "/room" }, "Pairings and standings"),
      ),
    ];
    return h("div.page.front", null, [
      h("h1", null, spade, "Spades Sheets"),
      h("div.scroll", null, content),
      h("nav.bar", null, [
        h(
          "div.stack",
          null,
          rematchButton(copies),
          mainButton("New game", () => goTo("/new")),
        ),
        !IS_ALONE && link("Join with a code", "/code"),
        link("Rules", "/rules"),
      ]),
    ]);
  };
}

/**
 * @param {string} label
 * @param {string} address
 */
function link(label, address) {
  return button(label, () => goTo(address));
}

/** @param {Copy[]} copies */
function unsentGamesWarning(copies) {
  const count = copies.filter((copy) => copy.outbox.length && !isAtHome(copy)).length;
  if (!count || IS_ALONE) return null;
  return warning(`${countOf(count, "game")} not yet received by the host. Keep this page open on the host's Wi-Fi.`);
}

/**
 * Offered if this phone's latest game is over, and was not part of an event.
 * @param {Copy[]} copies
 */
function rematchButton(copies) {
  const latest = copies.find(mayWrite);
  const sheet = latest && sheetOf(latest);
  if (!latest || !sheet?.play.result.outcome || sheet.hosted || latest.slip) return null;
  return link("Rematch: same players", `/again/${latest.id}`);
}
