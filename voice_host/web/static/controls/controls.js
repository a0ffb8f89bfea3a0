// The host's controls, which the remote and the desk both mount. They need controls.css.
import { askTwice, followPaired } from "../common/connection.js";
import { dialog, showDialog } from "../common/dialog.js";
import { fill, fitText, h, onResize, put } from "../common/dom.js";
import { lastCardShown } from "../dealer/memory.js";
import { ballotRows, timer } from "../common/parts.js";
import { facts, joined, phaseName, stepName, text } from "../common/words.js";
import { entryName } from "./entries.js";
import { button, enabledIf, twoLines, whileHeld } from "./buttons.js";
import { mainButtons, prompt } from "./due.js";
import { Host } from "./host.js";
import { logRows, undo } from "./log.js";
import { heldResultName } from "./night.js";
import { seatButton } from "./seats.js";
import { openCorrections, openMore } from "./sheets.js";
import { drawUnasked, unlessSlip } from "./slips.js";

const PARTS = "offline phase step timer facts ballot message prompt seats main tools log backdrop trouble title note choices leave";

function build(/** @type {HTMLElement} */ root) {
  /** @type {Record<string, HTMLElement>} */
  const part = Object.fromEntries(PARTS.split(" ").map((name) => [name, h("div", { className: name })]));
  const [peek, talk] = [h("button.peek"), h("button.talk")];
  const sheet = dialog("sheet", part.backdrop, part.trouble, part.title, part.note, part.choices, part.leave);
  part.message.setAttribute("aria-live", "polite");
  const header = h("header", h("div", part.phase, part.step), part.timer);
  root.replaceChildren(
    h(".news", header, part.facts, part.ballot, part.message, part.prompt),
    part.seats,
    part.main,
    h("nav", part.tools, peek, talk),
    part.log,
    sheet,
    part.offline,
  );
  return Object.assign(part, { peek, talk, sheet });
}

function toolButtons(/** @type {Host} */ host) {
  const { log, held_result: held } = host.state;
  const last = held ? heldResultName(host) : log.length > 0 && entryName(log[log.length - 1].command);
  // A key can pause outside a game too, when the large button has other work.
  const pause = host.state.paused && host.state.next_step !== "resume" ? "resume" : "pause";
  return [
    enabledIf(last, button(twoLines(text("page.do.undo"), last), () => undo(host), "undo")),
    enabledIf(host.offer(pause), button(text(`page.do.${pause}`), () => host.tap(pause))),
    button(text("page.more"), () => openMore(host)),
    button(text("page.correct"), () => openCorrections(host), "correct"),
  ];
}

function messageOf(/** @type {Host} */ host, /** @type {() => string} */ hint) {
  if (host.trouble) return [h("span.refusal", host.trouble)];
  return host.message ?? [(host.state.stage === "setup" && !host.state.knows_roles && hint?.()) || host.state.caption];
}

/** A sheet that does not change gives the same nodes at each drawing. */
const copyOf = (/** @type {HTMLElement} */ node) => Object.assign(/** @type {HTMLElement} */ (node.cloneNode(true)), { onclick: node.onclick });

function drawSheet(/** @type {Host} */ host, /** @type {ReturnType<typeof build>} */ part) {
  const sheet = host.sheet?.();
  showDialog(part.sheet, sheet?.title);
  if (!sheet) return fill(part.choices, []);
  part.title.textContent = sheet.title;
  part.note.textContent = sheet.note ?? "";
  part.trouble.textContent = host.trouble || "";
  part.choices.className = `choices ${sheet.layout ?? ""}`;
  fill(part.choices, sheet.buttons.map((made) => made && copyOf(made)));
  return fill(part.leave, [button(sheet.close ?? text("page.close"), () => host.open(null))]);
}

