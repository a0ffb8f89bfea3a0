// The step that chooses the host's earpiece, with the night's keys beside it.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { whenIdle } from "./progress.js";
import { attempt, button, labelled, select } from "./ui.js";

const KEYS = { due: ["3", "Enter"], miss: ["−", "Enter"], victim: ["3", "+"], don: ["3", "/"], sheriff: ["3", "*"], clicker: ["→", "←"] };

const word = (/** @type {string} */ key) => text(`desk.sound.earpiece.${key}`);
const keyRow = (/** @type {[string, string[]]} */ [meaning, keys]) => [h("dt", keys.map((key) => h("kbd", key))), h("dd", word(meaning))];

export async function earpieceStep(/** @type {HTMLElement} */ body, /** @type {Steps} */ { ready }) {
  if (!(await whenIdle(body, text("desk.sound.wait")))) return;
  const row = h(".row.fields");
  async function tryIt() {
    await ask("try_earpiece");
    ready();
    return { notes: [word("played")] };
  }
  async function load() {
    /** @type {{names: string[], chosen: string}} */
    const { names, chosen } = await ask("earpieces");
    const listed = [...new Set([...names, chosen].filter(Boolean))].map((name) => [name, name]);
    const chooser = select([["", word("none")], ...listed], chosen ?? "", () =>
      attempt(chooser, async () => (await ask("choose_earpiece", { name: chooser.value || null }), chooser.value && tryIt())));
    put(row, labelled(word("tab"), chooser), button(word("try"), tryIt, ".play"), button(text("desk.sound.microphone.look_again"), load, ".plain"));
  }
  put(body, row, h("p.hint", word("advice")), h("dl.pad-keys", Object.entries(KEYS).flatMap(keyRow)));
  await load();
}
