// The steps that get the assistant to hear the host.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { progressOf, whenIdle } from "./progress.js";
import { desk, watch } from "./status.js";
import { attempt, bar, button, toggle } from "./ui.js";

const LANGUAGES = { ru: "Русский", en: "English" };
const VOICE_LEVEL = 0.5;
const SILENCE_MS = 6000;

async function saveSetting(/** @type {string} */ key, /** @type {string | boolean} */ value) {
  const [problem] = Object.values(await ask("save_settings", { typed: { [key]: value } }));
  if (problem) throw new Error(problem);
}

export function languageStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { open, ready }) {
  async function choose(/** @type {string} */ code) {
    sessionStorage.setItem("step", "model"); // Another language reloads the page.
    if (code === desk.status.language) open("model");
    else await saveSetting("language", code);
  }
  const tile = (/** @type {string[]} */ [code, name]) => Object.assign(button(h("b", name), () => choose(code), ".tile.huge"), { ariaPressed: code === desk.status.language });
  put(body, h(".tiles", Object.entries(LANGUAGES).map(tile)));
  ready();
}

const details = (/** @type {string[]} */ lines) => lines.length > 0 && h("details", h("summary", text("desk.sound.details")), lines.map((line) => h("p", line)));

export async function modelStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) {
  if (!(await whenIdle(body, text("desk.sound.model.preparing")))) return;
  const { is_installed: isInstalled, folder } = await ask("model");
  async function prepare() {
    put(body, progressOf("model", text("desk.sound.model.preparing")));
    try {
      const { notes } = await request("fetch_model");
      put(body, h("p.verdict.good", text("desk.sound.model.ready")), details(notes));
      ready();
    } catch (problem) {
      const advice = problem.notes?.length ? text("desk.sound.model.check_network") : problem.message;
      const more = details([...(problem.notes ?? []), problem.message, text("desk.sound.model.by_hand", { folder })]);
      put(body, h("p.verdict.poor", text("desk.sound.model.failed")), h("p", advice), h(".row", button(text("desk.again"), prepare, ".chief")), more);
    }
  }
  if (isInstalled) await prepare();
  else put(body, h(".row", button(text("desk.sound.model.fetch"), prepare, ".chief.large")));
}

function levelMeter(/** @type {() => void} */ ready) {
  const [gauge, verdict] = [bar(".long"), h("p.verdict", text("desk.sound.microphone.speak"))];
  const quiet = setTimeout(() => verdict.after(h("p.hint", text("desk.sound.microphone.silent"))), SILENCE_MS);
  const made = h(".progress", gauge, verdict);
  return watch(made, ({ progress }) => progress?.level, (level) => {
    gauge.show(level);
    if (!(level >= VOICE_LEVEL)) return;
    clearTimeout(quiet);
    verdict.nextSibling?.remove();
    Object.assign(verdict, { className: "verdict good", textContent: text("desk.sound.microphone.heard") });
    ready();
  });
}

export async function microphoneStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ steps) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return;
  /** @type {Work} */
  const again = () => void attempt(body, () => microphoneStep(body, steps));
  const lookAgain = button(text("desk.sound.microphone.look_again"), again, ".plain");
  put(body, progressOf("devices", text("desk.sound.wait")), h(".row", lookAgain));
  const { names, chosen } = await ask("microphones");
  const choose = (/** @type {string} */ name) => async () => (await ask("choose_microphone", { name }), again());
  const device = (/** @type {string} */ name) => Object.assign(button(name ?? text("desk.sound.usual_device"), choose(name), ".chip"), { ariaPressed: name === chosen });
  const meter = levelMeter(steps.ready);
  put(body, meter, h(".regulars", [null, ...names].map(device), lookAgain));
  try {
    while (meter.isConnected && (await ask("watch_microphone")));
  } catch (problem) {
    if (meter.isConnected) meter.replaceWith(h("p.advice", problem.message));
  }
}

function promptList() {
  const made = h(".prompts");
  return watch(made, ({ progress }) => progress?.task === "trial" && progress, (trial) => {
    if (!trial) return;
    const { prompts, results, is_recording: isRecording } = trial;
    if (!prompts.length) return put(made, h("p.hint", text("desk.sound.trial.loading")));
    const kind = (/** @type {number} */ place) => (place < results.length ? (results[place] ? ".right" : ".wrong") : place === results.length && isRecording ? ".now" : "");
    return put(made, prompts.map((words, place) => h(`p${kind(place)}`, words)));
  });
}

export async function trialStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return;
  const { fields } = await ask("settings");
  const closeMic = toggle(fields.find((/** @type {Field} */ { key }) => key === "listening.close_mic").value, () =>
    attempt(closeMic, () => saveSetting("listening.close_mic", closeMic.checked)));
  const choice = h("label.check", closeMic, text("desk.sound.trial.close_mic"));

  async function run() {
    const prompts = promptList();
    put(body, prompts);
    let outcome;
    try {
      outcome = await ask("try_commands");
    } finally {
      put(body, outcome && verdictOf(outcome), choice, h(".row", button(text("desk.again"), run, outcome?.is_good ? "" : ".chief")));
    }
    if (outcome?.is_good) ready();
  }
  function verdictOf(/** @type {Trial} */ { is_good: isGood, verdict, advice, better, takes }) {
    const prefer = () => saveSetting("listening.engine", better).then(() => ({ notes: [text("desk.settings.saved")] }));
    return h(
      ".halves",
      h(".stack", h(`p.verdict.${isGood ? "good" : "poor"}`, verdict), advice.map((line) => h("p", line)), better && button(text("desk.sound.trial.better", { name: better }), prefer)),
      h(".prompts.done", takes.map(([words, isRight]) => h(isRight ? "p.right" : "p.wrong", words))),
    );
  }
  put(body, choice, h(".row", button(text("desk.sound.trial.begin"), run, ".chief.large")));
}
