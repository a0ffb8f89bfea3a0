// Nominations, and putting a count or a nominee right.
import { text } from "../common/words.js";
import { entryName } from "./entries.js";
import { twoLines } from "./buttons.js";
import { pickOne } from "./pickers.js";

/** @param {Host} host @param {string} name @param {Values} args */
const send = (host, name, args) => host.send(name, args, { title: entryName({ name, args }) });

/** A nomination names its author, so that it is theirs whenever it is tapped.
 * @param {Host} host @param {number} seat @param {number} by @param {string} [className] */
export function nomination(host, seat, by, className) {
  const name = twoLines(text("page.do.nominate"), text("page.by", { seat: by }));
  return host.choice(name, () => host.tap("nominate", { seat, by }), className);
}

export function openAuthors(/** @type {Host} */ host, /** @type {number} */ seat) {
  const buttons = () => host.state.authors.map((by) => nomination(host, seat, by, "half"));
  host.open(() => host.offer("nominate", { seat }) && { title: text("page.who_nominated", { seat }), buttons: buttons() });
}

/** With no seat, it is the lift's. @param {Host} host @param {number} [seat] */
export function enterRightCount(host, seat) {
  const choice = (/** @type {Offer} */ { name, args }) => host.choice(String(args.count), () => send(host, name, args));
  host.open(() => {
    const buttons = host.offers("correct_count", { seat }).map(choice);
    const title = text(seat ? "page.hands_for" : "page.hands_for_all", { seat });
    return buttons.length > 0 && { title, note: text("page.right_count"), layout: "amounts", buttons };
  });
}

export function chooseCount(/** @type {Host} */ host) {
  const name = (/** @type {number} */ seat) => text(seat ? "page.count_of" : "page.do.lift", { seat });
  host.open(() => {
    const seats = [...new Set(host.offers("correct_count").map(({ args }) => args.seat))].sort((one, other) => one - other);
    const buttons = seats.map((seat) => host.choice(name(seat), () => enterRightCount(host, seat), "half"));
    return buttons.length > 0 && { title: text("page.do.correct_count"), buttons };
  });
}

export function pickRightNominee(/** @type {Host} */ host, /** @type {number} */ wrong) {
  const args = (/** @type {number} */ seat) => ({ seat, instead_of: wrong });
  pickOne(host, text("page.pick_right_nominee", { seat: wrong }), (seat) => send(host, "correct_nominee", args(seat)), {
    may: (seat) => Boolean(host.offer("correct_nominee", args(seat))),
  });
}

export function pickWrongNominee(/** @type {Host} */ host) {
  pickOne(host, text("page.pick_wrong_nominee"), (seat) => pickRightNominee(host, seat), {
    may: (seat) => Boolean(host.offer("correct_nominee", { instead_of: seat })),
  });
}
