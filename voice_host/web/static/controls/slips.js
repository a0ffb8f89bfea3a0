// Taps that were not meant for the button that they landed on.
import { openDialogIn, remark } from "../common/dialog.js";
import { text } from "../common/words.js";

const SAME_SPOT_PX = 24;
const DOUBLE_TAP_MS = 500; // As systems count a double click.
const REACTION_MS = 700;
const VANISHED_SHEET_MS = 1500;

let last = { timeStamp: NaN, clientX: NaN, clientY: NaN };
/** For each meaning that has come to its place by itself: when it may be tapped. */
const steadyAt = new Map();

const meaningOf = (/** @type {HTMLElement} */ target) => target.dataset.means ?? target.textContent;

function isDoubled(/** @type {MouseEvent} */ { timeStamp, clientX, clientY, detail }) {
  const isNear = detail > 0 && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
  return isNear && timeStamp - last.timeStamp < DOUBLE_TAP_MS;
}

/** No tap is dropped without a word. */
export function unlessSlip(/** @type {Work} */ onTap) {
  return (/** @type {MouseEvent} */ event) => {
    const { timeStamp, clientX, clientY, currentTarget } = event;
    if (isDoubled(event)) return remark(text("page.double_tap"));
    if (performance.now() < steadyAt.get(meaningOf(/** @type {HTMLElement} */ (currentTarget)))) return remark(text("page.too_soon"));
    last = { timeStamp, clientX, clientY };
    return onTap();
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
