// The game's public entries. Each can be put right, or the game taken back to before it.
import { sleep } from "../common/following.js";
import { h } from "../common/dom.js";
import { joined, phaseName, stepName, text } from "../common/words.js";
import { entryName } from "./entries.js";
import { act, actionName } from "./actions.js";
import { button, twoLines } from "./buttons.js";

const POLL_MS = 30;
const STATE_MS = 5000;

const momentOf = (/** @type {LogEntry} */ entry) => joined(phaseName(entry), entry.phase && stepName(entry), entry.speaker);

/** The floor goes back to a seat that the entry may not name. */
const remedyName = (/** @type {Offer} */ remedy) => (remedy.name === "floor" ? entryName(remedy) : actionName(remedy));

/** How many undos there can be. A night's result that is held goes first. */
const depthOf = (/** @type {HostState} */ { log, held_result: held }) => log.length + (held ? 1 : 0);

export function undo(/** @type {Host} */ host) {
  const seen = host.state;
  if (seen.held_result) return host.tap("undo", {}, seen).then((reply) => reply && host.say(text("page.result_taken_back")));
  const entry = seen.log[seen.log.length - 1];
  const { caution } = host.offer("undo");
  const go = () => host.tap("undo", {}, seen);
  if (!caution) return go();
  const title = text("page.undo_this", { entry: entryName(entry.command) });
  return host.confirm(title, text(`page.caution.${caution}`, { moment: momentOf(entry) }), go);
}

export const redo = (/** @type {Host} */ host) => host.send("redo", {}, { seen: host.state });

/** One undo at a time, each on the state that the one before has left. */
async function undoDownTo(/** @type {Host} */ host, /** @type {number} */ length) {
  while (host.state.log.length > length) {
    const before = depthOf(host.state);
    if (!(await host.tap("undo"))) return;
    for (let waited = 0; depthOf(host.state) >= before; waited += POLL_MS) {
      if (waited > STATE_MS) return;
      await sleep(POLL_MS);
    }
  }
}

/** @param {Host} host @param {number} place @param {LogEntry} shown */
function openEntry(host, place, shown) {
  const { log } = host.state;
  if (!log[place] || entryName(log[place].command) !== entryName(shown.command)) {
    host.open(null);
    host.refuse(text("page.stale"));
    return;
  }
  const { command, remedies } = log[place];
  const depth = depthOf(host.state);
  const isLast = place === depth - 1;
  const isCount = ["count", "lift"].includes(command.name);
  const title = entryName(command);
  const rewind = () =>
    host.confirm(
      text("page.undo_this", { entry: title }),
      text("page.caution.loses_entries", { count: depth - place - 1, moment: momentOf(log[place]) }),
      () => undoDownTo(host, place),
    );
  const undoAlone = () => (depthOf(host.state) === depth ? undo(host) : host.refuse(text("page.stale")));
  host.open({
    title,
    note: momentOf(log[place]),
    buttons: [
      isLast ? host.choice(text(isCount ? "page.count_again" : "page.undo_entry"), undoAlone) : button(text("page.rewind"), rewind, "grave"),
      ...remedies.map((remedy, n) => host.choice(remedyName(remedy), () => act(host, remedy), n === remedies.length - 1 ? "big" : "")),
    ],
  });
}

/** The latest first. */
export function logRows(/** @type {Host} */ host) {
  const rows = [];
  let phase;
  for (const [place, entry] of [...host.state.log.entries()].reverse()) {
    if (phaseName(entry) !== phase) rows.push(h("h3", (phase = phaseName(entry))));
    const name = twoLines(entryName(entry.command), entry.remedies.length > 0 && text("page.can_be_corrected"));
    rows.push(button(name, () => openEntry(host, place, entry), "entry"));
  }
  return rows;
}

/** As it was when opened: rows must not move under a finger. */
export const openLog = (/** @type {Host} */ host) => host.open({ title: text("page.log"), layout: "entries", buttons: logRows(host) });
