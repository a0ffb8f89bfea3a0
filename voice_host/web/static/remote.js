// The host's phone: pairing, then the controls.
import { mountControls } from "./controls.js";
import { $ } from "./dom.js";
import { linkTo } from "./link.js";
import { text } from "./words.js";

const PREFIX = "/remote";
const PAIRING_MS = 15000; // The code works once, so its answer is worth waiting for.
let remembered = ""; // For a browser that refuses storage.

function key() {
  try {
    return remembered || (localStorage.getItem("key") ?? "");
  } catch {
    return "";
  }
}

async function pair() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const answer = await linkTo(PREFIX, key).post("pair", { code }, PAIRING_MS);
  if (!answer) return;
  remembered = answer.key;
  try {
    localStorage.setItem("key", answer.key);
  } catch {
    // Then the pairing lasts until the page is closed.
  }
}

function show(isPaired) {
  document.title = text("page.remote_title");
  $("unpaired").textContent = text("page.unpaired");
  $("unpaired").hidden = isPaired;
  $("remote").hidden = !isPaired;
}

function start() {
  const controls = mountControls($("remote"), {
    prefix: PREFIX,
    key,
    hint: () => text("page.may_sleep"),
    onState(state) {
      document.body.classList.toggle("night", state.phase === "night");
      show(true);
    },
    onUnpaired: () => show(false),
  });
  addEventListener("keydown", ({ code }) => code === "Escape" && controls.dismiss());
}

addEventListener("hashchange", pair);
pair().then(start);
