// Generated from sheets/rules/rule_book.py by `python -m scripts.twin_tables`. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all assist/source/organizeImports: generated

/** @import { Clause } from "../app/screens/rules.js" */

/** @type {Record<string, Clause[]>} */
export const RULE_BOOK = {
  "The deal": [
    {
      "title": "Who deals",
      "text": "Everyone draws a card, and the highest deals first. After each hand the deal passes to the left.",
      "standing": "book",
      "words": "dealer rotation turn",
      "needs": "",
      "unless": [
        "deal"
      ],
      "is_for_events": false
    },
    {
      "title": "Dealing",
      "text": "Offer the cut to the player on the dealer's right. Deal the 52 cards one at a time, clockwise from the dealer's left. Pick up only when all have 13.",
      "standing": "book",
      "words": "shuffle deck jokers face down",
      "needs": "",
      "unless": [
        "deck"
      ],
      "is_for_events": false
    },
    {
      "title": "A misdeal",
      "text": "It is a misdeal if a card shows in the deal or the hands come out uneven, but never for a poor hand.",
      "standing": "book",
      "words": "exposed flipped redeal no spades short extra",
      "needs": "",
      "unless": [
        "misdeal"
      ],
      "is_for_events": false
    },
    {
      "title": "Losing the deal",
      "text": "After one misdeal the same player deals again. After a second, the deal passes left.",
      "standing": "book",
      "words": "",
      "needs": "",
      "unless": [
        "misdeal",
        "misdeals_lose_deal"
      ],
      "is_for_events": false
    },
    {
      "title": "After a misdeal",
      "text": "A misdeal does not count as a hand, and cancels any bids. The deal goes round from whoever really dealt.",
      "standing": "ours",
      "words": "",
      "needs": "",
      "unless": [],
      "is_for_events": false
    }
  ],
  "Bidding": [
    {
      "title": "Bidding",
      "text": "Bidding starts on the dealer's left and goes round once. Bid 1 to 13. Partners' bids add up to their contract.",
      "standing": "book",
      "words": "order zero",
      "needs": "",
      "unless": [
        "bidding"
      ],
      "is_for_events": false
    },
    {
      "title": "Passing cards",
      "text": "No cards are passed.",
      "standing": "book",
      "words": "swap exchange nil",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Blind nil",
      "text": "There is no blind nil.",
      "standing": "book",
      "words": "double",
      "needs": "",
      "unless": [
        "blind_nil"
      ],
      "is_for_events": false
    },
    {
      "title": "What was bid",
      "text": "The bid card that shows when a player's turn is over is their official bid. Turn the cards over after each hand.",
      "standing": "book",
      "words": "said spoken misheard wrong",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "The card or the word",
      "text": "Where the bid card and the spoken word differ, the card stands.",
      "standing": "ours",
      "words": "said misheard",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Changing a bid",
      "text": "Each bid is written down as it is made, and cannot be changed, even if it was out of turn.",
      "standing": "book",
      "words": "take back change early",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A slip in writing",
      "text": "A scorekeeper's slip can be corrected, and the old figure stays on the sheet.",
      "standing": "ours",
      "words": "mistake typo wrong",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A contract over 13",
      "text": "A contract over 13 is allowed, though it cannot be made.",
      "standing": "ours",
      "words": "overbid",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A misbid",
      "text": "A misbid is a bid that the format forbids. Caught in the bidding, it may be changed if the format allows. Found in play, it ends the hand and scores {misbid}; the others make their bid, with no bags.",
      "standing": "book",
      "words": "alt mirrors whiz suicide",
      "needs": "alt",
      "unless": [],
      "is_for_events": false
    }
  ],
  "Play and reneges": [
    {
      "title": "Following suit",
      "text": "The player left of the dealer leads. Follow suit if you can; if not, play anything. The top spade takes the trick, or else the top card of the suit led, and its player leads next.",
      "standing": "book",
      "words": "trump cut discard sluff ruff",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Leading spades",
      "text": "Do not lead spades until one has been played, unless you hold only spades.",
      "standing": "book",
      "words": "broken break early trump led",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Claiming the rest",
      "text": "Every hand is played out. Nobody may claim the rest.",
      "standing": "book",
      "words": "tram throw in lay down concede",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Asking to see",
      "text": "Anyone may ask to see the last trick, or for any bid, each hand's score, or the totals.",
      "standing": "book",
      "words": "look review previous book",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A card that was seen",
      "text": "A dropped card that anyone saw stays face up, and is played at the first chance.",
      "standing": "book",
      "words": "exposed shown flashed fell",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A card out of turn",
      "text": "A card played out of turn is not taken back. If it is legal it stands. If not, or if it was led, it counts as a renounce.",
      "standing": "book",
      "words": "early lead exposed wrong player",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A renounce, caught in time",
      "text": "Not following suit when you could is a renounce. Put right before a card goes to the next trick, it costs nothing: the wrong card waits face up for the next legal chance, and those who played after it may change their cards.",
      "standing": "book",
      "words": "revoke renege wrong suit exposed",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A renege",
      "text": "Once a card is played to the next trick, not following suit is a renege, whenever in the hand it comes to light.",
      "standing": "book",
      "words": "revoke renig wrong suit cut",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "What a renege costs",
      "text": "A renege ends the hand: the offenders are set, and the others make their bid. Nobody gets bags.",
      "standing": "book",
      "words": "revoke penalty",
      "needs": "",
      "unless": [
        "renege_tricks"
      ],
      "is_for_events": false
    },
    {
      "title": "A nil in a renege",
      "text": "In a renege the offenders' nil fails, and the other team's is made.",
      "standing": "ours",
      "words": "",
      "needs": "nil",
      "unless": [
        "renege_tricks"
      ],
      "is_for_events": false
    }
  ],
  "Scoring": [
    {
      "title": "Scoring a hand",
      "text": "A made bid scores 10 a trick. A set scores {set}.",
      "standing": "usual",
      "words": "points contract short",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Bags",
      "text": "Each extra trick is a bag, worth {bag_points}.[ Every {bag_limit} bags cost {bag_penalty}.]",
      "standing": "usual",
      "words": "sandbag overtrick penalty",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Nil",
      "text": "Nil wins or loses {nil}. Two nils in a team are scored one by one.",
      "standing": "usual",
      "words": "zero double",
      "needs": "nil",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Nil",
      "text": "No nil bids.",
      "standing": "house",
      "words": "zero",
      "needs": "",
      "unless": [
        "nil"
      ],
      "is_for_events": false
    },
    {
      "title": "Blind nil",
      "text": "Blind nil wins or loses {blind_nil}.",
      "standing": "house",
      "words": "",
      "needs": "blind_nil",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A nil that fails",
      "text": "A nil bidder's tricks {failed_nil}.",
      "standing": "book",
      "words": "busted broken set cover",
      "needs": "nil",
      "unless": [],
      "is_for_events": false
    }
  ],
  "The end": [
    {
      "title": "The end of a game",
      "text": "The game ends[ at {target}, or][ at {floor}, or][ at a lead of {lead}, or][ after {hands:hand}, or][ after {minutes:minute}, or] when time is called. The higher score wins.",
      "standing": "book",
      "words": "over finish winner mercy limit",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Time",
      "text": "When time is called, {time_called}.",
      "standing": "ours",
      "words": "clock limit",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "A tie",
      "text": "A tie goes to[ fewer bags, counting {tiebreak_bags}; then to] an extra hand.",
      "standing": "book",
      "words": "level draw tiebreak overtime",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Signing",
      "text": "One player from each team signs the final scores. The winners turn the sheet in to a host.",
      "standing": "book",
      "words": "signature report",
      "needs": "",
      "unless": [],
      "is_for_events": true
    }
  ],
  "Conduct": [
    {
      "title": "Leaving the table",
      "text": "Leave only in an emergency, one partner at a time, and tell the director. After 5 minutes a substitute sits in, for good after 3 hands, and has the points and prizes of their wins.",
      "standing": "book",
      "words": "away bathroom restroom break sub sick",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Disputes",
      "text": "Take any question or dispute to a host. Each side may state its case. The ruling is final, and ends the discussion.",
      "standing": "book",
      "words": "appeal argue director",
      "needs": "",
      "unless": [],
      "is_for_events": true
    },
    {
      "title": "Language",
      "text": "Offensive language or a personal attack earns a warning, then two hours out of the room, then possibly removal.",
      "standing": "book",
      "words": "swear curse rude insult",
      "needs": "",
      "unless": [
        "conduct"
      ],
      "is_for_events": false
    },
    {
      "title": "Slow play",
      "text": "Playing slowly on purpose disqualifies the team.",
      "standing": "book",
      "words": "stall delay",
      "needs": "",
      "unless": [
        "conduct"
      ],
      "is_for_events": false
    },
    {
      "title": "Table talk",
      "text": "Table talk or signalling is cheating. If it is reasonably certain, the team may be disqualified.",
      "standing": "book",
      "words": "signal signaling hint across",
      "needs": "",
      "unless": [
        "conduct"
      ],
      "is_for_events": false
    },
    {
      "title": "Losing on purpose",
      "text": "Losing on purpose is not allowed.",
      "standing": "book",
      "words": "throw thrown dump tank",
      "needs": "",
      "unless": [
        "conduct"
      ],
      "is_for_events": false
    },
    {
      "title": "Onlookers",
      "text": "Any player may ask that there be no kibitzers (onlookers) at the table.",
      "standing": "book",
      "words": "kibber spectator watching guest",
      "needs": "",
      "unless": [],
      "is_for_events": false
    },
    {
      "title": "Phones",
      "text": "Keep phones on vibrate. How one is placed can count as a signal.",
      "standing": "book",
      "words": "cell mobile ring text",
      "needs": "",
      "unless": [],
      "is_for_events": false
    }
  ],
  "The convention": [
    {
      "title": "Who may come",
      "text": "One registration covers every tournament. Only registered players and guests enter the room, with name tags. There is no prize money, though sponsors may give gifts.",
      "standing": "book",
      "words": "badge entry fee",
      "needs": "",
      "unless": [],
      "is_for_events": true
    },
    {
      "title": "Tables and rounds",
      "text": "The team listed first picks the table. A round starts about 10 minutes after the last one ends.",
      "standing": "book",
      "words": "seat break",
      "needs": "",
      "unless": [],
      "is_for_events": true
    },
    {
      "title": "The Tournament of Champions",
      "text": "Each tournament's winners qualify for the Tournament of Champions. Its draw is random, with byes for the most combined points. Games last up to an hour, but the final has no limit on time or hands.",
      "standing": "book",
      "words": "toc",
      "needs": "",
      "unless": [],
      "is_for_events": true
    },
    {
      "title": "A ban",
      "text": "The board may bar a disqualified team from all further play, and take away its place among the champions.",
      "standing": "book",
      "words": "banned toc",
      "needs": "",
      "unless": [],
      "is_for_events": true
    }
  ]
};

/** @type {Record<string, string>} */
export const STANDING_NAMES = {
  "book": "Rule book",
  "usual": "Usual default",
  "ours": "Our default",
  "house": "House rule"
};
