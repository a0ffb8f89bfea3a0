// The keyboard and the clicker. They go to the same line editor as the terminal's.
import { ask } from "./api.js";
import { desk } from "./status.js";

const CLICKER = { PageDown: "pagedown", PageUp: "pageup", ArrowRight: "right", ArrowLeft: "left" };
const EDITING = { Enter: "c-m", Backspace: "c-h", Tab: "c-i", Escape: "escape" };
let waiting = [];
let isSending = false;

/** One request at a time, so that no key overtakes another. */
async function send(key) {
  waiting.push(key);
  if (isSending) return;
  isSending = true;
  while (waiting.length) await ask("press", { keys: waiting.splice(0) }).catch(() => (waiting = []));
  isSending = false;
}

function keyOf(event, controls) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || desk.status.dealing) return null;
  if (event.target.closest("input, textarea, select") || document.querySelector("dialog[open]")) return null;
  if (controls) return CLICKER[event.key] ?? EDITING[event.key] ?? (event.key.length === 1 && event.key);
  // On the other screens, a game that is being played can still be paused and spoken to.
  return desk.status.phase && (CLICKER[event.key] ?? (event.key === "Escape" && "escape"));
}

/** `controlsShown()` gives the game's controls, if they are on the screen. */
export function listenToKeys(controlsShown) {
  addEventListener("keydown", (event) => {
    const controls = controlsShown();
    const key = keyOf(event, controls);
    if (!key) return;
    event.preventDefault();
    if (event.repeat && key !== "c-h") return;
    if (!(key === "escape" && controls?.dismiss())) send(key);
  });
}
