// The score: which hand it is, and the two teams' totals, bags, bids and contracts.
import { dealerNow } from "../../ledger/play.js";
import { contractOf, EMPTY_HAND, isBlind } from "../../rules/hand.js";
import { leftOf, PARTNERS, TEAMS } from "../../rules/seats.js";
import { last } from "../../rules/values.js";
import { bidText, countOf, figure, handName, signed, teamName, verdict } from "../../rules/words.js";
import { clockText } from "../clock.js";
import { h } from "../dom.js";
import { sizeOfName } from "../names.js";
import { bold, button } from "../parts.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Bidder, Seat, Team } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table } from "../table.js" */

// A team is warned when it is this many bags, or fewer, from the penalty.
const BAG_WARNING = 3;

/** @param {Play} play */
export function handHeading({ game, result }) {
  if (result.outcome) return "Game over";
  if (result.tied_at) return "Extra hand";
  const name = handName(game.setup, result.lines.length + 1);
  const { hands } = game.setup.rules;
  return hands ? `${name} of ${hands}` : name;
}

/**
 * @param {Table} table
 * @param {Child[]} more
 */
export function scoreHeader(table, ...more) {
  const heading = h("h1", null, handHeading(table.play));
  return h("header", null, heading, h("b.clock", null, clockText(table)), more);
}

/**
 * The last hand's result as sentences, for a screen reader to say when they change.
 * @param {Table} table
 */
export function spokenResult({ play, setup }) {
  const { lines, tallies } = play.result;
  const line = last(lines);
  const sentences = [];
  if (line) {
    sentences.push(`${handName(setup, lines.length)}:`);
    for (const team of TEAMS) {
      const points = signed(line.teams[team].points);
      sentences.push(`${teamName(setup, team)} ${points}, total ${figure(tallies[team].score)}.`);
    }
  }
  const [headline] = verdict(setup, play.result) ?? [];
  if (headline) sentences.push(headline);
  return sentences.join(" ");
}

/**
 * @param {Table} table
 * @param {Bidder | null} bidder Whose turn it is.
 * @param {((seat: Seat) => void) | null} choosePlayer If given, each player is a button.
 */
export function teamCards(table, bidder, choosePlayer) {
  const { play, setup } = table;
  const cards = TEAMS.map((team) => {
    const score = figure(play.result.tallies[team].score);
    const total = h("p.total", { role: "group", "aria-label": "Total" }, score);
    const players = PARTNERS[team].map((seat) => {
      const isAsked = bidder === seat || bidder === team;
      return playerBox(table, seat, isAsked, choosePlayer);
    });
    const contract = h("p.contract", null, contractText(play, team));
    const title = setup.teams[team] && h("p.title.whole", null, setup.teams[team]);
    const content = [title, h("div.score", null, total, bagsLine(play, team)), players, contract];
    return h(`section.team.${team}`, { "aria-label": teamName(setup, team) }, content);
  });
  return h("div.teams", null, cards);
}

/**
 * The bags that a team carries, and its sets if the rules count those.
 * @param {Play} play
 * @param {Team} team
 */
function bagsLine({ game, result }, team) {
  const { rules } = game.setup;
  const tally = result.tallies[team];
  const limit = rules.bag_limit;
  const isNearLimit = !result.outcome && limit && tally.bags > 0 && limit - tally.bags <= BAG_WARNING;
  const setsThatCount = rules.sets_lose ? tally.sets : rules.sets_in_a_row && tally.sets_in_a_row;

  let text = countOf(tally.bags, "bag");
  if (isNearLimit) text += ` of ${limit}`;
  if (setsThatCount) text += `, ${countOf(setsThatCount, "set")}`;
  return isNearLimit ? h("p.bags.near", null, `⚠\ufe0e ${text}`) : h("p.bags", null, text);
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {boolean} isAsked
 * @param {((seat: Seat) => void) | null} choosePlayer
 */
function playerBox({ play, setup }, seat, isAsked, choosePlayer) {
  const role = roleOf(play, seat);
  const content = [
    h(`span.name.whole.${sizeOfName(setup.players[seat])}`, null, setup.players[seat]),
    role && h("span.role", null, role),
    playerBid(play, seat, isAsked),
  ];
  const props = { class: isAsked ? "player asked" : "player" };
  return choosePlayer ? button(content, () => choosePlayer(seat), props) : h("p", props, content);
}

/**
 * @param {Play} play
 * @param {Seat} seat
 */
function roleOf(play, seat) {
  const dealer = dealerNow(play);
  if (seat === dealer) return "dealer";
  if (dealer && seat === leftOf(dealer)) return "leads";
  return null;
}

/**
 * @param {Play} play
 * @param {Seat} seat
 * @param {boolean} isAsked
 */
function playerBid(play, seat, isAsked) {
  // With no dealer, the game is over and no hand is in play.
  const hand = dealerNow(play) ? play.current : EMPTY_HAND;
  const bid = hand.bids[seat];
  if (!bid) return h("b.bid", null, isAsked && "?");
  if (seat in hand.nil_tricks) return h("b.bid.words", null, `${bidText(bid)}, took\u00a0${hand.nil_tricks[seat]}`);
  return h(bid === "blind-nil" ? "b.bid.words" : "b.bid", null, bidText(bid));
}

/**
 * The team's contract once it has a bid, and until then what it scored last.
 * @param {Play} play
 * @param {Team} team
 * @returns {Child}
 */
function contractText({ current, result, game }, team) {
  if (result.outcome) return result.outcome.winner === team && bold("Winners");
  if ([team, ...PARTNERS[team]].some((bidder) => bidder in current.bids)) {
    const label = isBlind(current.bids[team]) ? "Blind " : "Contract ";
    return [label, bold(contractOf(current, team, game.setup.rules))];
  }
  const line = last(result.lines);
  return line && ["Last hand ", bold(signed(line.teams[team].points))];
}
