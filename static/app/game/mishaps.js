// Misdeal, renege and misbid. Each screen says what it will do before it does it.
import { dealerNow, nextBidder } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { houseRules } from "../../rules/house.js";
import { PARTNERS, TEAMS, teamOf } from "../../rules/seats.js";
import { keysOf, last } from "../../rules/values.js";
import { verdict } from "../../rules/words.js";
import { h } from "../dom.js";
import { backToGameButton, button, inPairs, mainButton, page, paragraph, warning } from "../parts.js";
import { writeAndReturn } from "../table.js";
import { explainedScore } from "../views/rows.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Setup } from "../../rules/game.js" */
/** @import { Seat } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @typedef {"renege" | "misbid"} Offence */

const OFFENCE_WORDS = {
  renege: {
    title: "Who reneged?",
    advice: "A wrong card put right before anyone plays to the next trick is only a renounce, and costs nothing.",
  },
  misbid: {
    title: "Who misbid?",
    advice: "This is for a misbid found in play. One found during the bidding may just be corrected.",
  },
};

/** @type {TableScreen} */
export const misdealScreen = () => (table) => {
  const { play, setup } = table;
  const fields = { hand: currentNumber(play), count: play.current.misdeals + 1 };
  const preview = table.preview("misdeal", fields);
  const dealer = dealerName(setup, play);
  const nextDealer = dealerName(setup, preview.sheet.play);
  const dealPasses = nextDealer !== dealer;
  const effect = dealPasses ? `${dealer} loses the deal, so ${nextDealer} deals.` : `${dealer} deals again.`;
  const hasBids = keysOf(play.current.bids).length > 0;
  const content = [
    paragraph("A card was exposed, or the deal came out uneven. A poor hand is no misdeal."),
    warning(preview.refusal) || h("p.effect", null, effect, hasBids && " The bids so far are struck out."),
  ];
  const record = mainButton("Record the misdeal", () => writeAndReturn(table, "misdeal", fields));
  return page("Misdeal", content, backToGameButton(table), !preview.refusal && record);
};

/**
 * @param {Setup} setup
 * @param {Play} play
 */
function dealerName(setup, play) {
  const seat = dealerNow(play);
  return seat && setup.players[seat];
}

/** @type {TableScreen} */
export const renegeScreen = () => offenceScreen("renege");

/** @type {TableScreen} */
export const misbidScreen = () => offenceScreen("misbid");

/**
 * @param {Offence} offence
 * @returns {(table: Table) => Child}
 */
function offenceScreen(offence) {
  const { title, advice } = OFFENCE_WORDS[offence];
  /** @type {Seat | null} */
  let offender = null;

  return (table) => {
    const back = backToGameButton(table);
    if (nextBidder(table.play)) {
      return page(title, warning("Write all the bids first: the penalty is worked out from them."), back);
    }

    /** @param {Seat} seat */
    function playerButton(seat) {
      const choose = () => {
        offender = seat;
      };
      const props = { class: `${teamOf(seat)} whole`, "aria-pressed": String(seat === offender) };
      return button(table.setup.players[seat], choose, props);
    }

    const players = TEAMS.map((team) => PARTNERS[team].map(playerButton));
    const chosen = offender && penalty(table, offence, offender);
    return page(title, [inPairs(players), chosen?.effect, paragraph(advice)], back, chosen?.record);
  };
}

/**
 * What the offence will cost, and the button that records it.
 * @param {Table} table
 * @param {Offence} offence
 * @param {Seat} seat
 * @returns {{ effect: Child, record?: Child }}
 */
function penalty(table, offence, seat) {
  const { setup } = table;
  const fields = { hand: currentNumber(table.play), seat };
  const preview = table.preview(offence, fields);
  const { game, result } = preview.sheet.play;
  const forfeitsGame = result.outcome?.ended_by === "reneges";
  if (offence === "renege" && setup.rules.renege_tricks && !forfeitsGame) return trickPenalty(table, seat);

  const hand = last(game.hands);
  const line = last(result.lines);
  if (preview.refusal || !hand || !line) return { effect: warning(preview.refusal) };
  const decidesGame = result.outcome?.decided_by === "rule";
  const scores = TEAMS.map((team) => explainedScore(setup, hand, team, line));
  return {
    effect: [decidesGame && warning(verdict(setup, result)?.join(". ")), scores],
    record: mainButton(`Score the ${offence}`, () => writeAndReturn(table, offence, fields)),
  };
}

/**
 * For the house rule by which a renege costs tricks, and the hand is played on.
 * @param {Table} table
 * @param {Seat} seat
 */
function trickPenalty(table, seat) {
  const { play, setup } = table;
  const renegesSoFar = play.current.reneges[teamOf(seat)] ?? 0;
  const fields = { hand: currentNumber(play), seat, count: renegesSoFar + 1 };
  const sentences = houseRules(setup.rules);
  return {
    effect: h("p.effect", null, sentences.renege_tricks, " ", sentences.reneges_lose),
    record: mainButton("Record the renege", () => writeAndReturn(table, "trick-penalty", fields)),
  };
}
