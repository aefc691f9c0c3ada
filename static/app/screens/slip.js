// Begins an event's game from a slip's QR code, which holds all that is needed: nothing is asked of any server.
import { MAX_TITLE } from "../../ledger/fields.js";
import { readTableSetup } from "../../ledger/setups.js";
import { writeSetup } from "../../rules/gamefile.js";
import { readNumber, readText } from "../../rules/reading.js";
import { readRules, writeRules } from "../../rules/settings.js";
import { same } from "../../rules/values.js";
import { newCode } from "../../sync/random.js";
import { allCopies } from "../../sync/storage.js";
import { allGamesButton, aroundTable, bold, button, page, paragraph, warning } from "../parts.js";
import { redirectTo } from "../router.js";
import { beginGame } from "../setup/begin.js";
import { addressOf } from "../table.js";

/** @import { Seat } from "../../rules/seats.js" */
/** @import { Slip } from "../../sync/copy.js" */
/** @import { Screen } from "../router.js" */

const MAX_CLUB_WORDS = 600;

/**
 * @param {string} encoded JSON in base 64 (docs/formats.md).
 * @returns {Screen}
 */
export function slipScreen(encoded) {
  const read = readSlip(encoded);
  if (!read) {
    const advice = "This code is damaged, or is for a newer version of the app. Scan it again, or use paper.";
    return () => page("This game cannot be opened", warning(advice), allGamesButton());
  }
  const { slip, setup, choices } = read;
  const begun = allCopies().find((copy) => same(copy.slip, slip));
  if (begun) {
    redirectTo(addressOf(begun));
    return () => null;
  }

  let { players } = setup;
  function swap() {
    players = { ...players, E: players.W, W: players.E };
  }
  /** @param {Seat} seat */
  function begin(seat) {
    const fields = writeSetup({ ...setup, players, first_dealer: seat });
    beginGame(fields, { ...choices, code: newCode(), for_event: true, slip });
  }

  return () => {
    const ownWay = choices.club_words?.deal;
    const content = [
      ownWay && paragraph(ownWay),
      paragraph(
        bold(`${slip.round}, game ${slip.game}.`),
        " Check that everyone sits like this, then tap that player.",
      ),
      aroundTable((seat) => button(players[seat], () => begin(seat), { class: "whole" })),
      button(`Swap ${players.E} and ${players.W}`, swap, { class: "whole" }),
    ];
    return page(ownWay ? "Who deals first?" : "Who drew the highest card?", content, allGamesButton());
  };
}

/** @param {Record<string, unknown>} given */
function readClubWords(given) {
  /** @type {Record<string, string>} */
  const words = {};
  for (const [topic, text] of Object.entries(given)) words[topic] = readText(text, topic, MAX_CLUB_WORDS);
  return words;
}

/** @param {string} encoded */
function readSlip(encoded) {
  try {
    const characters = atob(encoded.replace(/-/g, "+").replace(/_/g, "/"));
    const bytes = Uint8Array.from(characters, (character) => character.charCodeAt(0));
    const given = JSON.parse(new TextDecoder().decode(bytes));
    const [N, E, S, W] = given.players;
    const rules = writeRules(readRules(given.rules));
    /** @type {Slip} */
    const slip = {
      code: readText(given.code, "code", MAX_TITLE),
      event: readText(given.event, "event", MAX_TITLE),
      round: readText(given.round, "round", MAX_TITLE),
      game: readNumber(given.game, "game", 0, 1000000),
    };
    /** @type {(flag: unknown) => true | undefined} */
    const ifSet = (flag) => (flag ? true : undefined);
    const choices = {
      says_books: ifSet(given.says_books),
      needs_hidden: ifSet(given.needs_hidden),
      club_words: given.club_words && readClubWords(given.club_words),
      titles: given.titles?.map((/** @type {unknown} */ title) => title && readText(title, "title", MAX_TITLE)),
    };
    return { slip, choices, setup: readTableSetup({ rules, players: { N, E, S, W }, first_dealer: "N" }) };
  } catch {
    return null;
  }
}
