// Players' names where there is little room. None is ever cut: it is set smaller, or said as the table would say it.
import { PARTNERS, SEATS, TEAMS } from "../rules/seats.js";
import { keyed } from "../rules/values.js";

/** @import { Setup } from "../rules/game.js" */
/** @import { Team } from "../rules/seats.js" */
/** @import { Copy } from "../sync/copy.js" */

const LONG_NAME = 9;
const LONG_WORD = 13;
const VERY_LONG_NAME = 24;
// Not an initial, a title such as "Dr.", or the number that tells two namesakes apart.
const NAME_WORD = /^[^\d.]{3,}$/;
// Alone, it would be taken for the game's own word, and changed to "Book".
const TRICK = /^tricks?$/i;

/**
 * The class that sets a name small enough to be read whole.
 * @param {string} name
 */
export function sizeOfName(name) {
  const hasLongWord = name.split(/[ -]/).some((word) => word.length > LONG_WORD);
  if (hasLongWord || name.length > VERY_LONG_NAME) return "very-long";
  return name.length > LONG_NAME ? "long" : "short";
}

/**
 * For a long name, its first or else its last word, provided that is in nobody else's name at the table.
 * @param {Setup} setup
 */
export function shortNames({ players }) {
  return keyed(SEATS, (seat) => {
    const name = players[seat];
    if (name.length <= LONG_NAME) return name;
    const others = SEATS.filter((other) => other !== seat);
    const othersWords = others.flatMap((other) => players[other].toLowerCase().split(" "));
    const words = name.replace(/^the /i, "").split(" ");
    const ends = [words[0], words[words.length - 1]].filter((word) => !TRICK.test(word));
    return ends.find((word) => NAME_WORD.test(word) && !othersWords.includes(word.toLowerCase())) ?? name;
  });
}

/**
 * @param {Setup} setup
 * @param {Team} team
 */
export function shortTeamName(setup, team) {
  const names = shortNames(setup);
  return setup.teams[team] ?? PARTNERS[team].map((seat) => names[seat]).join(" & ");
}

/**
 * A team as a sheet shows it: like "Deuces (Ace & Trey)", if it has a name of its own.
 * @param {Copy} copy
 * @param {Team} team
 * @param {string} players
 */
export function withTitle({ titles }, team, players) {
  const title = titles?.[TEAMS.indexOf(team)];
  return title ? `${title} (${players})` : players;
}
