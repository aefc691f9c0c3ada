// Starting a sheet, changing its names or rules, and making it part of an event.
import { NEEDS_NIL } from "../rules/formats.js";
import { scoreGame } from "../rules/game.js";
import { readSetup, writeSetup } from "../rules/gamefile.js";
import { EMPTY_HAND } from "../rules/hand.js";
import { InvalidError, readObject, readText } from "../rules/reading.js";
import { PARTNERS, TEAMS } from "../rules/seats.js";
import { BOOK_SETTINGS, SETTINGS } from "../rules/settings.js";
import { keysOf, same } from "../rules/values.js";
import { withChange } from "./changes.js";
import { MAX_TITLE, MAX_ZONE } from "./fields.js";
import { withNote } from "./history.js";
import { checkHandByName, rescored } from "./play.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Entry, Handler, RedundancyTest, Sheet } from "./sheet.js" */

/** In place of a pen, on the entry with which a host says that the sheet came as a QR code. */
export const CARRIED = "carried-to-the-desk";

/**
 * Reads a setup more strictly than a game file does: the rules must be spelt out, and playable.
 * @type {(fields: Record<string, unknown>) => Setup}
 */
export const readTableSetup = (fields) => {
  const setup = readSetup(fields);
  const { alt, nil, hands, bag_limit } = setup.rules;
  const given = readObject(fields.rules, "rules", keysOf(SETTINGS));
  const missing = keysOf(BOOK_SETTINGS).find((key) => !(key in given));
  if (missing) throw new InvalidError(`rules.${missing} is missing: a sheet states every setting`);
  if (alt && NEEDS_NIL.includes(alt) && nil === null) {
    throw new InvalidError("This format needs nil bids, and nil is switched off.");
  }
  if (hands !== null && setup.paper_hands >= hands) {
    throw new InvalidError(`The hands played on paper must be fewer than the game's ${hands}.`);
  }
  if (bag_limit && TEAMS.some((team) => setup.start[team].bags >= bag_limit)) {
    throw new InvalidError(`Bags carried must be fewer than ${bag_limit}: leave out those already paid for.`);
  }
  return setup;
};

/** The sheet that a game's first entry makes. @type {(entry: Entry) => Sheet} */
export const startSheet = ({ id, kind, at, phone, fields }) => {
  if (kind !== "start") throw new InvalidError("The game has not been started.");
  const game = { setup: readTableSetup(fields), hands: [], time_called_after: null, ended: null, signed_totals: null };
  return {
    play: { game, result: scoreGame(game), current: EMPTY_HAND, marks: [], missed: [] },
    zone: fields.zone === null ? "UTC" : readText(fields.zone, "zone", MAX_ZONE),
    started_at: at,
    pen: id,
    pen_phone: phone,
    steps: [],
    struck: [],
    notes: [],
    signatures: [],
    conflicts: [],
    time_was_called: false,
    hosted: null,
    log: [],
  };
};

/** @type {Handler} */
export const refuseSecondStart = () => {
  throw new InvalidError("The game has already been started.");
};

/** @type {Handler} */
export const applySetup = (sheet, entry) => {
  const { play } = sheet;
  const setup = readTableSetup(entry.fields);
  for (const [index, hand] of [...play.game.hands, play.current].entries()) {
    checkHandByName(hand, setup, index + 1);
  }
  if (sheet.hosted && !entry.host && !isOnlyReseated(play.game.setup, setup)) {
    throw new InvalidError("In an event, only a host can change the names or the rules.");
  }
  if (setup.rules.minutes !== play.game.setup.rules.minutes && play.game.time_called_after === null) {
    sheet = { ...sheet, time_was_called: false }; // A new limit runs out in its turn.
  }
  return withChange(sheet, entry, rescored(play, { ...play.game, setup }));
};

/**
 * Whether nothing differs but the first dealer, or partners having swapped seats.
 * @type {(old: Setup, now: Setup) => boolean}
 */
export const isOnlyReseated = (old, now) => same(unseated(old), unseated(now));

/** A setup without its first dealer, or which partner sits where. @param {Setup} setup */
const unseated = (setup) => ({
  ...setup,
  first_dealer: null,
  players: TEAMS.map((team) => PARTNERS[team].map((seat) => setup.players[seat]).sort()),
});

/** @type {RedundancyTest} */
export const isSameSetup = (sheet, entry) => {
  const stated = Object.entries(entry.fields).filter(([key, value]) => value !== null && key !== "zone");
  return same(Object.fromEntries(stated), writeSetup(sheet.play.game.setup));
};

/** Makes the sheet part of an event, or renames its event and round. @type {Handler} */
export const applyHosted = (sheet, entry) => {
  const event = readText(entry.fields.event, "event", MAX_TITLE);
  const round = readText(entry.fields.round, "round", MAX_TITLE);
  const zone = readText(entry.fields.zone, "zone", MAX_ZONE);
  const begun = Boolean(sheet.pen_phone || sheet.steps.length);
  const hosted = sheet.hosted ?? {
    dealer_drawn: begun,
    rulings: [],
    clock: null,
    time_call: null,
    absences: [],
    pen_asked_by: null,
    taken_over: false,
    turned_in: false,
    certified: null,
    accepted: null,
  };
  const joined = { ...sheet, hosted: { ...hosted, event, round }, zone };
  if (entry.pen === CARRIED) {
    return withNote(joined, entry, `${entry.host} read this sheet from the table's phone, by QR code.`);
  }
  return begun ? withNote(joined, entry, `${entry.host} used this sheet for the scheduled game.`) : joined;
};
