// The steps that set how the assistant sounds.
import { ask, request } from "./api.js";
import { progressOf, whenIdle } from "./progress.js";
import { watch } from "./status.js";
import { attempt, button, h, labelled, put, select, t, toggle } from "./ui.js";

const SEATS = Array.from({ length: 10 }, (_, place) => place + 1);

export async function voiceStep(body, steps) {
  if (!(await whenIdle(body, t("sound.wait")))) return null;
  put(body, progressOf("devices", t("sound.wait")));
  const { result: now, notes } = await request("voices");
  async function playSample() {
    await ask("play_sample");
    steps.ready();
  }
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
  const voices = chooser("choose_voice", !now.voice && t("sound.voice.usual"), now.voices.map(({ name }) => name), now.voice);
  const speakers = chooser("choose_speaker", t("sound.usual_device"), now.speakers, now.speaker);
  const inUse = now.voices.find(({ name }) => name === now.voice) ?? now.voices[0];
  const advice = inUse ? t(inUse.is_hard_to_follow ? "sound.voice.poor" : "sound.voice.piper_note") : t("sound.voice.none");
  put(
    body,
    h(".row", button(t("sound.voice.sample"), playSample, ".large.play"), button(t("sound.voice.call"), () => request("play_call"), ".large.play")),
    h(".row.fields", labelled(t("sound.voice.voice"), voices), labelled(t("sound.voice.speaker"), speakers)),
    !now.is_piper && h(".offer", h("span", advice), button(t("sound.voice.piper"), getPiper)),
    progressOf("piper", t("sound.wait")),
  );
  return { notes };
}

export async function ownVoiceStep(body, { ready }) {
  if (!(await whenIdle(body, t("sound.wait")))) return;
  const [numbers, cue] = [h(".numbers"), h("p.verdict")];
  const use = toggle(false, () => attempt(use, () => ask("use_own_numbers", { wanted: use.checked }).finally(load)));
  let recording;
  async function record(seats) {
    for (const seat of seats) {
      if (!body.isConnected) return;
      recording = seat;
      await ask("record_number", { seat });
      await load();
    }
  }
  async function load() {
    const { recorded, used } = await ask("own_numbers");
    const number = (seat) => Object.assign(button(String(seat), () => record([seat])), { ariaPressed: recorded.includes(seat) });
    put(numbers, SEATS.map(number));
    Object.assign(use, { checked: used, disabled: !used && recorded.length < SEATS.length });
    if (used) ready();
  }
  watch(cue, ({ progress }) => progress?.task === "number" && progress.is_recording, (isRecording) => {
    cue.textContent = isRecording ? t("sound.own_voice.say", { seat: recording }) : "\u00a0";
  });
  const buttons = h(".row", button(t("sound.own_voice.record"), () => record(SEATS), ".chief"), button(t("sound.voice.call"), () => request("play_call"), ".play"));
  put(body, numbers, cue, buttons, h("label.check", use, t("sound.own_voice.use")));
  await load();
}
