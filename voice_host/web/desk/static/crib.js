// The host's sheet on the screen: what to say, and the keys.
import { dialog, h, t } from "./ui.js";

export async function openCrib() {
  const { intro, rows } = (await (await fetch("/texts")).json()).crib;
  const row = ([words, effect]) => h("p", h("b", words), h("span", effect));
  dialog(t("crib.title"), h("p", intro), h(".crib", rows.map(row)), h("p.hint", t("crib.keys"))).classList.add("broad");
}
