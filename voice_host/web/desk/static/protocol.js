// One game's protocol, and the form for its extra points and corrections.
import { points, text } from "/static/words.js";
import { ask, request } from "./api.js";
import { downloads, sheetParts } from "./sheet.js";
import { desk, keepLoaded } from "./status.js";
import { button, confirm, dialog, h, labelled, panel, put, select, t } from "./ui.js";

const ROLES = ["citizen", "sheriff", "mafia", "don"];
const SEATS = Array.from({ length: 10 }, (_, place) => String(place + 1));

/** A control that remembers what it first held, so that only changes are sent. */
const tracked = (control, ariaLabel) => Object.assign(control, { ariaLabel, first: control.value });
const changed = (controls) =>
  Object.fromEntries(controls.filter(([, control]) => control.value !== control.first).map(([key, control]) => [key, control.value]));

function seatFields({ seat, name, role, bonus }) {
  const roles = ROLES.map((each) => [each, text(`role.${each}`)]);
  const about = (what) => `${t(`correct.${what}`)} ${seat}`;
  return {
    seat,
    name: tracked(h("input", { value: name ?? "" }), about("name")),
    role: tracked(select(roles, role ?? "citizen"), about("role")),
    bonus: tracked(h("input.short", { value: bonus ? points(bonus) : "", placeholder: "0", inputMode: "decimal" }), about("bonus")),
  };
}

function nightFields(night) {
  const check = (who) => {
    const seats = SEATS.map((seat) => [seat, seat]);
    return tracked(select(night[who] ? seats : [["", "—"], ...seats], String(night[who] ?? "")), `${t(`correct.${who}`)} ${night.number}`);
  };
  return { number: night.number, don_check: check("don_check"), sheriff_check: check("sheriff_check") };
}

/** The Don, the two mafia and the Sheriff; null if no role was touched. */
function dealOf(seats) {
  if (seats.every(({ role }) => role.value === role.first)) return null;
  const held = ["don", "mafia", "sheriff"].map((name) => seats.filter(({ role }) => role.value === name).map(({ seat }) => seat));
  if (held.map((each) => each.length).join() !== "1,2,1") throw new Error(t("correct.wrong_roles"));
  return held.flat();
}

function openCorrections({ game, number }, protocol, onSaved) {
  const [seats, nights] = [protocol.seats.map(seatFields), protocol.nights.map(nightFields)];
  const deck = h("input.short", { inputMode: "numeric" });
  const bySeat = (what) => changed(seats.map((fields) => [fields.seat, fields[what]]));
  const byNight = (what) => changed(nights.map((fields) => [fields.number, fields[what]]));
  async function save() {
    const { notes } = await request("correct", {
      game,
      roles: dealOf(seats),
      deck: deck.value.trim() || null,
      names: bySeat("name"),
      bonuses: bySeat("bonus"),
      don_checks: byNight("don_check"),
      sheriff_checks: byNight("sheriff_check"),
    });
    opened.close();
    onSaved(notes);
  }
  function saveOrAsk() {
    const taken = deck.value.trim();
    if (!taken && !dealOf(seats)) return save();
    const note = taken ? t("correct.deck_note", { deck: taken }) : t("correct.roles_note");
    return confirm(t("correct.roles_title", { number }), note, t("correct.roles_yes"), save);
  }
  const titles = (...names) => names.map((name) => h("small", name && t(`correct.${name}`)));
  const seatRow = ({ seat, name, role, bonus }) => [h("b", seat), name, role, bonus];
  const nightRow = (night) => [h("b", night.number), night.don_check, night.sheriff_check];
  const opened = dialog(
    t("correct.title"),
    h(
      ".corrections",
      h(".seat-fields", titles("", "name", "role", "bonus"), seats.flatMap(seatRow)),
      h(
        ".stack",
        nights.length > 0 && h(".night-fields", titles("night", "don_check", "sheriff_check"), nights.flatMap(nightRow)),
        labelled(t("correct.deck"), deck),
        h("p.hint", t("correct.note")),
        button(t("save"), saveOrAsk, ".chief"),
      ),
    ),
  );
  opened.classList.add("broad");
}

function unfinishedView({ game, number }) {
  const goBack = async () => (await ask("go_back_into", { game }), desk.go("game"));
  const body = h(".empty", h("p.lead", t("results.no_protocol")), button(t("evening.go_back"), goBack, ".chief"));
  return panel("section.page", h("h2", t("results.game", { number })), body);
}

export function protocolView(listed) {
  if (!listed.winner) return unfinishedView(listed);
  const { game, number } = listed;
  const [body, saved] = [h(".paper"), h("div")];
  const correct = async () => openCorrections(listed, await ask("protocol", { game }), (notes) => put(saved, h("p.good", t("correct.saved")), notes.map((note) => h("p.advice", note))));
  const heading = h(".heading", h("h2", t("results.game", { number })), button(t("correct.open"), correct, ".chief"), downloads("protocol_file", () => ({ game })));
  const made = panel("section.page", heading, saved, body);
  const show = ({ sheet, seats }) => put(body, !seats[0].role && h("p.advice", t("results.no_roles")), sheetParts(sheet));
  keepLoaded(made, () => ask("protocol", { game }), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
