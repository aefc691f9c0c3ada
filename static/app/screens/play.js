// The table screen: the score, and one question at a time.
import { ruledHands } from "../../ledger/desk.js";
import { dealerNow, nextBidder, overlay } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { doubtAbout } from "../../rules/formats.js";
import { EMPTY_HAND, isNil } from "../../rules/hand.js";
import { biddingOrder } from "../../rules/seats.js";
import { last } from "../../rules/values.js";
import { bidText } from "../../rules/words.js";
import { mayWrite } from "../../sync/copy.js";
import { clockText } from "../clock.js";
import { h } from "../dom.js";
import { notices } from "../notices.js";
import { bidPad, nilPad, question, tricksPad } from "../pads.js";
import { button, warning } from "../parts.js";
import { deliveryStatus, gameWarnings } from "../status.js";
import { handHeading, teamCards } from "../teams.js";
import { gameOver } from "./over.js";

/** @import { Bid } from "../../rules/hand.js" */
/** @import { Seat } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {Record<string, string>} */
const UNDONE = { "nil-tricks": "tricks", correct: "correction", setup: "change" };

/** @type {TableScreen} */
export const playScreen = () => {
  /** Holds only for the step at which it was chosen. @type {{ step?: string, seat?: Seat, doubt?: [Bid, string], refusal?: string | null }} */
  let pending = {};

  /** @type {(table: Table, seat: Seat) => Child} */
  const askBid = (table, seat) => {
    const { play, setup } = table;
    /** @param {Bid} bid */
    const write = (bid) => {
      pending = { step: pending.step, refusal: table.write("bid", { hand: currentNumber(play), seat, bid }) };
    };
    /** @param {Bid} bid */
    const choose = (bid) => {
      const doubt = doubtAbout(overlay(play.current, { ...EMPTY_HAND, bids: { [seat]: bid } }), seat, setup.rules);
      if (doubt) pending.doubt = [bid, doubt];
      else write(bid);
    };
    const misdeal = button(".words", "Misdeal", () => table.open("misdeal"));
    if (!pending.doubt) return bidPad(setup, seat, choose, misdeal);
    const [bid, doubt] = pending.doubt;
    return h(
      "section.panel",
      null,
      question("", h("b", null, setup.players[seat]), ` bids ${bidText(bid)}?`),
      warning(doubt),
      button("", `Yes, write ${bidText(bid)}`, () => write(bid)),
      button(".main", "No, pick again", () => delete pending.doubt),
    );
  };

  return (table) => {
    const { play, sheet, copy, mayChange } = table;
    const step = last(sheet.steps)?.entry;
    if (pending.step !== step?.id) pending = { step: step?.id };
    const bidder = pending.seat ?? nextBidder(play);
    /** @param {Seat} seat */
    const choosePlayer = (seat) => {
      if (play.current.bids[seat]) table.open("hand", currentNumber(play), seat);
      else pending = { step: pending.step, seat };
    };
    const mayUndo =
      step && mayChange && !ruledHands(sheet.desk)[step.hand ?? 0] && !(sheet.desk && step.kind === "setup");
    const undo = () => table.write("undo", { target: step?.id });
    const asking = () => {
      if (play.result.outcome) return gameOver(table);
      if (!mayChange) return watching(table, bidder);
      return bidder ? askBid(table, bidder) : askTricks(table);
    };
    return h(
      "div.table",
      null,
      h("header", null, h("h1", null, handHeading(play)), h("b.clock", null, clockText(table)), deliveryStatus(copy)),
      teamCards(table, bidder, mayChange && !play.result.outcome ? choosePlayer : null),
      h("div.notices", null, gameWarnings(copy), warning(pending.refusal), notices(table)),
      h("div.asking", null, asking()),
      h(
        "nav.bar",
        null,
        table.hasPen &&
          button(".undo", step && mayUndo ? `Undo ${UNDONE[step.kind] ?? step.kind}` : "Undo", undo, {
            disabled: !mayUndo,
          }),
        button("", "Sheet", () => table.open("sheet")),
        sheet.desk && copy.key && button("", "Call host", () => table.open("call")),
        button("", "More", () => table.open("more")),
      ),
    );
  };
};

/** @param {Table} table */
function askTricks(table) {
  const { play, setup } = table;
  const { current } = play;
  const hand = currentNumber(play);
  const renege = button(".words.wide", "Renege", () => table.open("renege"));
  const seat = biddingOrder(dealerNow(play) ?? "N").find(
    (each) => isNil(current.bids[each]) && !(each in current.nil_tricks),
  );
  if (seat) return nilPad(setup, current, seat, (took) => table.write("nil-tricks", { hand, seat, took }), renege);
  return tricksPad(setup, current, (tricks) => table.write("tricks", { hand, tricks }), renege);
}

/** @type {(table: Table, bidder: Seat | null) => Child} */
const watching = (table, bidder) => {
  const { copy, setup } = table;
  const lostPen =
    mayWrite(copy) && copy.log.some((entry) => entry.phone === copy.phone && entry.kind !== "sign" && !entry.held);
  const asked =
    table.sheet.desk?.pen_asked_by === copy.phone && "The phone that keeps the score, or a host, has to agree.";
  const news = asked || (lostPen && "Another phone has taken over the score.");
  return h(
    "section.panel",
    null,
    question("", bidder ? [h("b", null, setup.players[bidder]), " bids"] : "The hand is being played"),
    warning(news) || h("p", null, "Another phone keeps the score."),
    button("", "Large scoreboard", () => table.open("board")),
    button("", "Keep score on this phone", () => table.open("pen")),
  );
};
