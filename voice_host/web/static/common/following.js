// Following a feed through lost connections.
import { useTexts } from "./words.js";

const SILENCE_MS = 5000; // The server speaks at least every two seconds.
const RECONNECT_MS = 500;

export const sleep = (/** @type {number} */ ms) => new Promise((wake) => setTimeout(wake, ms));

/** Resolves to whether they came. An old TV cannot call a `fetch` off. */
export function loadTexts() {
  return new Promise((resolve) => {
    const asking = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    const limit = setTimeout(() => asking.abort(), SILENCE_MS);
    asking.onloadend = () => {
      const loaded = asking.status === 200 && asking.response;
      clearTimeout(limit);
      if (loaded) useTexts(loaded);
      resolve(Boolean(loaded));
    };
    asking.open("GET", "/texts");
    asking.send();
  });
}

/** An iPhone opens no WebSocket to a certificate that its owner has only clicked through.
 * @param {string} path @param {string} key @returns {Values} */
function connect(path, key) {
  if (location.protocol === "https:") return new EventSource(`${path}?key=${key}`);
  const socket = new WebSocket(`ws://${location.host}${path}`);
  socket.onopen = () => key && socket.send(key);
  return socket;
}

/**
 * `onTime` gets every message, and `onState` those that differ in more than the time.
 * Returns a function that stops following.
 */
export function follow(/** @type {string} */ path, /** @type {Following<any>} */ { onState, onTime, onOffline, onUnpaired }, key = "") {
  let stopped = false;
  let hangUp = () => {};
  let hungUp = false;

  function listen(/** @type {(isUnpaired: boolean) => void} */ end) {
    const line = connect(path, key);
    let shown = "";
    let watchdog = 0;
    function close(isUnpaired = false) {
      clearTimeout(watchdog);
      line.onerror = line.onclose = line.onmessage = null;
      line.close();
      end(isUnpaired);
    }
    function expectMore() {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
    }
    hangUp = () => ((hungUp = true), close());
    expectMore();
    line.onerror = line.onclose = () => close();
    line.onmessage = (/** @type {MessageEvent} */ event) => {
      expectMore();
      const state = JSON.parse(event.data);
      if (!state) return close(true);
      if (onTime) onTime(state);
      const picture = JSON.stringify(Object.assign({}, state, { seconds_left: null }));
      if (picture !== shown) onState(state);
      return (shown = picture);
    };
  }

  async function run() {
    while (!stopped) {
      hungUp = false;
      const isReached = await loadTexts();
      if (stopped) return;
      const isUnpaired = isReached && (await new Promise(listen));
      if (hungUp) continue;
      if (isUnpaired) onUnpaired();
      else onOffline();
      await sleep(RECONNECT_MS);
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
