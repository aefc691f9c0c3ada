import { SEATS } from "../../rules/seats.js";
import { same } from "../../rules/values.js";
import { h } from "../dom.js";
import { allGamesButton, aroundTable, button, groupedCode, page, paragraph, warning } from "../parts.js";
import { redirectTo } from "../router.js";
import { beginGame } from "../setup/begin.js";
import { currentDraft, discardDraft, draftRematch, earlierSetups, saveDraft } from "../setup/draft.js";
import { scoresFromPaper, setupFields } from "../setup/fields.js";
import { hasNoNames, readForm, typedName, UNNAMED_PLAYERS } from "../setup/form.js";
import { tableOf } from "../table.js";
import { storageWarning } from "../views/status.js";
import { inBooks, saysBooks } from "../wording.js";

/** @import { Seat } from "../../rules/seats.js" */
/** @import { GameDraft } from "../setup/draft.js" */
/** @import { Typed } from "../setup/form.js" */

/** @param {boolean} [isFromCard] A table's card led here, since the host was out of reach. */
export function newGameScreen(isFromCard) {
  const draft = currentDraft(isFromCard);
  if (isFromCard) draft.forEvent = true;
  const { typed } = draft;
  const earlier = earlierSetups();
  const named = earlier.filter((setup) => !same(setup.players, UNNAMED_PLAYERS));
  const knownNames = [...new Set(named.flatMap((setup) => Object.values(setup.players)))];
  const lastUsed = earlier[0] && { name: "Last used", rules: earlier[0].rules };
  /** @type {string | undefined} */
  let problem;
  /** @type {string | null | undefined} */
  let question;

  /** With no names there is nobody to choose, so whoever holds the phone deals. */
  function startsAtOnce() {
    return hasNoNames(typed) && !draft.forEvent && !scoresFromPaper(typed);
  }

  function onChange() {
    question = null;
    saveDraft();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const form = checkForm(typed);
    const isAnswered = form.doubt === question;
    problem = draft.forEvent && hasNoNames(typed) ? "Type all four names." : form.problem;
    question = form.doubt;
    saveDraft();
    if (problem || (question && !isAnswered)) return;
    if (startsAtOnce()) startGame(draft, "S");
    else redirectTo("/new/dealer");
  }

  return () => {
    const fields = setupFields(typed, onChange, knownNames, lastUsed);
    const names = [...knownNames, ...SEATS.map((seat) => typedName(typed, seat))];
    const advice = startsAtOnce() && paragraph("Names are optional.");
    const content = [storageWarning(), advice, saysBooks() ? inBooks(fields, names) : fields];
    const nextStep = startsAtOnce() ? "Start" : "Next";
    const submit = h("button.main", null, question ? "Yes, they are" : nextStep);
    return h("form", { onsubmit }, page("New game", content, warning(problem ?? question), allGamesButton(), submit));
  };
}

/** @param {string} id Of the game to play again. */
export function rematchScreen(id) {
  const earlier = tableOf(id);
  if (earlier) draftRematch(earlier.play.game.setup);
  redirectTo("/new/dealer");
  return () => null;
}

export function dealerScreen() {
  const draft = currentDraft();
  const { typed, code, forEvent } = draft;
  if (checkForm(typed).problem) return newGameScreen();
  const fromPaper = scoresFromPaper(typed);
  const title = fromPaper ? "Who deals the next hand?" : "Who drew the highest card?";
  const codeAdvice = [
    "Note the recovery code ",
    groupedCode(code),
    ". If this phone dies, another can take over with it.",
  ];

  return () => {
    const content = [
      paragraph(fromPaper ?? "That player deals first."),
      aroundTable((seat) => button(typedName(typed, seat), () => startGame(draft, seat), { class: "whole" })),
      forEvent && paragraph(codeAdvice),
    ];
    const back = button("Change names or rules", () => redirectTo("/new"));
    return page(title, content, back);
  };
}

/** @param {Typed} typed */
function checkForm(typed) {
  // The dealer is not yet known, and any seat will do to check the rest.
  return readForm(typed, "N");
}

/**
 * @param {GameDraft} draft
 * @param {Seat} firstDealer
 */
function startGame({ typed, code, forEvent }, firstDealer) {
  beginGame(readForm(typed, firstDealer).fields, { code, for_event: forEvent });
  discardDraft();
}
