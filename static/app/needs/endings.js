// How the hand in play could end the game. Every answer comes from scoring a possible hand by the game's own rules.
import { rulesNow } from "../../ledger/play.js";
import { addHand } from "../../rules/game.js";
import { bidsDue, isNil, TRICKS, trickRange, tricksBid } from "../../rules/hand.js";
import { SEATS, TEAMS, teamOf } from "../../rules/seats.js";
import { keyed, sum } from "../../rules/values.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Hand } from "../../rules/hand.js" */
/** @import { Seat, Team } from "../../rules/seats.js" */

/**
 * What a finished hand does to the game: a team wins, it is tied, or play goes on.
 * @typedef {Team | "tie" | "on"} Fate
 */

/**
 * The fate of each possible count of the first team's tricks. It is "open" where what a nil bidder takes decides.
 * @typedef {Map<number, Fate | "open">} Fates
 */

const HIGHEST_ORDINARY_BID = 8;
// A nil that fails seldom takes more.
const MOST_ORDINARY_NIL_TRICKS = 4;

/**
 * The nil bidders whose tricks are not written yet.
 * @param {Hand} hand
 */
export function openNils(hand) {
  return SEATS.filter((seat) => isNil(hand.bids[seat]) && !(seat in hand.nil_tricks));
}

/**
 * Every way that the hand can go, once its bids are in. With no open nil, all of them are under `nilsMade`.
 * @param {Play} play
 * @returns {{ nilsMade: Fates, nilFailed: Fates, mayEnd: boolean }} `mayEnd` leaves out a nil that takes a great many.
 */
export function fatesOf(play) {
  const seats = openNils(play.current);
  const nilsMade = new Map();
  const nilFailed = new Map();
  let mayEnd = false;
  for (const hand of withNilsCounted(play.current, seats)) {
    const fates = seats.some((seat) => hand.nil_tricks[seat]) ? nilFailed : nilsMade;
    const isOrdinary = seats.every((seat) => (hand.nil_tricks[seat] ?? 0) <= MOST_ORDINARY_NIL_TRICKS);
    const [least, most] = trickRange(hand, "NS");
    for (let took = least; took <= most; took++) {
      const earlier = fates.get(took);
      if (earlier === "open" && mayEnd) continue;
      const fate = fateOf(play, hand, took);
      if (isOrdinary && fate !== "on") mayEnd = true;
      fates.set(took, earlier && earlier !== fate ? "open" : fate);
    }
  }
  return { nilsMade, nilFailed, mayEnd };
}

/**
 * The hand with each set of counts that these nil bidders could take.
 * @param {Hand} hand
 * @param {Seat[]} seats
 * @returns {Hand[]}
 */
function withNilsCounted(hand, [seat, ...laterSeats]) {
  if (!seat) return [hand];
  const tricksLeft = TRICKS - sum(Object.values(hand.nil_tricks));
  const hands = [];
  for (let took = 0; took <= tricksLeft; took++) {
    hands.push(...withNilsCounted({ ...hand, nil_tricks: { ...hand.nil_tricks, [seat]: took } }, laterSeats));
  }
  return hands;
}

/**
 * @param {Play} play
 * @param {Hand} hand
 * @param {number} took The first team's tricks.
 * @returns {Fate}
 */
function fateOf({ result, game }, hand, took) {
  const after = addHand(result, { ...hand, tricks: { NS: took, EW: TRICKS - took } }, game);
  return after.outcome?.winner ?? (after.tied_at ? "tie" : "on");
}

/**
 * Whether the game ends with this hand, unless it is then tied.
 * @param {Play} play
 */
export function isLastHand({ game, result }) {
  const { rules, paper_hands } = game.setup;
  const number = result.lines.length + 1;
  const isAtHandLimit = rules.hands !== null && paper_hands + number >= rules.hands;
  const isAtTimeLimit = game.time_called_after !== null && number >= game.time_called_after;
  return Boolean(result.tied_at) || isAtHandLimit || isAtTimeLimit;
}

/**
 * While bids are still due: whether an ordinary result would end the game. That is a team bidding up to 8, and
 * making it or being set by one. Nils and higher bids count once they are bid. Otherwise almost every hand could.
 * @param {Play} play
 */
export function isEndInReach(play) {
  return TEAMS.some((team) => {
    const hand = withBoldestBid(play, team, HIGHEST_ORDINARY_BID);
    const counted = { ...hand, nil_tricks: keyed(openNils(hand), () => 0) };
    const [least, most] = trickRange(counted, "NS");
    const bid = tricksBid(hand, team);
    const splits = [bid - 1, bid].map((took) => (team === "NS" ? took : TRICKS - took));
    return splits.some((took) => fateOf(play, counted, Math.min(most, Math.max(least, took))) !== "on");
  });
}

/**
 * The hand in play with its bidding finished: this team's raised to `most`, and the other's as low as can be.
 * @param {Play} play
 * @param {Team} team
 * @param {number} most
 */
function withBoldestBid(play, team, most) {
  const due = bidsDue(play.current, rulesNow(play));
  const hand = { ...play.current, bids: { ...play.current.bids } };
  for (const bidder of due) hand.bids[bidder] = 1;
  const boldBidder = due.find((bidder) => teamOf(bidder) === team);
  if (boldBidder) hand.bids[boldBidder] = 1 + Math.max(0, most - tricksBid(hand, team));
  return hand;
}
