// Who plays and who sits out, and changing it.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { button, confirm, form, modal } from "./ui.js";

/** `kind` is as evening/changes.py names it. The evening may ask first; `then` follows the change.
 * @param {string} kind @param {Values} [fields] @param {Work} [then] */
export async function changeRoster(kind, fields, then) {
  const change = async (/** @type {boolean} */ confirmed) => (await ask("change_roster", { kind, ...fields, confirmed }), then?.());
  try {
    await change(false);
  } catch (problem) {
    if (!problem.asks) throw problem;
    confirm(text("page.roles_are_out"), problem.message, text("desk.seating.dealt_yes"), () => change(true));
  }
}

/** @param {Evening} evening @param {string} name @param {number} [seat] */
function openPlayer(evening, name, seat) {
  /** @param {string} kind @param {Values} fields */
  const change = (kind, fields) => () => changeRoster(kind, fields, () => opened.close());
  const seated = evening.seating.filter((other) => other && other !== name);
  const mayMove = evening.moment === "before_game";
  const others = seat ? [...evening.sitting_out, ...(mayMove ? seated : [])] : seated;
  const swap = (/** @type {string} */ other) => button(other, change("Swap", { one: name, other }), ".chip");
  const canSwap = evening.moment !== "after_game" && others.length > 0;
  const opened = modal(
    seat ? `${seat} · ${name}` : name,
    canSwap && [h("h3", text(mayMove ? "desk.seating.swap" : "desk.seating.hand_over")), h(".regulars", others.map(swap))],
    h(".row", button(text("desk.seating.leave"), change("Leave", { names: [name] }))),
  );
}

function nearMatch(/** @type {string[]} */ [name, known]) {
  const merge = button(text("desk.seating.same"), () => changeRoster("Merge", { name, into: known }));
  return h(".offer", h("span", text("desk.seating.alike", { name, known })), merge);
}

/** The field for a latecomer stays in place, with what is typed in it, while the rest is redrawn. */
export function seatingChart(/** @type {Work} */ onOtherList) {
  const [heading, seats, waiting] = [h(".heading"), h(".chairs"), h(".waiting")];
  const newcomer = h("input", { placeholder: text("desk.seating.name"), ariaLabel: text("desk.seating.name") });
  async function arrive() {
    if (!newcomer.value.trim()) return newcomer.focus();
    await ask("arrive", { text: newcomer.value });
    const notes = [text("desk.seating.arrived", { name: newcomer.value.trim() })];
    newcomer.value = "";
    return { notes };
  }
  const made = h(".chart", heading, seats, waiting, form(".row", button(text("desk.seating.arrive"), arrive), newcomer));

  function show(/** @type {Evening} */ evening) {
    const played = new Map(evening.played.some(([, games]) => games) ? evening.played : []);
    const games = (/** @type {string} */ name) => played.has(name) && h("small", text("desk.seating.games", { games: played.get(name) }));
    function chair(/** @type {string} */ name, /** @type {number} */ place) {
      const label = [h("b", place + 1), h("span", name || text("desk.seating.vacant")), name && !evening.present.includes(name) && h("small", text("desk.seating.gone")), games(name)];
      return Object.assign(button(label, () => openPlayer(evening, name, place + 1), ".chair"), { disabled: !name });
    }
    const chip = (/** @type {string} */ name) => button([h("span", name), games(name)], () => openPlayer(evening, name), ".chip");
    const waitingTitle = text(evening.moment === "after_game" ? "desk.seating.next_up" : "desk.seating.sitting_out");
    put(
      heading,
      h("h2", text("desk.seating.title")),
      evening.moment === "before_game" && !evening.knows_roles && button(text("desk.seating.draw"), () => changeRoster("DrawSeats")),
      button(text("desk.seating.other_list"), onOtherList),
    );
    put(seats, evening.seating.map(chair));
    put(
      waiting,
      evening.sitting_out.length > 0 && h(".regulars", h("span.hint", waitingTitle), evening.sitting_out.map(chip)),
      evening.near_matches.map(nearMatch),
    );
  }
  return Object.assign(made, { show });
}
