// What the sound check is doing, and waiting for it to end.
import { sleep } from "../common/following.js";
import { h, put } from "../common/dom.js";
import { desk, watch } from "./status.js";
import { bar } from "./ui.js";

const POLL_MS = 150;

/** Shown for as long as `task` runs, also after a reload. */
export function progressOf(/** @type {string} */ task, /** @type {string} */ waiting) {
  const [words, gauge] = [h("p"), bar(".long.endless")];
  const made = h(".progress");
  return watch(made, ({ progress }) => progress?.task === task && (progress.text || waiting), (doing) => {
    if (!doing) return put(made);
    words.textContent = doing;
    return made.children.length || put(made, words, gauge);
  });
}

/** The devices do one thing at a time. */
export async function whenIdle(/** @type {HTMLElement} */ node, /** @type {string} */ doing) {
  const isBusy = (/** @type {Status} */ { progress }) => progress && progress.task !== "meter";
  if (isBusy(desk.status)) put(node, progressOf(desk.status.progress.task, doing));
  while (isBusy(desk.status)) await sleep(POLL_MS);
  return node.isConnected;
}
