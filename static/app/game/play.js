// The table screen: the score, and one question at a time.

import { stepToUndo } from "../../ledger/changes.js";
import { ruledHands } from "../../ledger/hosted.js";
import { withCurrentRulings } from "../../ledger/orders.js";
import { dealerNow, nextBidder, rulesNow } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { doubtAbout } from "../../rules/formats.js";
import { isRedealDue } from "../../rules/hand.js";
import { houseRules } from "../../rules/house.js";
import { biddingOrder, teamOf } from "../../rules/seats.js";
import { keysOf } from "../../rules/values.js";
import { bidText } from "../../rules/words.js";
import { connection } from "../../sync/sender.js";
import { undoWouldLoseHand } from "../clock.js";
import { h } from "../dom.js";
import { laterScreens } from "../loading/later-screens.js";
import { button, mainButton, screenButton, warning } from "../parts.js";
import { bidPad } from "../views/bid-pad.js";
import { winnersBanner } from "../views/game-over.js";
import { notices } from "../views/notices.js";
import { bidderInQuestion, nilTricksPad, question, tricksPad } from "../views/pads.js";
import { recentHands } from "../views/recent-hands.js";
import { deliveryStatus, gameWarnings } from "../views/status.js";
import { scoreHeader, spokenResult, teamCards } from "../views/teams.js";
import { thisHandLine } from "../views/this-hand.js";
import { watchingPanel } from "../views/watching.js";
import { bidCellOf, handWith, lacksNilTricks } from "./hand-edits.js";

/** @import { Bid } from "../../rules/hand.js" */
/** @import { Bidder, Seat } from "../../rules/seats.js" */
/** @import { Table, TableScreen } from "../table.js" */
/** @import { BidKeys, Bidding } from "../views/bid-pad.js" */

/**
 * What the scorekeeper has chosen but not yet written. It is forgotten as soon as the sheet moves on.
 * @typedef {object} Pending
 * @property {string} [stepId] The sheet's last step when these were chosen.
 * @property {Bidder} [bidder] Someone who is bidding out of turn.
 * @property {BidKeys} [bidKeys]
 * @property {DoubtedBid} [doubt]
 * @property {boolean} [playOn] The table will play a hand whose bids are low enough for a new deal.
 * @property {string | null} [refusal] Why the last bid was not written.
 */

/**
 * An unlikely bid, waiting to be confirmed.
 * @typedef {{ bidder: Bidder, bid: Bid, text: string }} DoubtedBid
 */

/**
 * What Undo calls the kinds of entry whose own names are not the players' words.
 * @type {Record<string, string>}
 */
const UNDO_WORDS = {
  "nil-tricks": "tricks",
  correct: "correction",
  setup: "change",
  "trick-penalty": "renege",
  "put-in": "missed hand",
};

