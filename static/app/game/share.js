import { unsignedTeams } from "../../ledger/signing.js";
import { teamName } from "../../rules/words.js";
import { callApi } from "../../sync/api.js";
import { connection } from "../../sync/sender.js";
import { h } from "../dom.js";
import { backToGameButton, button, fold, groupedCode, page, paragraph, screenButton, warning } from "../parts.js";
import { persistentRequest } from "../request.js";

/** @import { PersistentRequest } from "../request.js" */
/** @import { TableScreen } from "../table.js" */

/**
 * @typedef {object} SharedLink
 * @property {string} url
 * @property {string} qr A picture of its QR code, as a data URL.
 */

const ASK_EVERY_MS = 2000;

/** @type {TableScreen} */
export const shareScreen = () => {
  /** @type {PersistentRequest<{ watch: SharedLink, write: SharedLink }>} */
  const linksRequest = persistentRequest();
  return (table) => {
    // A game that was only just started may not have reached the host yet.
    const mayAsk = table.copy.cursor || connection.lost;
    const request = mayAsk ? linksRequest(() => callApi("links", table.copy.key)) : null;
    const links = request?.answer;
    const content = links && [
      paragraph("Whoever scans this sees the score as it changes, and cannot write on it."),
      qrCode(links.watch),
      fold(
        "Hand the scorekeeping to another phone",
        paragraph("Whoever scans this one can take over the score."),
        qrCode(links.write),
      ),
      table.copy.code &&
        paragraph("To take over, a watcher types the recovery code ", groupedCode(table.copy.code), "."),
    ];
    return page("Let others watch", content ?? noAnswerYet(request?.problem), backToGameButton(table));
  };
};

/** @type {TableScreen} */
export const inviteScreen = ([teamInPath]) => {
  const team = teamInPath === "EW" ? "EW" : "NS";
  /** @type {PersistentRequest<SharedLink & { code: string }>} */
  const invitationRequest = persistentRequest(ASK_EVERY_MS);
  /**
   * The server gives the same code until it is used.
   * @type {string | undefined}
   */
  let shownCode;
  return (table) => {
    const names = teamName(table.setup, team);
    const back = screenButton(table, "Back to the sheet", "sign");
    const hasSigned = !unsignedTeams(table.sheet).includes(team);
    if (hasSigned) return page(`${names} have signed`, null, back, backToGameButton(table));

    const title = `${names} sign`;
    // They must be shown the finished sheet, so the host needs it first.
    if (table.copy.outbox.length) {
      const status = connection.lost
        ? warning("The host cannot be reached, so they will have to sign on this phone.")
        : paragraph("Sending the sheet…");
      return page(title, status, back);
    }
    const request = invitationRequest(() => callApi("invitations", table.copy.key, { team }));
    const invitation = request.answer;
    shownCode ??= invitation?.code;
    if (invitation && invitation.code !== shownCode) {
      const showAnother = button("Show a new code", () => {
        shownCode = invitation.code;
      });
      return page(
        title,
        [paragraph("That code is spent. If they scanned it, they sign on their phone."), showAnother],
        back,
      );
    }
    const content = invitation && [
      paragraph("One of them scans this, or types ", groupedCode(invitation.code), " under “Join with a code”."),
      qrCode(invitation),
      paragraph("It works once."),
    ];
    return page(title, content ?? noAnswerYet(request.problem), back);
  };
};

/** @param {SharedLink} link */
function qrCode({ url, qr }) {
  return [h("img.qr", { src: qr, alt: "QR code of the link" }), h("p.link", null, url)];
}

/** @param {string | undefined} problem */
function noAnswerYet(problem) {
  return problem ? warning(problem) : paragraph("Asking the host…");
}
