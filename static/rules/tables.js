// Generated from sheets/rules by `python -m scripts.twin_tables`. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all assist/source/organizeImports: generated

/**
 * @typedef {(
 *   | "forfeit"
 *   | "disqualification"
 * )} HostEndingKind
 */

/**
 * @typedef {(
 *   | "sets"
 *   | "sets-in-a-row"
 *   | "reneges"
 *   | "boston"
 *   | "first-hand"
 * )} Loss
 */

/**
 * @typedef {(
 *   | "target"
 *   | "floor"
 *   | "lead"
 *   | "hands"
 *   | "time"
 *   | "paper"
 *   | "both-lost"
 *   | "sets"
 *   | "sets-in-a-row"
 *   | "reneges"
 *   | "boston"
 *   | "first-hand"
 *   | "forfeit"
 *   | "disqualification"
 * )} Ending
 */

/**
 * @typedef {(
 *   | "score"
 *   | "bags"
 *   | "extra-hand"
 *   | "rule"
 *   | "host"
 * )} Decider
 */

/**
 * @typedef {(
 *   | "with"
 *   | "without"
 *   | "under"
 *   | "at-least"
 *   | "at-most-twice"
 * )} Relation
 */

/**
 * Null switches a rule off.
 * @typedef {object} Rules
 * @property {number | null} target
 * @property {number | null} floor
 * @property {number | null} lead
 * @property {number | null} hands
 * @property {number | null} minutes
 * @property {"finish-hand" | "stop"} time_called
 * @property {"total" | "carried" | null} tiebreak_bags
 * @property {"minus-bid" | "zero"} set
 * @property {number} bag_points
 * @property {number | null} bag_limit
 * @property {number} bag_penalty
 * @property {number | null} nil
 * @property {number | null} blind_nil
 * @property {"bags" | "helps-partner" | "ignored"} failed_nil
 * @property {"mirrors" | "whiz" | "suicide" | "bid-hearts" | "bid-3" | "4-or-nil" | null} alt
 * @property {number | null} suicide_least
 * @property {"set" | "zero"} misbid
 * @property {"team" | null} bidding
 * @property {number | null} board
 * @property {number | null} ten_for
 * @property {number | null} ten_set
 * @property {number | null} sets_lose
 * @property {number | null} sets_in_a_row
 * @property {number | null} renege_tricks
 * @property {number | null} reneges_lose
 * @property {number | null} blind_bid
 * @property {number | null} blind_bid_behind
 * @property {number | null} blind_nil_behind
 * @property {"bids-itself" | null} first_hand
 * @property {"wins" | "wins-if-bid" | null} boston
 * @property {number | null} boston_points
 * @property {number | null} redeal_under
 * @property {number | null} boston_bid
 * @property {number | null} sets_from_hand
 * @property {number | null} first_hand_least
 * @property {"nobody" | null} renege_tricks_to
 * @property {number | null} misdeals_lose_deal
 * @property {"double" | null} blind_bid_set
 */

/** @import { Contradiction, Setting } from "./settings.js" */

/** @satisfies {Record<string, Setting>} */
export const BOOK_SETTINGS = {
  "target": {
    "label": "Ends at a score of",
    "standing": "book",
    "off": "no target",
    "span": [
      1,
      100000
    ]
  },
  "floor": {
    "label": "Ends at a score as low as",
    "standing": "book",
    "off": "no floor",
    "span": [
      -100000,
      0
    ]
  },
  "lead": {
    "label": "Ends at a lead of",
    "standing": "book",
    "off": "no limit",
    "span": [
      1,
      100000
    ]
  },
  "hands": {
    "label": "Hands in a game",
    "standing": "book",
    "off": "no limit",
    "span": [
      1,
      200
    ]
  },
  "minutes": {
    "label": "Time limit in minutes",
    "standing": "book",
    "off": "no limit",
    "span": [
      1,
      1440
    ]
  },
  "time_called": {
    "label": "When time is called",
    "standing": "ours",
    "choices": {
      "finish-hand": "finish the hand",
      "stop": "stop at once"
    }
  },
  "tiebreak_bags": {
    "label": "Bags that break a tie",
    "standing": "ours",
    "off": "none: another hand is played",
    "choices": {
      "total": "all bags taken",
      "carried": "bags carried"
    }
  },
  "set": {
    "label": "A set scores",
    "standing": "usual",
    "choices": {
      "minus-bid": "minus 10 a trick bid",
      "zero": "nothing"
    }
  },
  "bag_points": {
    "label": "Points for a bag",
    "standing": "usual",
    "span": [
      0,
      100
    ]
  },
  "bag_limit": {
    "label": "Bags to a penalty",
    "standing": "usual",
    "off": "no penalty",
    "span": [
      1,
      100
    ]
  },
  "bag_penalty": {
    "label": "Bag penalty",
    "standing": "usual",
    "span": [
      0,
      10000
    ]
  },
  "nil": {
    "label": "Nil is worth",
    "standing": "usual",
    "off": "not allowed",
    "span": [
      0,
      10000
    ]
  },
  "blind_nil": {
    "label": "Blind nil is worth",
    "standing": "book",
    "off": "not allowed",
    "span": [
      0,
      10000
    ]
  },
  "failed_nil": {
    "label": "A nil bidder's tricks",
    "standing": "book",
    "choices": {
      "bags": "are bags",
      "helps-partner": "help the partner",
      "ignored": "are ignored"
    }
  },
  "alt": {
    "label": "Format",
    "standing": "usual",
    "off": "Regular",
    "choices": {
      "mirrors": "Mirrors",
      "whiz": "Whiz",
      "suicide": "Suicide",
      "bid-hearts": "Bid hearts",
      "bid-3": "Bid 3",
      "4-or-nil": "4 or nil"
    }
  },
  "suicide_least": {
    "label": "In Suicide, the partner bids at least",
    "standing": "usual",
    "off": "any bid",
    "span": [
      1,
      13
    ]
  },
  "misbid": {
    "label": "A misbid scores",
    "standing": "ours",
    "choices": {
      "set": "like a renege",
      "zero": "nothing"
    }
  }
};

