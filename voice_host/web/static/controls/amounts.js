// Numbers are entered with buttons, so none can be misread.
import { h } from "../common/dom.js";
import { joined, playerName, points, signed, text } from "../common/words.js";
import { button } from "./buttons.js";

const DECK_DIGITS = 5;
const EXTRA_POINTS = [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7];
const PENALTIES = [-0.1, -0.25, -0.3, -0.4, -0.5];
const EXTRA_SECONDS = [10, 15, 30, 60];

export function enterDeck(/** @type {Host} */ host) {
  let digits = "";
  const become = (/** @type {string} */ next) => ((digits = next.replace(/^0/, "").slice(0, DECK_DIGITS)), host.draw());
  /** @type {Record<string, Work>} */
  const keys = { Enter: load, Backspace: () => become(digits.slice(0, -1)) };
  for (const n of "0123456789") keys[n] = () => become(digits + n);
  const key = (/** @type {string} */ name, /** @type {Work} */ onclick) => h("button", { onclick }, name);
  const digit = (/** @type {number} */ n) => key(String(n), keys[n]);
  function load() {
    if (!digits) return;
    host.open(null);
    host.send("deck", { number: Number(digits) }, { title: text("deck", { deck: digits }) });
  }
  host.open(() => ({
    title: text("deck", { deck: digits || "…" }),
    layout: "keypad",
    keys,
    buttons: [
      ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit),
      key("←", keys.Backspace),
      digit(0),
      button(text("page.done"), load, "chief"),
    ],
  }));
}

/** The sheet stays open, so that amounts can be added up while the total is in view. */
export function enterPoints(/** @type {Host} */ host, /** @type {number} */ number) {
  const add = (/** @type {number} */ amount) => host.tap("bonus", { seat: number, points: amount });
  host.open(() => {
    const seat = host.state.seats[number - 1];
    const total = seat.points !== null && text("page.total", { points: points(seat.points) });
    return {
      title: playerName(seat),
      note: joined(text("page.extra", { points: signed(seat.extra_points) }), total),
      layout: "amounts",
      buttons: [
        ...[...EXTRA_POINTS, ...PENALTIES].map((amount) => button(signed(amount), () => add(amount))),
        button(text("page.no_extra"), () => host.tap("bonus", { seat: number, points: -seat.extra_points, nets: true }), "beside"),
      ],
    };
  });
}

export function addTime(/** @type {Host} */ host) {
  const seen = host.state;
  const choice = (/** @type {number} */ seconds) => host.choice(text("page.seconds", { seconds }), () => host.tap("add_time", { seconds }, seen));
  const title = joined(text("page.do.add_time"), text("player", { seat: seen.speaker }));
  host.open(() => host.state.step === seen.step && { title, layout: "amounts", buttons: EXTRA_SECONDS.map(choice) });
}
