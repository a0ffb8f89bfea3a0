// One game's protocol, and the form for its extra points and corrections.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { points, text } from "../common/words.js";
import { goBackButton } from "./game.js";
import { downloads, sheetParts } from "./sheet.js";
import { keepLoaded } from "./status.js";
import { button, confirm, labelled, modal, panel, select } from "./ui.js";

const ROLES = ["citizen", "sheriff", "mafia", "don"];
const SEATS = Array.from({ length: 10 }, (_, place) => String(place + 1));

/** A control that remembers what it first held, so that only changes are sent.
 * @param {HTMLInputElement | HTMLSelectElement} control @param {string} ariaLabel */
const tracked = (control, ariaLabel) => Object.assign(control, { ariaLabel, first: control.value });
const changed = (/** @type {any[][]} */ controls) =>
  Object.fromEntries(controls.filter(([, control]) => control.value !== control.first).map(([key, control]) => [key, control.value]));

function seatFields(/** @type {Values} */ { seat, name, role, bonus }) {
  const roles = ROLES.map((each) => [each, text(`role.${each}`)]);
  const about = (/** @type {string} */ what) => `${text(`desk.correct.${what}`)} ${seat}`;
  return {
    seat,
    name: tracked(h("input", { value: name ?? "" }), about("name")),
    role: tracked(select(roles, role ?? "citizen"), about("role")),
    bonus: tracked(h("input.short", { value: bonus ? points(bonus) : "", placeholder: "0", inputMode: "decimal" }), about("bonus")),
  };
}

function nightFields(/** @type {Values} */ night) {
  const check = (/** @type {string} */ who) => {
    const seats = SEATS.map((seat) => [seat, seat]);
    return tracked(select(night[who] ? seats : [["", "—"], ...seats], String(night[who] ?? "")), `${text(`desk.correct.${who}`)} ${night.number}`);
  };
  return { number: night.number, don_check: check("don_check"), sheriff_check: check("sheriff_check") };
}

/** The Don, the two mafia and the Sheriff; null if no role was touched. */
function dealOf(/** @type {Values[]} */ seats) {
  if (seats.every(({ role }) => role.value === role.first)) return null;
  const held = ["don", "mafia", "sheriff"].map((name) => seats.filter(({ role }) => role.value === name).map(({ seat }) => seat));
  if (held.map((each) => each.length).join() !== "1,2,1") throw new Error(text("desk.correct.wrong_roles"));
  return held.flat();
}

function openCorrections(/** @type {ListedGame} */ { game, number }, /** @type {Protocol} */ protocol, /** @type {(notes: string[]) => void} */ onSaved) {
  const [seats, nights] = [protocol.seats.map(seatFields), protocol.nights.map(nightFields)];
  const deck = h("input.short", { inputMode: "numeric" });
  const bySeat = (/** @type {"name" | "bonus"} */ what) => changed(seats.map((fields) => [fields.seat, fields[what]]));
  const byNight = (/** @type {"don_check" | "sheriff_check"} */ what) => changed(nights.map((fields) => [fields.number, fields[what]]));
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
    const note = taken ? text("desk.correct.deck_note", { deck: taken }) : text("desk.correct.roles_note");
    return confirm(text("desk.correct.roles_title", { number }), note, text("desk.correct.roles_yes"), save);
  }
  const titles = (/** @type {string[]} */ ...names) => names.map((name) => h("small", name && text(`desk.correct.${name}`)));
  const seatRow = (/** @type {Values} */ { seat, name, role, bonus }) => [h("b", seat), name, role, bonus];
  const nightRow = (/** @type {Values} */ night) => [h("b", night.number), night.don_check, night.sheriff_check];
  const opened = modal(
    text("desk.correct.title"),
    h(
      ".corrections",
      h(".seat-fields", titles("", "name", "role", "bonus"), seats.flatMap(seatRow)),
      h(
        ".stack",
        nights.length > 0 && h(".night-fields", titles("night", "don_check", "sheriff_check"), nights.flatMap(nightRow)),
        labelled(text("desk.correct.deck"), deck),
        h("p.hint", text("desk.correct.note")),
        button(text("desk.save"), saveOrAsk, ".chief"),
      ),
    ),
  );
  opened.classList.add("broad");
}

function unfinishedView(/** @type {ListedGame} */ { game, number }) {
  const body = h(".empty", h("p.lead", text("desk.results.no_protocol")), goBackButton(game));
  return panel("section.page", h("h2", text("desk.results.game", { number })), body);
}

export function protocolView(/** @type {ListedGame} */ listed) {
  if (!listed.winner) return unfinishedView(listed);
  const { game, number } = listed;
  const [body, saved] = [h(".paper"), h("div")];
  const correct = async () => openCorrections(listed, await ask("protocol", { game }), (notes) => put(saved, h("p.good", text("desk.correct.saved")), notes.map((note) => h("p.advice", note))));
  const heading = h(".heading", h("h2", text("desk.results.game", { number })), button(text("desk.correct.open"), correct, ".chief"), downloads("protocol_file", () => ({ game })));
  const made = panel("section.page", heading, saved, body);
  const show = (/** @type {{sheet: Paper, seats: Values[]}} */ { sheet, seats }) => put(body, !seats[0].role && h("p.advice", text("desk.results.no_roles")), sheetParts(sheet));
  keepLoaded(made, () => ask("protocol", { game }), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
