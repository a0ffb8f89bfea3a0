"""The table page and the remote of one running game, used as a host does."""

import math
from urllib.parse import urlsplit

from tests.rig.browser import pass_time, stopped_context
from tests.rig.waiting import until

NAMES = (
    *("Александра К.", "Александра П.", "<img src=x onerror=alert(1)>", "Константинопольский"),
    *("Графиня де Монсоро", "Сова", "Маэстро", "Тихий", "Шляпник", "Пума", "Кит"),
)
PHONE = {"width": 375, "height": 600}
LIKE_SAFARI_14 = """
delete AbortSignal.timeout; delete Array.prototype.at; delete String.prototype.at;
delete Array.prototype.findLast; delete Object.hasOwn; delete window.structuredClone;
delete Crypto.prototype.randomUUID;
"""
_ENDS = """it => {
  it.scrollIntoView({block: "nearest"});
  const { left, right, y, height } = it.getBoundingClientRect();
  return [[left + 6, y + height / 2], [right - 6, y + height / 2]];
}"""
_UNSTEADY_MS = "(document.querySelector('.controls').dataset.steadyAt ?? 0) - performance.now()"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Pages:
    """Their clock is apart from the game's, and stands too until it is moved."""

    def __init__(self, browser, server):
        self.server, self.troubles = server, []
        self._context = stopped_context(browser)
        self._context.add_init_script(LIKE_SAFARI_14)
        self._last_spot, self._unanswered = (0, 0), set()
        self._context.on(
            "request", lambda r: r.resource_type == "eventsource" or self._unanswered.add(r)
        )
        for ending in ("requestfinished", "requestfailed"):
            self._context.on(ending, lambda request: self._unanswered.discard(request))
        self.table = self.open(server.url, 960, 540)
        self.remote = self.open(server.game.pairing_link(), **PHONE)
        self.take_key()

    def take_key(self):
        self.remote.wait_for_selector(".controls:not(.disconnected) .seat")
        self.server.key = self.remote.evaluate("localStorage.getItem('key /remote')")

    def open_paired(self, url):
        page = self.open(f"{url}texts", **PHONE)
        page.evaluate("key => localStorage.setItem('key /remote', key)", self.server.key)
        page.goto(f"{url}remote")
        return page

    def begin_afresh(self):
        """A new game, and a remote with nothing open."""
        state = self.server.state()
        if state["stage"] == "setup":
            self.server.type("начать игру")
        self.server.type(*["пауза"] * (not state["winner"]), "новая игра")
        self.remote.set_viewport_size(PHONE)
        self.remote.keyboard.press("Escape")
        assert self.settle()["stage"] == "setup"
        self.pass_time(60)

    def open(self, url, width, height):
        page = self._context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("pageerror", lambda error: self.troubles.append(error))
        page.on("dialog", lambda dialog: self.troubles.append(dialog))
        own = "{}://{}/".format(*urlsplit(url))
        page.on("request", lambda r: r.url.startswith(own) or self.troubles.append(r))
        page.goto(url)
        return page

    def close(self):
        self._context.close()

    def button(self, target):
        """A seat by its number, or the uppermost button that has this line."""
        if isinstance(target, int):
            return self.remote.locator(f'[data-seat="{target}"]')
        line = f":text-is('{target}')"
        if self.remote.locator(".sheet").is_visible():
            return self.remote.locator(f".sheet button{line}, .sheet button:has({line})").last
        return self.remote.locator(f"button{line}, button:not(.seat):has(span{line})").last

    def tap(self, *targets):
        """Never twice on one spot, which would be a double tap."""
        for target in targets:
            self.let_the_buttons_settle()
            ends = self.button(target).evaluate(_ENDS)
            self.click_at(max(ends, key=lambda spot: math.dist(spot, self._last_spot)))

    def click_at(self, spot):
        self._last_spot = spot
        self.remote.mouse.click(*spot)

    def pass_time(self, seconds):
        pass_time(self.remote, seconds)

    def run_until(self, is_reached, step_seconds=0.5):
        """For what the pages do on a timer. Their time stands while a request is on its way."""

        def is_over():
            if not (reached := is_reached()) and all(
                request.frame.page.is_closed() for request in self._unanswered.copy()
            ):
                self.pass_time(step_seconds)
            return reached

        until(is_over)

    def settle(self):
        """Until every tap is answered, and the remote shows the game as it stands."""
        self._until_shown(".controls:not(.waiting)")
        state = self.server.state()
        self._until_shown(f'.controls[data-shows="{state["step"]} {state["revision"]}"]')
        return state

    def let_the_buttons_settle(self):
        """Until those that have changed by themselves may be tapped."""
        self.settle()
        if (milliseconds := self.remote.evaluate(_UNSTEADY_MS)) > 0:
            self.pass_time(milliseconds / 1000)

    def let_the_step_settle(self):
        self.settle()
        self.pass_time(10)

    def log(self):
        return [
            (entry["command"]["name"], entry["command"]["args"]) for entry in self.settle()["log"]
        ]

    def _until_shown(self, selector):
        until(lambda: self.remote.evaluate("it => !!document.querySelector(it)", selector))
