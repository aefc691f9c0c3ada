// Where a game stands between this phone and the host, in plain words.
import { unsignedTeams } from "../../ledger/signing.js";
import { TEAMS } from "../../rules/seats.js";
import { IS_ALONE } from "../../sync/alone.js";
import { isAtHome, isUnreadable, sheetOf } from "../../sync/copy.js";
import { connection } from "../../sync/sender.js";
import { isSaved, storageFailed } from "../../sync/storage.js";
import { survivesReload } from "../device.js";
import { h } from "../dom.js";
import { bold, warning } from "../parts.js";

/** @import { Copy } from "../../sync/copy.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table } from "../table.js" */

/** @param {Copy} copy */
export function isSignedButUnsent(copy) {
  const sheet = sheetOf(copy);
  const isSigned = sheet !== null && unsignedTeams(sheet).length < TEAMS.length;
  return isSigned && !IS_ALONE && !isAtHome(copy) && copy.outbox.some((entry) => entry.kind === "sign");
}

/** @param {Copy} copy */
export function deliveryStatus(copy) {
  const atHome = IS_ALONE || isAtHome(copy);
  if (!copy.outbox.length) return h("span.delivery.sent", null, atHome ? "Saved" : "The host has it");
  if (!isSaved(copy.id) && storageFailed()) return h("span.delivery.unsent", null, "Not saved yet");
  return h(
    atHome ? "span.delivery" : "span.delivery.unsent",
    null,
    isSaved(copy.id) ? "Saved on this phone" : "Saving…",
  );
}

export function storageWarning() {
  const advice = IS_ALONE ? "Keep this page open." : "Keep this page open, and stay on the Wi-Fi.";
  return storageFailed() && warning(`This phone cannot save games. ${advice}`);
}

/**
 * What to say while the server is out of reach, if anything.
 * @param {Table} table
 */
export function outOfReachText({ copy, hasPen, play }) {
  const atHome = isAtHome(copy);
  const lost = atHome ? "No connection" : "Host out of reach";
  if (!hasPen) return play.result.outcome ? `${lost}.` : `${lost}: this may be old.`;
  if (!survivesReload()) return `${lost}. Do not reload.`;
  if (atHome) return null;
  return play.result.outcome ? `${lost}.` : `${lost}. Carry on.`;
}

/**
 * @param {Copy} copy
 * @returns {Child}
 */
export function gameWarnings(copy) {
  const isOffTheBoard = sheetOf(copy)?.hosted && connection.rooms.get(copy.id) === null;
  return [
    storageWarning(),
    isUnreadable(copy) && outOfDateWarning(),
    isOffTheBoard && warning("This sheet is no longer on the host's board. Raise a hand before you play on."),
    refusalWarning(copy),
    isSignedButUnsent(copy) && unsentSignatureWarning(),
  ];
}

export function outOfDateWarning() {
  return warning("This phone's app is too old to read all of this sheet. It is updating itself, and loses nothing.");
}

/** @param {Copy} copy */
function refusalWarning(copy) {
  const refusal = connection.refusals.get(copy.id);
  if (!refusal) return null;
  return warning(
    copy.key ? `${refusal} This phone keeps its copy; download it under More, Print, save and settings.` : refusal,
  );
}

function unsentSignatureWarning() {
  const words = [bold("Signed, but not yet received"), "Keep this page open on the host's Wi-Fi."];
  return h("p.warning.loud", { role: "alert" }, words);
}
