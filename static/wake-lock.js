// Keeping the screen on. A browser offers that only over HTTPS, or on the computer that runs the app.

/** @type {Promise<WakeLockSentinel | null> | null} */
let held = null;
let isWanted = false;

/**
 * Keeps the screen on from now on, or lets it sleep.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) {
    // A browser lets go of the lock when the page is hidden, and WebKit refuses the first one unless a tap came before.
    document.addEventListener("visibilitychange", ask);
    document.addEventListener("click", ask);
    ask();
  } else {
    held?.then((lock) => lock?.release());
    held = null;
  }
}

function ask() {
  if (held || !isWanted || document.hidden || !navigator.wakeLock) return;
  const forget = () => {
    if (held === asked) held = null;
    return null;
  };
  const asked = navigator.wakeLock.request("screen").then((lock) => {
    lock.addEventListener("release", forget);
    return lock;
  }, forget);
  held = asked;
}
