// The desk's status, which every screen follows.

/** @type {{status: Status, go: (screen: string, detail?: string) => void}} */
export const desk = { status: null, go: () => {} };
const followers = new Set();

export function setStatus(/** @type {Status} */ status) {
  desk.status = status;
  for (const follower of [...followers]) {
    if (follower.node.isConnected) follower.check();
    else if (follower.wasShown) followers.delete(follower);
    follower.wasShown ||= follower.node.isConnected;
  }
}

/**
 * Calls `show` now, and whenever that part of the status changes, while `node` is on the page.
 * @type {<Shown extends Node, const Part>(node: Shown, partOf: (status: Status) => Part, show: (part: Part) => unknown) => Shown}
 */
export function watch(node, partOf, show) {
  let shown = "";
  function check() {
    const part = partOf(desk.status);
    if (JSON.stringify([part]) === shown) return;
    shown = JSON.stringify([part]);
    show(part);
  }
  const follower = { node, check, wasShown: false };
  followers.add(follower);
  setTimeout(() => (follower.wasShown = true));
  check();
  return node;
}

/** Loads again whenever something has changed, in any tab. Only the latest answer is shown.
 * @param {HTMLElement} node @param {() => Promise<any>} load @param {(loaded: any) => unknown} show @param {(problem: Error) => unknown} onProblem */
export function keepLoaded(node, load, show, onProblem) {
  let latest = 0;
  async function reload() {
    const mine = ++latest;
    try {
      const loaded = await load();
      if (mine === latest) show(loaded);
    } catch (problem) {
      onProblem?.(problem);
    }
  }
  watch(node, (status) => status.changes, reload);
  return reload;
}
