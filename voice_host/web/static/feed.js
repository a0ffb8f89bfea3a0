// Following the game's state, through lost connections and locked phones.
import { useTexts } from "./words.js";

const SILENCE_MS = 5000; // The server speaks at least every two seconds.
const RETRY_MS = 500;
const UNPAIRED = 4401;

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export async function fetchWithin(ms, url, options = {}) {
  const controller = new AbortController();
  const limit = setTimeout(() => controller.abort(), ms);
  try {
    const response = await fetch(url, { ...options, signal: controller.signal });
    return { status: response.status, body: response.ok ? await response.json() : null };
  } finally {
    clearTimeout(limit);
  }
}

/**
 * `onTime` gets every message, and `onState` those that differ in more than the time.
 * Returns a function that stops following.
 */
export function follow(path, { key, onState, onTime, onOffline, onUnpaired, textsUrl = "/texts" }) {
  let stopped = false;
  let hangUp = () => {};
  let hungUp = false;

  function listen(end) {
    const socket = new WebSocket(`ws://${location.host}${path}`);
    let shown;
    let watchdog;
    function close(code) {
      clearTimeout(watchdog);
      socket.onclose = socket.onmessage = null;
      socket.close();
      end(code);
    }
    function expectMore() {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
    }
    hangUp = () => ((hungUp = true), close());
    expectMore();
    socket.onopen = () => key && socket.send(key());
    socket.onclose = (event) => close(event.code);
    socket.onmessage = (event) => {
      expectMore();
      const state = JSON.parse(event.data);
      if (!("phase" in state)) return; // The game is still loading.
      onTime(state);
      const picture = JSON.stringify({ ...state, seconds_left: null });
      if (picture !== shown) onState(state);
      shown = picture;
    };
  }

  async function run() {
    while (!stopped) {
      hungUp = false;
      const texts = await fetchWithin(SILENCE_MS, textsUrl).catch(() => null);
      if (stopped) return;
      if (texts?.body) useTexts(texts.body);
      const code = texts?.body && (await new Promise(listen));
      if (hungUp) continue;
      if (code === UNPAIRED) onUnpaired();
      else onOffline();
      await sleep(RETRY_MS);
    }
  }

  // A phone that wakes shows an old picture, over a socket that may only seem open.
  const onWaking = () => document.hidden || hangUp();
  document.addEventListener("visibilitychange", onWaking);
  run();
  return () => {
    stopped = true;
    document.removeEventListener("visibilitychange", onWaking);
    hangUp();
  };
}