/** @satisfies {Record<string, Setting>} */
export const HOUSE_SETTINGS = {
  "bidding": {
    "label": "Bidding",
    "standing": "book",
    "off": "each player bids",
    "choices": {
      "team": "one bid a team"
    },
    "sentence": "Each team makes one bid."
  },
  "board": {
    "label": "Board: the least team bid",
    "standing": "book",
    "off": "none",
    "span": [
      1,
      13
    ],
    "sentence": "Board: no team bids under {board}."
  },
  "ten_for": {
    "label": "A made bid of 10 or more scores",
    "standing": "book",
    "off": "10 a trick",
    "span": [
      1,
      10000
    ],
    "sentence": "A made bid of 10 or more scores {ten_for}.[ Set, it loses {ten_set}.]"
  },
  "ten_set": {
    "label": "A set bid of 10 or more loses",
    "standing": "book",
    "off": "as any set",
    "span": [
      0,
      10000
    ]
  },
  "sets_lose": {
    "label": "Sets that lose the game",
    "standing": "book",
    "off": "no limit",
    "span": [
      1,
      20
    ],
    "sentence": "A team loses the game with {sets_lose:set}."
  },
  "sets_in_a_row": {
    "label": "Sets in a row that lose the game",
    "standing": "book",
    "off": "no limit",
    "span": [
      2,
      20
    ],
    "sentence": "A team loses the game with {sets_in_a_row} sets in a row."
  },
  "renege_tricks": {
    "label": "Tricks that a renege costs",
    "standing": "book",
    "off": "it ends the hand",
    "span": [
      1,
      13
    ],
    "sentence": "A renege gives the other team {renege_tricks:trick}. Play on."
  },
  "reneges_lose": {
    "label": "Reneges that forfeit the game",
    "standing": "book",
    "off": "no limit",
    "span": [
      1,
      20
    ],
    "sentence": "A team forfeits with {reneges_lose:renege}."
  },
  "blind_bid": {
    "label": "Least blind team bid",
    "standing": "book",
    "off": "not allowed",
    "span": [
      1,
      13
    ],
    "sentence": "A team[ {blind_bid_behind} or more behind] may bid {blind_bid} or more blind: double if made."
  },
  "blind_bid_behind": {
    "label": "Points behind, for a blind team bid",
    "standing": "book",
    "off": "at any score",
    "span": [
      1,
      10000
    ]
  },
  "blind_nil_behind": {
    "label": "Points behind, for a blind nil",
    "standing": "book",
    "off": "at any score",
    "span": [
      1,
      10000
    ],
    "sentence": "Only a team {blind_nil_behind} or more behind may bid blind nil."
  },
  "first_hand": {
    "label": "The first hand",
    "standing": "book",
    "off": "is bid as usual",
    "choices": {
      "bids-itself": "bids itself"
    },
    "sentence": "The first hand bids itself: each trick scores 10."
  },
  "boston": {
    "label": "A Boston (all 13 tricks)",
    "standing": "book",
    "off": "does not end the game",
    "choices": {
      "wins": "wins the game",
      "wins-if-bid": "wins the game, if it was bid"
    },
    "sentence": "A Boston (all 13 tricks) {boston}."
  },
  "boston_points": {
    "label": "A Boston scores",
    "standing": "book",
    "off": "as any hand",
    "span": [
      1,
      10000
    ],
    "sentence": "A Boston (all 13 tricks) scores {boston_points}.",
    "working": "a Boston: {boston_points}"
  },
  "redeal_under": {
    "label": "Deal again if the bids total under",
    "standing": "book",
    "off": "never",
    "span": [
      3,
      13
    ],
    "sentence": "If the bids total under {redeal_under}, deal again."
  },
  "boston_bid": {
    "label": "A Boston that was bid scores",
    "standing": "book",
    "off": "as any Boston",
    "span": [
      1,
      10000
    ],
    "sentence": "Bidding all 13 tricks, and making them, scores {boston_bid}.",
    "working": "a Boston, bid and made: {boston_bid}"
  },
  "sets_from_hand": {
    "label": "Hands played before sets can end the game",
    "standing": "book",
    "off": "any number",
    "span": [
      2,
      200
    ],
    "sentence": "Sets cannot end the game until {sets_from_hand:hand} are played."
  },
  "first_hand_least": {
    "label": "Least tricks to take in the first hand",
    "standing": "book",
    "off": "any number",
    "span": [
      1,
      7
    ],
    "sentence": "A team that takes under {first_hand_least:trick} in the first hand loses the game."
  },
  "renege_tricks_to": {
    "label": "The tricks that a renege costs go to",
    "standing": "book",
    "off": "the other team",
    "choices": {
      "nobody": "nobody"
    },
    "sentence": "The other team does not gain the tricks that a renege costs."
  },
  "misdeals_lose_deal": {
    "label": "Misdeals that lose the deal",
    "standing": "book",
    "off": "two",
    "span": [
      1,
      3
    ],
    "sentence": "The deal passes left after {misdeals_lose_deal:misdeal}."
  },
  "blind_bid_set": {
    "label": "A blind team bid that is set",
    "standing": "book",
    "off": "loses as any bid",
    "choices": {
      "double": "loses double"
    },
    "sentence": "A blind bid that is set loses double."
  }
};

