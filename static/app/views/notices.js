// The space between the score and the keys: whatever is most worth saying just now.

import { AWAY_MINUTES, awayNow } from "../../ledger/absences.js";
import { dealerNow, nextBidder, rulesNow } from "../../ledger/play.js";
import { currentNumber } from "../../ledger/sheet.js";
import { minutesUnused } from "../../ledger/timing.js";
import { FORMAT_RULES } from "../../rules/formats.js";
import { contractOf } from "../../rules/hand.js";
import { houseRules } from "../../rules/house.js";
import { BIG_BID, mayBidBlind } from "../../rules/scoring.js";
import { TEAMS, teamOf } from "../../rules/seats.js";
import { REMINDERS_IN_BIDDING, REMINDERS_IN_PLAY } from "../../rules/tables.js";
import { keysOf } from "../../rules/values.js";
import { countOf, handName, verdict } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, mayWrite } from "../../sync/copy.js";
import { connection } from "../../sync/sender.js";
import { updateCopy } from "../../sync/storage.js";
import { minutesAndSeconds, secondsUntil } from "../clock.js";
import { h } from "../dom.js";
import { isLastHand } from "../needs/endings.js";
import { button, groupedCode } from "../parts.js";
import { afterPaint } from "../router.js";
import { outOfReachText } from "./status.js";
import { tellsNeeds } from "./this-hand.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table } from "../table.js" */

/** Which rulings the notice last told of, and how many hands had been played when it first did. */
let firstShown = { news: "", hands: 0 };

/**
 * @param {Table} table
 * @returns {Child}
 */
export function notices(table) {
  const attention = needsAttention(table);
  const words = whoIsAway(table) ?? (attention ? null : hint(table));
  return [attention, h("p.hint", null, words), hostCallStatus(table) ?? outOfReachNotice(table)];
}

/** @param {Table} table */
function whoIsAway(table) {
  const absence = awayNow(table.sheet).find((away) => !away.substitute);
  if (!absence || table.play.result.outcome) return null;
  const seconds = secondsUntil(table, absence.at + AWAY_MINUTES * 60 * 1000);
  return `${table.setup.players[absence.seat]} is away: ${seconds ? minutesAndSeconds(seconds) : "a substitute is due"}`;
}

/**
 * A button that leads to something waiting to be read or answered.
 * @param {Table} table
 */
function needsAttention(table) {
  const { sheet, copy, hasPen } = table;
  const { hosted, conflicts } = sheet;
  /**
   * @param {string} label
   * @param {string} screen
   */
  const leadTo = (label, screen) => button(label, () => table.open(screen), { class: "warning" });

  if (hasNewRuling(table)) return leadTo("The host has ruled: read it", "rulings");
  if (hosted?.pen_asked_by && hasPen) return leadTo("Another phone asks to score", "pen");
  if (conflicts.length && mayWrite(copy)) {
    return leadTo(`${countOf(conflicts.length, "difference")} to look at`, "differences");
  }
  const isOwedTime = hasPen && minutesUnused(sheet) > 0 && !hosted?.accepted;
  if (isOwedTime) return leadTo("This game has time left: call a host to play on", "call");
  return null;
}

/**
 * A ruling is news until it is read, or the table has played a hand out since it came.
 * @param {Table} table
 */
function hasNewRuling({ sheet, copy, play }) {
  const rulings = sheet.hosted?.rulings.length ?? 0;
  if (rulings <= (copy.rulings_read ?? 0)) return false;
  const hands = play.game.hands.length;
  const news = `${copy.id} ${rulings}`;
  if (firstShown.news !== news) firstShown = { news, hands };
  if (hands <= firstShown.hands) return true;
  afterPaint(() => updateCopy(copy.id, (latest) => ({ ...latest, rulings_read: rulings })));
  return false;
}

/** @param {Table} table */
function hostCallStatus({ copy }) {
  const call = connection.rooms.get(copy.id)?.call;
  if (!call) return null;
  const text = call.answered_by ? `${call.answered_by} is coming.` : "The host has your call.";
  return h("p.warning", { role: "status" }, text);
}

/** @param {Table} table */
function outOfReachNotice(table) {
  const text = connection.lost && outOfReachText(table);
  return text && h("p.hint.lost", { role: "status" }, text);
}

/**
 * @param {Table} table
 * @returns {Child}
 */
function hint(table) {
  const { play, setup } = table;
  const { current, result, game } = play;
  const dealer = dealerNow(play);
  if (!dealer) return null;

  const hasBids = keysOf(current.bids).length > 0;
  if (current.misdeals && !hasBids) {
    const dealHasPassed = current.misdeals % (setup.rules.misdeals_lose_deal ?? 2) === 0;
    return `Misdeal. ${setup.players[dealer]} deals ${dealHasPassed ? "now" : "again"}.`;
  }
  if (result.tied_at && !hasBids && !game.hands.length && table.sheet.hosted) {
    return "Time ran out before any hand was written here. If you played on paper, take it to a host.";
  }
  if (result.tied_at && !hasBids) return verdict(setup, result)?.[0];
  const isSaidOverKeys = tellsNeeds(table) && nextBidder(play);
  if (game.time_called_after !== null && !result.tied_at) {
    if (!isLastHand(play)) return `Time is up. ${handName(setup, game.time_called_after)} is the last.`;
    if (!isSaidOverKeys) return "This is the last hand.";
  }
  return ordinaryHint(table);
}

/**
 * What to say when nothing unusual has happened.
 * @param {Table} table
 * @returns {Child}
 */
function ordinaryHint({ play, setup, copy, hasPen }) {
  const isBidding = Boolean(nextBidder(play));
  const isFirstBidding = hasPen && isBidding && !play.game.hands.length;
  const isFirstBid = isFirstBidding && !keysOf(play.current.bids).length;
  const code = isFirstBid && !IS_ALONE && !isAtHome(copy) && copy.code;
  const recoveryCode = code && h("span", null, "Recovery code ", groupedCode(code));
  const tipsByImportance = [
    houseRuleHint(play),
    isBidding && FORMAT_RULES[setup.rules.alt ?? ""],
    isFirstBidding && !recoveryCode && "Out of turn? Tap that player first.",
    connection.rooms.get(copy.id)?.no_kibitzers && "No kibitzers at this table.",
  ];
  return [recoveryCode, tipsByImportance.find(Boolean)];
}

/**
 * The house rule that bears on this moment. All of them are under Rules.
 * @param {Play} play
 */
function houseRuleHint(play) {
  const { current, result } = play;
  if (keysOf(current.reneges).length) return "A renege is noted. Tap the tricks as they were really taken.";
  const rules = rulesNow(play);
  const sentences = houseRules(rules);
  const bidder = nextBidder(play);
  if (bidder) {
    const team = teamOf(bidder);
    return [
      mayBidBlind(team, result.tallies, rules.blind_bid_behind) && sentences.blind_bid,
      mayBidBlind(team, result.tallies, rules.blind_nil_behind) && sentences.blind_nil_behind,
      ...REMINDERS_IN_BIDDING.map((key) => sentences[key]),
    ].find(Boolean);
  }
  const hasBigBid = TEAMS.some((team) => contractOf(current, team, rules) >= BIG_BID);
  const reminders = REMINDERS_IN_PLAY.map((key) => sentences[key]);
  return [
    play.game.hands.length + play.game.setup.paper_hands === 0 && sentences.first_hand_least,
    sentences.first_hand,
    hasBigBid && sentences.ten_for,
    currentNumber(play) < (rules.sets_from_hand ?? 0) && sentences.sets_from_hand,
    ...reminders,
  ].find(Boolean);
}
