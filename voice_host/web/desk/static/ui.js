// The desk's building blocks. Text only ever enters the page as text nodes.
import { element } from "/static/dom.js";
import { text } from "/static/words.js";

export const t = (key, details) => text(`desk.${key}`, details);

/** `h("button.chief", {onclick}, "Label")`; the properties may be left out. */
export function h(selector, ...rest) {
  const [tag, ...names] = selector.split(".");
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  return Object.assign(element(tag || "div", names.join(" "), ...rest.flat(2)), properties);
}

export const put = (parent, ...children) => parent.replaceChildren(...children.flat(2).filter(Boolean));

/** A part of a screen. What its buttons have to say appears at its foot. */
export const panel = (selector, ...children) => h(`${selector}.panel`, ...children, h("p.report", { role: "status" }));

export function report(place, lines, isProblem = false) {
  const line = place?.closest(".panel")?.querySelector(":scope > .report");
  if (!line) return;
  line.textContent = lines.join("\n");
  line.classList.toggle("problem", isProblem);
  if (lines.length) line.scrollIntoView({ block: "nearest" });
}

/** Does `work`, and reports its notes or its failure in the panel. Resolves to its success. */
export async function attempt(place, work) {
  const inPanel = place.closest(".panel"); // The work may take `place` off the page.
  report(inPanel, []);
  try {
    const notes = (await work())?.notes;
    if (notes?.length) report(inPanel, notes);
    return true;
  } catch (problem) {
    report(inPanel, [...(problem.notes ?? []), problem.message], true);
    return false;
  }
}

/** A double click counts once, and so does a click while the last one is at work. */
export function button(label, work, kind = "") {
  const made = h(`button${kind}`, { type: "button" }, label);
  made.onclick = async (event) => {
    if (event.detail > 1 || made.classList.contains("working")) return;
    made.classList.add("working");
    await attempt(made, work);
    made.classList.remove("working");
  };
  return made;
}

export function fileButton(label, accept, work, kind = "") {
  const input = h("input", { type: "file", accept, hidden: true });
  input.onchange = async () => {
    const [file] = input.files;
    if (file) await attempt(input, () => work(file));
    input.value = "";
  };
  return h("span.file", button(label, () => input.click(), kind), input);
}

/** Enter in one of its fields presses the button. */
export function form(selector, submit, ...children) {
  const onkeydown = (event) => event.key === "Enter" && event.target.tagName === "INPUT" && submit.click();
  return h(selector, { onkeydown }, ...children, submit);
}

export const toggle = (checked, onchange) => h("input.switch", { type: "checkbox", checked, onchange });
export const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** `choices` are [value, label] pairs. */
export function select(choices, value, onchange) {
  const options = choices.map(([each, label]) => h("option", { value: each, selected: each === value }, label));
  return h("select", { onchange }, options);
}

export function bar(kind = "") {
  const lit = h("i");
  const made = h(`span.gauge${kind}`, lit);
  made.show = (share) => (lit.style.width = `${100 * (share ?? 0)}%`);
  return made;
}

export function dialog(title, ...content) {
  const made = h("dialog.ui", { ariaLabel: title, onclose: () => made.remove() });
  const close = h("button.plain.close", { type: "button", ariaLabel: t("close"), onclick: () => made.close() }, "×");
  made.append(panel("section", h("h2", title), close, ...content));
  document.body.append(made);
  made.showModal();
  return made;
}

export function confirm(title, note, yes, work) {
  const agree = button(yes, async () => (await work(), asked.close()), ".chief");
  const asked = dialog(title, h("p.lead", note), h(".row", agree, button(t("cancel"), () => asked.close())));
}
