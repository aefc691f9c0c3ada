// What another phone wrote that the sheet does not say, side by side with what it does.
import { describeConflict, theirHand } from "../../ledger/conflicts.js";
import { cellLabels, cellsOf } from "../../ledger/history.js";
import { KINDS } from "../../ledger/kinds.js";
import { wholeHandIn } from "../../ledger/missed_hand.js";
import { handAt, isLocked } from "../../ledger/sheet.js";
import { writeHand } from "../../rules/gamefile.js";
import { keysOf } from "../../rules/values.js";
import { handName } from "../../rules/words.js";
import { h } from "../dom.js";
import { backToGameButton, button, inPairs, page, paragraph } from "../parts.js";
import { puttingIn } from "./missed-hand.js";

/** @import { Conflict } from "../../ledger/sheet.js" */
/** @import { Setup } from "../../rules/game.js" */
/** @import { Hand } from "../../rules/hand.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const differencesScreen = () => (table) => {
  const conflicts = [...table.sheet.conflicts].sort((one, other) => handNumberOf(one) - handNumberOf(other));
  const settler = table.sheet.hosted ? "A host" : "The phone that keeps the score";
  const advice = maySettle(table) ? "Ask the table which is right." : `${settler} can settle it.`;
  const content = [
    conflicts.length > 0 && paragraph(`This was written down, but does not count. ${advice}`),
    conflicts.map((conflict) => differenceCard(table, conflict)),
  ];
  return page(conflicts.length ? "Differences" : "No differences", content, backToGameButton(table));
};

/** @param {Table} table */
function maySettle(table) {
  return table.hasPen && !table.sheet.hosted;
}

/**
 * A conflict that is about no hand sorts last.
 * @param {Conflict} conflict
 */
function handNumberOf(conflict) {
  return conflict.entry?.hand ?? Number.MAX_SAFE_INTEGER;
}

/**
 * @param {Table} table
 * @param {Conflict} conflict
 */
function differenceCard(table, conflict) {
  const { sheet, setup } = table;
  const otherHand = theirHand(sheet, conflict);
  const handNumber = handNumberOf(conflict);
  const heading = otherHand ? handName(setup, handNumber) : `Not counted: ${describeConflict(sheet, conflict)}`;
  return h("section.side", null, [
    h("h2", null, heading),
    paragraph(conflict.reason),
    otherHand && sideBySide(setup, handAt(sheet.play, handNumber), otherHand),
    maySettle(table) && answers(table, conflict, otherHand),
  ]);
}

/**
 * The two ways to settle a difference or, if the other version cannot count, the reason.
 * @param {Table} table
 * @param {Conflict} conflict
 * @param {Hand | null} otherHand
 */
function answers(table, conflict, otherHand) {
  const keepButton = button("Keep the sheet", () => table.write("settle", { target: conflict.id }));
  if (!conflict.entry) return keepButton;
  const counting = otherHand
    ? { kind: "correct", fields: { hand: handNumberOf(conflict), to: writeHand(otherHand) } }
    : conflict.entry;
  const mustReopen = isLocked(table.sheet) && KINDS[conflict.entry.kind].when === "until-signed";
  const deeds = mustReopen ? [{ kind: "reopen", fields: {} }, counting] : [counting];
  const { refusal } = table.previewAll(deeds);
  if (refusal) return [paragraph(`It cannot be counted as the sheet stands. ${refusal}`), keepButton];

  const label = otherHand ? "Use the other" : "Count it";
  const count = () => table.writeAll(deeds);
  const whole = wholeHandIn(conflict);
  const both = whole ? [puttingIn(handNumberOf(conflict), whole, conflict.id)] : [];
  const bothButton = whole && !table.previewAll(both).refusal && button("Both were played", () => table.writeAll(both));
  if (!mustReopen) return [inPairs(keepButton, button(label, count)), bothButton];
  return [
    paragraph("Changing the sheet voids its signatures. Both teams must sign again."),
    inPairs(keepButton, button(`Reopen, and ${label.toLowerCase()}`, count, { class: "danger" })),
  ];
}

/**
 * @param {Setup} setup
 * @param {Hand} sheetHand
 * @param {Hand} otherHand
 */
function sideBySide(setup, sheetHand, otherHand) {
  const onSheet = cellsOf(sheetHand);
  const onOther = cellsOf(otherHand);
  const labels = cellLabels(setup);
  const filledCells = keysOf(labels).filter((cell) => onSheet[cell] || onOther[cell]);
  const rows = filledCells.map((cell) =>
    h(onSheet[cell] === onOther[cell] ? "tr" : "tr.differs", null, [
      h("th", { scope: "row" }, labels[cell]),
      h("td", null, onSheet[cell] ?? "–"),
      h("td", null, onOther[cell] ?? "–"),
    ]),
  );
  const head = h("tr", null, h("td"), h("th", null, "Sheet"), h("th", null, "Other"));
  return h("table.compare", null, h("tbody", null, head, rows));
}
