// The service worker: it keeps one release's files together, and opens the app from them.

// The server puts RELEASE before this script, so that the worker changes whenever the app does.
/** @type {{ version: string, files: string[] }} */
// @ts-expect-error
const { version, files } = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `spades-sheets-${version}`;

/** Fails, and is tried again later, unless every file is this release's own. */
async function install() {
  /** @param {Response} response */
  const isOurs = async (response) => (await response.clone().text()).includes(`data-version="${version}"`);
  const assets = await Promise.all(files.map((file) => fetch(file)));
  let page = await fetch("/");
  if (!(await isOurs(page))) page = await fetch("/", { cache: "reload" });
  if (!(await isOurs(page)) || assets.some((asset) => !asset.headers.get("Cache-Control")?.includes("immutable"))) {
    throw new Error("The server has moved on to another release.");
  }
  const cache = await caches.open(CACHE);
  await Promise.all([cache.put("/", page), ...files.map((file, index) => cache.put(file, assets[index]))]);
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page knows when it is between games.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const sheetId = request.mode === "navigate" && pathname.match(/^\/sheet\/([\w-]+)$/)?.[1];
  if (pathname === "/" || files.includes(pathname)) {
    const kept = caches.match(pathname, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  } else if (sheetId) {
    event.respondWith(fetch(request).catch(() => Response.redirect(`/#/watch/${sheetId}`)));
  }
});
