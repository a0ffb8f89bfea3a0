// The rating, over the days that the host chooses.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { downloads, sheetParts } from "./sheet.js";
import { keepLoaded } from "./status.js";
import { labelled, panel, select } from "./ui.js";

export function ratingView() {
  const body = h(".paper");
  const onchange = () => reload();
  const [first, last] = [h("input", { type: "date", onchange }), h("input", { type: "date", onchange })];
  const least = h("input.short", { type: "number", min: 1, value: 1, onchange });
  const by = select(["points", "average"].map((name) => [name, text(`desk.rating.${name}`)]), "points", onchange);
  const season = () => ({
    season: { first_day: first.value || null, last_day: last.value || null, min_games: least.value || 1, by: by.value },
  });
  const made = panel(
    "section.page",
    h(".heading", h("h2", text("desk.results.rating")), downloads("rating_file", season)),
    h(".row.fields", labelled(text("desk.rating.from"), first), labelled(text("desk.rating.to"), last), labelled(text("desk.rating.least"), least), labelled(text("desk.rating.by"), by)),
    body,
  );
  const nothingYet = (/** @type {string[]} */ warnings) => [h("p.hint.empty", text("desk.rating.empty")), warnings.map((note) => h("p.advice", note))];
  const show = (/** @type {{sheet: Paper, warnings: string[]}} */ { sheet, warnings }) => put(body, sheet.grids.length ? sheetParts(sheet) : nothingYet(warnings));
  const reload = keepLoaded(made, () => ask("standings", season()), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
