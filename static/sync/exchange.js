// One round trip for one game, and the ways a phone comes by a game.
import { ApiError } from "./api.js";
import { delivery, emptyCopy, mayWrite, rewound, withNews } from "./copy.js";

/** @import { Copy, News } from "./copy.js" */
/**
 * What the exchange needs of the world, so that a simulation can stand in for it.
 * @typedef {object} Phone
 * @property {(id: string) => Copy | undefined} read
 * @property {(id: string, change: (copy: Copy) => Copy, first?: Copy) => void} update
 * @property {(path: string, key?: string | null, body?: object) => Promise<any>} call
 * @property {() => number} now
 */

/**
 * Sends what waits, and takes in what is new. Throws ApiError; whatever happens, nothing is lost.
 * @type {(phone: Phone, id: string) => Promise<News | null>}
 */
export const exchange = async (phone, id) => {
  const copy = phone.read(id);
  if (!copy) return null;
  const { key, cursor } = copy;
  const sentAt = phone.now();
  try {
    const news = await (key
      ? phone.call("sync", key, delivery(copy, sentAt))
      : phone.call(`sheets/${encodeURIComponent(id)}?cursor=${cursor}`));
    const halfway = (sentAt + phone.now()) / 2;
    phone.update(id, (latest) => withNews(latest, cursor, news, halfway));
    return news;
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === "unknown" && cursor && copy.code)) throw error;
    // The server has forgotten this game or this key. The next request starts again from the beginning.
    phone.update(id, (latest) => (latest.cursor === cursor ? rewound(latest) : latest));
    return null;
  }
};

/**
 * Opens a writing link, or a key just made good by a code or a card. Returns the sheet's id.
 * @type {(phone: Phone, key: string, name?: string) => Promise<string>}
 */
export const openWithKey = async (phone, key, name) => {
  /** @type {News} */
  const news = await phone.call("sync", key, {});
  const now = phone.now();
  const access = { key, signs_for: news.signs_for ?? null, ...(name && { phone: name }) };
  // A phone that can already write keeps its own key.
  const change = (/** @type {Copy} */ copy) => withNews(mayWrite(copy) ? copy : { ...copy, ...access }, "", news, now);
  phone.update(news.sheet, change, emptyCopy(news.sheet));
  return news.sheet;
};

/** Opens a read-only link. @type {(phone: Phone, id: string) => Promise<string>} */
export const openToWatch = async (phone, id) => {
  const news = await phone.call(`sheets/${encodeURIComponent(id)}`);
  const now = phone.now();
  phone.update(id, (copy) => withNews(copy, "", news, now), emptyCopy(id));
  return id;
};
