// Everything that `doctor` checks, each fault with a button for its fix.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { progressOf, whenIdle } from "./progress.js";
import { desk } from "./status.js";
import { bar, button } from "./ui.js";

const SUBJECTS = ["config", "folders", "microphone", "voice", "speaker", "earpiece", "music", "models"];
/** @type {Record<string, string>} */
const STEP_OF = { choose_microphone: "microphone", choose_speaker: "voice", choose_earpiece: "earpiece", get_piper: "voice", fetch_model: "model" };

export function doctorStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { open, ready }) {
  const fix = (/** @type {string} */ remedy) => button(text(`desk.remedy.${remedy}`), () => (STEP_OF[remedy] ? open(STEP_OF[remedy]) : desk.go("settings")));
  function finding(/** @type {string} */ subject, /** @type {Values[]} */ found) {
    const troubles = found.filter(({ verdict }) => verdict !== "good");
    const { verdict, remedy } = troubles[0] ?? { verdict: "good" };
    const words = (troubles.length ? troubles : found.slice(-1)).map((each) => each.text).join(" ");
    const shown = subject === "models" && !troubles.length ? text("desk.errand.hearing.ready") : words;
    return h(`.finding.is-${verdict}`, h("b", text(`desk.subject.${subject}`)), h("span", shown), remedy && fix(remedy));
  }
  async function examine() {
    const list = h(".findings");
    put(body, list, progressOf("doctor", text("desk.sound.doctor.checking")));
    try {
      for (const subject of SUBJECTS) {
        if (!list.isConnected) return;
        // An audition may take a minute, and holds no device that would show its progress.
        if (subject === "models") put(body, list, h(".progress", h("p", text("desk.sound.doctor.checking")), bar(".long.endless")));
        const found = await ask("examine", { subject });
        if (found.length) list.append(finding(subject, found));
      }
      if (!list.querySelector(".is-fault")) ready();
    } finally {
      put(body, list, h(".row", button(text("desk.again"), examine)));
    }
  }
  return whenIdle(body, text("desk.sound.wait")).then(() => put(body, h(".row", button(text("desk.sound.doctor.begin"), examine, ".chief.large"))));
}
