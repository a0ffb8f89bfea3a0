// Buttons for a thumb.
import { element } from "./dom.js";
import { unlessSlip } from "./slips.js";

export function button(label, onTap, className = "") {
  const made = element("button", className, ...[label].flat());
  made.type = "button";
  made.onclick = unlessSlip(onTap);
  return made;
}

/** For a button whose words stay the same when what it does changes, or the other way round. */
export function meaning(made, ...parts) {
  made.dataset.means = parts.join(" ");
  return made;
}

/** A button that cannot be used keeps its place, so that the others keep theirs. */
export const enabledIf = (isUsable, made) => Object.assign(made, { disabled: !isUsable });

/** A label with a smaller line under it. */
export const twoLines = (label, detail) => [element("span", "", label), detail && element("small", "", detail)];

export function whileHeld(target, onChange) {
  let held = false;
  const set = (now) => now !== held && onChange((held = now));
  target.onpointerdown = () => set(true);
  target.onpointerup = target.onpointercancel = target.onpointerleave = () => set(false);
  target.oncontextmenu = (event) => event.preventDefault();
  addEventListener("blur", () => set(false));
  document.addEventListener("visibilitychange", () => set(false));
}
