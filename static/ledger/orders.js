// A host's orders (rulings and time calls) win over what the table writes, whichever arrives first.
import { scoreGame } from "../rules/game.js";
import { EMPTY_HAND, TRICKS } from "../rules/hand.js";
import { TEAMS } from "../rules/seats.js";
import { keyed, keysOf, sum } from "../rules/values.js";
import { hasOrders, ruledHands } from "./hosted.js";
import { overlay } from "./play.js";

/** @import { Game, HostEnding } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Team } from "../rules/seats.js" */
/** @import { Hosted, Ruling } from "./hosted.js" */
/** @import { Play, Sheet, Step } from "./sheet.js" */
/** @import { HostEndingKind } from "../rules/tables.js" */
/** @import { Effect, EntryKind } from "./vocabulary.js" */

/** @type {Partial<Record<Effect, HostEndingKind>>} */
const ENDINGS = { forfeit: "forfeit", disqualify: "disqualification" };
/** @type {EntryKind[]} */
const KINDS_THAT_BEGIN_A_HAND = ["bid"];
/** @type {EntryKind[]} */
const KINDS_THAT_END_A_HAND = ["tricks", "renege", "misbid"];

/**
 * The play with the hosts' orders applied. Doing it twice changes nothing, so it follows every change.
 * @type {(play: Play, hosted: Hosted | null, steps: Step[]) => Play}
 */
export const enforce = (play, hosted, steps) => {
  if (!hosted || !hasOrders(hosted)) return play;
  const fixed = ruledHands(hosted);
  const rulings = hosted.rulings.filter((ruling) => !ruling.mended);
  const hands = play.game.hands.map((hand, index) => fixed[index + 1] ?? hand);
  let { current } = play;
  for (let next = fixed[hands.length + 1]; next; next = fixed[hands.length + 1]) {
    hands.push(next);
    current = EMPTY_HAND;
  }
  const game = {
    setup: play.game.setup,
    hands: hands.map((hand, index) => withRulings(hand, index + 1, rulings)),
    time_called_after: lastHandInTime(play.game, hosted, steps),
    ended: latestEnding(rulings),
    signed_totals: play.game.signed_totals,
  };
  return { ...play, game, result: scoreGame(game), current: withRuledBids(current, hands.length + 1, rulings) };
};

/**
 * For showing what the hand in play could come to: a ruling may already move points or tricks in it.
 * @type {(play: Play, hosted: Hosted | null) => Play}
 */
export const withCurrentRulings = (play, hosted) =>
  hosted ? { ...play, current: withRulings(play.current, play.game.hands.length + 1, hosted.rulings) } : play;

/** @type {(rulings: Ruling[]) => HostEnding | null} */
const latestEnding = (rulings) => {
  for (const { effect, team } of [...rulings].reverse()) {
    const by = ENDINGS[effect];
    if (by && team) return { by, loser: team };
  }
  return null;
};

/**
 * Gives the hand with the bids that rulings fix, and the points and tricks that they move.
 * @type {(hand: Hand, number: number, rulings: Ruling[]) => Hand}
 */
export const withRulings = (hand, number, rulings) => {
  const here = rulings.filter((ruling) => ruling.hand === number && !ruling.mended);
  const tricks = totalsOf(here, "move-tricks");
  const ruled_tricks = keyed(keysOf(tricks), (team) => Math.min(tricks[team] ?? 0, TRICKS));
  return { ...withRuledBids(hand, number, here), adjust: totalsOf(here, "adjust"), ruled_tricks };
};

/**
 * A ruled bid lapses if its hand is dealt again.
 * @type {(hand: Hand, number: number, rulings: Ruling[]) => Hand}
 */
export const withRuledBids = (hand, number, rulings) => {
  for (const { bids, hand: about, mended, overrode } of rulings) {
    const isSameDeal = hand.misdeals === overrode?.misdeals && hand.redeals === overrode.redeals;
    if (bids && about === number && !mended && isSameDeal) hand = overlay(hand, { ...EMPTY_HAND, bids });
  }
  return hand;
};

/** @type {(rulings: Ruling[], effect: Effect) => Partial<Record<Team, number>>} */
const totalsOf = (rulings, effect) => {
  const here = rulings.filter((ruling) => ruling.effect === effect);
  /** @type {Partial<Record<Team, number>>} */
  const totals = {};
  for (const team of TEAMS) {
    const total = sum(here.filter((ruling) => ruling.team === team).map((ruling) => ruling.points));
    if (total) totals[team] = total;
  }
  return totals;
};

/** @type {(game: Game, hosted: Hosted, steps: Step[]) => number | null} */
const lastHandInTime = (game, { time_call: call }, steps) => {
  if (!call) return game.time_called_after;
  if (call.final) return call.after;
  const mayFinish = game.setup.rules.time_called === "finish-hand";
  const kinds = mayFinish ? KINDS_THAT_BEGIN_A_HAND : KINDS_THAT_END_A_HAND;
  const inTime = steps.filter(({ entry }) => kinds.includes(entry.kind) && entry.at <= call.at);
  return Math.max(call.after, game.time_called_after ?? 0, ...inTime.map(({ entry }) => entry.hand ?? 0));
};
