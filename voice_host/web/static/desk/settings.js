// The settings as a form. What has been typed stays until it is saved, whatever screen is opened, and through a reload.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { desk } from "./status.js";
import { attempt, button, panel, report, select, toggle } from "./ui.js";

const SECTIONS = ["club", "rules", "timers", "scoring", "listening", "speech", "night", "screen"];
const PRESET = "rules.preset";
/** @type {Record<string, string | boolean>} */
const typed = JSON.parse(sessionStorage.getItem("typed")) ?? {};
let section = sessionStorage.getItem("section") ?? SECTIONS[0];

const sectionOf = (/** @type {string} */ key) => (key.includes(".") ? key.split(".")[0] : SECTIONS[0]);
const about = (/** @type {string} */ key, /** @type {string} */ what) => text(`setting.${key}.${what}`);

/** @param {any} value @returns {string} */
function written(value) {
  if (Array.isArray(value)) return value.map(written).join("; ");
  return typeof value === "number" ? value.toLocaleString(text("language"), { useGrouping: false }) : (value ?? "");
}

const inOwnFigures = (/** @type {string} */ words) => words.replace(/\d+\.\d+/g, (figure) => written(Number(figure)));

function control(/** @type {Field} */ { key, kind, value, usual, choices }, /** @type {Work} */ onChange) {
  const stored = kind === "flag" ? value : written(value);
  function oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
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
  const unsaved = h("span.advice", text("desk.settings.unsaved"));
  /** @type {Field[]} */
  let fields = [];
  /** @type {Record<string, string>} */
  let problems = {};
  function onChange() {
    sessionStorage.setItem("typed", JSON.stringify(typed));
    sessionStorage.setItem("section", section);
    unsaved.hidden = saveButton.disabled = Object.keys(typed).length === 0;
  }

  const savedPreset = () => fields.find(({ key }) => key === PRESET).value;
  const preset = () => String(typed[PRESET] ?? savedPreset());

  /** A rule follows the chosen preset, as it will once saved, unless the host has set it apart. */
  function underPreset(/** @type {Field} */ field) {
    const follows = field.by_preset && field.value === field.by_preset[savedPreset()];
    return follows ? { ...field, value: field.by_preset[preset()] } : field;
  }
  function row(/** @type {Field} */ field) {
    const [apart, wrong] = [h("em"), problems[field.key]];
    const problem = wrong ? h("p.problem", field.kind === "number" ? inOwnFigures(wrong) : wrong) : null;
    function markApart() {
      const differs = field.by_preset && (typed[field.key] ?? field.value) !== field.by_preset[preset()];
      apart.textContent = differs ? text("setting.rules.preset.apart", { preset: about(PRESET, preset()) }) : "";
    }
    function changed() {
      markApart();
      onChange();
      delete problems[field.key];
      problem?.remove();
      drawRail();
      if (!Object.keys(problems).length) report(page, []);
      if (field.key !== PRESET) return;
      draw();
      rows.querySelector("select").focus();
    }
    markApart();
    const words = h("span", h("b", about(field.key, "name") || field.key), h("small", about(field.key, "help")), field.by_preset && h("small", apart));
    return h("label.setting", words, control(field, changed), problem);
  }
  function drawRail() {
    const hasProblem = (/** @type {string} */ name) => Object.keys(problems).some((key) => sectionOf(key) === name);
    const item = (/** @type {string} */ name) =>
      h(hasProblem(name) ? "button.problem" : "button", { type: "button", ariaCurrent: name === section ? "page" : null, onclick: () => ((section = name), draw()) }, text(`section.${name}.name`));
    put(rail, SECTIONS.map(item));
  }
  function draw() {
    drawRail();
    put(rows, h("h2", text(`section.${section}.name`)), h("p.hint", text(`section.${section}.help`)), fields.filter(({ key }) => sectionOf(key) === section).map(underPreset).map(row));
    onChange();
  }
  async function load() {
    const loaded = await ask("settings");
    fields = loaded.fields;
    path.textContent = text("desk.settings.path", loaded);
    draw();
  }
  async function save() {
    sessionStorage.removeItem("typed"); // Another language reloads the page at once.
    const { result, notes } = await request("save_settings", { typed }).catch((problem) => (onChange(), Promise.reject(problem)));
    problems = result;
    const [wrong] = Object.keys(problems);
    if (wrong) {
      section = sectionOf(wrong);
      draw();
      rows.querySelector("p.problem").parentElement.scrollIntoView({ block: "center" });
      throw new Error(text("desk.settings.not_saved"));
    }
    Object.keys(typed).forEach((key) => delete typed[key]);
    await load();
    return { notes: [text("desk.settings.saved"), ...notes] };
  }

  const saveButton = button(text("desk.save"), save, ".chief");
  const page = panel("section.page", rows, h(".row", path, unsaved, saveButton));
  rows.onkeydown = ({ key }) => void (key === "Enter" && saveButton.click());
  attempt(page, load);
  return h(".split.ui", h("aside", rail), h(".view", page));
}

export function brokenSettingsScreen() {
  const choices = h(".row", button(text("desk.settings.afresh"), () => ask("start_settings_afresh"), ".chief"), button(text("desk.settings.reload"), () => ask("reload_settings")));
  const words = [h("h1", text("desk.settings.broken")), h("p.advice", desk.status.config_problem), h("p.lead", text("desk.settings.broken_note"))];
  return panel(".cover.ui", h(".body", words, choices));
}
