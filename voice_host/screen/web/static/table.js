import { $, element, follow, foulDots, phaseName, points, stepName, text, timer } from "./common.js";

function seatCard(seat, state) {
  const side = seat.role
    ? [element("span", "role", text(`role.${seat.role}`)), element("span", "points", points(seat.points))]
    : [foulDots(seat.fouls), seat.out && element("span", "note", text(`out.${seat.out}`))];
  const card = element(
    "li",
    `seat ${seat.role ? `revealed ${seat.role}` : ""}`,
    element("span", "number", seat.seat),
    element("span", "side", ...side),
    element("span", "name", seat.name),
  );
  card.classList.toggle("speaking", seat.seat === state.speaker);
  card.classList.toggle("nominated", state.nominees.includes(seat.seat));
  card.classList.toggle("out", Boolean(seat.out));
  return card;
}

function showBallot(state) {
  const counted = state.votes.length > 0;
  const items = counted
    ? state.votes.map(([seat, hands]) =>
        element("li", seat === state.candidate ? "now" : "", seat, element("b", "", hands ?? "·")))
    : state.nominees.map((seat) => element("li", "", seat));
  const title = state.vote_cancelled ? "vote_cancelled" : counted ? "votes" : items.length ? "nominees" : "";
  $("ballot-title").textContent = text(title);
  $("nominees").replaceChildren(...items);
  $("nominees").classList.toggle("many", items.length > 4);
  return Boolean(title);
}

function show(state) {
  document.title = text("page.table_title");
  const isNight = state.phase === "night";
  $("night").hidden = !isNight;
  $("day").hidden = isNight;
  $("night").textContent = phaseName(state);
  if (isNight) return;

  const speaker = state.seats[state.speaker - 1];
  $("phase").textContent = [phaseName(state), state.paused && text("paused")].filter(Boolean).join(" · ");
  $("step").textContent = stepName(state);
  $("speaker").textContent = !speaker ? "" : speaker.name ? `${speaker.seat} · ${speaker.name}` : text("player", speaker);
  const hasBallot = showBallot(state);
  $("day").className = [state.paused && "paused", !speaker && !hasBallot && "plain", state.winner].filter(Boolean).join(" ");
  $("seats").replaceChildren(...state.seats.map((seat) => seatCard(seat, state)));
  $("caption").textContent = state.caption;
}

document.documentElement.classList.toggle("overlay", new URLSearchParams(location.search).has("overlay"));
follow("/live", { onState: show, onTime: timer($("timer")) });
