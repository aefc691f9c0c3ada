// Reading a ruling into a sheet, and saying what it does.
import { LOSERS } from "../rules/game.js";
import { MAX_POINTS, readHand } from "../rules/gamefile.js";
import { EMPTY_HAND, hasBegun, isFinished, TRICKS } from "../rules/hand.js";
import { InvalidError, readChoice, readNumber, readText } from "../rules/reading.js";
import { TEAMS } from "../rules/seats.js";
import { MAX_HANDS } from "../rules/settings.js";
import { keysOf, same } from "../rules/values.js";
import { bidderName, bidText, countOf, handName, signed, teamName } from "../rules/words.js";
import { seated } from "./absences.js";
import { strike, withNote } from "./history.js";
import { enforce } from "./orders.js";
import { checkHandByName, overlay } from "./play.js";
import { currentNumber, handAt, hostedPart } from "./sheet.js";
import { EFFECTS } from "./vocabulary.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Team } from "../rules/seats.js" */
/** @import { Ruling } from "./hosted.js" */
/** @import { Entry, Handler, Play, RedundancyTest, Sheet } from "./sheet.js" */
/** @import { Effect } from "./vocabulary.js" */

export { EFFECTS };

export const MAX_WORDS = 500;
const TOTALS_STAND =
  "This game's totals are from paper, so a ruling on a hand would not change them. Correct the result.";

/** @type {Handler} */
export const applyRuling = (sheet, entry) => {
  const words = readText(entry.fields.words, "The ruling", MAX_WORDS);
  let { play, steps } = sheet;
  let rulings = [...hostedPart(sheet).rulings];
  let title = `Ruling ${rulings.length + 1} by ${entry.host}`;
  let takes_back = false;

  if (entry.fields.mends !== null) {
    const index = rulings.findIndex((earlier) => earlier.id === entry.fields.mends && !earlier.mended);
    if (index < 0) throw new InvalidError("There is no such ruling to mend.");
    title += `, in place of ruling ${index + 1}`;
    play = withdrawn(play, rulings[index]);
    steps = [];
    takes_back = !["none", "replay"].includes(rulings[index].effect);
    rulings[index] = { ...rulings[index], mended: true };
  }

  const ruling = { ...readRuling(play, entry), words, first_id: firstIdOn(sheet, entry), takes_back };
  if (ruling.hand && play.game.signed_totals) throw new InvalidError(TOTALS_STAND);
  if (ruling.effect === "replay" && ruling.hand) {
    play = replayed(play, ruling.hand);
    steps = [];
    rulings = rulings.map((earlier) =>
      earlier.hand === ruling.hand ? { ...earlier, fixed: null, bids: null } : earlier,
    );
  }

  const hosted = { ...hostedPart(sheet), rulings: [...rulings, ruling] };
  play = enforce(play, hosted, steps);
  const struck = [...sheet.struck];
  for (let number = 1; number <= currentNumber(sheet.play); number++) {
    struck.push(...strike(sheet.play, play, number, entry));
  }
  const text = `${title}: “${words}” ${effectText(seated(sheet, ruling.hand ?? undefined), ruling)}`;
  return { ...withNote(sheet, entry, text, ruling.hand), play, steps, hosted, struck };
};

/**
 * A host needs no pen, so a ruling that is counted again gives the lost one's id in that field.
 * @param {Entry} entry
 */
export const firstIdOf = (entry) => (entry.pen && !entry.phone ? entry.pen : entry.id);

/**
 * A ruling that names no lost one stands for the first that it repeats in every field.
 * @type {(sheet: Sheet, entry: Entry) => string}
 */
const firstIdOn = (sheet, entry) => {
  if (entry.pen) return firstIdOf(entry);
  const repeated = sheet.conflicts.find(
    ({ entry: lost }) => lost?.kind === "ruling" && same(lost.fields, entry.fields),
  );
  return firstIdOf(repeated?.entry ?? entry);
};

/** @type {(play: Play, entry: Entry) => Ruling} */
const readRuling = (play, entry) => {
  const { id, fields } = entry;
  const effect = readChoice(fields.effect, "effect", EFFECTS);
  const ruling = {
    id,
    effect,
    words: "",
    first_id: "",
    takes_back: false,
    hand: null,
    team: null,
    points: 0,
    fixed: null,
    bids: null,
    overrode: null,
    mended: false,
  };
  switch (effect) {
    case "none":
      return ruling;
    case "forfeit":
    case "disqualify":
      return { ...ruling, team: readChoice(fields.team, "team", LOSERS) };
    case "replay":
      return { ...ruling, hand: handRuledOn(entry) };
    case "adjust":
      return {
        ...ruling,
        hand: handRuledOn(entry),
        points: readNumber(fields.points, "The points", -MAX_POINTS, MAX_POINTS),
        team: readChoice(fields.team, "team", TEAMS),
      };
    case "move-tricks":
      return {
        ...ruling,
        hand: handRuledOn(entry),
        points: readNumber(fields.points, "The tricks", 1, TRICKS),
        team: readChoice(fields.team, "team", TEAMS),
      };
    case "bid":
      return withFixedBid(ruling, play, entry);
    case "correct":
    case "renege":
    case "misbid":
      return withFixedHand(ruling, play, entry);
  }
};

/** @param {Entry} entry */
const handRuledOn = (entry) => readNumber(entry.fields.about, "The hand", 1, MAX_HANDS);

