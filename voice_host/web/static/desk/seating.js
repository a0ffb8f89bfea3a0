// Who plays and who sits out, and changing it.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { changeRoster } from "./roster.js";
import { openScheduleInPlay } from "./schedule.js";
import { openTournament } from "./tournament.js";
import { button, form, modal } from "./ui.js";

/** The player whose games a reserve plays. */
const regularFor = (/** @type {Evening} */ { tournament }, /** @type {string} */ name) => tournament?.substitutes.find(([, holder]) => holder === name)?.[0];

/** @param {Evening} evening @param {string} name @param {number} [seat] */
function openPlayer(evening, name, seat) {
  /** @param {string} kind @param {Values} fields */
  const change = (kind, fields) => () => changeRoster(kind, fields, () => opened.close());
  const seated = evening.seating.filter((other) => other && other !== name);
  const mayMove = evening.moment === "before_game";
  const others = seat ? [...evening.sitting_out, ...(mayMove ? seated : [])] : seated;
  const swap = (/** @type {string} */ other) => button(other, change("Swap", { one: name, other }), ".chip");
  const regular = regularFor(evening, name);
  const canSwap = evening.moment !== "after_game" && others.length > 0;
  const opened = modal(
    seat ? `${seat} · ${name}` : name,
    canSwap && [h("h3", text(mayMove ? "desk.seating.swap" : "desk.seating.hand_over")), h(".regulars", others.map(swap))],
    h(".row", button(text(evening.tournament ? "desk.tournament.gone" : "desk.seating.leave"), change("Leave", { names: [name] })), regular && !evening.present.includes(regular) && backButton(regular, () => opened.close())),
  );
}

const backButton = (/** @type {string} */ name, /** @type {Work} */ then) => button(text("desk.tournament.back", { name }), () => changeRoster("Arrive", { names: [name] }, then));

/** A tournament's seat whose player is away. */
function openVacancy(/** @type {Evening} */ evening, /** @type {number} */ seat) {
  const name = evening.tournament.due[seat - 1];
  const fill = (/** @type {string} */ other) => button(other, () => changeRoster("Swap", { one: `#${seat}`, other }, () => opened.close()), ".chip");
  const opened = modal(
    `${seat} · ${text("desk.tournament.absent", { name })}`,
    evening.sitting_out.length > 0 && [h("h3", text("desk.tournament.fill")), h(".regulars", evening.sitting_out.map(fill))],
    h("p.hint", text("desk.tournament.fill_note")),
    h(".row", backButton(name, () => opened.close())),
  );
}

/** Whose seat it is by the schedule, if somebody else has it or nobody does. */
function standIn(/** @type {Evening} */ evening, /** @type {number} */ place) {
  const { tournament, seating } = evening;
  const [name, due] = [seating[place], tournament.due[place]];
  if (!name) return h("small", text("desk.tournament.absent", { name: due }));
  const regular = tournament.due.includes(name) ? regularFor(evening, name) : due;
  return regular && h("small", text("desk.tournament.instead", { name: regular }));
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
    const { tournament } = evening;
    const played = new Map(!tournament && evening.played.some(([, games]) => games) ? evening.played : []);
    const games = (/** @type {string} */ name) => played.has(name) && h("small", text("desk.seating.games", { games: played.get(name) }));
    function chair(/** @type {string} */ name, /** @type {number} */ place) {
      const label = [h("b", place + 1), h("span", name || text("desk.seating.vacant")), name && !evening.present.includes(name) && h("small", text("desk.seating.gone")), games(name), tournament && standIn(evening, place)];
      const open = () => (name ? openPlayer(evening, name, place + 1) : openVacancy(evening, place + 1));
      return Object.assign(button(label, open, ".chair"), { disabled: !name && !tournament });
    }
    const chip = (/** @type {string} */ name) => button([h("span", name), games(name)], () => openPlayer(evening, name), ".chip");
    const waitingTitle = text(evening.moment === "after_game" && !tournament ? "desk.seating.next_up" : "desk.seating.sitting_out");
    put(
      heading,
      h("h2", tournament ? text("desk.tournament.heading", tournament) : text("desk.seating.title")),
      tournament ? button(text("desk.tournament.schedule"), openScheduleInPlay) : button(text("desk.tournament.open"), () => openTournament(evening.present)),
      !tournament && evening.moment === "before_game" && !evening.knows_roles && button(text("desk.seating.draw"), () => changeRoster("DrawSeats")),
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
