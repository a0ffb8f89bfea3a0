// The rating, over the days that the host chooses.
import { ask } from "./api.js";
import { downloads, sheetParts } from "./sheet.js";
import { keepLoaded } from "./status.js";
import { h, labelled, panel, put, select, t } from "./ui.js";

export function ratingView() {
  const body = h(".paper");
  const onchange = () => reload();
  const [first, last] = [h("input", { type: "date", onchange }), h("input", { type: "date", onchange })];
  const least = h("input.short", { type: "number", min: 1, value: 1, onchange });
  const by = select(["points", "average"].map((name) => [name, t(`rating.${name}`)]), "points", onchange);
  const season = () => ({
    season: { first_day: first.value || null, last_day: last.value || null, min_games: least.value || 1, by: by.value },
  });
  const made = panel(
    "section.page",
    h(".heading", h("h2", t("results.rating")), downloads("rating_file", season)),
    h(".row.fields", labelled(t("rating.from"), first), labelled(t("rating.to"), last), labelled(t("rating.least"), least), labelled(t("rating.by"), by)),
    body,
  );
  const nothingYet = (warnings) => [h("p.hint.empty", t("rating.empty")), warnings.map((note) => h("p.advice", note))];
  const show = ({ sheet, warnings }) => put(body, sheet.grids.length ? sheetParts(sheet) : nothingYet(warnings));
  const reload = keepLoaded(made, () => ask("standings", season()), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
