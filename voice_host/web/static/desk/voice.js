// The steps that set how the assistant sounds.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { joined, text } from "../common/words.js";
import { errandStory } from "./errands.js";
import { progressOf, whenIdle } from "./progress.js";
import { watch } from "./status.js";
import { attempt, button, labelled, select, toggle } from "./ui.js";

const SEATS = Array.from({ length: 10 }, (_, place) => place + 1);
const TRIES_OF_A_NUMBER = 3;

export async function voiceStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ steps) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return null;
  put(body, progressOf("devices", text("desk.sound.wait")));
  /** @type {{result: Voices, notes: string[]}} */
  const { result: now, notes } = await request("voices");
  async function playSample() {
    await ask("play_sample");
    steps.ready();
  }
  const showAgain = async () => (await voiceStep(body, steps)) && playSample();
  /** @param {string} action @param {string} usual @param {string[]} names @param {string} chosen */
  function chooser(action, usual, names, chosen) {
    const listed = [...new Set([...names, chosen].filter(Boolean))].map((name) => [name, name]);
    async function choose(/** @type {string} */ name) {
      try {
        await ask(action, { name });
      } catch (problem) {
        made.value = chosen ?? "";
        throw problem;
      }
      await showAgain();
    }
    const made = select([["", usual], ...listed], chosen ?? "", () => attempt(made, choose.bind(null, made.value || null)));
    return made;
  }
  const piper = errandStory("voice");
  let wasMissing = false;
  watch(piper, ({ errands }) => errands.voice.state, (state) => {
    if (state === "ready" && wasMissing) attempt(body, async () => (await showAgain(), { notes: [text("desk.errand.voice.ready")] }));
    wasMissing = state === "working" || state === "looking";
  });
  const usual = now.voices.find(({ engine }) => (engine === "piper") === now.is_piper);
  const voices = chooser("choose_voice", joined(text("desk.sound.voice.usual"), usual?.name), now.voices.map(({ name }) => name), now.voice);
  const speakers = chooser("choose_speaker", text("desk.sound.usual_device"), now.speakers, now.speaker);
  const inUse = now.voices.find(({ name }) => name === now.voice) ?? usual;
  const advice = inUse ? text(inUse.is_hard_to_follow ? "desk.sound.voice.poor" : "desk.sound.voice.piper_note") : text("desk.sound.voice.none");
  put(
    body,
    h(".row", button(text("desk.sound.voice.sample"), playSample, ".large.play"), button(text("desk.sound.voice.call"), () => request("play_call"), ".large.play")),
    h(".row.fields", labelled(text("desk.sound.voice.voice"), voices), labelled(text("desk.sound.voice.speaker"), speakers)),
    !now.is_piper && h(".offer", h("span", advice), button(text("desk.sound.voice.piper"), () => ask("get_piper"))),
    piper,
  );
  return { notes };
}

export async function ownVoiceStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return;
  const word = (/** @type {string} */ key, details = {}) => text(`desk.sound.own_voice.${key}`, details);
  const [numbers, cue, miss, buttons] = [h(".numbers"), h("p.verdict"), h("p.advice"), h(".row")];
  const use = toggle(false, () => attempt(use, () => ask("use_own_numbers", { wanted: use.checked }).finally(load)));
  /** @type {number[]} What a run has still to record. */
  let left = [];
  let isRunning = false;

  /** A number that is not heard is asked for again. Resolves to whether to go on. */
  async function take(/** @type {number} */ seat, tries = TRIES_OF_A_NUMBER) {
    try {
      return await ask("record_number", { seat });
    } catch (problem) {
      if (problem.key !== "recordings.bad_take" || tries === 1 || !isRunning || !body.isConnected) throw problem;
      miss.textContent = problem.message;
      return await take(seat, tries - 1);
    } finally {
      miss.textContent = "";
    }
  }
  async function record(/** @type {number[]} */ seats) {
    if (isRunning) return;
    [left, isRunning] = [seats, true];
    try {
      while (left.length && isRunning && body.isConnected) {
        await load();
        if (!isRunning || !(await take(left[0]))) break;
        left = left.slice(1);
      }
    } finally {
      isRunning = false;
      await load();
    }
  }
  async function load() {
    const { recorded, used } = await ask("own_numbers");
    const missing = SEATS.filter((seat) => !recorded.includes(seat));
    const rest = missing.length ? missing : left;
    const isBegun = rest.length > 0 && rest.length < SEATS.length;
    const number = (/** @type {number} */ seat) => Object.assign(button(String(seat), () => record([seat])), { ariaPressed: recorded.includes(seat), disabled: isRunning });
    const all = button(word("record"), () => record(SEATS), isBegun ? "" : ".chief");
    const goOn = isBegun && button(word("go_on", { seat: rest[0] }), () => record(rest), ".chief");
    put(numbers, SEATS.map(number));
    put(buttons, isRunning ? stop : [goOn, all, button(text("desk.sound.voice.call"), () => request("play_call"), ".play")]);
    Object.assign(use, { checked: used, disabled: isRunning || missing.length > 0 });
    if (used) ready();
  }
  const stop = button(text("desk.sound.stop"), () => ((isRunning = false), ask("stop_sound")));
  watch(cue, ({ progress }) => progress?.task === "number" && progress.is_recording, (isRecording) => {
    cue.textContent = isRecording && isRunning ? word("say", { seat: left[0] }) : "\u00a0";
  });
  put(body, numbers, cue, buttons, h("label.check", use, word("use")), miss);
  await load();
}
