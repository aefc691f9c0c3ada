// This phone's games: in memory for the screen, and in IndexedDB, which all of its tabs share.
// A change is a pure function, applied in memory and again inside one transaction, so two tabs cannot overwrite each
// other. After a failed write the game is stored as it is in memory, again and again. Only a second failure is shown.
import { withWritten } from "./copy.js";
import { inTransaction } from "./database.js";

/** @import { Copy } from "./copy.js" */

const RETRY_MS = 2000;

/** @type {Map<string, Copy>} */
const copies = new Map();
/**
 * How many writes are under way for each game.
 * @type {Map<string, number>}
 */
const writesUnderWay = new Map();
/**
 * Games whose latest state is only in memory, because a write failed.
 * @type {Set<string>}
 */
const unsaved = new Set();
/** Carries the id of each game that is saved or removed. Safari before 15.4 has no such channel. */
const otherTabs = window.BroadcastChannel && new BroadcastChannel("spades-sheets");
// A first failure is only a dropped connection, as a rule. These two are set once a second try has failed too.
let cannotRead = false;
let cannotWrite = false;
let retryTimer = 0;
let onStorageChange = () => {};

/**
 * Reads the stored games, and keeps up with what other tabs do to them.
 * @param {() => void} onChange
 */
export async function openStorage(onChange) {
  await readStored();
  onStorageChange = onChange;
  otherTabs?.addEventListener("message", (event) => readStored(event.data));
  // A frozen tab misses messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) readStored();
  });
}

/** @param {string} id */
export function getCopy(id) {
  return copies.get(id);
}

/** Every game on this phone, the most recently changed first. */
export function allCopies() {
  return [...copies.values()].sort((one, other) => other.touched - one.touched);
}

export function storageFailed() {
  return cannotRead || (cannotWrite && unsaved.size > 0);
}

/** @param {string} id */
export function isSaved(id) {
  return !writesUnderWay.get(id) && !unsaved.has(id);
}

/**
 * Changes a game at once in memory, and then again on what is stored, which another tab may have changed.
 * @param {string} id
 * @param {(copy: Copy) => Copy} change Must be pure, as it is called twice.
 * @param {Copy} [initial] The copy to start from, if there is none yet.
 */
export function updateCopy(id, change, initial) {
  const before = copies.get(id) ?? initial;
  if (!before) return;
  const after = change(before);
  if (after === copies.get(id)) return;
  copies.set(id, after);
  const saving = save(id, (stored) => (stored && !unsaved.has(id) ? change(stored) : inPlaceOf(stored, after)));
  saving.catch(() => saveAgain(id));
  onStorageChange();
}

/** @param {string} id */
export async function removeCopy(id) {
  copies.delete(id);
  unsaved.delete(id);
  await tryTwice(() => inTransaction("readwrite", (store) => store.delete(id))).catch(() => {});
  otherTabs?.postMessage(id);
}

/**
 * What to store over a copy that has missed some changes. Only its outbox is worth keeping.
 * @param {Copy | undefined} stored
 * @param {Copy} inMemory
 */
function inPlaceOf(stored, inMemory) {
  return stored ? withWritten(inMemory, stored.outbox, inMemory.touched) : inMemory;
}

/**
 * Stores a game as it now is in memory. The failed change is not repeated, since a later one may have overtaken it.
 * @param {string} id
 */
async function saveAgain(id) {
  const copy = copies.get(id);
  if (!copy) return;
  try {
    await save(id, (stored) => inPlaceOf(stored, copy));
  } catch {
    cannotWrite = true;
    retryLater();
    onStorageChange();
  }
}

function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => {
    for (const id of unsaved) saveAgain(id);
    if (cannotRead) readStored();
  }, RETRY_MS);
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 */
function tryTwice(attempt) {
  return attempt().catch(attempt);
}

/**
 * Reads, changes and writes one stored game in a single transaction.
 * @param {string} id
 * @param {(stored: Copy | undefined) => Copy} change
 */
async function save(id, change) {
  countWrites(id, +1);
  /** @type {Copy | undefined} */
  let written;
  let makesUpForFailure = false;
  try {
    await inTransaction("readwrite", (store) => {
      const request = store.get(id);
      request.onsuccess = () => {
        makesUpForFailure = unsaved.has(id);
        written = change(request.result);
        store.put(written);
      };
      return request;
    });
    if (makesUpForFailure) unsaved.delete(id);
    // What was written may hold another tab's work too. It replaces what is in memory unless that is newer.
    const memoryIsNewer = writesUnderWay.get(id) !== 1 || unsaved.has(id);
    if (written && !memoryIsNewer && copies.has(id)) copies.set(id, written);
    if (!unsaved.size) cannotWrite = false;
    otherTabs?.postMessage(id);
  } catch (error) {
    if (copies.has(id)) unsaved.add(id);
    throw error;
  } finally {
    countWrites(id, -1);
    onStorageChange();
  }
}

/**
 * @param {string} id
 * @param {number} change
 */
function countWrites(id, change) {
  writesUnderWay.set(id, (writesUnderWay.get(id) ?? 0) + change);
}

/**
 * Brings stored games into memory, but never over a change that this tab has made meanwhile.
 * @param {string} [onlyId] The one game to read. Without it, all are read.
 */
async function readStored(onlyId) {
  const before = new Map(copies);
  /** @param {string} id */
  const isUnchangedHere = (id) => isSaved(id) && copies.get(id) === before.get(id);
  try {
    /** @type {Copy[]} */
    const stored = await tryTwice(() => inTransaction("readonly", (store) => store.getAll(onlyId)));
    for (const copy of stored) {
      if (isUnchangedHere(copy.id)) copies.set(copy.id, copy);
    }
    const wasRemoved = onlyId && !stored.length;
    if (wasRemoved && isUnchangedHere(onlyId)) copies.delete(onlyId);
    if (!onlyId) cannotRead = false;
  } catch {
    cannotRead = true;
    retryLater();
  }
  onStorageChange();
}
