// The keyboard, the number pad and the clicker. They go to the same line editor as the terminal's.
import { ask } from "../common/connection.js";
import { isModalOpen } from "../common/dialog.js";
import { desk } from "./status.js";

/** @type {Record<string, string>} */
const CLICKER = { PageDown: "pagedown", PageUp: "pageup", ArrowRight: "right", ArrowLeft: "left" };
/** @type {Record<string, string>} */
const EDITING = { Enter: "c-m", Backspace: "c-h", Tab: "c-i", Escape: "escape" };
/** @type {Record<string, string>} */
const PAD = { Enter: "c-m", Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: "." };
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

/** By its place, which is the same with NumLock on and off. */
function padKey(/** @type {KeyboardEvent} */ { code }) {
  const name = code.match(/^Numpad(.+)/)?.[1];
  return name?.length === 1 ? name : PAD[name];
}

const isNight = () => desk.status.phase === "night";

function keyOf(/** @type {KeyboardEvent} */ event, /** @type {Controls} */ controls) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || desk.status.dealing) return null;
  if (isNight() && padKey(event)) return padKey(event);
  if (document.activeElement?.closest("input, textarea, select") || isModalOpen()) return null;
  const key = padKey(event) ?? CLICKER[event.key] ?? EDITING[event.key] ?? (event.key.length === 1 && event.key);
  if (controls) return key;
  // On the other screens, a game that is being played can still be paused, spoken to and given its night.
  // A pad's Backspace, like every key of some pads, cannot be told from the keyboard's.
  const mayBeThePads = padKey(event) || (isNight() && /^([-+*/\d]|Enter|Backspace)$/.test(event.key));
  return desk.status.phase && (mayBeThePads || CLICKER[event.key] || key === "escape") && key;
}

/** `controlsShown()` gives the game's controls, if they are on the screen. */
export function listenToKeys(/** @type {() => Controls} */ controlsShown) {
  function onKey(/** @type {KeyboardEvent} */ event) {
    const controls = controlsShown();
    const key = keyOf(event, controls);
    if (!key) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat && key !== "c-h") return;
    if (!(key === "escape" && controls?.dismiss())) send(key);
  }
  // At night the pad comes before any field or dialog, which would show its digits.
  addEventListener("keydown", (event) => isNight() && padKey(event) && onKey(event), { capture: true });
  addEventListener("keydown", onKey);
}