function draw(/** @type {Host} */ host, /** @type {ReturnType<typeof build>} */ part, /** @type {HTMLElement} */ root, /** @type {ControlsOptions} */ { wide, hint }) {
  const { state } = host;
  root.dataset.shows = `${state.step} ${state.revision}`;
  root.classList.toggle("night", state.phase === "night");
  root.classList.toggle("waiting", host.unanswered.size > 0);
  root.classList.toggle("answering", Boolean(host.message || host.trouble));
  root.classList.toggle("disconnected", !host.isOnline);
  part.offline.hidden = host.isOnline;
  part.offline.textContent = text("page.offline");
  part.phase.textContent = joined(phaseName(state), state.paused && text("paused"));
  part.step.textContent = state.unfinished ? text("page.has_unfinished") : state.is_dealing ? text("page.dealing") : joined(stepName(state), state.speaker);
  part.facts.textContent = joined(!state.knows_roles && text("page.no_roles"), ...facts(state));
  put(part.message, messageOf(host, hint));
  part.prompt.textContent = prompt(host);
  fill(part.ballot, ballotRows(state));
  fill(part.seats, state.seats.map((seat) => seatButton(host, seat)));
  fill(part.main, mainButtons(host));
  fill(part.tools, toolButtons(host));
  if (wide) fill(part.log, logRows(host));
  const mayBeWithAPlayer = wide ? state.dealt_on === "laptop" : state.dealt_on === "phone" && Boolean(lastCardShown());
  part.peek.disabled = !state.knows_roles || state.revealed || mayBeWithAPlayer;
  put(part.peek, twoLines(text("page.peek"), text(mayBeWithAPlayer ? "page.after_the_start" : "page.hold")));
  put(part.talk, twoLines(text(part.talk.value ? "page.listening" : "page.talk"), text("page.hold")));
  drawSheet(host, part);
  fitText(part.seats);
}

function wireHeldButtons(/** @type {Host} */ host, /** @type {ReturnType<typeof build>} */ { peek, talk }) {
  whileHeld(peek, async (held) => {
    peek.value = held ? "held" : "";
    const roles = held && (await askTwice("roles"));
    host.peeked = peek.value ? roles : null; // The finger may have lifted meanwhile.
    host.draw();
  });
  let talking = Promise.resolve(); // A release must not overtake its press.
  function setTalking(/** @type {boolean} */ held) {
    talk.value = held ? "held" : "";
    talking = talking.then(() => askTwice("talk", { held }));
    host.draw();
  }
  whileHeld(talk, setTalking);
}

/** Fills `root`, which needs a height, and keeps it up to date. */
export function mountControls(/** @type {HTMLElement} */ root, /** @type {ControlsOptions} */ options) {
  const { wide } = options;
  root.classList.add("controls", wide ? "wide" : "narrow", "loading");
  const part = build(root);
  const redraw = () => host.state && draw(host, part, root, options);
  const redrawUnasked = () => drawUnasked(root, redraw);
  const host = new Host({ draw: redraw, drawUnasked: redrawUnasked, isPrivate: !wide, deal: options.deal });
  const clock = timer(part.timer);
  part.backdrop.onclick = unlessSlip(() => host.open(null));
  onResize(redraw);
  wireHeldButtons(host, part);

  function onKey(/** @type {KeyboardEvent} */ event) {
    const press = host.sheet?.()?.keys?.[event.key];
    if (!press || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press();
  }
  document.addEventListener("keydown", onKey);

  function onState(/** @type {HostState} */ state) {
    root.classList.remove("loading");
    options.onState?.(state);
    host.take(wide ? { ...state, unfinished: null } : state); // The desk makes that offer itself.
  }
  function onOffline() {
    host.isOnline = false;
    host.peeked = null;
    clock.set(null);
    redraw();
  }
  const onUnpaired = () => (onOffline(), options.onUnpaired?.());
  const unfollow = followPaired("/live/host", { onState, onTime: clock.set, onOffline, onUnpaired });

  return {
    /** Leaves a sheet or a choice of seats. Returns whether there was one. */
    dismiss() {
      const wasOpen = Boolean(host.sheet || host.picker);
      host.pick(null);
      return wasOpen;
    },
    stop: () => (unfollow(), clock.stop(), document.removeEventListener("keydown", onKey)),
  };
}
