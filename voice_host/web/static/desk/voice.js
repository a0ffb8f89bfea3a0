// The steps that set how the assistant sounds.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { progressOf, whenIdle } from "./progress.js";
import { watch } from "./status.js";
import { attempt, button, labelled, select, toggle } from "./ui.js";

const SEATS = Array.from({ length: 10 }, (_, place) => place + 1);

export async function voiceStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ steps) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return null;
  put(body, progressOf("devices", text("desk.sound.wait")));
  /** @type {{result: Voices, notes: string[]}} */
  const { result: now, notes } = await request("voices");
  async function playSample() {
    await ask("play_sample");
    steps.ready();
  }
  /** @param {string} action @param {string} usual @param {string[]} names @param {string} chosen */
  function chooser(action, usual, names, chosen) {
    const choices = [...(usual ? [["", usual]] : []), ...names.map((name) => [name, name])];
    const made = select(choices, chosen ?? "", () =>
      attempt(made, async () => (await ask(action, { name: made.value || null }), playSample())));
    return made;
  }
  async function getPiper() {
    await ask("get_piper");
    await voiceStep(body, steps);
    await playSample();
  }
  const voices = chooser("choose_voice", !now.voice && text("desk.sound.voice.usual"), now.voices.map(({ name }) => name), now.voice);
  const speakers = chooser("choose_speaker", text("desk.sound.usual_device"), now.speakers, now.speaker);
  const inUse = now.voices.find(({ name }) => name === now.voice) ?? now.voices[0];
  const advice = inUse ? text(inUse.is_hard_to_follow ? "desk.sound.voice.poor" : "desk.sound.voice.piper_note") : text("desk.sound.voice.none");
  put(
    body,
    h(".row", button(text("desk.sound.voice.sample"), playSample, ".large.play"), button(text("desk.sound.voice.call"), () => request("play_call"), ".large.play")),
    h(".row.fields", labelled(text("desk.sound.voice.voice"), voices), labelled(text("desk.sound.voice.speaker"), speakers)),
    !now.is_piper && h(".offer", h("span", advice), button(text("desk.sound.voice.piper"), getPiper)),
    progressOf("piper", text("desk.sound.wait")),
  );
  return { notes };
}

export async function ownVoiceStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return;
  const [numbers, cue] = [h(".numbers"), h("p.verdict")];
  const use = toggle(false, () => attempt(use, () => ask("use_own_numbers", { wanted: use.checked }).finally(load)));
  let recording = 0;
  async function record(/** @type {number[]} */ seats) {
    for (const seat of seats) {
      if (!body.isConnected) return;
      recording = seat;
      await ask("record_number", { seat });
      await load();
    }
  }
  async function load() {
    const { recorded, used } = await ask("own_numbers");
    const number = (/** @type {number} */ seat) => Object.assign(button(String(seat), () => record([seat])), { ariaPressed: recorded.includes(seat) });
    put(numbers, SEATS.map(number));
    Object.assign(use, { checked: used, disabled: !used && recorded.length < SEATS.length });
    if (used) ready();
  }
  watch(cue, ({ progress }) => progress?.task === "number" && progress.is_recording, (isRecording) => {
    cue.textContent = isRecording ? text("desk.sound.own_voice.say", { seat: recording }) : "\u00a0";
  });
  const buttons = h(".row", button(text("desk.sound.own_voice.record"), () => record(SEATS), ".chief"), button(text("desk.sound.voice.call"), () => request("play_call"), ".play"));
  put(body, numbers, cue, buttons, h("label.check", use, text("desk.sound.own_voice.use")));
  await load();
}