/** @type {TableScreen} */
export const playScreen = () => {
  /** @type {Pending} */
  let pending = {};

  /**
   * A tap on a player corrects their bid if it is written, and otherwise asks for it next.
   * @param {Table} table
   * @param {Seat} seat
   */
  function choosePlayer(table, seat) {
    const { play } = table;
    const { bids } = play.current;
    const bidder = rulesNow(play).bidding && !bids[seat] ? teamOf(seat) : seat;
    if (bids[bidder]) table.open("hand", currentNumber(play), bidCellOf(bidder));
    else pending = { stepId: pending.stepId, bidder };
  }

  /**
   * @param {Table} table
   * @param {Bidder} bidder
   * @param {Bid} bid
   */
  function writeBid(table, bidder, bid) {
    const refusal = table.write("bid", { hand: currentNumber(table.play), seat: bidder, bid });
    pending = { stepId: pending.stepId, refusal };
  }

  /**
   * @param {Table} table
   * @param {Bidder} asked
   */
  function askBid(table, asked) {
    const { play, setup } = table;
    /** @type {Bidding} */
    const bidding = {
      setup,
      hand: play.current,
      tallies: play.result.tallies,
      bidder: asked,
      keys: pending.bidKeys ?? "numbers",
      showKeys(keys) {
        pending.bidKeys = keys;
      },
      choose(bidder, bid) {
        // Taking back a nil is a correction.
        if (!bid) return table.open("hand", currentNumber(play), bidder);
        const text = doubtAbout(handWith(play.current, { bids: { [bidder]: bid } }), bidder, setup.rules);
        if (text) pending.doubt = { bidder, bid, text };
        else writeBid(table, bidder, bid);
      },
    };
    const misdealKey = button("Misdeal", () => table.open("misdeal"), { class: "words" });
    return bidPad(bidding, misdealKey);
  }

  /**
   * @param {Table} table
   * @param {DoubtedBid} doubt
   */
  function askToConfirm(table, { bidder, bid, text }) {
    return h("section.panel", null, [
      question([bidderInQuestion(table.setup, bidder), ` bids ${bidText(bid)}?`]),
      warning(text),
      button(`Yes, write ${bidText(bid)}`, () => writeBid(table, bidder, bid)),
      mainButton("No, pick again", () => {
        pending.doubt = undefined;
      }),
    ]);
  }

  /** @param {Table} table */
  function askRedeal(table) {
    const { play, setup } = table;
    const fields = { hand: currentNumber(play), count: play.current.redeals + 1 };
    return h("section.panel", null, [
      question("The bids are too low"),
      warning(houseRules(setup.rules).redeal_under),
      mainButton("Deal again", () => table.write("redeal", fields)),
      button("Play it anyway", () => {
        pending.playOn = true;
      }),
    ]);
  }

  /**
   * What fills the lower half of the screen.
   * @param {Table} table
   * @param {Bidder | null} bidder
   */
  function currentQuestion(table, bidder) {
    const { play } = table;
    const { current } = play;
    if (isWithdrawn(table)) {
      return warning("Stop: a host has withdrawn this game, and it does not count.");
    }
    if (play.result.outcome) return h("section.after", null, laterScreens?.afterGame(table) ?? "Opening…");
    if (!table.mayChange) return watchingPanel(table, bidder);
    if (pending.doubt && bidder) return askToConfirm(table, pending.doubt);
    if (bidder) return askBid(table, bidder);
    const isBeingPlayed = pending.playOn || keysOf(current.nil_tricks).length || keysOf(current.reneges).length;
    if (!isBeingPlayed && isRedealDue(current, rulesNow(play))) return askRedeal(table);
    return askTricks(table);
  }

  return (table) => {
    const { play, sheet, copy } = table;
    const stepId = stepToUndo(sheet)?.entry.id;
    if (pending.stepId !== stepId) pending = { stepId };
    const bidder = pending.bidder ?? nextBidder(play);
    const takesBids = table.mayChange && !play.result.outcome && !rulesNow(play).first_hand;
    const isOver = Boolean(play.result.outcome) && !isWithdrawn(table);
    return h(isOver ? "div.table.over" : "div.table.fitted", null, [
      scoreHeader(table, deliveryStatus(copy)),
      isOver ? winnersBanner(table) : teamCards(table, bidder, takesBids ? (seat) => choosePlayer(table, seat) : null),
      h("p.unseen", { role: "status" }, spokenResult(table)),
      !play.result.outcome && recentHands(table),
      h("div.notices", null, [
        gameWarnings(copy),
        warning(pending.refusal),
        notices(table),
        !play.result.outcome && thisHandLine(table),
      ]),
      h("div.asking", null, currentQuestion(table, bidder)),
      h("nav.bar", null, [
        table.hasPen && undoButton(table),
        screenButton(table, "Sheet", "sheet"),
        sheet.hosted && copy.key && screenButton(table, "Call host", "call"),
        screenButton(table, "More", "more"),
      ]),
    ]);
  };
};

/** @param {Table} table */
function isWithdrawn({ copy }) {
  return Boolean(connection.rooms.get(copy.id)?.withdrawn);
}

/**
 * Asks what each nil bidder took, and then how the tricks were split.
 * @param {Table} table
 */
function askTricks(table) {
  const { play, setup } = table;
  const { current } = withCurrentRulings(play, table.sheet.hosted);
  const hand = currentNumber(play);
  const renegeKey = button("Renege", () => table.open("renege"), { class: "words wide" });
  const nilSeat = biddingOrder(dealerNow(play) ?? "N").find((seat) => lacksNilTricks(current, seat));
  if (nilSeat) {
    /** @param {number} took */
    const writeNilTricks = (took) => table.write("nil-tricks", { hand, seat: nilSeat, took });
    return nilTricksPad(setup, current, nilSeat, writeNilTricks, renegeKey);
  }
  return tricksPad(setup, current, (tricks) => table.write("tricks", { hand, tricks }), renegeKey);
}

/** @param {Table} table */
function undoButton(table) {
  const entry = entryToUndo(table);
  if (!entry) return button("Undo", () => {}, { class: "undo", disabled: true });
  const what = UNDO_WORDS[entry.kind] ?? entry.kind;
  return button(`Undo ${what}`, () => table.write("undo", { target: entry.id }), { class: "undo" });
}

/**
 * The entry that Undo takes back, if this phone may.
 * @param {Table} table
 */
function entryToUndo(table) {
  const { sheet, mayChange } = table;
  const entry = stepToUndo(sheet)?.entry;
  if (!entry || !mayChange || undoWouldLoseHand(table)) return null;
  const isRuledOn = ruledHands(sheet.hosted)[entry.hand ?? 0];
  const isEventSeating = sheet.hosted && entry.kind === "setup";
  // Once time has stopped the game, such a hand is no longer on the screen.
  const { outcome, lines } = sheet.play.result;
  const isUncounted = outcome && (entry.hand ?? 0) > lines.length;
  return isRuledOn || isEventSeating || isUncounted ? null : entry;
}
