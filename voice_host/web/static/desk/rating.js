// The rating, over the days or the tournament that the host chooses.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { copyButtons, downloads, sheetParts } from "./sheet.js";
import { keepLoaded } from "./status.js";
import { labelled, options, panel, select } from "./ui.js";

/** The newest first. If the newest game is a tournament's, that one is chosen. */
function tournamentChoice(/** @type {() => unknown} */ onchange) {
  const choice = select([], "", () => ((isChosen = true), onchange()));
  const made = Object.assign(labelled(text("desk.rating.games"), choice), { hidden: true });
  let isChosen = false;
  function offer(/** @type {ListedGame[]} */ listed) {
    const games = listed.filter(({ winner }) => winner).sort((one, other) => other.started.localeCompare(one.started));
    const firstDays = new Map(games.filter((game) => game.tournament).map(({ tournament, started }) => [tournament, new Date(started).toLocaleDateString(text("language"))]));
    const choices = [["", text("desk.rating.all")], ...[...firstDays].map(([tournament, day]) => [String(tournament), text("desk.rating.tournament", { tournament, day })])];
    put(choice, options(choices, isChosen ? choice.value : String(games[0]?.tournament)));
    made.hidden = !firstDays.size;
  }
  return Object.assign(made, { offer, chosen: () => choice.value || null });
}

export function ratingView() {
  const body = h(".paper");
  const onchange = () => reload();
  const [first, last] = [h("input", { type: "date", onchange }), h("input", { type: "date", onchange })];
  const least = h("input.short", { type: "number", min: 1, value: 1, onchange });
  const by = select(["points", "average"].map((name) => [name, text(`desk.rating.${name}`)]), "points", onchange);
  const tournament = tournamentChoice(onchange);
  const season = () => ({
    season: { first_day: first.value || null, last_day: last.value || null, min_games: least.value || 1, by: by.value, tournament: tournament.chosen() },
  });
  const made = panel(
    "section.page",
    h(".heading", h("h2", text("desk.results.rating")), downloads("rating_file", season)),
    h(".row.fields", tournament, labelled(text("desk.rating.from"), first), labelled(text("desk.rating.to"), last), labelled(text("desk.rating.least"), least), labelled(text("desk.rating.by"), by)),
    body,
    copyButtons("rating_file", season),
  );
  const show = (/** @type {{sheet: Paper, warnings: string[]}} */ { sheet, warnings }) => {
    const notes = sheet.notes.filter((note) => !warnings.includes(note));
    put(body, warnings.map((note) => h("p.advice", note)), sheet.grids.length ? sheetParts({ ...sheet, notes }) : h("p.hint.empty", text("desk.rating.empty")));
  };
  // Until the tournament is chosen, they would give the whole club's rating.
  const allowFiles = (/** @type {boolean} */ may) => made.querySelectorAll("button").forEach((each) => (each.disabled = !may));
  allowFiles(false);
  async function load() {
    tournament.offer(await ask("list_games"));
    allowFiles(true);
    return ask("standings", season());
  }
  const reload = keepLoaded(made, load, show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
