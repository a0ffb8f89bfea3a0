// Buttons for a thumb.
import { h } from "../common/dom.js";
import { unlessSlip } from "./slips.js";

export const button = (/** @type {Child} */ label, /** @type {Work} */ onTap, className = "") =>
  h("button", { type: "button", className, onclick: unlessSlip(onTap) }, label);

/** For a button whose words stay the same when what it does changes, or the other way round. */
export function meaning(/** @type {HTMLButtonElement} */ made, /** @type {unknown[]} */ ...parts) {
  made.dataset.means = parts.join(" ");
  return made;
}

/** A button that cannot be used keeps its place, so that the others keep theirs.
 * @param {unknown} isUsable @param {HTMLButtonElement} made */
export const enabledIf = (isUsable, made) => Object.assign(made, { disabled: !isUsable });

/** A label with a smaller line under it. @param {Child} label @param {string} detail */
export const twoLines = (label, detail) => [h("span", label), detail && h("small", detail)];

export function whileHeld(/** @type {HTMLElement} */ target, /** @type {(held: boolean) => void} */ onChange) {
  let held = false;
  const set = (/** @type {boolean} */ now) => now !== held && onChange((held = now));
  target.onpointerdown = () => target.matches(":disabled") || set(true); // A disabled button still gets these.
  target.onpointerup = target.onpointercancel = target.onpointerleave = () => set(false);
  target.oncontextmenu = (event) => event.preventDefault();
  addEventListener("blur", () => set(false));
  document.addEventListener("visibilitychange", () => set(false));
}
