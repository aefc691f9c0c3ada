// Small comforts for the pages that the server draws. They all work without it.
import { ApiError, call } from "../sync/api.js";
import { keepLive } from "./live.js";
import { previewAsTyped } from "./preview.js";
import { makeSearchable } from "./search.js";

const RETRY_MS = 1500;

/** Redraws a sheet's page when its game changes. @param {HTMLElement} live */
async function follow(live) {
  let wait = RETRY_MS;
  const { sheet, cursor } = live.dataset;
  try {
    if (!document.hidden) {
      const news = await call(`sheets/${sheet}?cursor=${cursor}`);
      wait = news.wait;
      if (news.cursor !== cursor) {
        const html = await (await fetch(location.href)).text();
        const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
        live.replaceChildren(...(fresh ?? live).childNodes);
        live.dataset.cursor = fresh?.dataset.cursor ?? cursor;
      }
      document.getElementById("out-of-reach")?.toggleAttribute("hidden", true);
    }
  } catch (error) {
    // The table has asked for no kibitzers, which the page itself will now say.
    if (error instanceof ApiError && error.reason === "forbidden") location.reload();
    document.getElementById("out-of-reach")?.toggleAttribute("hidden", false);
  }
  setTimeout(follow, wait, live);
}

const live = document.getElementById("live");
if (live) setTimeout(follow, RETRY_MS, live);

keepLive();

for (const form of document.forms) if (form.dataset.previews) previewAsTyped(form);

const zone = document.querySelector("select[data-guess-zone]");
zone?.querySelector(`[value="${Intl.DateTimeFormat().resolvedOptions().timeZone}"]`)?.setAttribute("selected", "");

const book = document.querySelector(".rule-book");
if (book) makeSearchable(book);

document.getElementById("print")?.addEventListener("click", () => print());

document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  event.preventDefault();
  history.back();
});

for (const button of document.querySelectorAll("[data-untick]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    for (const box of button.closest("form")?.querySelectorAll("input") ?? []) box.checked = false;
  });
}
