// The one line to the program: pairing and asking.
import { follow, sleep } from "./following.js";
import { text } from "./words.js";

const SHORTEST_REQUEST = 512; // Encryption hides no length, so every request that holds a secret has this one.
const PAIRING_MS = 15000; // The code works once, so its answer is worth waiting for.
const ANSWER_MS = 2000;
const INQUIRY_MS = 8000;
const RETRY_MS = 300;
const KEY_NAME = `key ${location.pathname}`;
let key = "none";

export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The status is 0 if no answer came, within `ms` if that is given.
 * @param {string} path @param {Values} body @param {number} ms */
async function fetched(path, body, ms) {
  const controller = new AbortController();
  const limit = ms && setTimeout(() => controller.abort(), ms);
  const content = body instanceof File ? body : JSON.stringify(body).padEnd(SHORTEST_REQUEST);
  try {
    const response = await fetch(path, { method: "POST", headers: { authorization: `Bearer ${key}` }, body: content, signal: controller.signal });
    const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
    const answer = response.ok && (name ? { result: new File([await response.blob()], name) } : await response.json());
    return { status: response.status, answer };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(limit);
  }
}

/** The code comes in the address's fragment. The key is kept for a reload or a second tab. */
export async function pair() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  const given = code && (await fetched("/pair", { code }, PAIRING_MS)).answer?.result;
  key = given || key;
  try {
    if (given) localStorage.setItem(KEY_NAME, given);
    key = localStorage.getItem(KEY_NAME) ?? key;
  } catch {
    // A browser may refuse storage. The pairing then lasts until the page is closed.
  }
}

/** Resolves to {result, notes}. A failure is thrown as an error whose message is for the host. `args` may be a file. */
export async function request(/** @type {string} */ action, args = {}, ms = 0) {
  const query = args instanceof File ? `?name=${encodeURIComponent(args.name)}` : "";
  const { status, answer } = await fetched(`/api/${action}${query}`, args, ms);
  if (answer && !answer.error) return answer;
  const message = answer?.error ?? text(status === 400 ? "desk.bad_value" : "desk.no_answer");
  throw Object.assign(new Error(message), { status, notes: answer?.notes, asks: answer?.asks, key: answer?.key });
}

export const ask = async (/** @type {string} */ action, args = {}, ms = 0) => (await request(action, args, ms)).result;

/** Resolves to the result; to null if the server turned it away; to undefined if no answer came.
 * @param {string} action @param {Values} args @param {number} ms */
const once = (action, args, ms) =>
  ask(action, args, ms).catch(({ status }) => (status && status < 500 ? null : sleep(RETRY_MS)));

/** For what is safe to send twice. */
export async function askTwice(/** @type {string} */ action, args = {}) {
  const result = await once(action, args, ANSWER_MS);
  return result === undefined ? once(action, args, ANSWER_MS) : result;
}

/**
 * With no answer, the tap may or may not have been taken, and sending it much later could do
 * harm. So from then on this only asks what became of it, for as long as that takes.
 * @param {string} action @param {Values} args @param {Work} onDoubt
 */
export async function deliver(action, args, onDoubt) {
  const id = { tap_id: freshId() };
  let reply = await askTwice(action, { ...id, ...args });
  if (reply !== undefined) return reply ?? { taken: false };
  onDoubt();
  while (reply === undefined) reply = await once("outcome", id, INQUIRY_MS);
  return reply ?? { unknown: true };
}

export const followPaired = (/** @type {string} */ path, /** @type {Following<any>} */ following) => follow(path, following, key);
