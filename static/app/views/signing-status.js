// Where a finished game stands with its signatures, and the buttons that lead on from there.
import { unsignedTeams } from "../../ledger/signing.js";
import { teamName } from "../../rules/words.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, isInvitedToSign, mayWrite } from "../../sync/copy.js";
import { connection } from "../../sync/sender.js";
import { h } from "../dom.js";
import { button, mainButton, screenButton } from "../parts.js";
import { saysBooks } from "../wording.js";

/** @import { Copy } from "../../sync/copy.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function signingStatus({ sheet, setup, copy }) {
  const unsigned = unsignedTeams(sheet);
  const isSignatureUnsent = copy.outbox.some((entry) => entry.kind === "sign");
  if (isSignatureUnsent && connection.refusals.has(copy.id)) return "The host has not taken the signature.";
  if (!unsigned.length) return "Signed by both teams.";
  if (copy.signature_refusal) return `Your signature did not count. ${copy.signature_refusal}`;
  if (unsigned.length === 1) return `${teamName(setup, unsigned[0])} have yet to sign.`;
  return sheet.signatures.length ? "The signatures are void. Sign again." : "Not signed yet.";
}

/**
 * Leads to signing, or to taking over the score if this phone may not sign. Null once no signature is wanted.
 * @param {Table} table
 */
export function signingButton(table) {
  const { sheet, copy, hasPen } = table;
  const teamsToSign = sheet.hosted?.certified ? [] : unsignedTeams(sheet);
  if (!teamsToSign.length) return null;
  const maySign = hasPen || teamsToSign.some((team) => isInvitedToSign(copy, team));
  if (maySign) return mainButton("Check the sheet and sign", () => table.open("sign"));
  return screenButton(table, "Keep score on this phone", "pen");
}

/**
 * Leads to the server's page of the sheet, if that would show this very sheet and can be reached.
 * Otherwise the phone prints it by itself.
 * @param {Table} table
 */
export function printButton(table) {
  const { copy } = table;
  const label = "Print the sheet";
  const hasOwnWord = saysBooks(copy) !== Boolean(copy.says_books);
  if (hasOwnWord) return screenButton(table, label, "print");
  /** The next poll has yet to find that the Wi-Fi has gone. @param {Event} event */
  const onclick = (event) => {
    if (navigator.onLine) return;
    event.preventDefault();
    table.open("print");
  };
  const isOnTheServer = !copy.outbox.length && !connection.lost && !IS_ALONE;
  if (isOnTheServer) return h("a.button", { href: `/sheet/${copy.id}`, onclick }, label);
  return isOutOfReach(copy) ? screenButton(table, label, "print") : button(label, () => {}, { disabled: true });
}

/** @param {Copy} copy */
function isOutOfReach(copy) {
  return IS_ALONE || connection.lost || connection.refusals.has(copy.id);
}

/**
 * Whether a finished game has yet to reach the desk, and cannot get there by the network.
 * @param {Table} table
 */
export function mustBeCarried({ copy, play }) {
  return Boolean(play.result.outcome) && mayWrite(copy) && copy.outbox.length > 0 && isOutOfReach(copy);
}

/** @param {Copy} copy */
export function carryLabel(copy) {
  return isAtHome(copy) ? "Show as a QR code" : "Show this to a host";
}

/**
 * The next step for a signed sheet that must be carried, and null for any other.
 * @param {Table} table
 */
export function carryButton(table) {
  if (!mustBeCarried(table) || unsignedTeams(table.sheet).length) return null;
  return mainButton(carryLabel(table.copy), () => table.open("carry"));
}
