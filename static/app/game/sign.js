// Checking the final sheet, signing it, and reopening it.
import { standingSignatures } from "../../ledger/sheet.js";
import { statementOf, unsignedTeams } from "../../ledger/signing.js";
import { MAX_NAME } from "../../rules/gamefile.js";
import { PARTNERS, SEATS, TEAMS, teamOf } from "../../rules/seats.js";
import { same } from "../../rules/values.js";
import { verdict } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isInvitedToSign } from "../../sync/copy.js";
import { updateCopy } from "../../sync/storage.js";
import { timeOfDay } from "../clock.js";
import { h } from "../dom.js";
import { sizeOfName } from "../names.js";
import { backToGameButton, button, inPairs, mainButton, page, paragraph, screenButton, warning } from "../parts.js";
import { redraw } from "../router.js";
import { writeAndReturn } from "../table.js";
import { sheetRows } from "../views/rows.js";
import { signatureDrawing, signaturePad } from "../views/signature-pad.js";

/** @import { Signature } from "../../ledger/sheet.js" */
/** @import { Seat, Team } from "../../rules/seats.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const signScreen = ([seatInPath]) => {
  const signer = SEATS.find((seat) => seat === seatInPath);
  if (!signer) return finalSheet;
  const drawSigning = signingScreen(signer);
  return (table) => (maySign(table, teamOf(signer)) ? drawSigning(table) : finalSheet(table));
};

/**
 * Whether a team's signature is wanted, and may be given on this phone.
 * @param {Table} table
 * @param {Team} team
 */
function maySign({ hasPen, copy, sheet, play }, team) {
  const isWanted = play.result.outcome && !sheet.hosted?.certified && unsignedTeams(sheet).includes(team);
  return Boolean(isWanted) && (hasPen || isInvitedToSign(copy, team));
}

/** @param {Table} table */
function finalSheet(table) {
  const { sheet, setup, play } = table;
  const [headline, reason] = verdict(setup, play.result) ?? ["The game is not over"];
  const teamsToSign = TEAMS.filter((team) => maySign(table, team));
  const wantsSignature = teamsToSign.length > 0;
  const content = [
    h("p.before-signing", null, reason, wantsSignature && " Check the hands; one of each team signs."),
    sheetRows(table),
    sheet.signatures.map((signature) => signatureCard(signature, sheet.zone)),
  ];
  return page(headline, content, wantsSignature && whoSigns(table, teamsToSign), backToGameButton(table));
}

/**
 * @param {Signature} signature
 * @param {string} zone
 */
function signatureCard({ seat, name, at, typed, strokes, voided_at }, zone) {
  const isVoid = voided_at !== null;
  const mark = typed ? h("i", null, typed) : signatureDrawing(strokes);
  const caption = `${isVoid ? "Void: signed" : "Signed"} by ${name}, ${timeOfDay(at, zone)}`;
  const selector = `section.side.signed.${teamOf(seat)}`;
  return h(isVoid ? `${selector}.void` : selector, null, mark, paragraph(caption));
}

/**
 * @param {Table} table
 * @param {Team[]} teams
 */
function whoSigns(table, teams) {
  const [firstSignature] = standingSignatures(table.sheet);
  const heading = firstSignature ? `${firstSignature.name} has signed. Who next?` : "Who signs first?";
  /** @param {Seat} seat */
  const playerButton = (seat) => {
    const name = table.setup.players[seat];
    return button(name, () => table.open("sign", seat), { class: `${teamOf(seat)} whole ${sizeOfName(name)}` });
  };
  const players = teams.map((team) => inPairs(PARTNERS[team].map(playerButton)));
  return h("div.signers", null, h("h2", null, heading), players);
}

/**
 * One player signs, with a finger or by typing.
 * @param {Seat} seat
 * @returns {(table: Table) => Child}
 */
function signingScreen(seat) {
  const pad = signaturePad();
  /**
   * Null while the signature is being drawn instead.
   * @type {string | null}
   */
  let typed = null;
  /**
   * What the signer was shown, which is what the signature covers.
   * @type {object | null}
   */
  let statement = null;
  /** @type {string | null} */
  let refusal = null;

  /** @param {string | null} text */
  function setTyped(text) {
    typed = text;
    redraw();
  }

  /** @param {Table} table */
  function sign(table) {
    const mark = typed === null ? { strokes: pad.strokes() } : { typed: typed.trim() };
    const isLastOnThisPhone = unsignedTeams(table.sheet).length === 1 || !table.hasPen;
    refusal = table.write("sign", { seat, statement, ...mark });
    if (refusal) return;
    updateCopy(table.copy.id, (copy) => ({ ...copy, signature_refusal: undefined }));
    if (isLastOnThisPhone) table.open();
    else table.open("sign");
  }

  /** @param {Table} table */
  function drawingControls(table) {
    return [
      h("p.hint", null, "Sign with a finger in the box."),
      pad.view(),
      h(
        "div.tools",
        null,
        button("Clear", pad.clear),
        button("Type instead", () => setTyped("")),
        table.hasPen && !IS_ALONE && screenButton(table, "Use my own phone", "invite", teamOf(seat)),
      ),
    ];
  }

  function typingControls() {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = (event) => setTyped(event.target.value);
    const input = h("input", { value: typed, maxlength: MAX_NAME, oninput });
    return [h("label", null, "Type your name", input), button("Draw instead", () => setTyped(null))];
  }

  return (table) => {
    const { setup, play } = table;
    const back = screenButton(table, "Back", "sign");
    statement ??= statementOf(play);
    if (!same(statement, statementOf(play))) {
      return page("The sheet has changed", warning("Check it again before you sign."), back);
    }
    const content = [
      h("p.effect.whole", null, verdict(setup, play.result)?.[0]),
      typed === null ? drawingControls(table) : typingControls(),
    ];
    const isBlank = typed === null ? pad.isEmpty() : !typed.trim();
    const signButton = button("Sign the sheet", () => sign(table), { class: "main", disabled: isBlank });
    const screen = page(`${setup.players[seat]} signs`, content, warning(refusal), back, signButton);
    return typed === null ? { ...screen, props: { class: "page signing fitted" } } : screen;
  };
}

/** @type {TableScreen} */
export const reopenScreen = () => (table) => {
  const { refusal } = table.preview("reopen");
  const confirmation = [
    h("p.effect", null, "The signatures become void, and the sheet will say so. Both teams must sign again."),
    button("Reopen, and void the signatures", () => writeAndReturn(table, "reopen"), { class: "danger" }),
  ];
  const keep = mainButton("Keep it signed", () => table.open());
  return page("Reopen the sheet?", refusal ? warning(refusal) : confirmation, keep);
};
