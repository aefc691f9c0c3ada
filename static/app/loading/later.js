// The app's later part: every screen that a link or a card does not open on. It is fetched straight after the first.
// Whatever only this file leads to is in this part, and does not hold up the first screen.
import { awayScreen } from "../game/away.js";
import { carryScreen } from "../game/carry.js";
import { differencesScreen } from "../game/differences.js";
import { handScreen } from "../game/hand.js";
import { callScreen, rulingsScreen } from "../game/host.js";
import { misbidScreen, misdealScreen, renegeScreen } from "../game/mishaps.js";
import { missedHandScreen } from "../game/missed-hand.js";
import { keepingScreen, moreScreen, removeScreen } from "../game/more.js";
import { printScreen } from "../game/print.js";
import { seatsScreen } from "../game/seats.js";
import { setupScreen } from "../game/setup.js";
import { inviteScreen, shareScreen } from "../game/share.js";
import { boardScreen, sheetScreen } from "../game/sheet.js";
import { reopenScreen, signScreen } from "../game/sign.js";
import { takeOverScreen } from "../game/take-over.js";
import { playOnScreen, timeScreen } from "../game/time.js";
import { afterHomeGame } from "../home/after-game.js";
import { pictureScreen } from "../home/picture.js";
import { allGamesButton } from "../parts.js";
import { afterPaint } from "../router.js";
import { allGamesScreen } from "../screens/all-games.js";
import { codeScreen } from "../screens/code.js";
import { dealerScreen, newGameScreen, rematchScreen } from "../screens/new-game.js";
import { gameRulesScreen, rulesPage } from "../screens/rules.js";
import { savedGamesScreen } from "../screens/saved-games.js";
import { slipScreen } from "../screens/slip.js";
import { afterEventGame } from "../views/after-event-game.js";
import { provideLaterScreens } from "./later-screens.js";
import { warmUp } from "./warm-up.js";

/** @import { Screen } from "../router.js" */
/** @import { Table, TableScreen } from "../table.js" */

/** @type {Map<string, (argument: string) => Screen>} */
const OTHER_SCREENS = new Map([
  ["again", rematchScreen],
  ["code", codeScreen],
  ["games", allGamesScreen],
  ["new", (step) => (step === "dealer" ? dealerScreen() : newGameScreen(step === "event"))],
  ["rules", () => () => rulesPage(null, allGamesButton())],
  ["saved", savedGamesScreen],
  ["slip", slipScreen],
]);

/** @type {Map<string, TableScreen>} */
const SIDE_SCREENS = new Map([
  ["away", awayScreen],
  ["board", boardScreen],
  ["call", callScreen],
  ["carry", carryScreen],
  ["differences", differencesScreen],
  ["hand", handScreen],
  ["invite", inviteScreen],
  ["keeping", keepingScreen],
  ["misbid", misbidScreen],
  ["misdeal", misdealScreen],
  ["missed", missedHandScreen],
  ["more", moreScreen],
  ["pen", takeOverScreen],
  ["picture", pictureScreen],
  ["print", printScreen],
  ["remove", removeScreen],
  ["renege", renegeScreen],
  ["reopen", reopenScreen],
  ["rules", gameRulesScreen],
  ["rulings", rulingsScreen],
  ["seats", seatsScreen],
  ["setup", setupScreen],
  ["share", shareScreen],
  ["sheet", sheetScreen],
  ["sign", signScreen],
  ["time", timeScreen],
  ["play-on", playOnScreen],
]);

/** @param {Table} table */
const afterGame = (table) => (table.sheet.hosted ? afterEventGame(table) : afterHomeGame(table));

provideLaterScreens({ ofAGame: SIDE_SCREENS, others: OTHER_SCREENS, afterGame });
afterPaint(warmUp);
