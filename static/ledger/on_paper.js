// A game that was scored on paper: the totals that its teams signed, and a host's word that they did.
import { readSignedTotals } from "../rules/gamefile.js";
import { InvalidError } from "../rules/reading.js";
import { TEAMS } from "../rules/seats.js";
import { same } from "../rules/values.js";
import { countOf, figure, teamName } from "../rules/words.js";
import { seated } from "./absences.js";
import { withNote } from "./history.js";
import { rescored } from "./play.js";
import { isOnlyReseated } from "./setups.js";
import { hostedPart } from "./sheet.js";
import { statementOf } from "./signing.js";

/** @import { Setup, SignedTotals } from "../rules/game.js" */
/** @import { Entry, Handler, RedundancyTest, Sheet } from "./sheet.js" */

/** The reason in a `certify` entry that stands for a signed paper. It is stored, so it can never be reworded. */
export const SIGNED_ON_PAPER = "Typed in from a paper sheet that both teams signed.";

/** The pen of a stored entry that only repeats a `paper-totals` entry in other kinds. Replay passes over it. */
export const FOR_OLDER_PHONES = "for-older-phones";

/** Sets the totals or, given none, lets the hands decide again. @type {Handler} */
export const applyPaperTotals = (sheet, entry) => {
  const totals = readSignedTotals(entry.fields.totals);
  const earlier = sheet.play.game.signed_totals;
  const setup = seated(sheet);
  let did;
  if (totals && earlier) {
    did = `corrected the result to ${totalsText(setup, totals)}. It was ${totalsText(setup, earlier)}`;
  } else if (totals) {
    did = `took the result from paper: ${totalsText(setup, totals)}`;
  } else if (earlier) {
    did = `took back the totals from paper: ${totalsText(setup, earlier)}`;
  } else {
    throw new InvalidError("This game has no result from paper.");
  }
  const play = rescored(sheet.play, { ...sheet.play.game, signed_totals: totals });
  return { ...withNote(sheet, entry, `${entry.host} ${did}.`), play, steps: [] };
};

/** @type {RedundancyTest} */
export const hasSameTotals = (sheet, entry) => same(totalsIfReadable(entry), sheet.play.game.signed_totals);

/** @param {Entry} entry */
export const describePaperTotals = (entry) => {
  const totals = totalsIfReadable(entry);
  if (totals === false) return "a result from paper";
  if (totals === null) return "taking back a result from paper";
  return `a result from paper, ${figure(totals.scores.NS)} to ${figure(totals.scores.EW)}`;
};

/** @type {(entry: Entry) => SignedTotals | null | false} */
const totalsIfReadable = (entry) => {
  try {
    return readSignedTotals(entry.fields.totals);
  } catch {
    return false;
  }
};

/** Such as "Ace & Trey 412, Deuce & Joker 305". @type {(setup: Setup, totals: SignedTotals) => string} */
export const totalsText = (setup, { scores, bags, winner }) => {
  const halves = TEAMS.map((team) => {
    const withBags = bags ? ` with ${countOf(bags[team], "bag")}` : "";
    return `${teamName(setup, team)} ${figure(scores[team])}${withBags}`;
  });
  if (winner) halves.push(`won by ${teamName(setup, winner)} by a house rule`);
  return halves.join(", ");
};

/** @param {Sheet} sheet */
export const isSignedOnPaper = (sheet) => sheet.hosted?.certified?.reason === SIGNED_ON_PAPER;

/**
 * Whether a host is typing in the hands or seats under signed totals. That needs no reopening: the totals stand.
 * @type {(sheet: Sheet, entry: Entry) => boolean}
 */
export const fillsInPaper = (sheet, entry) => {
  const isDetail = entry.kind === "correct" || entry.kind === "setup";
  return Boolean(entry.host && isDetail && sheet.play.game.signed_totals) && isSignedOnPaper(sheet);
};

/**
 * Makes the certificate and the acceptance cover what has been filled in.
 * @type {(before: Sheet, after: Sheet) => Sheet}
 */
export const stillApproved = (before, after) => {
  if (!isOnlyReseated(before.play.game.setup, after.play.game.setup)) {
    throw new InvalidError("The sheet is signed. Reopen it to change it.");
  }
  const statement = statementOf(after.play);
  const hosted = hostedPart(after);
  const certified = hosted.certified && { ...hosted.certified, statement };
  const accepted = hosted.accepted && { ...hosted.accepted, statement };
  return { ...after, hosted: { ...hosted, certified, accepted } };
};

/** @param {Entry} entry */
export const isForOlderPhones = (entry) => entry.pen === FOR_OLDER_PHONES;
