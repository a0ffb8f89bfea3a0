// Dealing with no printer. While it goes on, it covers the desk in every tab.
import { ask, request } from "../common/connection.js";
import { $, h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { mountDealing } from "../dealer/round.js";
import { qrCode, warningAhead } from "./codes.js";
import { desk, watch } from "./status.js";
import { button, confirm, modal, panel } from "./ui.js";

let networkNotes = "";

export function openDealing(isAgain = false) {
  async function begin(/** @type {boolean} */ byPhone) {
    networkNotes = (await request("begin_dealing", { by_phone: byPhone })).notes.join(" ");
    asked.close();
  }
  const way = (/** @type {string} */ name, /** @type {boolean} */ byPhone) =>
    button([h("b", text(`desk.deal.${name}`)), h("span", text(`desk.deal.${name}_note`))], () => begin(byPhone), ".tile");
  const asked = modal(text("desk.deal.title"), h("p.lead", text("desk.deal.how")), isAgain && h("p.advice", text("desk.deal.again_note")), h(".tiles", way("laptop", false), way("phone", true)));
}

function whileOnThePhone() {
  const body = h(".body");
  const partOf = (/** @type {Status} */ status) => [status.dealing?.seat, status.dealing_code, status.links.deal];
  return watch(panel(".ui.by-phone", body), partOf, ([seat, code, address]) => {
    if (code) return put(body, h("h1", text("desk.deal.scan")), qrCode(`${address}#${code}`), h("p.hint", text("desk.codes.same_network")), warningAhead(), h("p.hint", networkNotes));
    const again = button(text("desk.deal.new_code"), () => ask("new_dealing_code"));
    return put(body, h("p.lead", text("desk.deal.on_phone")), h("h1", text("desk.deal.seat", { seat })), again);
  });
}

/** It is the host's: out of the players' way, on no key, and behind a question. */
function wayOut() {
  const made = h(".ui.abandon");
  return watch(made, ({ dealing }) => (dealing?.seat ? "abandon" : "finish"), (way) => {
    const [label, title, note] = ["", "_title", "_note"].map((part) => text(`desk.deal.${way}${part}`));
    const asking = button(label, () => confirm(title, note, label, () => ask("end_dealing")), ".plain");
    put(made, Object.assign(asking, { tabIndex: -1 }));
  });
}

export function followDealing(/** @type {HTMLElement} */ cover) {
  /** @type {{stop: Work}} */
  let round;
  watch(cover, ({ dealing }) => dealing && [dealing.identity, dealing.by_phone], (begun) => {
    const hasEnded = !cover.hidden && !begun;
    round?.stop();
    cover.hidden = !begun;
    for (const covered of [$("bar"), $("screen")]) covered.inert = Boolean(begun);
    if (hasEnded) desk.go("game");
    if (!begun) return put(cover);
    const stage = begun[1] ? whileOnThePhone() : h("div");
    round = begun[1] ? null : mountDealing(stage, ask);
    return put(cover, stage, wayOut());
  });
}
