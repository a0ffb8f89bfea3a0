// What both pages share. Text only ever enters the page as text nodes.

const SILENCE_MS = 5000; // The server speaks at least every two seconds.
const UNPAIRED = 4401;
let texts = {};

export const $ = (id) => document.getElementById(id);
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export function text(key, details = {}) {
  return (texts[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function phaseName(state) {
  if (state.phase === "night" && state.number === 0) return text("opening_night");
  return text(state.phase ?? (state.stage === "setup" ? "before" : "after"), state);
}

export function stepName(state) {
  if (state.winner) return text(`winner.${state.winner}`);
  return text(state.speaker ? `turn.${state.turn}` : `stage.${state.stage}`);
}

export function foulDots(count) {
  const dots = [1, 2, 3, 4].map((n) => element("i", n <= count ? "on" : ""));
  return element("span", `fouls fouls-${count}`, ...dots);
}

export const points = (value) => value.toLocaleString(text("language"));

/** Runs a timer between the server's messages. Returns the function that takes each state. */
export function timer(target) {
  let state = {};
  let received = 0;
  function draw() {
    const passed = state.running ? (performance.now() - received) / 1000 : 0;
    const left = Math.ceil(Math.max(0, state.seconds_left - passed));
    const face = state.seconds_left == null ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (target.textContent !== face) target.textContent = face;
    target.classList.toggle("urgent", Boolean(state.speaker) && left <= 10);
  }
  setInterval(draw, 100);
  return (latest) => {
    [state, received] = [latest, performance.now()];
    draw();
  };
}

/** Follows a feed for ever, through lost connections and locked phones. */
export async function follow(path, { onState, onTime, key, onUnpaired }) {
  for (;;) {
    try {
      texts = await (await fetch("/texts", { signal: AbortSignal.timeout(SILENCE_MS) })).json();
      document.documentElement.lang = texts.language;
      $("offline").textContent = text("page.offline");
      if ((await listen(path, key?.(), onState, onTime)) === UNPAIRED) onUnpaired();
      else $("offline").hidden = false;
    } catch {
      $("offline").hidden = false;
    }
    await sleep(700);
  }
}

function listen(path, key, onState, onTime) {
  return new Promise((end) => {
    const socket = new WebSocket(`ws://${location.host}${path}`);
    let shown;
    let watchdog;
    function expectMore() {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => (socket.close(), end()), SILENCE_MS);
    }
    expectMore();
    socket.onopen = () => key === undefined || socket.send(key);
    socket.onclose = (event) => (clearTimeout(watchdog), end(event.code));
    socket.onmessage = (event) => {
      expectMore();
      $("offline").hidden = true;
      const state = JSON.parse(event.data);
      if (!("phase" in state)) return;
      onTime(state);
      const picture = JSON.stringify({ ...state, seconds_left: null });
      if (picture !== shown) onState(state);
      shown = picture;
    };
  });
}
