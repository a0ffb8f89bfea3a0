// The steps that get the assistant to hear the host.
import { ask, request } from "./api.js";
import { progressOf, whenIdle } from "./progress.js";
import { desk, watch } from "./status.js";
import { attempt, bar, button, h, put, t, toggle } from "./ui.js";

const LANGUAGES = { ru: "Русский", en: "English" };
const VOICE_LEVEL = 0.5;
const SILENCE_MS = 6000;

async function saveSetting(key, value) {
  const [problem] = Object.values(await ask("save_settings", { typed: { [key]: value } }));
  if (problem) throw new Error(problem);
}

export function languageStep(body, { open, ready }) {
  async function choose(code) {
    sessionStorage.setItem("step", "model"); // Another language reloads the page.
    if (code === desk.status.language) open("model");
    else await saveSetting("language", code);
  }
  const tile = ([code, name]) => Object.assign(button(h("b", name), () => choose(code), ".tile.huge"), { ariaPressed: code === desk.status.language });
  put(body, h(".tiles", Object.entries(LANGUAGES).map(tile)));
  ready();
}

const details = (lines) => lines.length > 0 && h("details", h("summary", t("sound.details")), lines.map((line) => h("p", line)));

export async function modelStep(body, { ready }) {
  if (!(await whenIdle(body, t("sound.model.preparing")))) return;
  const { is_installed: isInstalled, folder } = await ask("model");
  async function prepare() {
    put(body, progressOf("model", t("sound.model.preparing")));
    try {
      const { notes } = await request("fetch_model");
      put(body, h("p.verdict.good", t("sound.model.ready")), details(notes));
      ready();
    } catch (problem) {
      const advice = problem.notes?.length ? t("sound.model.check_network") : problem.message;
      const more = details([...(problem.notes ?? []), problem.message, t("sound.model.by_hand", { folder })]);
      put(body, h("p.verdict.poor", t("sound.model.failed")), h("p", advice), h(".row", button(t("again"), prepare, ".chief")), more);
    }
  }
  if (isInstalled) await prepare();
  else put(body, h(".row", button(t("sound.model.fetch"), prepare, ".chief.large")));
}

function levelMeter(ready) {
  const [gauge, verdict] = [bar(".long"), h("p.verdict", t("sound.microphone.speak"))];
  const quiet = setTimeout(() => verdict.after(h("p.hint", t("sound.microphone.silent"))), SILENCE_MS);
  const made = h(".progress", gauge, verdict);
  return watch(made, ({ progress }) => progress?.level, (level) => {
    gauge.show(level);
    if (!(level >= VOICE_LEVEL)) return;
    clearTimeout(quiet);
    verdict.nextSibling?.remove();
    Object.assign(verdict, { className: "verdict good", textContent: t("sound.microphone.heard") });
    ready();
  });
}

export async function microphoneStep(body, steps) {
  if (!(await whenIdle(body, t("sound.wait")))) return;
  const again = () => void attempt(body, () => microphoneStep(body, steps));
  const lookAgain = button(t("sound.microphone.look_again"), again, ".plain");
  put(body, progressOf("devices", t("sound.wait")), h(".row", lookAgain));
  const { names, chosen } = await ask("microphones");
  const choose = (name) => async () => (await ask("choose_microphone", { name }), again());
  const device = (name) => Object.assign(button(name ?? t("sound.usual_device"), choose(name), ".chip"), { ariaPressed: name === chosen });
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
    if (!prompts.length) return put(made, h("p.hint", t("sound.trial.loading")));
    const kind = (place) => (place < results.length ? (results[place] ? ".right" : ".wrong") : place === results.length && isRecording ? ".now" : "");
    return put(made, prompts.map((words, place) => h(`p${kind(place)}`, words)));
  });
}

export async function trialStep(body, { ready }) {
  if (!(await whenIdle(body, t("sound.wait")))) return;
  const { fields } = await ask("settings");
  const closeMic = toggle(fields.find(({ key }) => key === "listening.close_mic").value, () =>
    attempt(closeMic, () => saveSetting("listening.close_mic", closeMic.checked)));
  const choice = h("label.check", closeMic, t("sound.trial.close_mic"));

  async function run() {
    const prompts = promptList();
    put(body, prompts);
    let outcome;
    try {
      outcome = await ask("try_commands");
    } finally {
      put(body, outcome && verdictOf(outcome), choice, h(".row", button(t("again"), run, outcome?.is_good ? "" : ".chief")));
    }
    if (outcome?.is_good) ready();
  }
  function verdictOf({ is_good: isGood, verdict, advice, better, takes }) {
    const prefer = () => saveSetting("listening.engine", better).then(() => ({ notes: [t("settings.saved")] }));
    return h(
      ".halves",
      h(".stack", h(`p.verdict.${isGood ? "good" : "poor"}`, verdict), advice.map((line) => h("p", line)), better && button(t("sound.trial.better", { name: better }), prefer)),
      h(".prompts.done", takes.map(([words, isRight]) => h(isRight ? "p.right" : "p.wrong", words))),
    );
  }
  put(body, choice, h(".row", button(t("sound.trial.begin"), run, ".chief.large")));
}
