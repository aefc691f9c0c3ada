// Requests to the server (docs/phone-api.md).

const ANSWER_MS = 4000;
const BODY_MS = 20000;
const SLOWEST_BYTES_A_MS = 5;

/** `reason` is the server's word for it, or "unreachable". */
export class ApiError extends Error {
  /** @param {string} reason @param {string} message */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/** @type {(path: string, key?: string | null, body?: object) => Promise<any>} */
export const call = async (path, key, body) => {
  const text = body && JSON.stringify(body);
  const stop = new AbortController();
  // A phone can show Wi-Fi long after the server has stopped answering.
  let timer = setTimeout(() => stop.abort(), ANSWER_MS + (text?.length ?? 0) / SLOWEST_BYTES_A_MS);
  let answer;
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: text,
      signal: stop.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), BODY_MS);
    answer = await response.json();
  } catch {
    answer = null;
  } finally {
    clearTimeout(timer);
  }
  // A hotel's sign-in page answers 200 to anything, so only our own mark counts.
  if (answer?.api !== 1) throw new ApiError("unreachable", "The host cannot be reached. Check the Wi-Fi.");
  if (answer.error) throw new ApiError(answer.error, answer.message);
  return answer;
};
