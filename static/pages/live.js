// Keeps the parts of a page that are marked data-live up to date, without disturbing what its reader is doing.

const REFRESH_MS = 1500;
const PAGE_MS = 8000;

/** Each drawing has a fresh token, which is no change. @param {Element} region */
const contentOf = (region) => region.innerHTML.replace(/name="csrf_token" value="[^"]*"/g, "");

/** @param {Element} region */
const inUse = (region) =>
  region.querySelector("input:focus, details[open], :active") ||
  [...region.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);

export function keepLive() {
  const regions = [...document.querySelectorAll("[data-live]")];
  if (!regions.length) return;
  // After a refused form, the page's own address is the form's, so the first region may name the right one.
  const address = regions[0].getAttribute("data-live") || location.href;
  const every = Number(regions[0].getAttribute("data-every") ?? REFRESH_MS);

  const refresh = async () => {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PAGE_MS);
    let reached = true;
    try {
      if (document.hidden) return;
      const html = await (await fetch(address, { signal: stop.signal })).text();
      const page = new DOMParser().parseFromString(html, "text/html");
      for (const region of regions) {
        const fresh = page.getElementById(region.id);
        if (!fresh) reached = false;
        else if (!inUse(region) && contentOf(fresh) !== contentOf(region)) replace(region, fresh);
      }
    } catch {
      reached = false;
    } finally {
      clearTimeout(timer);
      document.getElementById("out-of-reach")?.toggleAttribute("hidden", reached);
      setTimeout(refresh, every);
    }
  };
  setTimeout(refresh, every);
}

/** Keeps the keyboard's place, and how far a bracket is scrolled. @param {Element} region @param {Element} fresh */
function replace(region, fresh) {
  const controls = () => /** @type {HTMLElement[]} */ ([...region.querySelectorAll("a, button, summary")]);
  const target = (/** @type {Element} */ control) =>
    control.getAttribute("href") ?? `${control.closest("form")?.action} ${control.textContent}`;
  const focused = controls().find((control) => control === document.activeElement);
  const place = focused && target(focused);
  const scrolled = [...region.querySelectorAll(".sideways")].map((each) => each.scrollLeft);
  region.replaceChildren(...fresh.childNodes);
  for (const [index, each] of region.querySelectorAll(".sideways").entries()) each.scrollLeft = scrolled[index] ?? 0;
  controls()
    .find((control) => target(control) === place)
    ?.focus({ preventScroll: true });
}
