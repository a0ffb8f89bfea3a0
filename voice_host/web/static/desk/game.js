// The game: the remote's controls, and under them what the assistant hears.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { mountControls } from "../controls/controls.js";
import { openDealing } from "./dealing.js";
import { desk, watch } from "./status.js";
import { bar, button, panel } from "./ui.js";

export const switchOn = (canWait = false) => ask("switch_on", { can_wait: canWait }).catch(() => {}); // The shell shows a lost connection.

export const goBackButton = (/** @type {string} */ game) =>
  button(text("desk.evening.go_back"), async () => (await ask("go_back_into", { game }), desk.go("game")), ".chief");

function microphone() {
  const [gauge, caption] = [bar(), h("small")];
  const made = h(".ear", caption, gauge);
  watch(made, ({ hearing }) => hearing.level, gauge.show);
  return watch(made, ({ hearing }) => [hearing.level === null, hearing.awaits_command], ([isDeaf, awaits]) => {
    caption.textContent = text(`desk.game.${isDeaf ? "no_microphone" : awaits ? "listening" : "microphone"}`);
    made.classList.toggle("awaits", awaits);
  });
}

/** A line that is being typed takes the place of what was heard. */
function lastWords() {
  const made = h(".last");
  const partOf = (/** @type {Status} */ { typed, hearing }) => ({ typed, mark: hearing.mark, heard: hearing.heard, refused: hearing.refused });
  return watch(made, partOf, ({ typed, mark, heard, refused }) => {
    if (typed === null) put(made, h("small", text("desk.game.secret_example")), h("p.hint", text("desk.game.then_enter")));
    else if (typed) put(made, h("small", text("desk.game.typing")), h("p.typed", typed));
    else if (mark) put(made, h("small", text(mark === "not_understood" ? "desk.game.typing" : "desk.game.secret")), h("p.hint", text(`desk.game.${mark}`)));
    else put(made, h("small", text("desk.game.heard")), h(refused ? "p.refused" : "p", refused || heard || "—"));
  });
}

function whatToSay() {
  const made = h(".sayings");
  return watch(made, (status) => [status.wake_word, status.hearing.sayings, status.hearing.level === null], ([word, sayings, isDeaf]) =>
    put(made, h("small", text(isDeaf ? "desk.game.can_type" : "desk.game.can_say", { word })), h("p", sayings.map((each) => h("span", each)))));
}

function cover() {
  const made = panel(".cover.ui", h(".body"));
  return watch(made, (status) => status.power, (power) => {
    made.hidden = power === "on";
    if (power === "off") put(made.firstElementChild, h("h1", text("desk.game.off")), button(text("desk.game.switch_on"), () => switchOn(), ".chief.large"));
    else put(made.firstElementChild, h(".spinner"), h("h1", text("desk.game.starting")), h("p.lead", text("desk.game.starting_note")));
  });
}

function typedQuestion() {
  const made = h("p.question", { role: "alert" });
  return watch(made, (status) => status.question, (question) => Object.assign(made, { textContent: question, hidden: !question }));
}

let declined = "";

function unfinishedOffer() {
  let game = "";
  const title = h("p.lead");
  function show(/** @type {HostState} */ state) {
    [game, title.textContent] = [state.unfinished, state.unfinished_title];
    made.hidden = !game || game === declined;
  }
  const decline = () => ((declined = game), (made.hidden = true));
  const choices = h(".row", button(text("desk.evening.go_back"), () => ask("go_back_into", { game }), ".chief.large"), button(text("desk.game.start_afresh"), decline, ".large"));
  const made = panel(".cover.ui", h(".body", h("h1", text("desk.evening.unfinished")), title, choices));
  return Object.assign(made, { show, hidden: true });
}

/** What comes before a game and after it, where the log will be or has ended. */
function shortcuts(/** @type {HostState} */ state) {
  /** @param {string} label @param {string} screen @param {string} [detail] */
  const go = (label, screen, detail) => button(text(label, state.tournament), () => desk.go(screen, detail));
  if (state.winner) return [go("desk.game.protocol", "results", "last")];
  if (state.stage !== "setup") return [];
  return [go(state.tournament ? "desk.tournament.place" : "desk.game.players", "evening")];
}

export function gameScreen() {
  const [table, extra] = [h("div"), h(".shortcuts.ui")];
  const offer = unfinishedOffer();
  const made = h(".game", table, h(".hearing.ui", microphone(), lastWords(), whatToSay(), extra), typedQuestion(), offer, cover());
  let labels = "";
  function onState(/** @type {HostState} */ state) {
    offer.show(state);
    const buttons = shortcuts(state).filter(Boolean);
    const now = buttons.map((each) => each.textContent).join();
    if (now !== labels) put(extra, buttons);
    labels = now;
  }
  const controls = mountControls(table, { wide: true, deal: openDealing, onState, hint: () => text("desk.game.hint") });
  switchOn();
  return Object.assign(made, { controls, onLeave: controls.stop });
}
