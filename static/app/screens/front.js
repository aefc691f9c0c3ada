import { countOf } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, mayWrite, sheetOf } from "../../sync/copy.js";
import { checkRecentGames, connection } from "../../sync/sender.js";
import { allCopies } from "../../sync/storage.js";
import { h } from "../dom.js";
import { records } from "../home/records.js";
import { button, fold, inPairs, paragraph, warning } from "../parts.js";
import { goTo } from "../router.js";
import { startRematch } from "../setup/draft.js";
import { lookForUpdate } from "../updates.js";
import { gameLink } from "../views/game-link.js";
import { storageWarning } from "../views/status.js";

/** @import { Copy } from "../../sync/copy.js" */

export function frontScreen() {
  checkRecentGames();
  lookForUpdate();
  return () => {
    const copies = allCopies();
    const inPlay = copies.filter((copy) => mayWrite(copy) && sheetOf(copy)?.play.result.outcome === null).slice(0, 1);
    const others = copies.filter((copy) => !inPlay.includes(copy));
    const spade = h("span", { "aria-hidden": "true" }, "♠\ufe0e ");
    const join = button("Join with a code", () => goTo("/code"));
    const rules = button("Rules", () => goTo("/rules"));
    return h("div.front", null, [
      h("h1", null, spade, "Spades Sheets"),
      storageWarning(),
      unsentGamesWarning(copies),
      inPlay.length > 0 && [h("h2", null, "In play"), inPlay.map(gameLink)],
      button("New game", () => goTo("/new"), { class: "main large" }),
      rematchButton(copies),
      IS_ALONE ? rules : inPairs(join, rules),
      !IS_ALONE && !connection.lost && h("a.button", { href: "/room" }, "Pairings and standings"),
      (others.length > 0 || !copies.length) && h("h2", null, "Games on this phone"),
      recordsFold(copies),
      copies.length ? others.map(gameLink) : paragraph("None yet. Start a new game: it needs no account."),
      button("Save or move games", () => goTo("/saved")),
    ]);
  };
}

/** @param {Copy[]} copies */
function recordsFold(copies) {
  const tables = records(copies);
  return tables && fold("Wins and losses", h("div.stack", null, tables));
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
  if (!sheet?.play.result.outcome || sheet.hosted || latest?.slip) return null;
  return button("Rematch: same players", () => startRematch(sheet.play.game.setup));
}
