// The controls' line to the game: requests that are safe to send twice.
import { fetchWithin, sleep } from "./feed.js";

const TRIES = 2;
const ANSWER_MS = 2000;
const INQUIRY_MS = 8000;
const RETRY_MS = 300;

const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function linkTo(prefix, key) {
  /** Resolves to the answer; to null if the server turned it away; to undefined if none came. */
  async function once(path, body, ms) {
    const headers = { authorization: `Bearer ${key()}`, "content-type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const answer = await fetchWithin(ms, `${prefix}/${path}`, request).catch(() => null);
    if (answer && answer.status < 500) return answer.body;
    return sleep(RETRY_MS);
  }

  async function post(path, body = {}, ms = ANSWER_MS) {
    let answer;
    for (let attempt = 0; attempt < TRIES && answer === undefined; attempt++) answer = await once(path, body, ms);
    return answer;
  }

  /**
   * With no answer, the tap may or may not have been taken, and sending it much later could do
   * harm. So from then on this only asks what became of it, for as long as that takes.
   */
  async function deliver(path, body, onDoubt) {
    const id = freshId();
    let reply = await post(path, { id, ...body });
    if (reply !== undefined) return reply ?? { taken: false };
    onDoubt();
    while (reply === undefined) reply = await once("outcome", { id }, INQUIRY_MS);
    return reply ?? { unknown: true };
  }

  return { post, deliver };
}
