// The settings as a form. What has been typed stays until it is saved, whatever screen is opened.
import { text } from "/static/words.js";
import { ask } from "./api.js";
import { desk } from "./status.js";
import { attempt, button, h, panel, put, select, t, toggle } from "./ui.js";

const SECTIONS = ["club", "rules", "timers", "scoring", "listening", "speech", "night", "screen"];
const typed = {};
let section = SECTIONS[0];

const sectionOf = (key) => (key.includes(".") ? key.split(".")[0] : SECTIONS[0]);
const about = (key, what) => text(`setting.${key}.${what}`);

function written(value) {
  if (Array.isArray(value)) return value.map(written).join("; ");
  return typeof value === "number" ? value.toLocaleString(text("language"), { useGrouping: false }) : (value ?? "");
}

const inOwnFigures = (words) => words.replace(/\d+\.\d+/g, (figure) => written(Number(figure)));

function control({ key, kind, value, usual, choices }, onChange) {
  const stored = kind === "flag" ? value : written(value);
  function oninput({ target }) {
    typed[key] = kind === "flag" ? target.checked : target.value;
    if (typed[key] === stored) delete typed[key];
    onChange();
  }
  const now = typed[key] ?? stored;
  if (kind === "flag") return toggle(now, oninput);
  if (kind === "choice") return select(choices.map((each) => [each, about(key, each) || each]), now, oninput);
  return h(kind === "number" ? "input.short" : "input", { value: now, placeholder: written(usual) || about(key, "example"), oninput });
}

export function settingsScreen() {
  const [rail, rows, path] = [h("nav.rail"), h(".paper.settings"), h("small.hint.grow")];
  let fields = [];
  let problems = {};
  const onChange = () => (saveButton.disabled = Object.keys(typed).length === 0);

  function row(field) {
    const words = h("span", h("b", about(field.key, "name") || field.key), h("small", about(field.key, "help")));
    return h("label.setting", words, control(field, onChange), problems[field.key] && h("p.problem", field.kind === "number" ? inOwnFigures(problems[field.key]) : problems[field.key]));
  }
  function draw() {
    const hasProblem = (name) => Object.keys(problems).some((key) => sectionOf(key) === name);
    const item = (name) =>
      h(hasProblem(name) ? "button.problem" : "button", { type: "button", ariaCurrent: name === section ? "page" : null, onclick: () => ((section = name), draw()) }, text(`section.${name}.name`));
    put(rail, SECTIONS.map(item));
    put(rows, h("h2", text(`section.${section}.name`)), h("p.hint", text(`section.${section}.help`)), fields.filter(({ key }) => sectionOf(key) === section).map(row));
    onChange();
  }
  async function load() {
    const loaded = await ask("settings");
    fields = loaded.fields;
    path.textContent = t("settings.path", loaded);
    draw();
  }
  async function save() {
    problems = await ask("save_settings", { typed });
    const [wrong] = Object.keys(problems);
    if (wrong) {
      section = sectionOf(wrong);
      draw();
      rows.querySelector("p.problem").parentNode.scrollIntoView({ block: "center" });
      throw new Error(t("settings.not_saved"));
    }
    Object.keys(typed).forEach((key) => delete typed[key]);
    await load();
    return { notes: [t("settings.saved")] };
  }

  const saveButton = button(t("save"), save, ".chief");
  const page = panel("section.page", rows, h(".row", path, saveButton));
  attempt(page, load);
  return h(".split.ui", h("aside", rail), h(".view", page));
}

export function brokenSettingsScreen() {
  const choices = h(".row", button(t("settings.afresh"), () => ask("start_settings_afresh"), ".chief"), button(t("settings.reload"), () => ask("reload_settings")));
  const words = [h("h1", t("settings.broken")), h("p.advice", desk.status.config_problem), h("p.lead", t("settings.broken_note"))];
  return panel(".cover.ui", h(".body", words, choices));
}
