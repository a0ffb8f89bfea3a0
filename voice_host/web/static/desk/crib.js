// The host's sheet on the screen: what to say, and the keys.
import { ask } from "../common/connection.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";
import { modal } from "./ui.js";

export async function openCrib() {
  const { intro, rows } = await ask("crib");
  const row = (/** @type {string[]} */ [words, effect]) => h("p", h("b", words), h("span", effect));
  modal(text("desk.crib.title"), h("p", intro), h(".crib", rows.map(row)), h("p.hint", text("desk.crib.keys"))).classList.add("broad");
}
