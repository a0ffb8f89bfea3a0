// The last card that this browser has shown, in case the laptop was never told.

const NAME = "card shown";
let last = "";

export const cardOf = (/** @type {Dealing} */ turn) => `${turn.identity} ${turn.seat}`;

export function noteShown(/** @type {Dealing} */ turn) {
  last = cardOf(turn);
  try {
    localStorage.setItem(NAME, last);
  } catch {
    // A browser may refuse storage. It then lasts until the page is closed.
  }
}

export function lastCardShown() {
  try {
    return localStorage.getItem(NAME) ?? last;
  } catch {
    return last;
  }
}