/** @type {(ruling: Ruling, play: Play, entry: Entry) => Ruling} */
const withFixedBid = (ruling, play, entry) => {
  const { setup } = play.game;
  const number = handRuledOn(entry);
  const { bids } = readHand(entry.fields.to, handName(setup, number));
  if (keysOf(bids).length !== 1) throw new InvalidError("The ruling must give one bid.");
  checkHandByName(overlay(handAt(play, number), { ...EMPTY_HAND, bids }), setup, number);
  return { ...ruling, hand: number, bids, overrode: handAt(play, number) };
};

/** @type {(ruling: Ruling, play: Play, entry: Entry) => Ruling} */
const withFixedHand = (ruling, play, entry) => {
  const { setup } = play.game;
  const number = handRuledOn(entry);
  const name = handName(setup, number);
  const fixed = readHand(entry.fields.to, name);
  checkHandByName(fixed, setup, number);
  const team = offenders(ruling.effect, fixed, entry.fields.team);
  const isComplete = ruling.effect === "correct" ? isFinished(fixed) : team !== null;
  if (!isComplete) throw new InvalidError(`The ruling must say how ${name.toLowerCase()} ended.`);
  return { ...ruling, hand: number, team, fixed, overrode: handAt(play, number) };
};

/**
 * The team whose renege or misbid the ruled hand records.
 * @type {(effect: Effect, hand: Hand, namedTeam: unknown) => Team | null}
 */
const offenders = (effect, hand, namedTeam) => {
  if (effect === "misbid") return hand.misbid;
  if (effect !== "renege") return null;
  // With tricks, the renege cost some of them, and the hand was played out.
  if (hand.tricks) return keysOf(hand.reneges).find((team) => team === namedTeam) ?? null;
  return hand.renege;
};

/**
 * Puts back what the table had, unless that was an unfinished hand which play has since left behind.
 * @type {(play: Play, mistaken: Ruling) => Play}
 */
const withdrawn = (play, { fixed, bids, hand: number, overrode }) => {
  const { game } = play;
  if (bids && number && overrode) return withBidsAsBefore(play, number, bids, overrode);
  if (!fixed || !number || !overrode || number > game.hands.length) return play;
  if (isFinished(overrode)) {
    const hands = game.hands.map((hand, index) => (index === number - 1 ? overrode : hand));
    return { ...play, game: { ...game, hands } };
  }
  if (number < game.hands.length || hasBegun(play.current)) return play;
  return { ...play, game: { ...game, hands: game.hands.slice(0, -1) }, current: overrode };
};

/**
 * A nil cannot be put back in a finished hand unless what it took is known.
 * @type {(play: Play, number: number, ruled: Hand["bids"], before: Hand) => Play}
 */
const withBidsAsBefore = (play, number, ruled, before) => {
  const bids = Object.fromEntries(Object.entries(before.bids).filter(([bidder]) => bidder in ruled));
  const hand = overlay(handAt(play, number), { ...EMPTY_HAND, bids, nil_tricks: before.nil_tricks });
  try {
    checkHandByName(hand, play.game.setup, number);
  } catch {
    return play;
  }
  if (number === currentNumber(play)) return { ...play, current: hand };
  const hands = play.game.hands.map((old, index) => (index === number - 1 ? hand : old));
  return { ...play, game: { ...play.game, hands } };
};

/** @type {(play: Play, number: number) => Play} */
const replayed = (play, number) => {
  if (number < currentNumber(play) - 1 || number > currentNumber(play)) {
    throw new InvalidError(
      "Only the latest hand can be replayed. For another, have it played, and correct it to the result.",
    );
  }
  return {
    ...play,
    game: { ...play.game, hands: play.game.hands.slice(0, number - 1) },
    current: { ...EMPTY_HAND, misdeals: handAt(play, number).misdeals },
    marks: play.marks.filter((mark) => mark.hand < number),
  };
};

/** @type {(setup: Setup, ruling: Ruling) => string} */
export const effectText = (setup, ruling) => {
  if (ruling.effect === "none" && ruling.takes_back) return "The earlier ruling no longer counts.";
  const hand = handName(setup, ruling.hand ?? 0);
  const team = !ruling.team || ruling.team === "both" ? "Both teams" : teamName(setup, ruling.team);
  const ruled = ruling.bids ?? {};
  const bids = keysOf(ruled).map((bidder) => `${bidderName(setup, bidder)}'s bid is ${bidText(ruled[bidder] ?? 0)}`);
  return {
    none: "No figure on the sheet changes.",
    bid: `${hand}: ${bids}.`,
    correct: `${hand} is corrected.`,
    renege: `${hand} is a renege by ${team}.`,
    misbid: `${hand} is a misbid by ${team}.`,
    adjust: `${hand}: ${signed(ruling.points)} for ${team}.`,
    "move-tricks": `${hand}: ${team} give the other team ${countOf(ruling.points, "trick")}.`,
    replay: `${hand} is played again.`,
    forfeit: `${team} forfeit.`,
    disqualify: `${team} are disqualified.`,
  }[ruling.effect];
};

/** @param {Entry} entry */
export const describeRuling = (entry) => `a ruling, ${quotedWords(entry)}`;

/** @type {RedundancyTest} */
export const isAlreadyRuled = (sheet, entry) =>
  Boolean(sheet.hosted?.rulings.some((ruling) => ruling.first_id === firstIdOf(entry)));

/** @param {Entry} entry */
const quotedWords = (entry) => {
  try {
    return `“${readText(entry.fields.words, "words", MAX_WORDS)}”`;
  } catch {
    return "with no words";
  }
};
