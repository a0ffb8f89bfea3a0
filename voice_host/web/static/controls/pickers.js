// Entries that are made by tapping seats.
import { remark } from "../common/dialog.js";
import { text } from "../common/words.js";
import { button, enabledIf } from "./buttons.js";

const DEALT_ROLES = ["don", "mafia", "mafia", "sheriff"];
const BEST_MOVE_SEATS = 3;

/** @param {Host} host @param {string} prompt @param {(seat: number) => unknown} onPicked */
export function pickOne(host, prompt, onPicked, /** @type {Partial<Picker>} */ { may, buttons } = {}) {
  host.pick({ prompt: () => prompt, may, buttons, onSeat: (seat) => (host.pick(null), onPicked(seat)) });
}

function pickSome(/** @type {Host} */ host, /** @type {SomeSeats} */ { prompt, chosen, most, isEnough, done, may, hasLapsed }) {
  let seats = chosen;
  const finish = () => (host.pick(null), done(seats));
  host.pick({
    prompt: () => prompt,
    may,
    hasLapsed,
    tagOf: (seat) => seats.includes(seat) && "✓",
    onSeat(/** @type {number} */ seat) {
      if (seats.includes(seat)) seats = seats.filter((each) => each !== seat);
      else if (seats.length < most) seats = [...seats, seat];
      else remark(text("page.too_many_picked"));
      host.draw();
    },
    buttons: () => [enabledIf(isEnough(seats.length), button(text("page.done_with", { count: seats.length }), finish, "big"))],
  });
}

/** Each role has its own place, so that taking one pick back moves no other. */
export function pickRoles(/** @type {Host} */ host) {
  const seats = DEALT_ROLES.map(() => /** @type {number} */ (null));
  const roleAt = (/** @type {number} */ place) => place >= 0 && text(`role.${DEALT_ROLES[place]}`);
  function lastLook() {
    const [don, first, second, sheriff] = seats;
    const { caution } = host.offer("roles") ?? {};
    const title = text("page.roles_picked", { don, mafia: [first, second], sheriff });
    host.confirm(title, text(caution ? `page.caution.${caution}` : "page.is_that_right"), enter, { isSecret: true });
  }
  async function enter() {
    host.pick(null);
    if (await host.tap("roles", { seats })) host.say(text("page.taken"));
  }
  function prompt() {
    const question = seats.includes(null) && text(`page.who_is.${DEALT_ROLES[seats.indexOf(null)]}`);
    if (host.showsSecret || !seats.some(Boolean)) return question || text("page.check_roles");
    return [text("page.picks_are_hidden"), question].filter(Boolean).join(" ");
  }
  host.pick({
    isSecret: true,
    prompt,
    tagOf: (seat) => host.showsSecret && roleAt(seats.indexOf(seat)),
    onSeat(/** @type {number} */ seat) {
      const isPicked = seats.includes(seat);
      if (isPicked && host.showsSecret) seats[seats.indexOf(seat)] = null; // A hidden pick is only shown.
      if (!isPicked && seats.includes(null)) seats[seats.indexOf(null)] = seat;
      host.showSecret();
      host.draw();
    },
    buttons: () => [enabledIf(!seats.includes(null), button(text("page.done"), lastLook, "big"))],
  });
}

export function pickBestMove(/** @type {Host} */ host) {
  pickSome(host, {
    prompt: text("page.pick_suspects"),
    chosen: host.state.best_move,
    most: BEST_MOVE_SEATS,
    isEnough: (count) => count > 0,
    done: (seats) => host.tap("best_move", { seats }),
  });
}

const latestRound = (/** @type {TableState} */ { rounds }) => rounds[rounds.length - 1];

/** @param {HostState} state @param {number} candidate @param {number} voter */
function mayVoteFor(state, candidate, voter) {
  const { electorate, counts } = latestRound(state);
  return electorate.includes(voter) && !counts.some(({ seat, voters }) => seat !== candidate && voters.includes(voter));
}

/** In place of the count that is due, or for one that has been given. */
export function pickVoters(/** @type {Host} */ host, /** @type {number} */ candidate) {
  const countNow = () => latestRound(host.state).counts.find(({ seat }) => seat === candidate);
  const { hands, voters } = countNow();
  const rounds = host.state.rounds.length;
  pickSome(host, {
    prompt: text(hands === null ? "page.pick_voters" : "page.pick_counted_voters", { seat: candidate, count: hands }),
    chosen: voters,
    most: hands ?? Infinity,
    isEnough: (count) => (hands === null ? count > 0 : count === hands),
    may: (seat) => mayVoteFor(host.state, candidate, seat),
    hasLapsed: () => host.state.rounds.length !== rounds || countNow()?.hands !== hands,
    done: (seats) => host.tap("voters", { seat: candidate, seats }),
  });
}

export function pickRightVictim(/** @type {Host} */ host) {
  /** @param {number} [seat] */
  function correct(seat) {
    const title = text(seat ? "log.correct_shot-seat" : "log.correct_shot", { seat });
    host.send("correct_shot", { seat }, { title });
  }
  const isPossible = (/** @type {number} */ seat) => Boolean(host.offer("correct_shot", { seat }));
  pickOne(host, text("page.pick_right_victim"), correct, {
    may: isPossible,
    buttons: () => [isPossible(undefined) && button(text("page.do.miss"), () => (host.pick(null), correct()))],
  });
}
