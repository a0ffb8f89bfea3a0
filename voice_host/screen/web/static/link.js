// The remote's line to the laptop: pairing, and requests that are safe to send twice.
import { sleep } from "./common.js";

const TRIES = 4;
let remembered = ""; // For a browser that refuses storage.

export function key() {
  try {
    return localStorage.getItem("key") ?? remembered;
  } catch {
    return remembered;
  }
}

/** Resolves to the answer, or to null if there was none. */
export async function post(path, body = {}) {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    try {
      const response = await fetch(`/remote/${path}`, {
        method: "POST",
        headers: { authorization: `Bearer ${key()}`, "content-type": "application/json" },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(2000),
      });
      if (response.status < 500) return response.ok ? await response.json() : null;
    } catch {
      await sleep(300);
    }
  }
  return null;
}

export async function pair() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const answer = await post("pair", { code });
  if (!answer) return;
  remembered = answer.key;
  try {
    localStorage.setItem("key", answer.key);
  } catch {
    // Then the pairing lasts until the page is closed.
  }
}

export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
