// The three key pads. Bids are pale and round; tricks are dark and square.
import { TRICKS, trickRange } from "../rules/hand.js";
import { teamOf } from "../rules/seats.js";
import { teamName } from "../rules/words.js";
import { h } from "./dom.js";
import { button } from "./parts.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Bid, Hand } from "../rules/hand.js" */
/** @import { Seat, Team } from "../rules/seats.js" */
/** @import { Child } from "./dom.js" */

const COUNTS = Array.from({ length: TRICKS + 1 }, (_, count) => count);

/** @type {(style: string, ...words: Child[]) => Child} */
export const question = (style, ...words) => h(`h2.question${style}`, { "aria-live": "polite" }, words);

/** @type {(setup: Setup, seat: Seat, choose: (bid: Bid) => void, spare?: Child) => Child} */
export const bidPad = ({ rules, players }, seat, choose, spare) => [
  question(`.${teamOf(seat)}`, h("b", null, players[seat]), " bids"),
  h(
    "div.pad.bids",
    null,
    button("", "Nil", () => choose("nil"), { disabled: rules.nil === null }),
    COUNTS.slice(1).map((bid) => button("", bid, () => choose(bid))),
    rules.blind_nil === null ? spare : button(".words", "Blind nil", () => choose("blind-nil")),
  ),
];

/** @type {(setup: Setup, hand: Hand, seat: Seat, choose: (took: number) => void, spare?: Child) => Child} */
export const nilPad = ({ players }, hand, seat, choose, spare) => {
  /** @param {number} took */
  const impossible = (took) => {
    const [least, most] = trickRange({ ...hand, nil_tricks: { ...hand.nil_tricks, [seat]: took } }, "NS");
    return least > most;
  };
  return [
    question(`.${teamOf(seat)}.felt`, "Nil: ", h("b", null, players[seat]), " took"),
    h(
      "div.pad.tricks",
      null,
      COUNTS.map((took) => button("", took || "None", () => choose(took), { disabled: impossible(took) })),
      spare,
    ),
  ];
};

/** @type {(setup: Setup, hand: Hand, choose: (tricks: Record<Team, number>) => void, spare?: Child) => Child} */
export const tricksPad = (setup, hand, choose, spare) => {
  const [least, most] = trickRange(hand, "NS");
  /** @param {number} NS */
  const key = (NS) => {
    const EW = TRICKS - NS;
    const split = [h("b.NS", null, NS), " | ", h("span.EW", null, EW)];
    return button("", split, () => choose({ NS, EW }), { disabled: NS < least || NS > most });
  };
  return [
    question(".NS.felt", "Tricks: ", h("b", null, teamName(setup, "NS"))),
    h("div.pad.tricks", null, COUNTS.map(key), spare),
  ];
};
