// The shell: the bar, the notices, and which screen is shown.
import { $ } from "/static/dom.js";
import { follow } from "/static/feed.js";
import { ask, key, takeKey } from "./api.js";
import { openCodes } from "./codes.js";
import { openCrib } from "./crib.js";
import { followDealing } from "./dealing.js";
import { eveningScreen } from "./evening.js";
import { gameScreen } from "./game.js";
import { listenToKeys } from "./keys.js";
import { latestNotice } from "./notices.js";
import { resultsScreen } from "./results.js";
import { brokenSettingsScreen, settingsScreen } from "./settings.js";
import { soundScreen } from "./sound.js";
import { desk, setStatus, watch } from "./status.js";
import { button, confirm, h, put, t } from "./ui.js";

const SCREENS = {
  evening: eveningScreen,
  game: gameScreen,
  results: resultsScreen,
  sound: soundScreen,
  settings: settingsScreen,
};
const OFFLINE_GRACE_MS = 1500;
let shown = null;
let awayTimer;
let hasQuit = false;

desk.go = (name, detail) => {
  shown?.onLeave?.();
  sessionStorage.setItem("screen", name);
  document.body.dataset.screen = name;
  shown = desk.status.config_problem ? brokenSettingsScreen() : SCREENS[name](detail);
  put($("screen"), shown);
  for (const tab of $("bar").querySelectorAll("nav button")) tab.ariaCurrent = tab.value === name ? "page" : null;
};

function showAway(why) {
  $("away").hidden = !why;
  if (why) put($("away"), h("h1", t(`away.${why}.title`)), h("p.lead", t(`away.${why}.note`)));
}

async function quit() {
  await ask("shut_down");
  hasQuit = true;
  showAway("quit");
}

function drawBar() {
  const tab = (name) => h("button", { type: "button", value: name, onclick: () => desk.go(name) }, t(`tab.${name}`));
  put(
    $("bar"),
    h("span.brand", t("title")),
    h("nav", Object.keys(SCREENS).map(tab)),
    latestNotice(),
    button(t("crib.open"), openCrib, ".plain"),
    button(t("quit.open"), () => confirm(t("quit.title"), t("quit.note"), t("quit.yes"), quit), ".plain"),
  );
  $("bar").hidden = false;
}

function firstScreen({ is_first_run: isFirstRun, phase }) {
  if (phase) return sessionStorage.getItem("screen") ?? "game";
  return sessionStorage.getItem("screen") ?? (isFirstRun ? "sound" : "evening");
}

function open() {
  const { body } = document;
  const { language, pairings } = desk.status;
  document.title = t("title");
  drawBar();
  watch(body, (status) => status.language, (now) => now === language || location.reload());
  watch(body, (status) => status.phase, (phase) => body.classList.toggle("night", phase === "night"));
  watch(body, (status) => status.config_problem, () => desk.go(firstScreen(desk.status)));
  watch(body, (status) => status.pairings, (count) => count === pairings || document.querySelector("dialog[open]") || openCodes());
  followDealing($("dealing"));
  listenToKeys(() => shown.controls);
}

function onState(status) {
  const isFirst = !desk.status;
  clearTimeout(awayTimer);
  awayTimer = null;
  if (!hasQuit) showAway(null);
  setStatus(status);
  if (isFirst) open();
}

takeKey();
addEventListener("hashchange", () => (takeKey(), location.reload()));
follow("/status", {
  key,
  onState,
  onTime: () => {},
  onOffline: () => (awayTimer ??= setTimeout(() => hasQuit || showAway("offline"), OFFLINE_GRACE_MS)),
  onUnpaired: () => showAway("no_key"),
});