/** @type {Contradiction[]} */
export const CONTRADICTIONS = [
  {
    "setting": "bidding",
    "relation": "with",
    "other": "alt",
    "message": "An Alt. format needs a bid from each player, so it cannot have team bids."
  },
  {
    "setting": "blind_bid",
    "relation": "without",
    "other": "bidding",
    "message": "A blind team bid needs team bids."
  },
  {
    "setting": "blind_bid",
    "relation": "under",
    "other": "board",
    "message": "The least blind team bid cannot be under the board."
  },
  {
    "setting": "blind_bid_behind",
    "relation": "without",
    "other": "blind_bid",
    "message": "Blind team bids have a condition, but are off: fill in “Least blind team bid”."
  },
  {
    "setting": "blind_nil_behind",
    "relation": "without",
    "other": "blind_nil",
    "message": "Blind nil has a condition, but no value: fill in “Blind nil is worth”."
  },
  {
    "setting": "ten_set",
    "relation": "without",
    "other": "ten_for",
    "message": "A bid of 10 has a figure for a set, but none for making it."
  },
  {
    "setting": "sets_in_a_row",
    "relation": "at-least",
    "other": "sets_lose",
    "message": "The sets in a row that lose must be fewer than the sets in all."
  },
  {
    "setting": "renege_tricks_to",
    "relation": "without",
    "other": "renege_tricks",
    "message": "A renege's tricks go to nobody, but a renege costs no tricks."
  },
  {
    "setting": "blind_bid_set",
    "relation": "without",
    "other": "blind_bid",
    "message": "A blind bid that is set loses double, but blind team bids are off."
  },
  {
    "setting": "redeal_under",
    "relation": "at-most-twice",
    "other": "board",
    "message": "With that board, the bids can never be low enough for a redeal."
  }
];

/** @type {(keyof Rules)[]} */
export const REMINDERS_IN_BIDDING = [
  "board",
  "redeal_under",
  "ten_for",
  "bidding"
];

/** @type {(keyof Rules)[]} */
export const REMINDERS_IN_PLAY = [
  "sets_in_a_row",
  "sets_lose",
  "boston",
  "boston_points",
  "boston_bid"
];

