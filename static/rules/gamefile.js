// A game to and from the plain JSON values of a game file (docs/formats.md).
import { LOSERS, rulesInHand } from "./game.js";
import { checkHand, isFinished, TRICKS } from "./hand.js";
import { InvalidError, readChoice, readList, readNumber, readObject, readText, shown } from "./reading.js";
import { NEW_TALLY } from "./scoring.js";
import { BIDDERS, SEATS, TEAMS } from "./seats.js";
import { MAX_HANDS, readRules, writeRules } from "./settings.js";
import { keyed, keysOf, same } from "./values.js";

/** @import { Game, HostEnding, Result, Setup, SignedTotals } from "./game.js" */
/** @import { Bid, Hand } from "./hand.js" */
/** @import { Tally } from "./scoring.js" */
/** @import { Team } from "./seats.js" */

export const FORMAT = 1;
export const MAX_NAME = 40;
export const MAX_POINTS = 1000000;
export const MAX_BAGS = 1000;
export const MAX_MISDEALS = 99;
export const SETUP_KEYS = ["rules", "players", "first_dealer", "start", "paper_hands", "teams"];

const GAME_KEYS = ["format", ...SETUP_KEYS, "hands", "time_called_after", "ended", "signed_totals"];
/** @type {(keyof Hand)[]} */
const HAND_KEYS = [
  "misdeals",
  "bids",
  "tricks",
  "nil_tricks",
  "renege",
  "misbid",
  "adjust",
  "redeals",
  "reneges",
  "ruled_tricks",
];
const UNNAMED = { N: "North", E: "East", S: "South", W: "West" };

/** @type {(raw: unknown) => Game} */
export const readGame = (raw) => {
  const given = readObject(raw, "the game", GAME_KEYS);
  if (given.format != null && readNumber(given.format, "format", 1, 999) !== FORMAT) {
    throw new InvalidError(`format is ${shown(given.format)}, and this version reads only format ${FORMAT}`);
  }
  const setup = readSetup(given);
  const hands = readList(given.hands, "hands", MAX_HANDS).map((rawHand, index) => {
    const place = `hand ${index + 1}`;
    const hand = readHand(rawHand, place);
    checkHand(hand, rulesInHand(setup, index + 1), place);
    if (!isFinished(hand)) throw new InvalidError(`${place}: a hand needs one of tricks, renege and misbid`);
    return hand;
  });
  const { time_called_after: after, ended } = given;
  return {
    setup,
    hands,
    time_called_after: after == null ? null : readNumber(after, "time_called_after", 0, MAX_HANDS),
    ended: ended == null ? null : readEnding(ended),
    signed_totals: readSignedTotals(given.signed_totals),
  };
};

/** @type {(given: Record<string, unknown>) => Setup} */
export const readSetup = (given) => {
  const named = readObject(given.players, "players", SEATS);
  const names = keyed(SEATS, (seat) => (named[seat] == null || named[seat] === "" ? UNNAMED[seat] : named[seat]));
  const start = readObject(given.start, "start", TEAMS);
  const teams = readObject(given.teams, "teams", TEAMS);
  const titled = TEAMS.filter((team) => team in teams);
  return {
    rules: readRules(given.rules),
    players: keyed(SEATS, (seat) => readText(names[seat], `players.${seat}`, MAX_NAME)),
    first_dealer: readChoice(given.first_dealer, "first_dealer", SEATS),
    start: keyed(TEAMS, (team) => readTally(start[team], `start.${team}`)),
    paper_hands: readCount(given.paper_hands, "paper_hands", MAX_HANDS),
    teams: keyed(titled, (team) => readText(teams[team], `teams.${team}`, MAX_NAME)),
  };
};

/**
 * Checks each value alone. Whether they make a possible hand together is for checkHand.
 * @type {(raw: unknown, place: string) => Hand}
 */
export const readHand = (raw, place) => {
  const given = readObject(raw, place, HAND_KEYS);
  const bids = readObject(given.bids, `${place}: bids`, BIDDERS);
  const took = readObject(given.nil_tricks, `${place}: nil_tricks`, SEATS);
  const ruled = readObject(given.ruled_tricks, `${place}: ruled_tricks`, TEAMS);
  const adjust = readObject(given.adjust, `${place}: adjust`, TEAMS);
  const reneges = readObject(given.reneges, `${place}: reneges`, TEAMS);
  return {
    bids: keyed(keysOf(bids), (seat) => readBid(bids[seat], `${place}: bids.${seat}`)),
    nil_tricks: keyed(keysOf(took), (seat) => readNumber(took[seat], `${place}: nil_tricks.${seat}`, 0, TRICKS)),
    tricks: given.tricks == null ? null : readPair(given.tricks, `${place}: tricks`, 0, TRICKS),
    renege: given.renege == null ? null : readChoice(given.renege, `${place}: renege`, TEAMS),
    misbid: given.misbid == null ? null : readChoice(given.misbid, `${place}: misbid`, TEAMS),
    misdeals: readCount(given.misdeals, `${place}: misdeals`, MAX_MISDEALS),
    adjust: keyed(keysOf(adjust), (team) =>
      readNumber(adjust[team], `${place}: adjust.${team}`, -MAX_POINTS, MAX_POINTS),
    ),
    redeals: readCount(given.redeals, `${place}: redeals`, MAX_MISDEALS),
    reneges: keyed(keysOf(reneges), (team) => readNumber(reneges[team], `${place}: reneges.${team}`, 1, TRICKS)),
    ruled_tricks: keyed(keysOf(ruled), (team) => readNumber(ruled[team], `${place}: ruled_tricks.${team}`, 1, TRICKS)),
  };
};

