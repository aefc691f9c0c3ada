// Each player's and each team's record, over the games at home that this phone has kept.
import { isNil } from "../../rules/hand.js";
import { PARTNERS, TEAMS } from "../../rules/seats.js";
import { keyed, keysOf, same } from "../../rules/values.js";
import { teamName } from "../../rules/words.js";
import { isAtHome, mayWrite, sheetOf } from "../../sync/copy.js";
import { h } from "../dom.js";
import { UNNAMED_PLAYERS } from "../setup/form.js";

/** @import { Play } from "../../ledger/sheet.js" */
/** @import { Seat, Team } from "../../rules/seats.js" */
/** @import { Copy } from "../../sync/copy.js" */

/** @typedef {{ won: number, lost: number, nilsMade: number, nilsBid: number, sets: number, bags: number }} Figures */
/** @typedef {{ people: string[], name: string, figures: Figures }} Showing How a player or a team did. */

const HEADINGS = ["Won", "Lost", "Nils", "Sets", "Bags"];

/** @param {Copy[]} copies The latest first, so that a name is spelt as it last was. */
export function records(copies) {
  const own = copies.filter((copy) => mayWrite(copy) && isAtHome(copy));
  const won = own.flatMap((copy) => sheetOf(copy)?.play ?? []).filter((play) => play.result.outcome?.winner);
  if (!won.length) return null;
  const players = won.flatMap(playersIn);
  return [
    players.length > 0 && recordTable("Players", addUp(players)),
    recordTable("Teams", addUp(won.flatMap(teamsIn))),
    h("p.hint", null, "Nils are those made, of those bid. Sets and bags are the team's."),
  ];
}

/** @type {(play: Play) => Showing[]} */
function playersIn(play) {
  const { players } = play.game.setup;
  if (same(players, UNNAMED_PLAYERS)) return [];
  return TEAMS.flatMap((team) =>
    PARTNERS[team].map((seat) => ({
      people: [players[seat]],
      name: players[seat],
      figures: figuresOf(play, team, [seat]),
    })),
  );
}

/** @type {(play: Play) => Showing[]} */
function teamsIn(play) {
  const { setup } = play.game;
  return TEAMS.map((team) => {
    const name = teamName(setup, team);
    const people = same(setup.players, UNNAMED_PLAYERS) ? [name] : PARTNERS[team].map((seat) => setup.players[seat]);
    return { people, name, figures: figuresOf(play, team, PARTNERS[team]) };
  });
}

/**
 * @param {Play} play
 * @param {Team} team
 * @param {readonly Seat[]} seats Whose nils count.
 * @returns {Figures}
 */
function figuresOf({ game, result }, team, seats) {
  const played = game.hands.slice(0, result.lines.length).filter((hand) => hand.tricks);
  const nils = played.flatMap((hand) =>
    seats.filter((seat) => isNil(hand.bids[seat])).map((seat) => hand.nil_tricks[seat]),
  );
  const won = Number(result.outcome?.winner === team);
  return {
    won,
    lost: 1 - won,
    nilsMade: nils.filter((took) => took === 0).length,
    nilsBid: nils.length,
    sets: result.lines.filter((line) => !line.teams[team].made).length,
    bags: result.tallies[team].total_bags,
  };
}

/**
 * The best record first. People are the same whatever their seats, and whatever the capitals in their names.
 * @param {Showing[]} showings
 */
function addUp(showings) {
  /** @type {Map<string, Showing>} */
  const byPeople = new Map();
  for (const showing of showings) {
    const people = JSON.stringify(showing.people.map((name) => name.toLowerCase()).sort());
    const soFar = byPeople.get(people);
    const figures = keyed(keysOf(showing.figures), (key) => showing.figures[key] + (soFar?.figures[key] ?? 0));
    byPeople.set(people, { ...(soFar ?? showing), figures });
  }
  return [...byPeople.values()].sort(
    (one, other) =>
      other.figures.won - one.figures.won ||
      one.figures.lost - other.figures.lost ||
      one.name.localeCompare(other.name),
  );
}

/**
 * @param {string} title
 * @param {Showing[]} rows
 */
function recordTable(title, rows) {
  const headings = [title, ...HEADINGS].map((heading) => h("th", { scope: "col" }, heading));
  const lines = rows.map(({ name, figures: { won, lost, nilsMade, nilsBid, sets, bags } }) => {
    const cells = [won, lost, nilsBid ? `${nilsMade}/${nilsBid}` : "–", sets, bags].map((cell) => h("td", null, cell));
    return h("tr", null, h("th.whole", { scope: "row" }, name), cells);
  });
  const head = h("thead", null, h("tr", null, headings));
  return h("table.records", { "aria-label": title }, head, h("tbody", null, lines));
}
