// What scanning a table's card, or a game's paper sheet, shows.
// A card outlives its games, so this always asks the host what is on.
import { TEAMS } from "../../rules/seats.js";
import { callApi } from "../../sync/api.js";
import { mayWrite, sheetOf } from "../../sync/copy.js";
import { allCopies } from "../../sync/storage.js";
import { newClaimer } from "../claim.js";
import { h } from "../dom.js";
import { byLikelihood } from "../likely-games.js";
import { allGamesButton, button, page, paragraph, warning } from "../parts.js";
import { trackRequest } from "../request.js";
import { goTo, openScreen } from "../router.js";
import { gameLink } from "../views/game-link.js";

/** @import { TrackedRequest } from "../request.js" */

/**
 * @typedef {object} OfferedGame
 * @property {number} game
 * @property {string} round
 * @property {string[]} teams The players' names.
 * @property {(string | null)[]} titles The teams' own names, where they have them.
 * @property {boolean} placed_here
 */

/** @typedef {{ event: string, table: number | null, waiting: OfferedGame[], playing: OfferedGame[] }} WhatIsOn */

/** @param {string} code The card's code. */
export function cardScreen(code) {
  /** @type {TrackedRequest<WhatIsOn>} */
  const request = trackRequest(callApi("cards", null, { code }));
  const claimer = newClaimer();

  function content() {
    if (request.problem) return withoutHost();
    if (!request.answer) return paragraph("Asking the host…");
    const { event, playing, waiting, table } = request.answer;
    const { likely, others } = byLikelihood(waiting, event);
    /** @param {number} game */
    const begin = (game) => claimer.claim(code, game, false);
    return [
      !table && waiting.length > 0 && claimer.tableField("Your table's number, if it has one"),
      offerList("Likely yours", likely, begin),
      offerList("In play here", playing, (game) => claimer.claim(code, game, true)),
      offerList(likely.length ? "Other games" : "Tap your game", others, begin),
      !waiting.length && paragraph("No game is waiting to begin."),
    ];
  }

  return () => {
    const title = request.answer?.table ? `Table ${request.answer.table}` : "This table";
    const bar = [warning(claimer.problem || request.problem), allGamesButton(), button("Look again", openScreen)];
    return page(title, content(), bar);
  };
}

/**
 * @param {string} heading
 * @param {OfferedGame[]} offers
 * @param {(game: number) => void} choose
 */
function offerList(heading, offers, choose) {
  if (!offers.length) return null;
  const buttons = offers.map((offer) => {
    const teams = offer.teams.map((names, index) => {
      const title = offer.titles[index];
      return h(`b.whole.${TEAMS[index]}`, null, title ? `${title} (${names})` : names, " ");
    });
    return button([teams, h("span", null, offer.round)], () => choose(offer.game), { class: "game" });
  });
  return [h("h2", null, heading), buttons];
}

/** What a table can do when the host gives no list of games. */
function withoutHost() {
  const unfinished = allCopies().filter((copy) => {
    const hosted = sheetOf(copy)?.hosted;
    return mayWrite(copy) && hosted && !hosted.turned_in;
  });
  return [
    unfinished.length > 0 && [h("h2", null, "Unfinished on this phone"), unfinished.map(gameLink)],
    paragraph("You can score your game as a new one. A host can make it count later, signatures and all."),
    button("New game", () => goTo("/new/event")),
  ];
}
