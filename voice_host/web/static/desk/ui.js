// The desk's building blocks.
import { ask } from "../common/connection.js";
import { dialog, remark, showDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";

/** A part of a screen. What its buttons have to say appears at its foot.
 * @param {string} selector @param {...Child} children */
export const panel = (selector, ...children) => h(`${selector}.panel`, ...children, h("p.report", { role: "status" }));

export function report(/** @type {Element} */ place, /** @type {string[]} */ lines, isProblem = false) {
  const line = place?.closest(".panel")?.querySelector(":scope > .report");
  if (!line) return;
  line.textContent = lines.join("\n");
  line.classList.toggle("problem", isProblem);
  if (lines.length) line.scrollIntoView({ block: "nearest" });
}

/** Does `work`, and reports its notes or its failure in the panel. Resolves to its success. */
export async function attempt(/** @type {Element} */ place, /** @type {() => any} */ work) {
  const inPanel = place.closest(".panel"); // The work may take `place` off the page.
  report(inPanel, []);
  try {
    const notes = (await work())?.notes;
    if (notes?.length) report(inPanel, notes);
    return true;
  } catch (problem) {
    report(inPanel, [...(problem.notes ?? []), problem.message], true);
    const pauseAndGoOn = async () => (await ask("pause_game"), attempt(inPanel, work));
    if (problem.key === "desk.pause_first") inPanel?.querySelector(":scope > .report").append(button(text("desk.pause"), pauseAndGoOn, ".chief"));
    return false;
  }
}

/** A double click counts once, and so does a click while the last one is at work. */
export function button(/** @type {Child} */ label, /** @type {Work} */ work, kind = "") {
  const made = h(`button.${kind}`, { type: "button" }, label);
  made.onclick = async (event) => {
    if (event.detail > 1) return remark(text("page.double_tap"));
    if (made.classList.contains("working")) return remark(text("page.still_sending"));
    made.classList.add("working");
    await attempt(made, work);
    return made.classList.remove("working");
  };
  return made;
}

/** Several files are taken in turn, until one is refused.
 * @param {Child} label @param {string} accept @param {(file: File) => unknown} work */
export function fileButton(label, accept, work, kind = "", multiple = false) {
  const input = h("input", { type: "file", accept, multiple, hidden: true });
  const opener = button(label, () => input.click(), kind);
  input.onchange = async () => {
    const inPanel = input.closest(".panel") ?? input;
    opener.classList.add("working");
    for (const file of [...input.files]) if (!(await attempt(inPanel, () => work(file)))) break;
    opener.classList.remove("working");
    input.value = "";
  };
  return h("span.file", opener, input);
}

/** Enter in one of its fields presses the button.
 * @param {string} selector @param {HTMLElement} submit @param {...Child} children */
export function form(selector, submit, ...children) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.target instanceof HTMLInputElement && submit.click();
  return h(selector, { onkeydown }, ...children, submit);
}

/** @param {boolean} checked @param {(event: any) => unknown} [onchange] */
export const toggle = (checked, onchange) => h("input.switch", { type: "checkbox", checked, onchange });
/** @param {Child} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** `choices` are [value, label] pairs.
 * @param {unknown[][]} choices @param {unknown} value */
export const options = (choices, value) => choices.map(([each, label]) => h("option", { value: each, selected: each === value }, label));
/** @param {unknown[][]} choices @param {unknown} value @param {(event: any) => unknown} [onchange] */
export const select = (choices, value, onchange) => h("select", { onchange }, options(choices, value));

export function bar(kind = "") {
  const lit = h("i");
  const show = (/** @type {number} */ share) => (lit.style.width = `${100 * (share ?? 0)}%`);
  return Object.assign(h(`span.gauge${kind}`, lit), { show });
}

export function modal(/** @type {string} */ title, /** @type {Child[]} */ ...content) {
  const close = h("button.plain.close", { type: "button", ariaLabel: text("desk.close"), onclick: () => made.close() }, "×");
  const made = dialog("ui", panel("section", h("h2", title), close, ...content));
  made.onclose = () => made.remove();
  showDialog(made, title, true);
  return made;
}

/** @param {string} title @param {string} note @param {string} yes @param {Work} work */
export function confirm(title, note, yes, work) {
  const agree = button(yes, async () => (await work(), asked.close()), ".chief");
  const asked = modal(title, h("p.lead", note), h(".row", agree, button(text("desk.cancel"), () => asked.close())));
}
