// Buttons, hold-buttons and the sheet that slides over the remote.
import { $, element, text } from "./common.js";

const DOUBLE_TAP_MS = 450;
let last = {};

/** A second tap on the same spot is ignored, even if another button has appeared there. */
export function button(label, onTap, className = "") {
  const made = element("button", className, ...[label].flat());
  made.onclick = ({ timeStamp, clientX, clientY }) => {
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < 20;
    if (near && timeStamp - last.timeStamp < DOUBLE_TAP_MS) return;
    last = { timeStamp, clientX, clientY };
    onTap();
  };
  return made;
}

export function whileHeld(target, onChange) {
  let held = false;
  const set = (now) => now !== held && onChange((held = now));
  target.onpointerdown = () => set(true);
  target.onpointerup = target.onpointercancel = target.onpointerleave = () => set(false);
  target.oncontextmenu = (event) => event.preventDefault();
  addEventListener("blur", () => set(false));
  document.addEventListener("visibilitychange", () => set(false));
}

export const closeSheet = () => ($("sheet").hidden = true);

/** `choices` are [label, action] pairs, the likeliest last: nearest to the thumb. */
export function openSheet(title, choices, field) {
  const buttons = choices.map(([label, action]) => button(label, () => (closeSheet(), action())));
  $("sheet").replaceChildren(
    element("h2", "", title), field ?? "", ...buttons, button(text("page.close"), closeSheet, "close"),
  );
  $("sheet").hidden = false;
}

export function confirmFirst(label, action) {
  openSheet(text("page.sure", { action: label }), [[text("page.yes"), action]]);
}

export function askNumber(title, mode, onNumber) {
  const field = Object.assign(element("input", ""), { inputMode: mode, ariaLabel: title });
  const read = () => onNumber(Number.parseFloat(field.value.replace(",", ".")));
  openSheet(title, [[text("page.done"), read]], field);
  field.focus();
}
