// Taps that were not meant for the button that they landed on.

const SAME_SPOT_PX = 24;
const DOUBLE_TAP_MS = 600;
const SLOW_DOUBLE_TAP_MS = 1200;
const REACTION_MS = 700;
const VANISHED_SHEET_MS = 1500;

let last = {};
/** For each meaning that has come to its place by itself: when it may be tapped. */
const steadyAt = new Map();

const meaningOf = (target) => target.dataset.means ?? target.textContent;

/** A second tap on one spot: for longer, if the spot has come to mean something else. */
function isDoubled({ timeStamp, clientX, clientY, detail }, means) {
  const isNear = detail > 0 && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
  return isNear && timeStamp - last.timeStamp < (means === last.means ? DOUBLE_TAP_MS : SLOW_DOUBLE_TAP_MS);
}

/** A tap that came too soon after a change sends a "toosoon" event up from its button. */
export function unlessSlip(onTap) {
  return (event) => {
    const { timeStamp, clientX, clientY, currentTarget } = event;
    const means = meaningOf(currentTarget);
    if (isDoubled(event, means)) return;
    if (performance.now() < steadyAt.get(means)) {
      currentTarget.dispatchEvent(new Event("toosoon", { bubbles: true }));
      return;
    }
    last = { timeStamp, clientX, clientY, means };
    onTap();
  };
}

const openSheet = (root) => root.querySelector(".sheet:not([hidden])");

/** Each button within reach, by its meaning and place together. */
function layout(root) {
  return new Map(
    [...(openSheet(root) ?? root).querySelectorAll("button")].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [[meaningOf(each), ...[x, y, width, height].map(Math.round)].join(), meaningOf(each)];
    }),
  );
}

/** Redraws for a change that the host did not ask for. What is new in its place waits a moment. */
export function drawUnasked(root, draw) {
  const [before, hadSheet] = [layout(root), openSheet(root)];
  draw();
  const now = performance.now();
  const until = now + (hadSheet && !openSheet(root) ? VANISHED_SHEET_MS : REACTION_MS);
  steadyAt.forEach((at, means) => at < now && steadyAt.delete(means));
  layout(root).forEach((means, place) => before.has(place) || steadyAt.set(means, until));
  root.dataset.steadyAt = Math.max(now, ...steadyAt.values());
}
