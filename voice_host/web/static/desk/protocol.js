// One game's protocol, and the form for its extra points and corrections.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { joined, points, text } from "../common/words.js";
import { goBackButton } from "./game.js";
import { copyButtons, downloads, sheetParts } from "./sheet.js";
import { keepLoaded } from "./status.js";
import { button, confirm, labelled, modal, panel, select } from "./ui.js";

const ROLES = ["citizen", "sheriff", "mafia", "don"];
const SEATS = Array.from({ length: 10 }, (_, place) => String(place + 1));
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };

export function whereAndWhen(/** @type {ListedGame} */ game) {
  const where = joined(game.round && text("desk.results.round", game), game.table && text("desk.results.table", game));
  return [where, game.started && new Date(game.started).toLocaleString(text("language"), WHEN)].filter(Boolean);
}

const title = (/** @type {ListedGame} */ game) => h("h2", text("desk.results.game", game), " ", h("small", joined(...whereAndWhen(game))));

/** A control that remembers what it first held, so that only changes are sent.
 * @param {HTMLInputElement | HTMLSelectElement} control @param {string} ariaLabel */
const tracked = (control, ariaLabel) => Object.assign(control, { ariaLabel, first: control.value });
const changed = (/** @type {any[][]} */ controls) =>
  Object.fromEntries(controls.filter(([, control]) => control.value !== control.first).map(([key, control]) => [key, control.value]));

function seatFields(/** @type {Values} */ { seat, name, role, bonus, award, fine }, /** @type {boolean} */ hasFines) {
  const roles = ROLES.map((each) => [each, text(`role.${each}`)]);
  const about = (/** @type {string} */ what) => `${text(`desk.correct.${what}`)} ${seat}`;
  const amount = (/** @type {number} */ value, /** @type {string} */ what) =>
    tracked(h("input.short", { value: value ? points(value) : "", placeholder: "0", inputMode: "decimal" }), about(what));
  return {
    seat,
    name: tracked(h("input", { value: name ?? "" }), about("name")),
    role: tracked(select(roles, role ?? "citizen"), about("role")),
    bonus: amount(hasFines ? award : bonus, "bonus"),
    fine: amount(fine, "fine"),
  };
}

function nightFields(/** @type {Values} */ night) {
  const check = (/** @type {string} */ who) => {
    const seats = SEATS.map((seat) => [seat, seat]);
    return tracked(select(night[who] ? seats : [["", "—"], ...seats], String(night[who] ?? "")), `${text(`desk.correct.${who}`)} ${night.number}`);
  };
  return { number: night.number, don_check: check("don_check"), sheriff_check: check("sheriff_check") };
}

/** A tournament game's round and table. */
function placeFields(/** @type {Values} */ { round, table, tables_by_round: sizes }) {
  const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, place) => [place + 1, place + 1]);
  return [select([...upTo(sizes.length), [0, text("desk.correct.no_round")]], round), select(upTo(Math.max(...sizes)), table)];
}

/** The Don, the two mafia and the Sheriff; null if no role was touched. */
function dealOf(/** @type {Values[]} */ seats) {
  if (seats.every(({ role }) => role.value === role.first)) return null;
  const held = ["don", "mafia", "sheriff"].map((name) => seats.filter(({ role }) => role.value === name).map(({ seat }) => seat));
  if (held.map((each) => each.length).join() !== "1,2,1") throw new Error(text("desk.correct.wrong_roles"));
  return held.flat();
}

function openCorrections(/** @type {ListedGame} */ { game, number }, /** @type {Protocol} */ protocol, /** @type {(notes: string[]) => void} */ onSaved) {
  const [seats, nights] = [protocol.seats.map((seat) => seatFields(seat, protocol.has_fines)), protocol.nights.map(nightFields)];
  const deck = h("input.short", { inputMode: "numeric" });
  const [round, table] = protocol.fixture ? placeFields(protocol.fixture) : [];
  const rescored = () => seats.filter(({ bonus, fine }) => bonus.value !== bonus.first || fine.value !== fine.first);
  const amounts = (/** @type {"bonus" | "fine"} */ what) => Object.fromEntries(rescored().map((fields) => [fields.seat, fields[what].value]));
  const byNight = (/** @type {"don_check" | "sheriff_check"} */ what) => changed(nights.map((fields) => [fields.number, fields[what]]));
  async function save() {
    const { notes } = await request("correct", {
      game,
      roles: dealOf(seats),
      deck: deck.value.trim() || null,
      names: changed(seats.map(({ seat, name }) => [seat, name])),
      bonuses: amounts("bonus"),
      fines: amounts("fine"),
      place: [round?.value ?? null, table?.value ?? null],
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
  const seatRow = (/** @type {Values} */ { seat, name, role, bonus, fine }) => [h("b", seat), name, role, bonus, protocol.has_fines && fine];
  const nightRow = (/** @type {Values} */ night) => [h("b", night.number), night.don_check, night.sheriff_check];
  const opened = modal(
    text("desk.correct.title"),
    h(
      ".corrections",
      h(protocol.has_fines ? ".seat-fields.with-fines" : ".seat-fields", titles("", "name", "role", "bonus"), protocol.has_fines && titles("fine"), seats.flatMap(seatRow)),
      h(
        ".stack",
        nights.length > 0 && h(".night-fields", titles("night", "don_check", "sheriff_check"), nights.flatMap(nightRow)),
        round && h(".row.fields", labelled(text("desk.correct.round"), round), labelled(text("desk.correct.table"), table)),
        labelled(text("desk.correct.deck"), deck),
        h("p.hint", text("desk.correct.note")),
        button(text("desk.save"), saveOrAsk, ".chief"),
      ),
    ),
  );
  opened.classList.add("broad");
}

function unfinishedView(/** @type {ListedGame} */ listed) {
  const body = h(".empty", h("p.lead", text("desk.results.no_protocol")), goBackButton(listed.game));
  return panel("section.page", title(listed), body);
}

export function protocolView(/** @type {ListedGame} */ listed) {
  if (!listed.winner) return unfinishedView(listed);
  const { game } = listed;
  const [body, saved] = [h(".paper"), h("div")];
  const correct = async () => openCorrections(listed, await ask("protocol", { game }), (notes) => put(saved, h("p.good", text("desk.correct.saved")), notes.map((note) => h("p.advice", note))));
  const heading = h(".heading", title(listed), button(text("desk.correct.open"), correct, ".chief"), downloads("protocol_file", () => ({ game })));
  const made = panel("section.page", heading, saved, body, copyButtons("protocol_file", () => ({ game })));
  const show = (/** @type {{sheet: Paper, seats: Values[]}} */ { sheet, seats }) => put(body, !seats[0].role && h("p.advice", text("desk.results.no_roles")), sheetParts(sheet));
  keepLoaded(made, () => ask("protocol", { game }), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
