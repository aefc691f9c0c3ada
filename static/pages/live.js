import { showTimesLeft } from "./countdown.js";
import { fetchPage, showWhetherReached } from "./fetching.js";
import { patchChildren } from "./patching.js";
import { handsOff, watchFingers, withoutJumping } from "./steady.js";

const REFRESH_MS = 1500;
const TIMEOUT_MS = 8000;

export function keepLive() {
  const regions = [...document.querySelectorAll("[data-live]")];
  if (!regions.length) return;
  // After a refused form, the page's own address is the form's, so the first region may name the right one.
  const address = regions[0].getAttribute("data-live") || location.href;
  const intervalMs = Number(regions[0].getAttribute("data-every") ?? REFRESH_MS);

  watchFingers();

  async function poll() {
    if (!regions[0].isConnected) return;
    const reached = document.hidden || (await refreshRegions(regions, address));
    showWhetherReached(reached);
    setTimeout(poll, intervalMs);
  }
  setTimeout(poll, intervalMs);
}

/**
 * @param {Element[]} regions
 * @param {string} address
 * @returns {Promise<boolean>} Whether the server answered with all of the regions.
 */
async function refreshRegions(regions, address) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const freshPage = await fetchPage(address, { signal: controller.signal });
    await handsOff();
    withoutJumping(() => patchRegions(regions, freshPage));
    return regions.every((region) => freshPage.getElementById(region.id));
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Element[]} regions
 * @param {Document} freshPage
 */
function patchRegions(regions, freshPage) {
  for (const region of regions) {
    const fresh = freshPage.getElementById(region.id);
    if (fresh && !isInUse(region)) patchChildren(region, fresh);
  }
  showTimesLeft();
  document.dispatchEvent(new Event("refreshed"));
}

/** @param {Element} region */
function isInUse(region) {
  if (region.querySelector("input:focus, details[open], :active")) return true;
  return [...region.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
}
