// The game: the remote's controls, and under them what the assistant hears.
import { mountControls } from "/static/controls.js";
import { ask, key } from "./api.js";
import { openDealing } from "./dealing.js";
import { desk, watch } from "./status.js";
import { bar, button, h, panel, put, t } from "./ui.js";

export const switchOn = () => ask("switch_on").catch(() => {}); // The shell shows a lost connection.

function microphone() {
  const [gauge, caption] = [bar(), h("small")];
  const made = h(".ear", caption, gauge);
  watch(made, ({ hearing }) => hearing.level, gauge.show);
  return watch(made, ({ hearing }) => [hearing.level === null, hearing.awaits_command], ([isDeaf, awaits]) => {
    caption.textContent = t(`game.${isDeaf ? "no_microphone" : awaits ? "listening" : "microphone"}`);
    made.classList.toggle("awaits", awaits);
  });
}

/** A line that is being typed takes the place of what was heard. */
function lastWords() {
  const made = h(".last");
  const partOf = ({ typed, hearing }) => ({ typed, mark: hearing.mark, heard: hearing.heard, refused: hearing.refused });
  return watch(made, partOf, ({ typed, mark, heard, refused }) => {
    if (typed === null) put(made, h("small", t("game.secret_example")), h("p.hint", t("game.then_enter")));
    else if (typed) put(made, h("small", t("game.typing")), h("p.typed", typed));
    else if (mark) put(made, h("small", t(mark === "not_understood" ? "game.typing" : "game.secret")), h("p.hint", t(`game.${mark}`)));
    else put(made, h("small", t("game.heard")), h(refused ? "p.refused" : "p", refused || heard || "—"));
  });
}

function whatToSay() {
  const made = h(".sayings");
  return watch(made, (status) => [status.wake_word, status.hearing.sayings], ([word, sayings]) =>
    put(made, h("small", t("game.can_say", { word })), h("p", sayings.map((each) => h("span", each)))));
}

function cover() {
  const made = panel(".cover.ui", h(".body"));
  return watch(made, (status) => [status.power, status.progress?.text || status.preparing], ([power, doing]) => {
    made.hidden = power === "on";
    if (power === "off") put(made.firstChild, h("h1", t("game.off")), button(t("game.switch_on"), switchOn, ".chief.large"));
    else put(made.firstChild, h(".spinner"), h("h1", t("game.starting")), h("p.lead", doing || t("game.starting_note")));
  });
}

let declined = null;

function unfinishedOffer() {
  let game = null;
  const decline = () => ((declined = game), made.show(game));
  const choices = h(".row", button(t("evening.go_back"), () => ask("go_back_into", { game }), ".chief.large"), button(t("game.start_afresh"), decline, ".large"));
  const made = panel(".cover.ui", h(".body", h("h1", t("evening.unfinished")), choices));
  made.show = (unfinished) => ((game = unfinished), (made.hidden = !game || game === declined));
  made.hidden = true;
  return made;
}

/** What comes before a game and after it, where the log will be or has ended. */
function shortcuts(state) {
  const go = (label, screen, detail) => button(t(label), () => desk.go(screen, detail));
  if (state.winner) return [go("game.protocol", "results", "last")];
  if (state.stage !== "setup") return [];
  const needsRoles = !state.knows_roles;
  return [needsRoles && button(t("deal.open"), openDealing), go("game.players", "evening")];
}

export function gameScreen() {
  const [table, extra] = [h("div"), h(".shortcuts.ui")];
  const offer = unfinishedOffer();
  const made = h(".game", table, h(".hearing.ui", microphone(), lastWords(), whatToSay(), extra), offer, cover());
  let labels;
  function onState(state) {
    offer.show(state.unfinished);
    const buttons = shortcuts(state).filter(Boolean);
    const now = buttons.map((each) => each.textContent).join();
    if (now !== labels) put(extra, buttons);
    labels = now;
  }
  made.controls = mountControls(table, { prefix: "/game", key, wide: true, onState, hint: () => t("game.hint") });
  made.onLeave = made.controls.stop;
  switchOn();
  return made;
}
