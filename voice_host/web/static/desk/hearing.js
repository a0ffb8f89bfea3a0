// The steps that get the assistant to hear the host.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { errandStory } from "./errands.js";
import { progressOf, whenIdle } from "./progress.js";
import { desk, watch } from "./status.js";
import { attempt, bar, button, toggle } from "./ui.js";

const LANGUAGES = { ru: "Русский", en: "English" };
const VOICE_LEVEL = 0.5;
const SILENCE_MS = 6000;
let meters = 0;

export const runsTheMeter = () => meters > 0;

export async function saveSetting(/** @type {string} */ key, /** @type {string | boolean} */ value) {
  const [problem] = Object.values(await ask("save_settings", { typed: { [key]: value } }));
  if (problem) throw new Error(problem);
}

export function languageStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { open, ready }) {
  async function choose(/** @type {string} */ code) {
    sessionStorage.setItem("step", "model"); // Another language reloads the page.
    const stays = code === desk.status.language;
    await saveSetting("language", code); // Also if it stays: it may have come from this start's flag.
    if (stays && body.isConnected) open("model");
  }
  const tile = (/** @type {string[]} */ [code, name]) => Object.assign(button(h("b", name), () => choose(code), ".tile.huge"), { ariaPressed: code === desk.status.language });
  put(body, h(".tiles", Object.entries(LANGUAGES).map(tile)));
  ready();
}

export const modelStep = (/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) => put(body, errandStory("hearing", ready));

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
  meters++;
  try {
    while (meter.isConnected && (await ask("watch_microphone")));
    meter.replaceWith(h(".offer", h("span", text("desk.sound.microphone.elsewhere")), button(text("desk.sound.microphone.take_back"), again)));
  } catch (problem) {
    meter.replaceWith(h("p.advice", problem.message));
  } finally {
    meters--;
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
    put(body, prompts, h(".row", button(text("desk.sound.stop"), () => ask("stop_sound"))));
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
