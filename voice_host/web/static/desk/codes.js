// The codes that bring up the remote on a phone and the table page on a TV.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { watch } from "./status.js";
import { attempt, button, modal } from "./ui.js";

export function qrCode(/** @type {string} */ link) {
  const canvas = h("canvas.qr", { role: "img", ariaLabel: text("desk.codes.code") });
  canvas.dataset.link = link;
  ask("qr_code", { link }).then((/** @type {string[]} */ rows) => {
    canvas.width = canvas.height = rows.length;
    const pen = canvas.getContext("2d");
    rows.forEach((row, y) => [...row].forEach((square, x) => square === "1" && pen.fillRect(x, y, 1, 1)));
  });
  return canvas;
}

export const warningAhead = () => h("p.hint.warning", text("desk.codes.warning"));

function codes(/** @type {Links} */ { table, remote }) {
  const renew = h(".qr.spent", h("p", text("desk.codes.spent")), button(text("desk.codes.renew"), () => ask("pair_again")));
  return [
    h("figure", h("h3", text("desk.codes.remote")), remote ? qrCode(remote) : renew, h("p.hint", text("desk.codes.remote_note"))),
    h("figure", h("h3", text("desk.codes.table")), qrCode(table), h("p.address", table), h("p.hint", text("desk.codes.table_note"))),
  ];
}

export function openCodes() {
  const both = h(".codes");
  modal(text("desk.codes.title"), h("p.lead", text("desk.codes.same_network")), both, warningAhead()).classList.add("broad");
  watch(both, (status) => status.links, (links) => put(both, links.lan && codes(links)));
  attempt(both, () => request("serve_pages", { lan: true }));
}

/** For a TV on a cable: the window is dragged onto it. */
export async function openTablePage() {
  open(await ask("serve_pages", { lan: false }), "table", "popup,width=1280,height=720");
}
