import { $, element, follow, foulDots, phaseName, points, stepName, text, timer } from "./common.js";
import { askNumber, button, closeSheet, confirmFirst, openSheet, whileHeld } from "./controls.js";
import { freshId, key, pair, post } from "./link.js";

const MESSAGE_MS = 3000;
const SEAT_ACTIONS = ["forfeit", "remove", "unfoul", "withdraw", "floor", "foul", "nominate", "shot"];
const CHECKS = { don: ["don_check", "sheriff", "not_sheriff"], sheriff: ["sheriff_check", "black", "red"] };
const DEALT_ROLES = ["don", "mafia", "mafia", "sheriff"];

let state;
let picking = null; // {prompt(n), most, least, seats, done(seats)} while seats are being chosen
let peeked = null;
let message = null;
let messageTimer;

const label = (command) => text(`page.${command}`);
const legal = (command) => state.legal.filter((each) => each.command === command);
const may = (command, seat) => legal(command).some((each) => seat === undefined || each.seat === seat);

function flash(...content) {
  message = content;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => ((message = null), draw()), MESSAGE_MS);
  draw();
}

async function tap(command, args = {}) {
  const reply = await post("tap", { id: freshId(), command, args, step: state.step, revision: state.revision });
  if (!reply?.taken) flash(reply?.reason ?? label(reply?.stale ? "stale" : "not_taken"));
  return reply?.taken && reply;
}

async function check(seat) {
  const [command, ...options] = CHECKS[state.stage];
  const reply = await tap(command, { seat });
  if (!reply) return;
  const shown = options.map((option) =>
    element("span", option === reply.answer ? "option chosen" : "option", label(`answer.${option}`)));
  flash(...(reply.answer ? shown : [label("answer.unknown")]));
}

function pick(options) {
  picking = { least: options.most, seats: [], ...options };
  draw();
}

function finishPicking() {
  const { done, seats } = picking;
  picking = null;
  draw();
  done(seats);
}

const enterRoles = () => pick({
  most: DEALT_ROLES.length,
  prompt: (n) => text("page.pick", { role: text(`role.${DEALT_ROLES[n]}`) }),
  done: async (seats) => (await tap("roles", { seats })) && flash(label("taken")),
});
const enterBestMove = () => pick({
  most: 3, least: 1, prompt: () => label("pick_suspects"), done: (seats) => tap("best_move", { seats }),
});
const enterDeck = () => askNumber(label("deck"), "numeric", (number) => tap("deck", { number }));

function seatChoices({ seat, fouls }) {
  const choices = SEAT_ACTIONS.filter((command) => may(command, seat)).map((command) => {
    const send = () => tap(command, { seat });
    const grave = command === "remove" || command === "forfeit" || (command === "foul" && fouls === 3);
    return [label(command), grave ? () => confirmFirst(`${label(command)} ${seat}`, send) : send];
  });
  const bonus = () => askNumber(label("bonus"), "text", (extra) => tap("bonus", { seat, points: extra }));
  return state.winner ? [[label("bonus"), bonus]] : choices;
}

function openSeat(seat) {
  openSheet([text("player", seat), seat.name].filter(Boolean).join(" · "), seatChoices(seat));
}

function onSeat(seat) {
  if (!picking) return CHECKS[state.stage] ? check(seat.seat) : openSeat(seat);
  const others = picking.seats.filter((each) => each !== seat.seat);
  picking.seats = others.length < picking.seats.length ? others : [...others, seat.seat];
  return picking.seats.length === picking.most ? finishPicking() : draw();
}

function seatButton(seat) {
  const role = seat.role ?? peeked?.[seat.seat - 1];
  const made = button(
    [
      element("span", "number", seat.seat),
      element("span", "name", role ? text(`role.${role}`) : seat.name),
      seat.role ? element("span", "name", points(seat.points)) : foulDots(seat.fouls),
    ],
    () => onSeat(seat),
    "seat",
  );
  made.dataset.seat = seat.seat;
  made.disabled = !picking && !CHECKS[state.stage] && !seatChoices(seat).length;
  made.classList.toggle("speaking", seat.seat === state.speaker);
  made.classList.toggle("nominated", !picking && state.nominees.includes(seat.seat));
  made.classList.toggle("picked", Boolean(picking?.seats.includes(seat.seat)));
  made.classList.toggle("out", Boolean(seat.out));
  return made;
}

function winnerChoices() {
  return legal("winner").map(({ team }) => {
    const name = text(`winner.${team}`);
    return [name, () => confirmFirst(name, () => tap("winner", { team }))];
  });
}

