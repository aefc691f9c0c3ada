import { IS_ALONE } from "../sync/alone.js";
import { callApi } from "../sync/api.js";
import { holdsPen, sheetOf } from "../sync/copy.js";
import { connection } from "../sync/sender.js";
import { allCopies, isSaved } from "../sync/storage.js";
import { currentPath } from "./router.js";

/** @import { Copy } from "../sync/copy.js" */

// An unfinished game that has been left this long no longer holds an update back.
const ABANDONED_MS = 2 * 60 * 60 * 1000;
const RETRY_MS = 3000;

export function installWorker() {
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}

/**
 * Reloads into the latest version of the app, if that is another one.
 * @param {() => boolean} mayReload Asked again after each wait. By default, no game may be disturbed.
 */
export async function lookForUpdate(mayReload = isBetweenGames) {
  try {
    await (IS_ALONE ? updateFromFiles() : updateFromServer(mayReload));
  } catch {
    // The next visit to the front page tries again.
  }
}

let lastHurriedAt = 0;

/** For a sheet that this version cannot read: it does not wait for the end of the game. */
export function hurryUpdate() {
  if (Date.now() - lastHurriedAt < RETRY_MS) return;
  lastHurriedAt = Date.now();
  lookForUpdate(() => !allCopies().some(wouldLoseTaps));
}

/** @param {() => boolean} mayReload */
async function updateFromServer(mayReload) {
  const { app: serverVersion } = await callApi("status");
  connection.lost = false;
  const runningVersion = document.documentElement.dataset.version;
  if (serverVersion === runningVersion || !mayReload()) return;

  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration) await switchWorker(registration, mayReload);
  else await cacheNewScript();

  // Once for each version, so that a cache that will not let go cannot make the page reload for ever.
  const hasTriedThisVersion = history.state === serverVersion;
  if (hasTriedThisVersion || !mayReload()) return;
  history.replaceState(serverVersion, "");
  location.reload();
}

/** With no server to ask, a changed worker is the sign of a new version. */
async function updateFromFiles() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active || !isBetweenGames()) return;
  const hasSwitched = await switchWorker(registration, isBetweenGames);
  if (hasSwitched && isBetweenGames()) location.reload();
}

function isBetweenGames() {
  const isOnFrontPage = !currentPath().length;
  return isOnFrontPage && !allCopies().some(holdsUpdateBack);
}

/** @param {Copy} copy */
function holdsUpdateBack(copy) {
  const sheet = sheetOf(copy);
  const isBeingScored = sheet && holdsPen(copy, sheet) && !sheet.play.result.outcome;
  const isRecent = Date.now() - copy.touched < ABANDONED_MS;
  return wouldLoseTaps(copy) || (isBeingScored && isRecent);
}

/** @param {Copy} copy */
function wouldLoseTaps(copy) {
  return copy.outbox.length > 0 && !isSaved(copy.id);
}

/**
 * Ends once the new worker, with all its files, is in charge.
 * @param {ServiceWorkerRegistration} registration
 * @param {() => boolean} mayReload
 * @returns {Promise<boolean>} False if there is no new worker.
 */
async function switchWorker(registration, mayReload) {
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return false;
  return new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "installed" && mayReload()) worker.postMessage("take over");
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") reject();
    };
    if (worker.state === "installed") worker.postMessage("take over");
  });
}

/** With no worker, the browser's cache must have the new script before it has the page that needs it. */
async function cacheNewScript() {
  const pageResponse = await fetch("/", { cache: "no-store" });
  const html = await pageResponse.text();
  const scriptAddress = html.match(/\/assets\/\w+\/app\.js/)?.[0];
  if (!scriptAddress) throw new Error("That was not the app's page.");
  const scriptResponse = await fetch(scriptAddress);
  await scriptResponse.blob();
}
