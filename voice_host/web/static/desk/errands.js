// Downloads and auditions, which run behind the game: a word in the bar, and the whole story under it.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { watch } from "./status.js";
import { bar, button, confirm, fileButton, modal } from "./ui.js";

const LARGE_DOWNLOAD_MB = 200;
const LARGEST_MODEL_FILE_MB = 3000;

const word = (/** @type {string} */ key, details = {}) => text(`desk.errand.${key}`, details);
const isQuiet = (/** @type {Errand} */ { state }) => state === "ready" || state === "looking";
const percentOf = (/** @type {Errand} */ { percent }) => (percent == null ? "" : `${percent}%`);

function size(/** @type {number} */ megabytes) {
  const gigabytes = (megabytes / 1000).toLocaleString(text("language"), { maximumFractionDigits: 1 });
  return megabytes < 1000 ? word("megabytes", { megabytes }) : word("gigabytes", { gigabytes });
}

/** The host agrees to a large one twice: it may be a phone's allowance for the month. */
function offerButton(/** @type {ModelOffer} */ { engine, name, megabytes }, /** @type {number} */ place) {
  const about = { name, size: size(megabytes) };
  const begin = () => ask("fetch_model", { engine });
  const askFirst = () => confirm(word("large_title", about), word("large_note", about), word("large_yes", about), begin);
  return button(word("download", about), megabytes < LARGE_DOWNLOAD_MB ? begin : askFirst, place ? "" : ".chief");
}

async function takeFile(/** @type {File} */ file) {
  if (file.size > LARGEST_MODEL_FILE_MB * 1e6) throw new Error(text("desk.file_too_large", file));
  return request("take_model_file", file);
}

function working(/** @type {ErrandName} */ errand) {
  const [gauge, figure] = [bar(".long"), h("b")];
  return watch(h(".progress", gauge, figure), ({ errands }) => errands[errand], (now) => {
    gauge.show(now.percent / 100);
    gauge.classList.toggle("endless", now.percent == null);
    figure.textContent = percentOf(now);
  });
}

/** @param {ErrandName} errand @param {Work} [onReady] */
export function errandStory(errand, onReady) {
  const made = h(".story");
  const fromFile = fileButton(word("from_file"), "", takeFile, "", true);
  const again = (/** @type {string} */ label) => button(label, () => ask("retry_errand", { errand }), ".chief");
  const leave = errand === "voice" && button(word("voice.do_without"), () => ask("do_without_voice"));
  const cancel = button(word("cancel"), () => ask("cancel_errand", { errand }));
  return watch(made, ({ errands }) => ({ ...errands[errand], percent: 0 }), ({ state, text: words, findings = [], offers = [] }) => {
    const found = findings.map((line) => h("p", line));
    if (state === "looking") return put(made, h("p.hint", text("desk.sound.wait")));
    if (state === "working") return put(made, found, h("p", words), working(errand), h("p.hint", word("go_on")), h(".row", cancel, fromFile));
    if (state === "ready") return put(made, onReady && h("p.verdict.good", word(`${errand}.ready`))), onReady?.();
    const [why, ...addresses] = (words ?? "").split("\n");
    const mayRetry = !offers.length && state !== "poor";
    const choices = h(".row", offers.map(offerButton), mayRetry && again(errand === "voice" && state === "absent" ? word("voice.download") : text("desk.again")), fromFile, leave);
    return put(made, h("p.verdict.poor", word(`${errand}.${state}`)), found, why && h("p", why), choices, addresses.map((each) => h("p.hint", each)), errand === "hearing" && h("p.hint", word("by_buttons")));
  });
}

export function errandChip(/** @type {ErrandName} */ errand) {
  const [label, figure] = [h("span"), h("b")];
  const made = button([label, figure], () => modal(word(`${errand}.title`), errandStory(errand, () => {})), ".errand");
  return watch(made, ({ errands }) => errands[errand], (now) => {
    made.hidden = isQuiet(now);
    made.title = label.textContent = made.hidden ? "" : word(`${errand}.${now.step ?? now.state}`);
    figure.textContent = percentOf(now);
  });
}

/** It takes the place of the desk's name, and so never moves a button. */
export const brandOrChip = () => h(".corner", errandChip("hearing"), h("span.brand", text("desk.title")));