function moreChoices() {
  const plain = ["vote", "night", "repeat"].filter((command) => may(command) && command !== state.next_step);
  const anySeat = () => pick({ most: 1, prompt: () => "", done: ([seat]) => openSeat(state.seats[seat - 1]) });
  return [
    may("new_game") && [label("new_game"), () => confirmFirst(label("new_game"), () => tap("new_game"))],
    ...winnerChoices(),
    may("roles") && [label("enter_roles"), enterRoles],
    CHECKS[state.stage] && [label("foul"), anySeat],
    ...plain.map((command) => [label(command), () => tap(command)]),
  ].filter(Boolean);
}

function mainButtons() {
  const sends = (command, className) => button(label(command), () => tap(command), className);
  if (picking) {
    const back = button(label("back"), () => ((picking = null), draw()));
    return [back, picking.seats.length >= picking.least && button(label("done"), finishPicking, "big")];
  }
  if (may("yes")) return [sends("no"), sends("yes", "big")];
  if (state.stage === "winner_due") return winnerChoices().map(([name, action]) => button(name, action));
  const counts = [...legal("count"), ...legal("lift")];
  if (counts.length && !state.paused) {
    return counts.map(({ command, count }) => button(String(count), () => tap(command, { count }), "count"));
  }
  const due = { resume: "resume", new_game: "new_game" }[state.next_step] ?? "next";
  return [
    state.stage === "setup" && button(label("deck"), enterDeck),
    may("best_move") && button(label("best_move"), enterBestMove),
    may("miss") && !state.paused && sends("miss", "big"),
    state.next_step && button(text(`next_step.${state.next_step}`), () => tap(due), "big"),
  ];
}

function prompt() {
  if (picking) return picking.prompt(picking.seats.length);
  if (CHECKS[state.stage]) return text("page.pick_check", { stage: stepName(state) });
  if (state.stage === "night_result") return label("pick_victim");
  if (state.candidate) return text("page.hands_for", { seat: state.candidate });
  if (state.stage === "lift") return label("hands_for_all");
  return state.nominees.length ? `${text("nominees")}: ${state.nominees.join(", ")}` : "";
}

/** Leaves unchanged buttons alone, so that a finger on one is not lost in a redraw. */
function fill(id, nodes) {
  const wanted = nodes.filter(Boolean);
  const shown = [...$(id).children];
  if (wanted.length !== shown.length) return $(id).replaceChildren(...wanted);
  wanted.forEach((node, n) => (node.isEqualNode(shown[n]) ? (shown[n].onclick = node.onclick) : shown[n].replaceWith(node)));
}

function draw() {
  document.title = label("remote_title");
  document.body.classList.toggle("night", state.phase === "night");
  $("phase").textContent = [phaseName(state), state.paused && text("paused")].filter(Boolean).join(" · ");
  $("step").textContent = [stepName(state), state.speaker].filter(Boolean).join(" · ");
  $("message").replaceChildren(...(message ?? [state.caption]));
  $("prompt").textContent = prompt();
  fill("seats", state.seats.map(seatButton));
  fill("main", mainButtons());
  fill("tools", [
    ...["undo", "pause"].filter((command) => may(command)).map((command) => button(label(command), () => tap(command))),
    moreChoices().length > 0 && button(label("more"), () => openSheet(label("more"), moreChoices())),
  ]);
  $("peek").hidden = !state.knows_roles || state.revealed;
  $("peek").textContent = label("peek");
  $("talk").textContent = label($("talk").value ? "listening" : "talk");
}

function onState(latest) {
  if (state && state.phase !== latest.phase) closeSheet();
  state = latest;
  $("unpaired").hidden = true;
  $("remote").hidden = false;
  draw();
}

function onUnpaired() {
  $("unpaired").textContent = label("unpaired");
  $("unpaired").hidden = false;
  $("remote").hidden = $("offline").hidden = true;
}

whileHeld($("peek"), async (held) => {
  $("peek").value = held || "";
  const roles = held && (await post("roles"))?.roles;
  peeked = $("peek").value ? roles : null; // The finger may have lifted meanwhile.
  draw();
});

let talking = Promise.resolve(); // A release must not overtake its press.
whileHeld($("talk"), (held) => {
  $("talk").value = held || "";
  talking = talking.then(() => post("talk", { held }));
  draw();
});

addEventListener("hashchange", pair);
await pair();
follow("/remote/live", { onState, onTime: timer($("timer")), key, onUnpaired });
