// The key pad for bids.
import { mayBidBlind } from "../../rules/scoring.js";
import { PARTNERS, teamOf } from "../../rules/seats.js";
import { bidText } from "../../rules/words.js";
import { button, inPairs } from "../parts.js";
import { bidderInQuestion, keyPad, question, TRICK_COUNTS } from "./pads.js";

/** @import { Setup } from "../../rules/game.js" */
/** @import { Bid, Hand } from "../../rules/hand.js" */
/** @import { Tally } from "../../rules/scoring.js" */
/** @import { Bidder, Team } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */

/**
 * Which keys are up. Where a team makes one bid, its pad also has keys for a blind bid and for who goes nil.
 * @typedef {"numbers" | "blind" | "nil"} BidKeys
 */

/**
 * @typedef {object} Bidding
 * @property {Setup} setup
 * @property {Hand} hand
 * @property {Record<Team, Tally>} tallies Before this hand.
 * @property {Bidder} bidder Who is asked.
 * @property {BidKeys} keys
 * @property {(keys: BidKeys) => void} showKeys
 * @property {(bidder: Bidder, bid?: Bid) => void} choose With no bid, it takes back a nil.
 */

/**
 * @param {Bidding} bidding
 * @param {Child} [extraKey] Takes the last place, unless the rules need that for a blind bid.
 */
export function bidPad(bidding, extraKey) {
  const { setup, bidder, keys } = bidding;
  const teamVerb = keys === "blind" ? " bid blind" : " bid";
  const words = [bidderInQuestion(setup, bidder), setup.rules.bidding ? teamVerb : " bids"];
  const heading = question(words, teamOf(bidder));
  if (keys === "nil") return [heading, whoGoesNil(bidding)];
  return [heading, keyPad("bids", nilKey(bidding), numberKeys(bidding), blindKey(bidding) ?? extraKey)];
}

/**
 * The kinds of nil that the rules and the score allow this bidder.
 * @param {Bidding} bidding
 */
function allowedNils({ setup, tallies, bidder }) {
  const { rules } = setup;
  const nils = [];
  if (rules.nil !== null) nils.push("nil");
  if (rules.blind_nil !== null && mayBidBlind(teamOf(bidder), tallies, rules.blind_nil_behind)) nils.push("blind-nil");
  return nils;
}

/** @param {Bidding} bidding */
function nilKey(bidding) {
  const { setup, bidder, keys, showKeys, choose } = bidding;
  const nils = allowedNils(bidding);
  if (setup.rules.bidding) return button("Nil", () => showKeys("nil"), { disabled: keys === "blind" || !nils.length });
  return button("Nil", () => choose(bidder, "nil"), { disabled: !nils.includes("nil") });
}

/** @param {Bidding} bidding */
function numberKeys({ setup, bidder, keys, choose }) {
  const { rules } = setup;
  const isBlindBid = keys === "blind";
  const leastForTeam = isBlindBid ? rules.blind_bid : rules.board;
  const least = rules.bidding ? (leastForTeam ?? 1) : 1;
  return TRICK_COUNTS.slice(1).map((tricks) => {
    const bid = isBlindBid ? `blind-${tricks}` : tricks;
    return button(tricks, () => choose(bidder, bid), { disabled: tricks < least });
  });
}

/**
 * Null if the rules have no blind bid that needs a key here.
 * @param {Bidding} bidding
 */
function blindKey(bidding) {
  const { setup, tallies, bidder, keys, showKeys, choose } = bidding;
  const { rules } = setup;
  if (keys === "blind") return button("Not blind", () => showKeys("numbers"), { class: "words" });
  if (rules.blind_bid) {
    const disabled = !mayBidBlind(teamOf(bidder), tallies, rules.blind_bid_behind);
    return button("Blind", () => showKeys("blind"), { class: "words", disabled });
  }
  if (rules.bidding || rules.blind_nil === null) return null;
  const disabled = !allowedNils(bidding).includes("blind-nil");
  return button("Blind nil", () => choose(bidder, "blind-nil"), { class: "words", disabled });
}

/** @param {Bidding} bidding */
function whoGoesNil(bidding) {
  const { setup, hand, bidder, showKeys, choose } = bidding;
  const choices = PARTNERS[teamOf(bidder)].map((seat) => {
    const name = setup.players[seat];
    if (hand.bids[seat]) return button(`${name}: no nil`, () => choose(seat));
    return allowedNils(bidding).map((bid) => button(`${name}: ${bidText(bid)}`, () => choose(seat, bid)));
  });
  const back = button("Back to the numbers", () => showKeys("numbers"));
  return inPairs(choices, back);
}
