// What the table page and the host's controls draw alike.
import { classes, element } from "./dom.js";
import { text } from "./words.js";

const FEW_CHIPS = 4;
const URGENT_SECONDS = 10;
const TIMER_FRAME_MS = 100;

export function foulDots({ fouls, technical_fouls: technical }) {
  const dots = [1, 2, 3, 4].map((n) => element("i", n <= fouls ? "on" : ""));
  const mark = technical > 0 && element("b", "technical", text("technical_mark").repeat(technical));
  return element("span", `fouls fouls-${fouls}`, ...dots, mark);
}

export const seatClasses = (seat, state) => ({
  seat: true,
  speaking: seat.seat === state.speaker,
  nominated: state.at_stake.includes(seat.seat),
  out: seat.out,
});

function row(title, chips) {
  const isLong = chips.length > FEW_CHIPS;
  const list = element("ol", classes({ chips: true, many: isLong }), ...chips);
  return element("div", classes({ round: true, many: isLong }), element("p", "round-title", title), list);
}

const chip = (label, hands, isDue) =>
  element("li", isDue ? "now" : "", element("span", Number.isInteger(label) ? "candidate" : "", label), element("b", "", hands ?? "·"));

function roundRow(round, state) {
  const isLatest = round === state.rounds[state.rounds.length - 1];
  const chips = round.counts.map(({ seat, hands }) => chip(seat, hands, isLatest && seat === state.candidate));
  if (round.hands_to_lift !== null || (isLatest && state.stage === "lift")) {
    chips.push(chip(text("lift"), round.hands_to_lift, state.stage === "lift"));
  }
  return row(text(round.is_revote ? "revote" : "votes"), chips);
}

/** The nominees, until there are counts; then the last two rounds. */
export function ballotRows(state) {
  const cancelled = state.vote_cancelled && element("p", "cancelled", text("vote_cancelled"));
  if (state.rounds.length) return [cancelled, ...state.rounds.slice(-2).map((round) => roundRow(round, state))];
  const nominees = state.nominees.map((seat) => element("li", "", element("span", "", seat)));
  return [cancelled, nominees.length > 0 && row(text("nominees"), nominees)];
}

/** Runs between the server's messages. `set(null)`: the time is no longer known. */
export function timer(target) {
  let state = {};
  let received = 0;
  function draw() {
    let face = "–:––";
    let left = Infinity;
    if (state?.seconds_left == null) {
      if (state || !target.textContent) face = "";
    } else {
      const passed = state.running ? (performance.now() - received) / 1000 : 0;
      left = Math.ceil(Math.max(0, state.seconds_left - passed));
      face = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }
    if (target.textContent !== face) target.textContent = face;
    target.classList.toggle("urgent", Boolean(state?.speaker) && left <= URGENT_SECONDS);
  }
  const frames = setInterval(draw, TIMER_FRAME_MS);
  return {
    set(latest) {
      [state, received] = [latest, performance.now()];
      draw();
    },
    stop: () => clearInterval(frames),
  };
}
