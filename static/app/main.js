// Starts the phone app, and says which screen each address shows.
import "../old-browsers.js";
import { forgetEarlyAnswers } from "../sync/api.js";
import { isUnreadable } from "../sync/copy.js";
import { followGame, sendWaiting, startSending } from "../sync/sender.js";
import { openStorage } from "../sync/storage.js";
import { keepAwake } from "../wake-lock.js";
import { ignoreBounces } from "./bounce.js";
import { callTimeIfUp, secondsLeft } from "./clock.js";
import { guardAgainstLeaving } from "./device.js";
import { fetchLaterPart, laterScreens, waitingScreen } from "./loading/later-screens.js";
import { afterPaint, currentPath, isGamePath, redraw, startRouter } from "./router.js";
import { cardScreen } from "./screens/card.js";
import { frontScreen } from "./screens/front.js";
import { copyAt, gameScreen } from "./screens/open-game.js";
import { tableOf } from "./table.js";
import { tameTouches } from "./touch.js";
import { hurryUpdate, installWorker } from "./updates.js";

/** @import { Screen } from "./router.js" */

/**
 * @param {string[]} path
 * @returns {Screen}
 */
function screenAt(path) {
  if (isGamePath(path)) return gameScreen(path);
  followGame(null);
  const [name, argument = ""] = path;
  if (name === "card") return cardScreen(argument);
  if (name && !laterScreens) return waitingScreen("/");
  return laterScreens?.others.get(name)?.(argument) ?? frontScreen();
}

/** Keeps the screen on during a game, moves its countdowns along, and updates an app that cannot read it. */
function everySecond() {
  const copy = copyAt(currentPath());
  if (copy && isUnreadable(copy)) hurryUpdate();
  const table = copy && tableOf(copy.id);
  const isShowingCode = currentPath()[2] === "carry";
  keepAwake(Boolean(table && (!table.play.result.outcome || isShowingCode)));
  if (!table) return;
  const hasCountdown = secondsLeft(table) !== null || table.sheet.hosted?.absences.length;
  if (!hasCountdown) return;
  callTimeIfUp(table);
  redraw();
}

async function startApp() {
  fetchLaterPart(document.currentScript?.dataset.laterPart ?? "");
  ignoreBounces();
  tameTouches();
  guardAgainstLeaving();
  await openStorage(() => {
    redraw();
    afterPaint(sendWaiting);
  });
  startRouter(screenAt);
  forgetEarlyAnswers();
  setInterval(everySecond, 1000);
  afterPaint(() => {
    startSending(redraw);
    installWorker();
  });
}

// Without this class, the page says what to do on a phone that cannot run the app.
document.body.classList.add("running");
startApp().catch((error) => {
  document.body.classList.remove("running");
  throw error;
});

//! The first part ends here.
