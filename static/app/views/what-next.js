// What each team does next, once a host has accepted their game.
import { callApi } from "../../sync/api.js";
import { newClaimer } from "../claim.js";
import { h } from "../dom.js";
import { bold, button, paragraph, warning } from "../parts.js";
import { persistentRequest } from "../request.js";

/** @import { Claimer } from "../claim.js" */
/** @import { PersistentRequest } from "../request.js" */
/** @import { Table } from "../table.js" */

/**
 * See docs/phone-api.md.
 * @typedef {object} NextGame
 * @property {string} round
 * @property {string | null} starts
 * @property {string} opponents
 * @property {number | null} table
 * @property {string | null} picks_table
 * @property {number | null} game
 * @property {string | null} code
 * @property {boolean} claimed
 */
/** @typedef {{ team: string, standing: string, next: NextGame | null }} TeamsNext */

const ASK_EVERY_MS = 8000;

/** @type {Record<string, string>} */
const WITHOUT_A_GAME = {
  waiting: "A host will announce what is next.",
  out: "Out of this tournament.",
  winners: "Winners of the tournament!",
  "runners-up": "Runners-up in the tournament.",
};

/**
 * The request about the game on the screen, with a claimer for each team.
 * @type {{ id: string, request: PersistentRequest<{ teams: TeamsNext[] }>, claimers: Claimer[] } | undefined}
 */
let known;

/** @param {Table} table */
export function whatIsNext({ copy, sheet }) {
  if (!copy.key || !sheet.hosted?.accepted) return [];
  if (known?.id !== copy.id) {
    known = { id: copy.id, request: persistentRequest(ASK_EVERY_MS), claimers: [newClaimer(), newClaimer()] };
  }
  const { request, claimers } = known;
  const teams = request(() => callApi("next", copy.key)).answer?.teams ?? [];
  return teams.map(({ team, standing, next }, index) =>
    h("section.next", { "aria-label": `Next for ${team}` }, [
      h("h2", null, `Next for ${team}`),
      next ? nextGame(team, next, claimers[index]) : paragraph(WITHOUT_A_GAME[standing]),
    ]),
  );
}

/**
 * @param {string} team
 * @param {NextGame} next
 * @param {Claimer} claimer
 */
function nextGame(team, next, claimer) {
  return [
    paragraph(bold(next.round, next.starts && `, ${next.starts}`)),
    paragraph(`against ${next.opponents}`),
    h("p.where", null, whereText(team, next)),
    startControls(next, claimer),
  ];
}

/**
 * @param {string} team
 * @param {NextGame} next
 */
function whereText(team, { table, picks_table, claimed }) {
  if (claimed) return table ? `A phone is keeping score at table ${table}.` : "A phone is keeping score.";
  if (table) return `At table ${table}.`;
  if (!picks_table) return null;
  return picks_table === team ? "You choose the table." : "They choose the table.";
}

/**
 * @param {NextGame} next
 * @param {Claimer} claimer
 */
function startControls({ game, code, table }, claimer) {
  if (!game || !code) return null;
  const start = () => {
    claimer.problem = table || claimer.tableTyped ? "" : "Type the number on your table's card.";
    if (!claimer.problem) claimer.claim(code, game, false);
  };
  return [
    !table && claimer.tableField("Table number"),
    warning(claimer.problem),
    button("Keep score for this game", start, { class: "main" }),
  ];
}
