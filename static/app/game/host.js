// Calling a host to the table, and reading what the host has ruled.
import { currentNumber } from "../../ledger/sheet.js";
import { hasBegun } from "../../rules/hand.js";
import { ApiError, callApi } from "../../sync/api.js";
import { connection } from "../../sync/sender.js";
import { updateCopy } from "../../sync/storage.js";
import { backToGameButton, button, inPairs, mainButton, page, paragraph, warning } from "../parts.js";
import { redraw } from "../router.js";
import { sheetNotes } from "../views/rows.js";

/** @import { TableScreen } from "../table.js" */

const REASON_LABELS = {
  renege: "Renege",
  bid: "What was bid",
  card: "A card was seen",
  misbid: "Misbid",
  score: "Score",
  misdeal: "Misdeal",
  "table-talk": "Table talk",
  "slow-play": "Slow play",
  language: "Language",
  rules: "Rules question",
  emergency: "Emergency",
};
const RAISE_A_HAND = "The host cannot be reached. Raise a hand.";

/** @type {TableScreen} */
export const callScreen = () => {
  let status = "";
  return (table) => {
    const { copy, play } = table;
    // Between hands, a call is about the hand just played.
    const hand = hasBegun(play.current) ? currentNumber(play) : Math.max(1, play.game.hands.length);

    /**
     * A call is never queued: one that arrived late would bring a host for nothing.
     * @param {object} body
     */
    async function sendCall(body) {
      status = "Calling…";
      try {
        const { room } = await callApi("calls", copy.key, body);
        connection.rooms.set(copy.id, room);
        table.open();
      } catch (error) {
        const wasRefused = error instanceof ApiError && ["refused", "forbidden"].includes(error.reason);
        status = wasRefused ? error.message : RAISE_A_HAND;
        redraw();
      }
    }

    function callOrCancel() {
      const call = connection.rooms.get(copy.id)?.call;
      const callNow = button("Call a host now", () => sendCall({ hand }), { class: "main large" });
      if (!call) return callNow;
      if (call.answered_by) return [paragraph(`${call.answered_by} has your call. Only a host can close it.`), callNow];
      return button("Cancel the call", () => sendCall({ cancel: true }), { class: "large" });
    }

    const reasons = Object.entries(REASON_LABELS)
      .filter(([reason]) => reason !== "misbid" || table.setup.rules.alt)
      .map(([reason, label]) => button(label, () => sendCall({ reason, hand })));
    const content = [
      warning(connection.lost ? RAISE_A_HAND : status),
      callOrCancel(),
      paragraph("Or call with a reason:"),
      inPairs(reasons),
    ];
    return page("Call host", content, backToGameButton(table));
  };
};

/** @type {TableScreen} */
export const rulingsScreen = () => (table) => {
  function markAsRead() {
    const rulings_read = table.sheet.hosted?.rulings.length;
    updateCopy(table.copy.id, (copy) => ({ ...copy, rulings_read }));
    table.open();
  }
  const latestFirst = sheetNotes(table.sheet).reverse();
  return page("From the host", [latestFirst, "A ruling is final."], mainButton("Got it", markAsRead));
};
