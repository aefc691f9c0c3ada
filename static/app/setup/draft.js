// The game that is being set up. It is kept in the tab's own storage, so that it outlives a reload.
import { PRESETS } from "../../rules/settings.js";
import { mayWrite, sheetOf } from "../../sync/copy.js";
import { newCode } from "../../sync/random.js";
import { allCopies } from "../../sync/storage.js";
import { goTo, redraw } from "../router.js";
import { typedFrom } from "./form.js";

/** @import { Setup } from "../../rules/game.js" */
/** @import { Typed } from "./form.js" */

/**
 * @typedef {object} GameDraft
 * @property {Typed} typed
 * @property {string} code The recovery code that the game will have.
 * @property {true} [forEvent] It was begun from a table's card.
 */

/** @type {GameDraft | null} */
let draft = null;

/** The setups of the games that this phone may write on, the latest first. */
export function earlierSetups() {
  const ownCopies = allCopies().filter(mayWrite);
  return ownCopies.flatMap((copy) => sheetOf(copy)?.play.game.setup ?? []);
}

/**
 * The draft in hand, or else a new one with the last game's names and rules.
 * @param {boolean} [isForEvent]
 */
export function currentDraft(isForEvent) {
  if (draft) return draft;
  draft = draftLike(earlierSetups()[0] ?? { rules: PRESETS[isForEvent ? "convention-8" : "full-game"] });
  try {
    const kept = JSON.parse(sessionStorage.draft);
    draft = { typed: { ...draft.typed, ...kept.typed }, code: kept.code, forEvent: kept.forEvent };
  } catch {
    // Nothing was kept, or this browser keeps nothing.
  }
  return draft;
}

export function saveDraft() {
  try {
    sessionStorage.draft = JSON.stringify(draft);
  } catch {
    // The form still holds it.
  }
  redraw();
}

export function discardDraft() {
  draft = null;
  saveDraft();
}

/**
 * Drafts a game with the same names and rules.
 * @param {Setup} setup
 */
export function draftRematch(setup) {
  draft = draftLike(setup);
  saveDraft();
}

/**
 * Does so, and goes straight to asking who deals.
 * @param {Setup} setup
 */
export function startRematch(setup) {
  draftRematch(setup);
  goTo("/new/dealer");
}

/**
 * The top seat stays and the others move round one, so that three games give everyone each partner.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function withPartnersSwapped(setup) {
  const { N, E, S, W } = setup.players;
  return { ...setup, teams: {}, players: { N, E: W, S: E, W: S } };
}

/** @param {Pick<Setup, "rules"> & Partial<Setup>} setup */
function draftLike({ rules, players, teams }) {
  return { typed: typedFrom({ rules, players, teams }), code: newCode() };
}
