// One game in a list of this phone's games.
import { unsignedTeams } from "../../ledger/signing.js";
import { otherTeam, TEAMS } from "../../rules/seats.js";
import { figure, teamName } from "../../rules/words.js";
import { isAtHome, sheetOf } from "../../sync/copy.js";
import { connection } from "../../sync/sender.js";
import { h } from "../dom.js";
import { bold } from "../parts.js";
import { addressOf } from "../table.js";
import { deliveryStatus, isSignedButUnsent } from "./status.js";
import { handHeading } from "./teams.js";

/** @import { Sheet } from "../../ledger/sheet.js" */
/** @import { Copy } from "../../sync/copy.js" */

/**
 * A card, with the score large.
 * @param {Copy} copy
 */
export function gameLink(copy) {
  const sheet = sheetOf(copy);
  if (!sheet) return null;
  const { game, result } = sheet.play;
  const scores = TEAMS.map((team) => {
    const total = !copy.score_hidden && bold(figure(result.tallies[team].score));
    return h(`span.${team}`, null, teamName(game.setup, team), " ", total);
  });
  return h("a.game", { href: `#${addressOf(copy)}` }, scores, details(copy, sheet));
}

/**
 * A row of a menu, which says who won.
 * @param {Copy} copy
 */
export function gameRow(copy) {
  const sheet = sheetOf(copy);
  if (!sheet) return null;
  const { game, result } = sheet.play;
  const winner = !copy.score_hidden && result.outcome?.winner;
  const teams = winner ? [winner, otherTeam(winner)] : TEAMS;
  const [first, second] = teams.map((team) => teamName(game.setup, team));
  const names = h("span", null, winner ? [bold(first), " beat "] : `${first} against `, second, " ");
  const scores = !copy.score_hidden && teams.map((team) => figure(result.tallies[team].score)).join(" to ");
  return h("a", { href: `#${addressOf(copy)}` }, names, details(copy, sheet, scores));
}

/**
 * @param {Copy} copy
 * @param {Sheet} sheet
 * @param {string | false} [scores]
 */
function details(copy, sheet, scores) {
  const day = new Date(sheet.started_at).toLocaleDateString([], { month: "short", day: "numeric" });
  const occasion = sheet.hosted?.round ?? copy.slip?.round ?? day;
  const progress = copy.score_hidden ? "No kibitzers" : progressText(sheet, isAtHome(copy));
  const facts = [occasion, scores, progress].filter(Boolean).join(" · ");
  const delivery = !isAtHome(copy) && deliveryStatus(copy);
  const alarm = connection.refusals.get(copy.id) ?? (isSignedButUnsent(copy) && "Signed, but not yet received");
  return [h("small.state", null, `${facts} `, delivery), alarm && h("b.warning", null, alarm)];
}

/**
 * @param {Sheet} sheet
 * @param {boolean} atHome
 */
function progressText(sheet, atHome) {
  if (!sheet.play.result.outcome) return handHeading(sheet.play);
  if (!unsignedTeams(sheet).length) return "Signed";
  return atHome ? "" : "Over, not signed";
}
