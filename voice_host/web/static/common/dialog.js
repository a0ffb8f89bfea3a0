// The one dialog: the desk's questions, and the sheets that slide over the controls.
import { h } from "./dom.js";

/** @param {string} kind @param {...Child} content */
export const dialog = (kind, ...content) => h(`dialog.${kind}`, { hidden: true }, ...content);

/** With no title it is hidden. A modal one takes the keys and the focus, which Safari 14 cannot do. */
export function showDialog(/** @type {HTMLDialogElement} */ made, /** @type {string} */ title, isModal = false) {
  made.hidden = !title;
  made.setAttribute("role", "dialog");
  made.setAttribute("aria-label", title ?? "");
  made.setAttribute("aria-modal", String(isModal));
  if (isModal) document.body.appendChild(made).showModal();
  else made.toggleAttribute("open", Boolean(title));
}

export const openDialogIn = (/** @type {ParentNode} */ root) => root.querySelector("dialog[open]");
export const isModalOpen = () => Boolean(document.querySelector("dialog[open][aria-modal=true]"));

const REMARK_MS = 2500;

/** A word about a tap that did nothing. It covers no answer, and takes no tap itself. */
export function remark(/** @type {string} */ words) {
  document.querySelector(".remark")?.remove();
  const made = h("p.remark", { role: "status" }, words);
  ([...document.querySelectorAll("dialog[open][aria-modal=true]")].pop() ?? document.body).append(made);
  setTimeout(() => made.remove(), REMARK_MS);
}
