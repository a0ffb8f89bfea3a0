// What the host wishes of a tournament, from which its schedule is made.
import { ask } from "../common/connection.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";
import { openSchedule, scheduleFileButton } from "./schedule.js";
import { button, form, labelled, modal, select } from "./ui.js";

const SEATS = 10;
const USUAL_GAMES = 5;

const numbers = (/** @type {number[]} */ counts, /** @type {number} */ chosen) => select(counts.map((count) => [count, count]), chosen);

function pairsApart(/** @type {string[]} */ players) {
  const choices = [["", "—"], ...[...players].sort((one, other) => one.localeCompare(other)).map((name) => [name, name])];
  const player = (/** @type {string} */ label) => Object.assign(select(choices, ""), { ariaLabel: text(`desk.tournament.${label}`) });
  const pair = () => h(".pair", player("one"), player("other"));
  const rows = h(".stack", pair());
  function chosen() {
    const pairs = [...rows.children].map((row) => [...row.querySelectorAll("select")].map(({ value }) => value).filter(Boolean));
    if (pairs.some((names) => names.length === 1)) throw new Error(text("desk.tournament.half_a_pair"));
    return pairs.filter((names) => names.length);
  }
  const more = button(text("desk.tournament.add_pair"), () => rows.append(pair()), ".plain");
  return Object.assign(h(".stack", h("h3", text("desk.tournament.apart")), rows, h(".row", more)), { chosen });
}

/** @param {string[]} players @param {Work} [onSeated] */
export async function openTournament(players, onSeated) {
  const seated = () => (opened.close(), onSeated?.());
  const body = players.length < SEATS ? h("p.hint", text("desk.tournament.no_list")) : await wishesForm(players, seated);
  const opened = modal(text("desk.tournament.title"), h("p.lead", text("desk.tournament.how")), body, h(".row", scheduleFileButton(seated)));
}

async function wishesForm(/** @type {string[]} */ players, /** @type {Work} */ onSeated) {
  /** @type {number[]} */
  const possible = await ask("possible_games", { players: players.length });
  const games = numbers(possible, possible.find((count) => count >= USUAL_GAMES));
  const most = Math.floor(players.length / SEATS);
  const tables = numbers(Array.from({ length: most }, (_, place) => place + 1), most);
  const seed = h("input.short", { inputMode: "numeric", placeholder: text("desk.tournament.any_seed") });
  const apart = pairsApart(players);
  async function make() {
    const wishes = { players, games: games.value, tables: tables.value, apart: apart.chosen() };
    const shown = await ask("make_schedule", { wishes, seed: seed.value.trim() || null });
    seed.value = shown.schedule.seed; // It may be printed before its dialog is closed by a slip.
    if (made.isConnected) await openSchedule(shown, onSeated);
  }
  const made = form(
    ".stack",
    button(text("desk.tournament.make"), make, ".chief"),
    h("h3", text("desk.list.read", { count: players.length })),
    h(".row.fields", labelled(text("desk.tournament.games"), games), labelled(text("desk.tournament.tables"), tables), labelled(text("desk.tournament.seed"), seed)),
    players.length % SEATS > 0 && h("p.hint", text("desk.tournament.games_note")),
    players.length >= 2 * SEATS && apart,
  );
  return made;
}
