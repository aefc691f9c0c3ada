// Putting in a hand that was played but never written, as when a phone died before sending it.
import { LEAST_MISSED_ID, MOST_MISSED_ID } from "../../ledger/hand_ids.js";
import { describeInsertion, placesForMissedHand } from "../../ledger/missed_hand.js";
import { doubtAbout } from "../../rules/formats.js";
import { rulesInHand } from "../../rules/game.js";
import { writeHand } from "../../rules/gamefile.js";
import { bidsDue, EMPTY_HAND } from "../../rules/hand.js";
import { leftOf, TEAMS } from "../../rules/seats.js";
import { keyed, keysOf, last } from "../../rules/values.js";
import { handName } from "../../rules/words.js";
import { mayPlayOn } from "../clock.js";
import { h } from "../dom.js";
import { backToGameButton, button, mainButton, page, paragraph, screenButton, warning } from "../parts.js";
import { bidPad } from "../views/bid-pad.js";
import { handRows } from "../views/rows.js";
import { askEarlyEnding, askNumber } from "./correction.js";
import { handWith, handWithBid, handWithoutNil, missingCell } from "./hand-edits.js";

/** @import { Hand } from "../../rules/hand.js" */
/** @import { Bidder } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */
/** @import { BidKeys } from "../views/bid-pad.js" */

const TITLE = "Put in a missed hand";
const NOT_NOW = "Only the scorekeeper can, and only before the sheet is signed.";

/** @type {TableScreen} */
export const missedHandScreen = ([digits]) => {
  const number = Number(digits);
  const drawQuestions = questionsScreen(number);
  return (table) => {
    if (!table.mayChange) return page(TITLE, warning(NOT_NOW), backToGameButton(table));
    return number ? drawQuestions(table) : askPlace(table);
  };
};

/**
 * Makes the entry that puts a hand in above the one in this row.
 * @param {number} before
 * @param {Hand} hand
 * @param {string} [settles] The difference that the hand comes from.
 */
export function puttingIn(before, hand, settles) {
  const hand_id = LEAST_MISSED_ID + Math.floor(Math.random() * (MOST_MISSED_ID - LEAST_MISSED_ID));
  return { kind: "put-in", fields: { before, hand_id, to: writeHand(hand), settles: settles ?? null } };
}

/** @param {Table} table */
function askPlace(table) {
  const places = placesForMissedHand(table.sheet).map((number) => [
    screenButton(table, `Before ${handName(table.setup, number).toLowerCase()}`, "missed", number),
    handRows(table, [number]),
  ]);
  return page(TITLE, [paragraph("Where was it played?"), places, ifPlayedLast(table)], backToGameButton(table));
}

/**
 * A hand that came after all the written ones is not put in, but written in the usual way.
 * @param {Table} table
 */
function ifPlayedLast(table) {
  const { outcome } = table.play.result;
  if (!outcome) return paragraph("After these? Go back to the game, and write it as the next hand.");
  if (outcome.ended_by !== "time") return null;
  if (!mayPlayOn(table)) return paragraph("After these, and before time was up? Ask a host to type it in.");
  const advice = paragraph("After these? Play on, write it, and record the time call again.");
  return [advice, screenButton(table, "Play on past the time", "play-on")];
}

/**
 * Asks for the hand's bids and tricks. Nothing is written until all are known.
 * @param {number} number
 * @returns {(table: Table) => Child}
 */
function questionsScreen(number) {
  /**
   * The hand after each answer so far.
   * @type {Hand[]}
   */
  const drafts = [];
  /** @type {BidKeys} */
  let bidKeys = "numbers";
  let endedEarly = false;

  /** @param {Hand} hand */
  function answer(hand) {
    drafts.push(hand);
    bidKeys = "numbers";
    endedEarly = false;
  }

  function stepBack() {
    if (!endedEarly) drafts.pop();
    endedEarly = false;
  }

  /**
   * @param {Table} table
   * @param {Hand} hand
   * @param {Bidder} bidder
   */
  function askBid({ setup, play }, hand, bidder) {
    const lineBefore = play.result.lines[number - 2];
    return bidPad({
      setup,
      hand,
      tallies: keyed(TEAMS, (team) => lineBefore?.teams[team].after ?? setup.start[team]),
      bidder,
      keys: bidKeys,
      showKeys(keys) {
        bidKeys = keys;
      },
      choose(chosen, bid) {
        answer(bid ? handWithBid(hand, chosen, bid) : handWithoutNil(hand, chosen));
      },
    });
  }

  /**
   * @param {Table} table
   * @param {Hand} hand
   */
  function ask(table, hand) {
    const { setup, play } = table;
    const rules = rulesInHand(setup, number);
    const lineBefore = play.result.lines[number - 2];
    const [bidder] = bidsDue(hand, rules, lineBefore ? leftOf(lineBefore.dealer) : setup.first_dealer);
    if (bidder) return askBid(table, hand, bidder);
    if (endedEarly) return askEarlyEnding(setup, (values) => answer(handWith(hand, values)));
    return askNumber(setup, hand, missingCell(hand, rules), answer);
  }

  return (table) => {
    const hand = last(drafts) ?? EMPTY_HAND;
    const rules = rulesInHand(table.setup, number);
    const back = drafts.length ? button("Back", stepBack) : screenButton(table, "Back", "missed");
    if (!missingCell(hand, rules)) return confirmation(table, number, hand, back);
    const mayEndEarly = !endedEarly && !bidsDue(hand, rules).length;
    const earlyButton = button("It ended early", () => {
      endedEarly = true;
    });
    const title = `The missed ${handName(table.setup, number).toLowerCase()}`;
    return page(title, h("div.asking", null, ask(table, hand)), back, mayEndEarly && earlyButton);
  };
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {Hand} missed
 * @param {Child} back
 */
function confirmation(table, number, missed, back) {
  const deeds = [puttingIn(number, missed)];
  const { sheet, refusal } = table.previewAll(deeds);
  if (refusal) return page(TITLE, warning(refusal), back);

  function putIn() {
    if (!table.writeAll(deeds)) table.open();
  }
  const rules = rulesInHand(table.setup, number);
  const doubt = keysOf(missed.bids)
    .map((bidder) => doubtAbout(missed, bidder, rules))
    .find(Boolean);
  const row = handRows({ ...table, sheet: { ...sheet, struck: [] }, play: sheet.play }, [number]);
  const lines = describeInsertion(table.sheet, sheet, number).map((line) => paragraph(line));
  return page(TITLE, [row, warning(doubt), lines], back, mainButton("Put it in", putIn));
}
