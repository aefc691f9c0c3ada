// Redraws a sheet's own page when its game changes.
import { ApiError, callApi } from "../sync/api.js";
import { fetchPage, showWhetherReached } from "./fetching.js";

const RETRY_MS = 1500;

export function followSheet() {
  const region = document.getElementById("live");
  if (region) setTimeout(poll, RETRY_MS, region);
}

/** @param {HTMLElement} region */
async function poll(region) {
  if (!region.isConnected) return;
  let waitMs = RETRY_MS;
  const { sheet, cursor } = region.dataset;
  try {
    if (!document.hidden) {
      const news = await callApi(`sheets/${sheet}?cursor=${cursor}`);
      waitMs = news.wait;
      if (news.cursor !== cursor) await redrawSheet(region);
      showWhetherReached(true);
    }
  } catch (error) {
    // The table has asked for no kibitzers, which the page itself will now say.
    if (error instanceof ApiError && error.reason === "forbidden") location.reload();
    showWhetherReached(false);
  }
  setTimeout(poll, waitMs, region);
}

/** @param {HTMLElement} region */
async function redrawSheet(region) {
  const freshPage = await fetchPage(location.href);
  const fresh = freshPage.getElementById(region.id);
  if (!fresh) return;
  region.replaceChildren(...fresh.childNodes);
  region.dataset.cursor = fresh.dataset.cursor ?? region.dataset.cursor;
}
