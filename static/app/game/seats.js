// How an event's game begins: the table checks its seats, and says who deals.
import { writeSetup } from "../../rules/gamefile.js";
import { keysOf } from "../../rules/values.js";
import { callApi } from "../../sync/api.js";
import { removeCopy } from "../../sync/storage.js";
import { aroundTable, backToGameButton, button, page, paragraph, screenButton, warning } from "../parts.js";
import { messageOf } from "../request.js";
import { goTo, isOnSideScreen, openScreen, redraw } from "../router.js";

/** @import { Seat } from "../../rules/seats.js" */
/** @import { Copy } from "../../sync/copy.js" */
/** @import { TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const seatsScreen = () => {
  let isSwapped = false;
  /** @type {string | null} */
  let problem = null;

  function swap() {
    isSwapped = !isSwapped;
  }

  /** @param {Record<Seat, string>} names */
  function asSeated(names) {
    return isSwapped ? { ...names, E: names.W, W: names.E } : names;
  }

  /**
   * Gives a game that was tapped by mistake back to the host.
   * @param {Copy} copy
   */
  async function giveBack(copy) {
    try {
      await callApi("release", copy.key, {});
      await removeCopy(copy.id);
      goTo("/");
    } catch (error) {
      problem = messageOf(error);
      redraw();
    }
  }

  return (table) => {
    const { setup, hands } = table.play.game;
    const { E: right, W: left } = table.setup.players;
    // The sheet keeps the names of those who began. The server moves a substitute along with their player.
    const players = asSeated(setup.players);
    const sitting = asSeated(table.setup.players);

    /** @param {Seat} seat */
    function chooseDealer(seat) {
      problem = table.write("setup", writeSetup({ ...setup, players, first_dealer: seat }));
      if (problem) return;
      // At the game's own address this screen stands in for the table screen, which now takes its place.
      if (isOnSideScreen()) table.open();
      else openScreen();
    }

    const maySwap = !hands.length && !keysOf(table.play.current.bids).length;
    const ownWay = table.copy.club_words?.deal;
    const content = [
      ownWay && paragraph(ownWay),
      paragraph("Check that everyone sits like this, then tap that player."),
      aroundTable((seat) => button(sitting[seat], () => chooseDealer(seat), { class: "whole" })),
      maySwap && button(`Swap ${right} and ${left}`, swap, { class: "whole" }),
    ];
    const bar = [
      warning(problem),
      !hands.length && button("Wrong game", () => giveBack(table.copy)),
      table.sheet.hosted?.dealer_drawn ? backToGameButton(table) : screenButton(table, "Call host", "call"),
    ];
    return page(ownWay ? "Who deals first?" : "Who drew the highest card?", content, bar);
  };
};
