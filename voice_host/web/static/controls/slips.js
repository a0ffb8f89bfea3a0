// Taps that were not meant for the button that they landed on.
import { openDialogIn } from "../common/dialog.js";

const SAME_SPOT_PX = 24;
const DOUBLE_TAP_MS = 600;
const SLOW_DOUBLE_TAP_MS = 1200;
const REACTION_MS = 700;
const VANISHED_SHEET_MS = 1500;

let last = { timeStamp: NaN, clientX: NaN, clientY: NaN, means: "" };
/** For each meaning that has come to its place by itself: when it may be tapped. */
const steadyAt = new Map();

const meaningOf = (/** @type {HTMLElement} */ target) => target.dataset.means ?? target.textContent;

/** A second tap on one spot: for longer, if the spot has come to mean something else. */
function isDoubled(/** @type {MouseEvent} */ { timeStamp, clientX, clientY, detail }, /** @type {string} */ means) {
  const isNear = detail > 0 && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
  return isNear && timeStamp - last.timeStamp < (means === last.means ? DOUBLE_TAP_MS : SLOW_DOUBLE_TAP_MS);
}

/** A tap that came too soon after a change sends a "toosoon" event up from its button. */
export function unlessSlip(/** @type {Work} */ onTap) {
  return (/** @type {MouseEvent} */ event) => {
    const { timeStamp, clientX, clientY, currentTarget } = event;
    const means = meaningOf(/** @type {HTMLElement} */ (currentTarget));
    if (isDoubled(event, means)) return;
    if (performance.now() < steadyAt.get(means)) {
      currentTarget.dispatchEvent(new Event("toosoon", { bubbles: true }));
      return;
    }
    last = { timeStamp, clientX, clientY, means };
    onTap();
  };
}

/** Each button within reach, by its meaning and place together. */
function layout(/** @type {HTMLElement} */ root) {
  return new Map(
    [...(openDialogIn(root) ?? root).querySelectorAll("button")].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [[meaningOf(each), ...[x, y, width, height].map(Math.round)].join(), meaningOf(each)];
    }),
  );
}

/** Redraws for a change that the host did not ask for. What is new in its place waits a moment. */
export function drawUnasked(/** @type {HTMLElement} */ root, /** @type {Work} */ draw) {
  const [before, hadSheet] = [layout(root), openDialogIn(root)];
  draw();
  const now = performance.now();
  const until = now + (hadSheet && !openDialogIn(root) ? VANISHED_SHEET_MS : REACTION_MS);
  steadyAt.forEach((at, means) => at < now && steadyAt.delete(means));
  layout(root).forEach((means, place) => before.has(place) || steadyAt.set(means, until));
  root.dataset.steadyAt = String(Math.max(now, ...steadyAt.values()));
}
