"""Pages in Chromium, whose timers and clocks move only when the test moves them."""

from tests.rig.waiting import HUNG_AFTER_SECONDS

_HEARTBEAT = """
// The server repeats itself every two seconds of its own time, and a page gives up on a silent one.
for (const kind of ["WebSocket", "EventSource"]) window[kind] = class extends window[kind] {
  constructor(url) {
    super(url);
    let beat;
    this.addEventListener("message", ({ data }) => {
      const again = new MessageEvent("message", { data });
      clearTimeout(beat);
      beat = setTimeout(() => this.readyState === this.OPEN && this.dispatchEvent(again), 2000);
    });
  }
};
"""


def stopped_context(browser, **options):
    context = browser.new_context(ignore_https_errors=True, **options)
    context.set_default_timeout(1000 * HUNG_AFTER_SECONDS)
    context.clock.install(time=0)
    context.clock.pause_at(10**6)
    context.add_init_script(_HEARTBEAT)
    return context


def pass_time(page, seconds):
    """For all the pages of its context."""
    page.clock.fast_forward(round(1000 * seconds))
