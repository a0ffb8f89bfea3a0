// What the table page and the host's controls draw alike.
import { h } from "./dom.js";
import { text } from "./words.js";

export const FEW_CHIPS = 4;
const URGENT_SECONDS = 10;
const TIMER_FRAME_MS = 100;

export function foulDots(/** @type {Seat} */ { fouls, technical_fouls: technical }) {
  const dots = [1, 2, 3, 4].map((n) => h(n <= fouls ? "i.on" : "i"));
  const mark = technical > 0 && h("b.technical", text("technical_mark").repeat(technical));
  return h(`span.fouls.fouls-${fouls}`, ...dots, mark);
}

export const seatClasses = (/** @type {Seat} */ seat, /** @type {TableState} */ state) => ({
  seat: true,
  speaking: seat.seat === state.speaker,
  nominated: state.at_stake.includes(seat.seat),
  out: seat.out,
});

function row(/** @type {string} */ title, /** @type {HTMLElement[]} */ chips) {
  const isLong = chips.length > FEW_CHIPS;
  const list = h(isLong ? "ol.chips.many" : "ol.chips", chips);
  return h(isLong ? ".round.many" : ".round", h("p.round-title", title), list);
}

/** @param {string | number} label @param {number} hands @param {boolean} isDue */
const chip = (label, hands, isDue) =>
  h(isDue ? "li.now" : "li", h(Number.isInteger(label) ? "span.candidate" : "span", label), h("b", hands == null ? "·" : hands));

function roundRow(/** @type {Round} */ round, /** @type {TableState} */ state) {
  const isLatest = round === state.rounds[state.rounds.length - 1];
  const chips = round.counts.map(({ seat, hands }) => chip(seat, hands, isLatest && seat === state.candidate));
  if (round.hands_to_lift !== null || (isLatest && state.stage === "lift")) {
    chips.push(chip(text("lift"), round.hands_to_lift, state.stage === "lift"));
  }
  return row(text(round.is_revote ? "revote" : "votes"), chips);
}

/** The nominees, until there are counts; then the last two rounds. */
export function ballotRows(/** @type {TableState} */ state) {
  const cancelled = state.vote_cancelled && h("p.cancelled", text("vote_cancelled"));
  if (state.rounds.length) return [cancelled, ...state.rounds.slice(-2).map((round) => roundRow(round, state))];
  const nominees = state.nominees.map((seat) => h("li", h("span", seat)));
  return [cancelled, nominees.length > 0 && row(text("nominees"), nominees)];
}

/** Runs between the server's messages. `set(null)`: the time is no longer known. */
export function timer(/** @type {HTMLElement} */ target) {
  /** @type {Partial<TableState>} */
  let state = {};
  let received = 0;
  function draw() {
    let face = "–:––";
    let left = Infinity;
    if (!state || state.seconds_left == null) {
      if (state || !target.textContent) face = "";
    } else {
      const passed = state.running ? (performance.now() - received) / 1000 : 0;
      left = Math.ceil(Math.max(0, state.seconds_left - passed));
      face = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }
    if (target.textContent !== face) target.textContent = face;
    target.classList.toggle("urgent", Boolean(state && state.speaker) && left <= URGENT_SECONDS);
  }
  const frames = setInterval(draw, TIMER_FRAME_MS);
  return {
    set(/** @type {TableState} */ latest) {
      [state, received] = [latest, performance.now()];
      draw();
    },
    stop: () => clearInterval(frames),
  };
}