/** @type {(value: unknown, place: string) => Bid} */
export const readBid = (value, place) => {
  if (typeof value === "string" && /^(nil|blind-(nil|[1-9]|1[0-3]))$/.test(value)) return value;
  try {
    return readNumber(value, place, 1, TRICKS);
  } catch {
    throw new InvalidError(`${place} must be 1 to ${TRICKS}, "nil" or "blind-nil", not ${shown(value)}`);
  }
};

/**
 * A number for each team.
 * @type {(raw: unknown, place: string, least: number, most: number) => Record<Team, number>}
 */
const readPair = (raw, place, least, most) => {
  const given = readObject(raw, place, TEAMS);
  return keyed(TEAMS, (team) => readNumber(given[team], `${place}.${team}`, least, most));
};

/** @type {(value: unknown, place: string, most: number) => number} */
const readCount = (value, place, most) => (value == null ? 0 : readNumber(value, place, 0, most));

/** @type {(raw: unknown, place: string) => Tally} */
const readTally = (raw, place) => {
  const { score = 0, bags: carried, sets } = readObject(raw, place, ["score", "bags", "sets"]);
  const bags = readCount(carried, `${place}.bags`, MAX_BAGS);
  return {
    ...NEW_TALLY,
    score: readNumber(score, `${place}.score`, -MAX_POINTS, MAX_POINTS),
    bags,
    total_bags: bags,
    sets: readCount(sets, `${place}.sets`, MAX_HANDS),
  };
};

/** @type {(raw: unknown) => HostEnding} */
const readEnding = (raw) => {
  const given = readObject(raw, "ended", ["by", "loser"]);
  return {
    by: readChoice(given.by, "ended.by", ["forfeit", "disqualification"]),
    loser: readChoice(given.loser, "ended.loser", LOSERS),
  };
};

/** @type {(raw: unknown) => SignedTotals | null} */
export const readSignedTotals = (raw) => {
  if (raw == null) return null;
  const given = readObject(raw, "signed_totals", ["scores", "bags", "winner"]);
  const scores = readPair(given.scores, "signed_totals.scores", -MAX_POINTS, MAX_POINTS);
  const bags = given.bags == null ? null : readPair(given.bags, "signed_totals.bags", 0, MAX_BAGS);
  const winner = given.winner == null ? null : readChoice(given.winner, "signed_totals.winner", TEAMS);
  if (!winner && scores.NS === scores.EW && (!bags || bags.NS === bags.EW)) {
    throw new InvalidError("signed_totals: the scores are level, so it needs bags that differ");
  }
  return { scores, bags, winner };
};

/** @param {SignedTotals} totals */
export const writeSignedTotals = ({ scores, bags, winner }) => ({
  scores,
  ...(winner && { winner }),
  ...(bags && { bags }),
});

/** @param {Game} game */
export const writeGame = ({ setup, hands, time_called_after, ended, signed_totals }) => ({
  format: FORMAT,
  ...writeSetup(setup),
  hands: hands.map(writeHand),
  ...(time_called_after !== null && { time_called_after }),
  ...(ended && { ended }),
  ...(signed_totals && { signed_totals: writeSignedTotals(signed_totals) }),
});

/** @param {Setup} setup */
export const writeSetup = ({ rules, players, first_dealer, start, paper_hands, teams }) => {
  const pickedUp = TEAMS.some((team) => start[team].score || start[team].bags || start[team].sets);
  return {
    rules: writeRules(rules),
    players,
    first_dealer,
    ...(pickedUp && { start: keyed(TEAMS, (team) => writeTally(start[team])) }),
    ...(paper_hands > 0 && { paper_hands }),
    ...(keysOf(teams).length > 0 && { teams }),
  };
};

/** @param {Tally} tally */
const writeTally = ({ score, bags, sets }) => ({ score, bags, ...(sets > 0 && { sets }) });

/** @type {(hand: Hand) => Record<string, unknown>} */
export const writeHand = (hand) => {
  const filled = HAND_KEYS.filter((key) => hand[key] && !same(hand[key], {}));
  return keyed(filled, (key) => hand[key]);
};

/**
 * What `score --json` prints.
 * @param {Game} game
 * @param {Result} result
 */
export const writeResult = (game, { lines, tallies, next_dealer, outcome }) => ({
  hands: lines.map(({ dealer, teams }) => ({
    dealer,
    points: keyed(TEAMS, (team) => teams[team].points),
    bags: keyed(TEAMS, (team) => teams[team].bags),
  })),
  uncounted: game.hands.length - lines.length,
  score: keyed(TEAMS, (team) => tallies[team].score),
  bags: keyed(TEAMS, (team) => tallies[team].bags),
  total_bags: keyed(TEAMS, (team) => tallies[team].total_bags),
  next_dealer,
  outcome,
});
