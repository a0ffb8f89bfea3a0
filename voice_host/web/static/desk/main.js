// The shell: the bar, the notices, and which screen is shown.
import { ask, followPaired, pair } from "../common/connection.js";
import { isModalOpen } from "../common/dialog.js";
import { $, h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { openCodes } from "./codes.js";
import { openCrib } from "./crib.js";
import { followDealing } from "./dealing.js";
import { brandOrChip, errandChip } from "./errands.js";
import { eveningScreen } from "./evening.js";
import { gameScreen } from "./game.js";
import { listenToKeys } from "./keys.js";
import { latestNotice } from "./notices.js";
import { resultsScreen } from "./results.js";
import { brokenSettingsScreen, settingsScreen } from "./settings.js";
import { soundScreen } from "./sound.js";
import { desk, setStatus, watch } from "./status.js";
import { button, confirm } from "./ui.js";

/** @type {Record<string, (detail?: string) => HTMLElement>} */
const SCREENS = {
  evening: eveningScreen,
  game: gameScreen,
  results: resultsScreen,
  sound: soundScreen,
  settings: settingsScreen,
};
const OFFLINE_GRACE_MS = 1500;
/** @type {HTMLElement & {onLeave?: Work, controls?: Controls}} */
let shown = null;
let awayTimer = 0;
let hasQuit = false;

/** @param {string} name @param {string} [detail] */
function go(name, detail) {
  shown?.onLeave?.();
  sessionStorage.setItem("screen", name);
  document.body.dataset.screen = name;
  shown = desk.status.config_problem ? brokenSettingsScreen() : SCREENS[name](detail);
  put($("screen"), shown);
  for (const tab of $("bar").querySelector("nav").querySelectorAll("button")) tab.ariaCurrent = tab.value === name ? "page" : null;
}

/** @param {string} why @param {string} [note] */
function showAway(why, note) {
  $("away").hidden = !why;
  if (why) put($("away"), h("h1", text(`desk.away.${why}.title`)), h("p.lead", note ?? text(`desk.away.${why}.note`)));
}

async function quit() {
  const unsaved = await ask("shut_down");
  hasQuit = true;
  showAway(unsaved ? "unsaved" : "quit", unsaved);
}

function drawBar() {
  const tab = (/** @type {string} */ name) => h("button", { type: "button", value: name, onclick: () => go(name) }, text(`desk.tab.${name}`));
  put(
    $("bar"),
    brandOrChip(),
    h("nav", Object.keys(SCREENS).map(tab)),
    errandChip("voice"),
    latestNotice(),
    button(text("desk.crib.open"), openCrib, ".plain"),
    button(text("desk.quit.open"), () => confirm(text("desk.quit.title"), text("desk.quit.note"), text("desk.quit.yes"), quit), ".plain"),
  );
  $("bar").hidden = false;
}

function firstScreen(/** @type {Status} */ { is_first_run: isFirstRun, phase }) {
  if (phase) return sessionStorage.getItem("screen") ?? "game";
  return sessionStorage.getItem("screen") ?? (isFirstRun ? "sound" : "evening");
}

function open() {
  const { body } = document;
  const { language, pairings } = desk.status;
  document.title = text("desk.title");
  drawBar();
  watch(body, (status) => status.language, (now) => now === language || location.reload());
  watch(body, (status) => status.phase, (phase) => body.classList.toggle("night", phase === "night"));
  watch(body, (status) => status.config_problem, () => go(firstScreen(desk.status)));
  watch(body, (status) => status.pairings, (count) => count === pairings || isModalOpen() || openCodes());
  followDealing($("dealing"));
  listenToKeys(() => shown.controls);
}

function onState(/** @type {Status} */ status) {
  const isFirst = !desk.status;
  clearTimeout(awayTimer);
  awayTimer = 0;
  if (!hasQuit) showAway(null);
  setStatus(status);
  if (isFirst) open();
}

const onOffline = () => (awayTimer ||= setTimeout(() => hasQuit || showAway("offline"), OFFLINE_GRACE_MS));
desk.go = go;
pair().then(() => followPaired("/live/desk", { onState, onOffline, onUnpaired: () => showAway("no_key") }));
