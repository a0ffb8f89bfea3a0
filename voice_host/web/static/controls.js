// The host's controls, which the remote and the desk both mount. They need controls.css.
import { button, enabledIf, twoLines, whileHeld } from "./buttons.js";
import { element, fill, fitText, onResize } from "./dom.js";
import { mainButtons, prompt } from "./due.js";
import { follow } from "./feed.js";
import { Host, label } from "./host.js";
import { linkTo } from "./link.js";
import { logRows, undo } from "./log.js";
import { heldResultName } from "./night.js";
import { ballotRows, timer } from "./parts.js";
import { seatButton } from "./seats.js";
import { openCorrections, openMore } from "./sheets.js";
import { drawUnasked, unlessSlip } from "./slips.js";
import { entryName, facts, joined, phaseName, stepName, text } from "./words.js";

const PARTS = "offline phase step timer facts ballot message prompt seats main tools log trouble title note choices leave";

function build(root) {
  const part = Object.fromEntries(PARTS.split(" ").map((name) => [name, element("div", name)]));
  part.peek = element("button", "peek");
  part.talk = element("button", "talk");
  part.backdrop = element("div", "backdrop");
  part.sheet = element("div", "sheet", part.backdrop, part.trouble, part.title, part.note, part.choices, part.leave);
  part.sheet.setAttribute("role", "dialog");
  part.message.setAttribute("aria-live", "polite");
  const header = element("header", "", element("div", "", part.phase, part.step), part.timer);
  root.replaceChildren(
    element("div", "news", header, part.facts, part.ballot, part.message, part.prompt),
    part.seats,
    part.main,
    element("nav", "", part.tools, part.peek, part.talk),
    part.log,
    part.sheet,
    part.offline,
  );
  return part;
}

function toolButtons(host) {
  const { log, held_result: held } = host.state;
  const last = held ? heldResultName(host) : log.length > 0 && entryName(log[log.length - 1].command);
  // A key can pause outside a game too, when the large button has other work.
  const pause = host.state.paused && host.state.next_step !== "resume" ? "resume" : "pause";
  return [
    enabledIf(last, button(twoLines(label("do.undo"), last), () => undo(host), "undo")),
    enabledIf(host.offer(pause), button(label(`do.${pause}`), () => host.tap(pause))),
    button(label("more"), () => openMore(host)),
    button(label("correct"), () => openCorrections(host), "correct"),
  ];
}

function messageOf(host, hint) {
  if (host.trouble) return [element("span", "refusal", host.trouble)];
  return host.message ?? [(host.state.stage === "setup" && !host.state.deck && hint?.()) || host.state.caption];
}

/** A sheet that does not change gives the same nodes at each drawing. */
const copyOf = (node) => Object.assign(node.cloneNode(true), { onclick: node.onclick });

function drawSheet(host, part) {
  const sheet = host.sheet?.();
  part.sheet.hidden = !sheet;
  if (!sheet) return fill(part.choices, []);
  part.title.textContent = sheet.title;
  part.note.textContent = sheet.note ?? "";
  part.trouble.textContent = host.trouble || "";
  part.choices.className = `choices ${sheet.layout ?? ""}`;
  fill(part.choices, sheet.buttons.map((made) => made && copyOf(made)));
  return fill(part.leave, [button(sheet.close ?? label("close"), () => host.open(null))]);
}

function draw(host, part, root, { wide, hint }) {
  const { state } = host;
  root.dataset.shows = `${state.step} ${state.revision}`;
  root.classList.toggle("night", state.phase === "night");
  root.classList.toggle("waiting", host.unanswered.size > 0);
  root.classList.toggle("answering", Boolean(host.message || host.trouble));
  root.classList.toggle("disconnected", !host.isOnline);
  part.offline.hidden = host.isOnline;
  part.offline.textContent = label("offline");
  part.phase.textContent = joined(phaseName(state), state.paused && text("paused"));
  part.step.textContent = state.unfinished ? label("has_unfinished") : joined(stepName(state), state.speaker);
  part.facts.textContent = joined(...facts(state), !state.knows_roles && label("no_roles"));
  part.message.replaceChildren(...messageOf(host, hint));
  part.prompt.textContent = prompt(host);
  fill(part.ballot, ballotRows(state));
  fill(part.seats, state.seats.map((seat) => seatButton(host, seat)));
  fill(part.main, mainButtons(host));
  fill(part.tools, toolButtons(host));
  if (wide) fill(part.log, logRows(host));
  part.peek.disabled = !state.knows_roles || state.revealed;
  part.peek.replaceChildren(...twoLines(label("peek"), label("hold")));
  part.talk.replaceChildren(...twoLines(label(part.talk.value ? "listening" : "talk"), label("hold")));
  drawSheet(host, part);
  fitText(part.seats);
}

function wireHeldButtons(host, { peek, talk }) {
  whileHeld(peek, async (held) => {
    peek.value = held || "";
    const roles = held && (await host.link.post("roles"))?.roles;
    host.peeked = peek.value ? roles : null; // The finger may have lifted meanwhile.
    host.draw();
  });
  let talking = Promise.resolve(); // A release must not overtake its press.
  function setTalking(held) {
    talk.value = held || "";
    talking = talking.then(() => host.link.post("talk", { held }));
    host.draw();
  }
  whileHeld(talk, setTalking);
  return setTalking;
}

/**
 * Fills `root`, which needs a height, and keeps it up to date.
 *
 * options.prefix      where the server's `control_routes` are mounted
 * options.key()       what they accept
 * options.wide        a laptop's layout, with the log beside the seats
 * options.hint()      a line to show before the game
 * options.onState(state), options.onUnpaired(), options.textsUrl
 */
export function mountControls(root, options) {
  const { prefix, key, wide, textsUrl } = options;
  root.classList.add("controls", wide ? "wide" : "narrow", "loading");
  const part = build(root);
  const redraw = () => host.state && draw(host, part, root, options);
  const redrawUnasked = () => drawUnasked(root, redraw);
  const host = new Host(linkTo(prefix, key), { draw: redraw, drawUnasked: redrawUnasked, isPrivate: !wide });
  const clock = timer(part.timer);
  part.backdrop.onclick = unlessSlip(() => host.open(null));
  root.addEventListener("toosoon", () => host.message || host.refuse(label("too_soon")));
  onResize(redraw);

  function onKey(event) {
    const press = host.sheet?.().keys?.[event.key];
    if (!press || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press();
  }
  document.addEventListener("keydown", onKey);

  function onState(state) {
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
  const unfollow = follow(`${prefix}/live`, { key, textsUrl, onState, onTime: clock.set, onOffline, onUnpaired });

  return {
    /** Sends a command as its button would, asking first where that would. */
    send: (command, args) => host.state && (command === "undo" ? host.offer("undo") && undo(host) : host.send(command, args)),
    /** For a key or a clicker: the large button, unless a sheet covers it. */
    pressMain: () => host.sheet || part.main.querySelector(".big")?.click(),
    /** Leaves a sheet or a choice of seats. Returns whether there was one. */
    dismiss() {
      const wasOpen = Boolean(host.sheet || host.picker);
      host.pick(null);
      return wasOpen;
    },
    talk: wireHeldButtons(host, part),
    stop: () => (unfollow(), clock.stop(), document.removeEventListener("keydown", onKey)),
  };
}
