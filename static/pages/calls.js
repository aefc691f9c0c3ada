// Makes a new call noticed on every page of the desk: a line, a count in the tab's title, a chime and a vibration.
import { chime } from "./chime.js";

/** @typedef {{ id: number, place: string }} Call */

const POLL_MS = 3000;
const TIMEOUT_MS = 8000;
const ANNOUNCED = "spades-sheets:calls-announced";

export function noticeCalls() {
  const line = document.getElementById("calling");
  const address = line?.dataset.calls;
  if (!line || !address) return;
  const title = document.title;

  // It goes on in a hidden tab, which is where the title and the chime matter most.
  const poll = async () => {
    const calls = await fetchCalls(address).catch(() => null);
    if (!line.isConnected) return;
    if (calls) {
      document.title = calls.length ? `(${calls.length}) ${title}` : title;
      showCalls(line, calls);
      announce(calls);
    }
    setTimeout(poll, POLL_MS);
  };
  poll();
}

/**
 * @param {string} address
 * @returns {Promise<Call[]>}
 */
async function fetchCalls(address) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT_MS);
  const response = await fetch(address, { signal: controller.signal });
  return (await response.json()).calls;
}

/**
 * The board lists the calls itself, and a dispute's page is where a host answers one.
 * @param {HTMLElement} line
 * @param {Call[]} calls
 */
function showCalls(line, calls) {
  const elsewhere = calls.filter((call) => !`${location.pathname}/`.includes(`/disputes/${call.id}/`));
  const places = [...new Set(elsewhere.map((call) => call.place))];
  line.hidden = !places.length || Boolean(document.getElementById("needs"));
  line.textContent = `Calling:\n${places.length > 1 ? `${places.length} tables` : places[0]}`;
}

/**
 * Each call once, however many pages are opened while it waits.
 * @param {Call[]} calls
 */
function announce(calls) {
  const announced = JSON.parse(sessionStorage.getItem(ANNOUNCED) ?? "[]");
  sessionStorage.setItem(ANNOUNCED, JSON.stringify(calls.map((call) => call.id)));
  if (calls.every((call) => announced.includes(call.id))) return;
  chime();
  navigator.vibrate?.([200, 100, 200]);
}
