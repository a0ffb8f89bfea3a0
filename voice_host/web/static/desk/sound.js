// The first run, step by step. The same steps are the sound check of any later evening.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { doctorStep } from "./doctor.js";
import { earpieceStep } from "./earpiece.js";
import { languageStep, microphoneStep, modelStep, runsTheMeter, saveSetting, trialStep } from "./hearing.js";
import { desk } from "./status.js";
import { attempt, button, panel } from "./ui.js";
import { ownVoiceStep, voiceStep } from "./voice.js";

const FIRST_RUN = { language: languageStep, model: modelStep, microphone: microphoneStep, voice: voiceStep, trial: trialStep };
/** @type {Record<string, (body: HTMLElement, steps: Steps) => unknown>} */
const STEPS = { ...FIRST_RUN, earpiece: earpieceStep, own_voice: ownVoiceStep, doctor: doctorStep };
const ORDER = Object.keys(FIRST_RUN);

export function soundScreen() {
  const [rail, view] = [h("nav.rail.steps"), h(".view")];
  const stopSound = () => ask("stop_sound", { meter_too: runsTheMeter() }).catch(() => {});

  async function finish() {
    // The language that was passed over is chosen too. A file that refuses it keeps nobody from the game.
    if (desk.status.is_first_run) await saveSetting("language", desk.status.language).catch(() => {});
    await ask("end_first_run");
    sessionStorage.removeItem("step");
    desk.go(desk.status.phase ? "game" : "evening");
  }
  function foot(/** @type {string} */ name) {
    const next = ORDER.includes(name) && ORDER[ORDER.indexOf(name) + 1];
    const skip = next && desk.status.is_first_run && button(text("desk.sound.skip"), finish, ".plain");
    return h(".row", skip, h(".grow"), next ? button(text("desk.sound.next"), () => open(next), ".onward") : button(text("desk.sound.done"), finish, ".onward"));
  }
  async function open(/** @type {string} */ name) {
    sessionStorage.setItem("step", name);
    const item = (/** @type {string} */ each) =>
      h("button", { type: "button", ariaCurrent: each === name ? "page" : null, onclick: () => open(each) }, ORDER.includes(each) && h("i", ORDER.indexOf(each) + 1), text(`desk.sound.${each}.tab`));
    put(rail, ORDER.map(item), h("h3", text("desk.sound.more")), ["earpiece", "own_voice", "doctor"].map(item));
    const body = h(".paper.step");
    const page = panel("section.page", h("h1", text(`desk.sound.${name}.title`)), h("p.lead", text(`desk.sound.${name}.note`)), body, foot(name));
    put(view, page);
    await stopSound();
    // A step calls `ready` once going on is the best thing to do.
    const ready = () => page.querySelector(".onward").classList.add("chief");
    attempt(page, () => STEPS[name](body, { open, ready }));
  }

  open(sessionStorage.getItem("step") ?? (desk.status.is_first_run ? "language" : "doctor"));
  return Object.assign(h(".split.ui", h("aside", rail), view), { onLeave: stopSound });
}
