// Numbers are entered with buttons, so none can be misread.
import { button } from "./buttons.js";
import { element } from "./dom.js";
import { label } from "./host.js";
import { joined, playerName, points, signed, text } from "./words.js";

const DECK_DIGITS = 5;
const EXTRA_POINTS = [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7];
const PENALTIES = [-0.1, -0.25, -0.3, -0.5];
const EXTRA_SECONDS = [10, 15, 30, 60];

export function enterDeck(host) {
  let digits = "";
  const become = (next) => ((digits = next.replace(/^0/, "").slice(0, DECK_DIGITS)), host.draw());
  const keys = { Enter: load, Backspace: () => become(digits.slice(0, -1)) };
  for (const n of "0123456789") keys[n] = () => become(digits + n);
  const key = (name, onclick) => Object.assign(element("button", "", name), { onclick });
  const digit = (n) => key(String(n), keys[n]);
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
      button(label("done"), load, "chief"),
    ],
  }));
}

/** The sheet stays open, so that amounts can be added up while the total is in view. */
export function enterPoints(host, number) {
  const add = (amount) => host.tap("bonus", { seat: number, points: amount });
  host.open(() => {
    const seat = host.state.seats[number - 1];
    const total = seat.points !== null && label("total", { points: points(seat.points) });
    return {
      title: playerName(seat),
      note: joined(label("extra", { points: signed(seat.extra_points) }), total),
      layout: "amounts",
      buttons: [
        ...[...EXTRA_POINTS, ...PENALTIES].map((amount) => button(signed(amount), () => add(amount))),
        button(label("no_extra"), () => seat.extra_points && add(-seat.extra_points), "whole"),
      ],
    };
  });
}

export function addTime(host) {
  const seen = host.state;
  const choice = (seconds) => host.choice(label("seconds", { seconds }), () => host.tap("add_time", { seconds }, seen));
  const title = joined(label("do.add_time"), text("player", { seat: seen.speaker }));
  host.open({ title, layout: "amounts", buttons: EXTRA_SECONDS.map(choice) });
}
