// The table page: a TV, a tablet, or a strip over a stream.
// It and all that it imports must run on Chromium 60: see scripts/page_checks/old_tv.js.
import { $, classes, fill, fitText, fitted, h, onResize } from "../common/dom.js";
import { follow } from "../common/following.js";
import { ballotRows, FEW_CHIPS, foulDots, seatClasses, timer } from "../common/parts.js";
import { facts, joined, phaseName, points, stepName, text } from "../common/words.js";

const CAPTION_PIECE = /\S.{0,139}$|\S.{40,139}[.!?](?=\s)|\S.{0,139}(?=\s)|\S+/g; // Two lines, in whole sentences if it can.
const LONG_FACT = 60;
const SPOKEN_LETTER_MS = 70;

const isLong = (/** @type {string} */ fact) => fact.length > LONG_FACT;

function seatCard(/** @type {Seat} */ seat, /** @type {TableState} */ state) {
  const side = seat.role ? h("span.points", points(seat.points)) : foulDots(seat);
  const note = seat.role ? text(`role.${seat.role}`) : seat.out && text(`out.${seat.out}`);
  return h(
    "li",
    { className: classes(Object.assign(seatClasses(seat, state), { noted: note, [`revealed ${seat.role}`]: seat.role })) },
    h("span.number", seat.seat),
    side,
    note && h(seat.role ? "span.note.role" : "span.note", note),
    seat.name && fitted("name", seat.name),
  );
}

let caption = "";
let nextPiece = 0;

/** A long caption is shown piece by piece, at about the pace at which it is spoken. */
function showPieces(/** @type {string[]} */ [piece = "", ...rest]) {
  clearTimeout(nextPiece);
  fill($("caption"), [fitted("", piece)]);
  fitText($("caption"));
  if (rest.length) nextPiece = setTimeout(() => showPieces(rest), piece.length * SPOKEN_LETTER_MS);
}

function showDay(/** @type {TableState} */ state) {
  const speaker = state.seats[state.speaker - 1];
  const ballot = ballotRows(state).filter(Boolean);
  $("phase").textContent = joined(phaseName(state), state.paused && text("paused"));
  $("step").textContent = stepName(state);
  fill($("speaker"), [speaker && fitted("", speaker.name ? joined(speaker.seat, speaker.name) : text("player", speaker))]);
  fill($("facts"), facts(state).map((fact) => (isLong(fact) ? fitted("long", fact) : h("span", fact))));
  fill($("ballot"), ballot);
  $("stage").classList.toggle("crowded", state.rounds.slice(-2).some(({ counts }) => counts.length > FEW_CHIPS));
  fill($("seats"), state.seats.map((seat) => seatCard(seat, state)));
  $("day").className = classes({ wordy: facts(state).some(isLong), paused: state.paused, plain: !speaker && !ballot.length, red: state.winner === "red" });
  if (state.caption !== caption) showPieces((caption = state.caption).match(CAPTION_PIECE) || []);
  fitText($("day"));
}

function setOnline(/** @type {boolean} */ isOnline) {
  $("offline").textContent = text("page.offline");
  $("offline").hidden = isOnline;
  document.body.classList.toggle("disconnected", !isOnline);
}

function show(/** @type {TableState} */ state) {
  document.title = text("page.table_title");
  const isNight = state.phase === "night";
  setOnline(true);
  $("night").hidden = !isNight;
  $("day").hidden = isNight;
  if (isNight) $("night-name").textContent = phaseName(state);
  else showDay(state);
}

const clock = timer($("timer"));
document.documentElement.classList.toggle("overlay", new URLSearchParams(location.search).has("overlay"));
onResize(() => fitText($("day")));
follow("/live", { onState: show, onTime: clock.set, onOffline: () => (clock.set(null), setOnline(false)) });
