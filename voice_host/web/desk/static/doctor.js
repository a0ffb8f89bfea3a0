// Everything that `doctor` checks, each fault with a button for its fix.
import { ask } from "./api.js";
import { progressOf, whenIdle } from "./progress.js";
import { desk } from "./status.js";
import { button, h, put, t } from "./ui.js";

const SUBJECTS = ["config", "folders", "microphone", "voice", "speaker", "music", "models"];
const STEP_OF = { choose_microphone: "microphone", choose_speaker: "voice", get_piper: "voice", fetch_model: "model" };

export function doctorStep(body, { open, ready }) {
  const fix = (remedy) => button(t(`remedy.${remedy}`), () => (STEP_OF[remedy] ? open(STEP_OF[remedy]) : desk.go("settings")));
  function finding(subject, found) {
    const troubles = found.filter(({ verdict }) => verdict !== "good");
    const { verdict, remedy } = troubles[0] ?? { verdict: "good" };
    const words = (troubles.length ? troubles : found.slice(-1)).map((each) => each.text).join(" ");
    const shown = subject === "models" && !troubles.length ? t("sound.model.ready") : words;
    return h(`.finding.is-${verdict}`, h("b", t(`subject.${subject}`)), h("span", shown), remedy && fix(remedy));
  }
  async function examine() {
    const list = h(".findings");
    put(body, list, progressOf("doctor", t("sound.doctor.checking")));
    try {
      for (const subject of SUBJECTS) {
        if (!list.isConnected) return;
        const found = await ask("examine", { subject });
        if (found.length) list.append(finding(subject, found));
      }
      if (!list.querySelector(".is-fault")) ready();
    } finally {
      put(body, list, h(".row", button(t("again"), examine)));
    }
  }
  return whenIdle(body, t("sound.wait")).then(() => put(body, h(".row", button(t("sound.doctor.begin"), examine, ".chief.large"))));
}
