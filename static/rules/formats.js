// The Alt. formats, and the bids that a sheet should question. The table may play a questioned bid all the same.
import { isNil, TRICKS, tricksBid } from "./hand.js";
import { PARTNERS, SEATS, teamOf } from "./seats.js";

/** @import { Hand } from "./hand.js" */
/** @import { Bidder } from "./seats.js" */
/** @import { Rules } from "./settings.js" */

/** @type {Record<string, string>} */
export const FORMAT_RULES = {
  mirrors: "Bid the spades you hold; none is nil.",
  whiz: "Bid the spades you hold, or nil.",
  suicide: "One partner in each team bids nil.",
  "bid-hearts": "Bid the hearts you hold.",
  "bid-3": "Everyone bids 3.",
  "4-or-nil": "Bid 4, or nil.",
};
export const NEEDS_NIL = ["mirrors", "whiz", "suicide", "4-or-nil"];

/**
 * Why the bid that `seat` has just added to `hand` looks wrong, if it does.
 * @type {(hand: Hand, seat: Bidder, rules: Rules) => string | null}
 */
export const doubtAbout = (hand, seat, rules) => {
  const contract = tricksBid(hand, teamOf(seat));
  const bid = hand.bids[seat];
  if (contract > TRICKS) return `That makes a contract of ${contract}, and there are only ${TRICKS} tricks.`;
  if (rules.alt === "bid-3" && bid !== 3) return "In this format everyone bids 3.";
  if (rules.alt === "4-or-nil" && bid !== 4 && !isNil(bid)) return "In this format a bid is 4 or nil.";
  if (rules.alt === "suicide") return suicideDoubt(hand, seat, rules);
  return ["mirrors", "whiz", "bid-hearts"].includes(rules.alt ?? "") ? suitCountDoubt(hand, rules) : null;
};

/** @type {(hand: Hand, seat: Bidder, rules: Rules) => string | null} */
const suicideDoubt = (hand, seat, rules) => {
  const [one, other] = PARTNERS[teamOf(seat)].map((partner) => hand.bids[partner]);
  if (one && other && isNil(one) === isNil(other)) return "In Suicide exactly one partner bids nil.";
  const bid = hand.bids[seat];
  if (rules.suicide_least && typeof bid === "number" && bid < rules.suicide_least) {
    return `The nil bidder's partner bids at least ${rules.suicide_least}.`;
  }
  return null;
};

/** @type {(hand: Hand, rules: Rules) => string | null} */
const suitCountDoubt = (hand, rules) => {
  const total = tricksBid(hand, "NS") + tricksBid(hand, "EW");
  const bids = Object.values(hand.bids);
  const nilHidesCards = rules.alt === "whiz" && bids.some(isNil);
  if (total > TRICKS || (total < TRICKS && bids.length === SEATS.length && !nilHidesCards)) {
    return `The bids add up to ${total}, but there are ${TRICKS} ${rules.alt === "bid-hearts" ? "hearts" : "spades"}.`;
  }
  return null;
};
