// Keeping a phone's screen on. Only an encrypted page may ask, and only while it is shown.

export const canStayAwake = "wakeLock" in navigator;

export function stayAwake() {
  /** @type {WakeLockSentinel} */
  let lock = null;
  async function ask() {
    if (!canStayAwake || document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock.request("screen").catch(() => lock);
  }
  document.addEventListener("visibilitychange", ask);
  addEventListener("click", ask); // Safari wants a touch first.
  ask();
}
