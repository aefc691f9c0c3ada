// Every game on this phone, and the records of those played at home.
import { allCopies } from "../../sync/storage.js";
import { records } from "../home/records.js";
import { button, menu, page } from "../parts.js";
import { goTo } from "../router.js";
import { gameRow } from "../views/game-link.js";

export function allGamesScreen() {
  return () => {
    const copies = allCopies();
    const save = button("Save or move games", () => goTo("/saved"));
    return page(
      "All games and records",
      [menu(save), records(copies), menu(copies.map(gameRow))],
      button("Back", () => goTo("/")),
    );
  };
}
