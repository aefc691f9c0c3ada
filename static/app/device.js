// What the app asks of the phone itself.
import { connection } from "../sync/sender.js";
import { allCopies, isSaved } from "../sync/storage.js";

/** Asks the browser not to clear this site's storage when space runs low. Does nothing over plain HTTP. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether the page can be reloaded with no network. Over plain HTTP it never can. */
export function survivesReload() {
  return Boolean(navigator.serviceWorker?.controller);
}

/** Has the browser ask before the page is left, if it could not be opened again or holds the only record of a tap. */
export function guardAgainstLeaving() {
  addEventListener("beforeunload", (event) => {
    const couldNotReturn = connection.lost && !survivesReload();
    const wouldLoseTaps = allCopies().some((copy) => copy.outbox.length && !isSaved(copy.id));
    if (!couldNotReturn && !wouldLoseTaps) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 heeds only this.
  });
}
