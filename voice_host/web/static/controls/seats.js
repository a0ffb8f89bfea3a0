// The ten seats as buttons.
import { classes, fitted, h } from "../common/dom.js";
import { foulDots, seatClasses } from "../common/parts.js";
import { points, signed, text } from "../common/words.js";
import { enterPoints } from "./amounts.js";
import { button, meaning } from "./buttons.js";
import { check, checkDue } from "./night.js";
import { openSeat, openSeating, seatOffers } from "./sheets.js";

function onSeat(/** @type {Host} */ host, /** @type {number} */ seat) {
  const { state } = host;
  if (host.picker) return host.picker.onSeat(seat);
  if (state.stage === "setup") return openSeating(host, seat);
  if (checkDue(host)) return check(host, checkDue(host), seat, state.number, false);
  return state.winner ? enterPoints(host, seat) : openSeat(host, seat);
}

function lowestLine(/** @type {Seat} */ seat, /** @type {HostState} */ state) {
  if (!state.winner) return foulDots(seat);
  const extra = seat.extra_points ? signed(seat.extra_points) : "\u00a0"; // A zero would read as the total.
  return h("span.points", seat.points === null ? extra : points(seat.points));
}

function hasUse(/** @type {Host} */ host, /** @type {Seat} */ { seat, name }) {
  if (host.state.stage === "setup") return Boolean(name);
  return Boolean(host.state.winner || host.offer("miss")) || seatOffers(host, seat).length > 0;
}

export function seatButton(/** @type {Host} */ host, /** @type {Seat} */ seat) {
  const { state, picker } = host;
  const role = seat.role ?? host.peeked?.[seat.seat - 1];
  const tag = picker?.tagOf?.(seat.seat);
  const made = button(
    [
      h("span.number", seat.seat),
      fitted("name", tag || (role ? text(`role.${role}`) : seat.name)),
      lowestLine(seat, state),
    ],
    () => onSeat(host, seat.seat),
    classes({ ...seatClasses(seat, state), ...(picker && { nominated: false, speaking: false, picked: tag, secret: picker.isSecret }) }),
  );
  made.dataset.seat = String(seat.seat);
  made.disabled = picker ? picker.may?.(seat.seat) === false : !hasUse(host, seat);
  return meaning(made, "seat", seat.seat, Boolean(picker));
}
