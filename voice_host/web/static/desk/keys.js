// The keyboard and the clicker. They go to the same line editor as the terminal's.
import { ask } from "../common/connection.js";
import { isModalOpen } from "../common/dialog.js";
import { desk } from "./status.js";

/** @type {Record<string, string>} */
const CLICKER = { PageDown: "pagedown", PageUp: "pageup", ArrowRight: "right", ArrowLeft: "left" };
/** @type {Record<string, string>} */
const EDITING = { Enter: "c-m", Backspace: "c-h", Tab: "c-i", Escape: "escape" };
/** @type {string[]} */
const waiting = [];
let isSending = false;

/** One request at a time, so that no key overtakes another. */
async function send(/** @type {string} */ key) {
  waiting.push(key);
  if (isSending) return;
  isSending = true;
  while (waiting.length) await ask("press", { keys: waiting.splice(0) }).catch(() => waiting.splice(0));
  isSending = false;
}

function keyOf(/** @type {KeyboardEvent} */ event, /** @type {Controls} */ controls) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || desk.status.dealing) return null;
  if (document.activeElement?.closest("input, textarea, select") || isModalOpen()) return null;
  if (controls) return CLICKER[event.key] ?? EDITING[event.key] ?? (event.key.length === 1 && event.key);
  // On the other screens, a game that is being played can still be paused and spoken to.
  return desk.status.phase && (CLICKER[event.key] ?? (event.key === "Escape" && "escape"));
}

/** `controlsShown()` gives the game's controls, if they are on the screen. */
export function listenToKeys(/** @type {() => Controls} */ controlsShown) {
  addEventListener("keydown", (event) => {
    const controls = controlsShown();
    const key = keyOf(event, controls);
    if (!key) return;
    event.preventDefault();
    if (event.repeat && key !== "c-h") return;
    if (!(key === "escape" && controls?.dismiss())) send(key);
  });
}
