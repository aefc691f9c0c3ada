// What there is to do once a game outside an event has ended.
import { standingSignatures } from "../../ledger/sheet.js";
import { unsignedTeams } from "../../ledger/signing.js";
import { same } from "../../rules/values.js";
import { isAtHome, mayWrite } from "../../sync/copy.js";
import { bold, button, inPairs, mainButton, screenButton } from "../parts.js";
import { startRematch, withPartnersSwapped } from "../setup/draft.js";
import { UNNAMED_PLAYERS } from "../setup/form.js";
import { carryButton, printButton, signingButton, signingStatus } from "../views/signing-status.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function afterHomeGame(table) {
  const { sheet, setup, copy, hasPen } = table;
  const isSigned = !unsignedTeams(sheet).length;
  const hasBegunSigning = standingSignatures(sheet).length > 0 || copy.signs_for || copy.invited_for;
  const signingIsNext = !isSigned && (hasBegunSigning || !isAtHome(copy));
  const status = (signingIsNext || sheet.signatures.length > 0) && bold(signingStatus(table));
  const picture = screenButton(table, "Share a picture", "picture");
  if (signingIsNext) return [status, signingButton(table), picture];

  const carry = !isAtHome(copy) && carryButton(table);
  if (carry) return [status, carry, inPairs(picture, printButton(table))];

  const playAgain = inPairs(
    mainButton("Rematch", () => startRematch(setup)),
    !same(setup.players, UNNAMED_PLAYERS) && button("Swap partners", () => startRematch(withPartnersSwapped(setup))),
  );
  const sign = hasPen && !isSigned && screenButton(table, "Check the sheet and sign", "sign");
  const takeOver = mayWrite(copy) && !isSigned && screenButton(table, "Keep score on this phone", "pen");
  return [status, hasPen ? playAgain : takeOver, inPairs(picture, sign || printButton(table))];
}
