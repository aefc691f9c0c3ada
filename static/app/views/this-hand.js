// The line over the keys: how much has been bid, and what each team needs if this hand could end the game.
import { withCurrentRulings } from "../../ledger/orders.js";
import { nextBidder, rulesNow } from "../../ledger/play.js";
import { contractOf, tricksBid } from "../../rules/hand.js";
import { TEAMS } from "../../rules/seats.js";
import { sum } from "../../rules/values.js";
import { h } from "../dom.js";
import { whatIsNeeded } from "../needs/sentences.js";
import { bold } from "../parts.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Table } from "../table.js" */

// With nils there are hundreds of results to score, and the screen is drawn again at every poll and tick of the clock.
let remembered = { question: "", answer: "" };

/** @param {Table} table */
export function thisHandLine(table) {
  const needs = tellsNeeds(table) && neededNow(table);
  return h(needs ? "p.this-hand.telling" : "p.this-hand", null, needs && `${needs} `, totalBid(table.play));
}

/**
 * A host can switch it off. A phone that only watches an event's game is not told of the switch, so it says nothing.
 * @param {Table} table
 */
export function tellsNeeds({ sheet, copy }) {
  return !sheet.hosted || (Boolean(copy.key) && !copy.needs_hidden);
}

/** @param {Table} table */
function neededNow(table) {
  const { setup } = table;
  const play = withCurrentRulings(table.play, table.sheet.hosted);
  const { game, result, current } = play;
  const question = JSON.stringify([setup, game, result.tied_at, current]);
  if (question !== remembered.question) remembered = { question, answer: whatIsNeeded(play, setup) };
  return remembered.answer;
}

/**
 * A bid under the board is raised to it only once the bidding is over.
 * @param {Play} play
 */
function totalBid(play) {
  const rules = rulesNow(play);
  if (rules.first_hand) return null;
  const isBidding = Boolean(nextBidder(play));
  const bids = TEAMS.map((team) => (isBidding ? tricksBid(play.current, team) : contractOf(play.current, team, rules)));
  if (isBidding && !sum(bids)) return null;
  return h("span", null, bold(sum(bids)), isBidding ? " bid so far." : " bid in all.");
}
