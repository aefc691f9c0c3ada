// A request to the server, in a form that a screen can draw while it waits.
import { redraw } from "./router.js";

const RETRY_MS = 2500;

/**
 * @template T
 * @typedef {object} TrackedRequest
 * @property {T | null} answer Null until it comes.
 * @property {string} problem Why it failed, if it has.
 */

/**
 * @template T
 * @typedef {(ask: () => Promise<T>) => TrackedRequest<T>} PersistentRequest
 */

/**
 * Fills in the answer or the problem when the request ends, and redraws the screen.
 * @template T
 * @param {Promise<T>} promise
 */
export function trackRequest(promise) {
  /** @type {TrackedRequest<T>} */
  const request = { answer: null, problem: "" };
  promise
    .then((answer) => {
      request.answer = answer;
    })
    .catch((error) => {
      request.problem = messageOf(error);
    })
    .then(redraw);
  return request;
}

/** @param {unknown} error What a request threw. */
export function messageOf(error) {
  return /** @type {Error} */ (error).message;
}

/**
 * For a request that is safe to repeat. Returns a function for a screen to call whenever it is drawn:
 * that makes the request the first time, and makes it again for as long as it fails.
 * @template T
 * @param {number} [freshMs] Also asks again once the answer is this old, and keeps that answer meanwhile.
 * @returns {PersistentRequest<T>}
 */
export function persistentRequest(freshMs = Infinity) {
  /** @type {TrackedRequest<T> | undefined} */
  let request;
  let askedAt = 0;
  return (ask) => {
    if (!request || Date.now() - askedAt > (request.problem ? RETRY_MS : freshMs)) {
      askedAt = Date.now();
      request = Object.assign(trackRequest(ask()), { answer: request?.answer ?? null });
    }
    return request;
  };
}
