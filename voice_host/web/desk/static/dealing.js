// Dealing with no printer. While it goes on, it covers the desk in every tab.
import { mountDealing } from "/deal/round.js";
import { ask, request } from "./api.js";
import { qrCode } from "./codes.js";
import { desk, watch } from "./status.js";
import { button, confirm, dialog, h, panel, put, t } from "./ui.js";

let networkNotes = [];

export function openDealing() {
  async function begin(byPhone) {
    networkNotes = (await request("begin_dealing", { by_phone: byPhone })).notes;
    asked.close();
  }
  const way = (name, byPhone) =>
    button([h("b", t(`deal.${name}`)), h("span", t(`deal.${name}_note`))], () => begin(byPhone), ".tile");
  const asked = dialog(t("deal.title"), h("p.lead", t("deal.how")), h(".tiles", way("laptop", false), way("phone", true)));
}

function whileOnThePhone() {
  const body = h(".body");
  const partOf = (status) => [status.dealing?.seat, status.dealing_code, status.links?.table];
  return watch(panel(".ui.by-phone", body), partOf, ([seat, code, address]) => {
    const notes = h("p.hint", networkNotes.join(" "));
    if (code) return put(body, h("h1", t("deal.scan")), qrCode(`${address}deal#${code}`), h("p.lead", t("codes.same_network")), notes);
    if (!seat) return put(body, h("h1", t("deal.all_seen")), button(t("deal.finish"), () => ask("finish_dealing"), ".chief.large"));
    const again = button(t("deal.new_code"), () => ask("new_dealing_code"));
    return put(body, h("p.lead", t("deal.on_phone")), h("h1", t("deal.seat", { seat })), again);
  });
}

export function followDealing(cover) {
  let round;
  const abandon = () => confirm(t("deal.abandon_title"), t("deal.abandon_note"), t("deal.abandon"), () => ask("abandon_dealing"));
  watch(cover, ({ dealing }) => dealing && [dealing.deck, dealing.by_phone], (begun) => {
    const hasEnded = !cover.hidden && !begun;
    round?.stop();
    cover.hidden = !begun;
    for (const covered of document.querySelectorAll("#bar, #screen")) covered.inert = Boolean(begun);
    if (hasEnded) desk.go("game");
    if (!begun) return put(cover);
    const stage = begun[1] ? whileOnThePhone() : h("div");
    round = begun[1] ? null : mountDealing(stage, ask);
    return put(cover, stage, h(".ui.abandon", button(t("deal.abandon"), abandon, ".plain")));
  });
}
