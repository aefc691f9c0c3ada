// Safari lets a page make sound only after a tap in that very page, so a board that has just loaded cannot chime.
// There, the ways to and around the board put the server's answer into the page that was tapped.

const BOARD = /^\/host\/events\/\d+$/;
const FORMS_THAT_LEAD_TO_THE_BOARD = "#needs, #final-scores";

/** @param {() => void} enhance Brings a fresh page's controls to life. */
export function keepPageForSound(enhance) {
  let hasSwapped = false;

  /**
   * @param {string} address
   * @param {RequestInit} request
   */
  async function show(address, request) {
    const response = await fetch(address, request);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    const isElsewhere = new URL(response.url).pathname !== location.pathname;
    if (isElsewhere) history.pushState(null, "", response.url);
    hasSwapped = true;
    document.title = fresh.title;
    document.body = fresh.body;
    scrollTo(0, 0);
    enhance();
  }

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.defaultPrevented || event.metaKey || !BOARD.test(link.pathname)) return;
    if (document.querySelector("video:not([hidden])")) return; // Leaving the page switches its camera off.
    event.preventDefault();
    show(link.href, {}).catch(() => location.assign(link.href));
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method !== "post" || form.dataset.plain || !document.querySelector(FORMS_THAT_LEAD_TO_THE_BOARD)) return;
    event.preventDefault();
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    const body = new FormData(form);
    if (button?.name) body.append(button.name, button.value);
    // An action that is sent twice is done once, so the browser can safely try in its own way.
    show(form.action, { method: "POST", body }).catch(() => {
      form.dataset.plain = "yes";
      button?.click();
    });
  });

  addEventListener("popstate", () => hasSwapped && location.reload());
}
