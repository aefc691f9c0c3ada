// The table screen: the score, and one question at a time.
import { dealerNow, nextBidder, overlay } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { doubtAbout, FORMAT_RULES } from "../../rules/formats.js";
import { EMPTY_HAND, isNil } from "../../rules/hand.js";
import { biddingOrder } from "../../rules/seats.js";
import { keysOf, last } from "../../rules/values.js";
import { bidText, countOf, verdict } from "../../rules/words.js";
import { mayWrite } from "../../sync/copy.js";
import { contact } from "../../sync/courier.js";
import { clockText } from "../clock.js";
import { h } from "../dom.js";
import { bidPad, nilPad, question, tricksPad } from "../pads.js";
import { button, groupedCode, warning } from "../parts.js";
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
      teamCards(play, bidder, mayChange && !play.result.outcome ? choosePlayer : null),
      h("div.notices", null, gameWarnings(copy), warning(pending.refusal), notices(table)),
      h("div.asking", null, asking()),
      h(
        "nav.bar",
        null,
        table.hasPen &&
          button(".undo", step && mayChange ? `Undo ${UNDONE[step.kind] ?? step.kind}` : "Undo", undo, {
            disabled: !step || !mayChange,
          }),
        button("", "Sheet", () => table.open("sheet")),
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
  const lostPen = mayWrite(copy) && copy.log.some((entry) => entry.phone === copy.phone && entry.kind !== "sign");
  return h(
    "section.panel",
    null,
    question("", bidder ? [h("b", null, setup.players[bidder]), " bids"] : "The hand is being played"),
    lostPen ? warning("Another phone has taken over the score.") : h("p", null, "Another phone keeps the score."),
    button("", "Large scoreboard", () => table.open("board")),
    button("", "Keep score on this phone", () => table.open("pen")),
  );
};

/** @param {Table} table */
function notices(table) {
  const { conflicts } = table.sheet;
  if (conflicts.length && mayWrite(table.copy)) {
    return button(".warning", `${countOf(conflicts.length, "difference")} to look at`, () => table.open("differences"));
  }
  const advice = table.hasPen ? ". Carry on." : ": this may be old.";
  const lost = contact.lost && `Host out of reach${table.play.result.outcome ? "." : advice}`;
  return [h("p.hint", null, hint(table)), lost && h("p.hint.lost", { role: "status" }, lost)];
}

/** The one thing most worth saying just now. @type {(table: Table) => Child} */
const hint = ({ play, setup, sheet, copy, hasPen }) => {
  const { current, result, game } = play;
  const dealer = dealerNow(play);
  const bids = keysOf(current.bids).length;
  if (!dealer) return null;
  if (current.misdeals && !bids) {
    return `Misdeal. ${setup.players[dealer]} deals${current.misdeals % 2 ? " again" : " now"}.`;
  }
  if (result.tied_at && !bids) return verdict(setup, result)?.[0];
  if (game.time_called_after !== null && !result.tied_at) return "This is the last hand.";
  const code = hasPen && !sheet.steps.length && copy.code;
  return [
    code && h("span", null, "Recovery code ", groupedCode(code)),
    bids < 4 && FORMAT_RULES[setup.rules.alt ?? ""],
  ];
};