/** @type {Record<string, Rules>} */
export const PRESETS = {
  "convention-8": {
    "target": 500,
    "floor": -200,
    "lead": 500,
    "hands": 8,
    "minutes": null,
    "time_called": "finish-hand",
    "tiebreak_bags": "total",
    "set": "minus-bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil": 100,
    "blind_nil": null,
    "failed_nil": "bags",
    "alt": null,
    "suicide_least": null,
    "misbid": "set",
    "bidding": null,
    "board": null,
    "ten_for": null,
    "ten_set": null,
    "sets_lose": null,
    "sets_in_a_row": null,
    "renege_tricks": null,
    "reneges_lose": null,
    "blind_bid": null,
    "blind_bid_behind": null,
    "blind_nil_behind": null,
    "first_hand": null,
    "boston": null,
    "boston_points": null,
    "redeal_under": null,
    "boston_bid": null,
    "sets_from_hand": null,
    "first_hand_least": null,
    "renege_tricks_to": null,
    "misdeals_lose_deal": null,
    "blind_bid_set": null
  },
  "convention-10": {
    "target": 500,
    "floor": -200,
    "lead": 500,
    "hands": 10,
    "minutes": null,
    "time_called": "finish-hand",
    "tiebreak_bags": "total",
    "set": "minus-bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil": 100,
    "blind_nil": null,
    "failed_nil": "bags",
    "alt": null,
    "suicide_least": null,
    "misbid": "set",
    "bidding": null,
    "board": null,
    "ten_for": null,
    "ten_set": null,
    "sets_lose": null,
    "sets_in_a_row": null,
    "renege_tricks": null,
    "reneges_lose": null,
    "blind_bid": null,
    "blind_bid_behind": null,
    "blind_nil_behind": null,
    "first_hand": null,
    "boston": null,
    "boston_points": null,
    "redeal_under": null,
    "boston_bid": null,
    "sets_from_hand": null,
    "first_hand_least": null,
    "renege_tricks_to": null,
    "misdeals_lose_deal": null,
    "blind_bid_set": null
  },
  "full-game": {
    "target": 500,
    "floor": -200,
    "lead": 500,
    "hands": null,
    "minutes": null,
    "time_called": "finish-hand",
    "tiebreak_bags": "total",
    "set": "minus-bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil": 100,
    "blind_nil": null,
    "failed_nil": "bags",
    "alt": null,
    "suicide_least": null,
    "misbid": "set",
    "bidding": null,
    "board": null,
    "ten_for": null,
    "ten_set": null,
    "sets_lose": null,
    "sets_in_a_row": null,
    "renege_tricks": null,
    "reneges_lose": null,
    "blind_bid": null,
    "blind_bid_behind": null,
    "blind_nil_behind": null,
    "first_hand": null,
    "boston": null,
    "boston_points": null,
    "redeal_under": null,
    "boston_bid": null,
    "sets_from_hand": null,
    "first_hand_least": null,
    "renege_tricks_to": null,
    "misdeals_lose_deal": null,
    "blind_bid_set": null
  },
  "community": {
    "target": 350,
    "floor": null,
    "lead": null,
    "hands": null,
    "minutes": null,
    "time_called": "finish-hand",
    "tiebreak_bags": "total",
    "set": "minus-bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil": null,
    "blind_nil": null,
    "failed_nil": "bags",
    "alt": null,
    "suicide_least": null,
    "misbid": "set",
    "bidding": "team",
    "board": 4,
    "ten_for": null,
    "ten_set": null,
    "sets_lose": 2,
    "sets_in_a_row": null,
    "renege_tricks": null,
    "reneges_lose": null,
    "blind_bid": null,
    "blind_bid_behind": null,
    "blind_nil_behind": null,
    "first_hand": null,
    "boston": null,
    "boston_points": null,
    "redeal_under": null,
    "boston_bid": null,
    "sets_from_hand": null,
    "first_hand_least": null,
    "renege_tricks_to": null,
    "misdeals_lose_deal": null,
    "blind_bid_set": null
  }
};

/** @type {Record<Ending, string>} */
export const ENDING_SENTENCES = {
  "target": "The score reached {target}.",
  "floor": "A score fell to {floor}.",
  "lead": "The lead reached {lead}.",
  "hands": "The limit of {hands:hand} was reached.",
  "time": "Time was called.",
  "paper": "These are the totals from the paper sheet.",
  "both-lost": "Both teams lost by a house rule, so the score decides.",
  "sets": "{losers} reached {sets_lose:set}.",
  "sets-in-a-row": "{losers} reached {sets_in_a_row} sets in a row.",
  "reneges": "{losers} forfeit, with {reneges_lose:renege}.",
  "boston": "A Boston: all 13 tricks.",
  "first-hand": "{losers} took under {first_hand_least:trick} in the first hand.",
  "forfeit": "A host recorded a forfeit.",
  "disqualification": "A host recorded a disqualification."
};

/** @type {Record<string, string>} */
export const FORMAT_RULES = {
  "mirrors": "Bid the spades you hold; none is nil.",
  "whiz": "Bid the spades you hold, or nil.",
  "suicide": "One partner in each team bids nil.",
  "bid-hearts": "Bid the hearts you hold.",
  "bid-3": "Everyone bids 3.",
  "4-or-nil": "Bid 4, or nil."
};

/** @type {Rules["alt"][]} */
export const NEEDS_NIL = [
  "mirrors",
  "whiz",
  "suicide",
  "4-or-nil"
];
