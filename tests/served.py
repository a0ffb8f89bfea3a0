"""A running game with its server, and both of its pages in headless Chromium."""

import http.client
import json
import math
import os
import sys
import time
from contextlib import contextmanager
from unittest import mock
from urllib.parse import urlsplit

from websockets.sync.client import connect

from scripts import driving
from tests.helpers import ROOT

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
SKIPPING_CLOCK = """
const realNow = performance.now.bind(performance);
window.skippedMs = 0;
performance.now = () => realNow() + skippedMs;
"""


class Served:
    """The game as a client on this computer meets it. Its clock can be put forward."""

    def __init__(self, game, skipped):
        self.game, self._skipped, self.key = game, skipped, ""
        self.url = game.expect(event="screen")["url"]
        self.port = urlsplit(self.url).port
        game.expect(event="said")

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        body = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Authorization": f"Bearer {self.key}", **headers}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, content

    def socket(self, path, **options):
        return connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, **options)

    def pair(self):
        code = self.game.pairing_link().split("#")[1]
        status, content = self.request("/remote/pair", {"code": code})
        if status == 200:
            self.key = json.loads(content)["key"]
        return status

    def state(self):
        """As the remote gets it."""
        with self.socket("/remote/live") as feed:
            feed.send(self.key)
            return json.loads(feed.recv(30))

    def roles(self):
        return json.loads(self.request("/remote/roles", {})[1])["roles"]

    def journal(self):
        """The latest game's."""
        games = (self._skipped.parent / "data" / "games").glob("*.jsonl")
        return max(games, key=os.path.getmtime).read_text(encoding="utf-8")

    def type(self, *lines):
        """Returns once the pages have been sent the outcome."""
        for line in lines:
            before = len(self.game.events)
            self.game.type(line)
            if line.split()[0] in ("роли", "roles"):
                self.until(lambda state: state["knows_roles"])
                continue
            while len(self.game.events) == before:
                time.sleep(0.005)
        self.roles()  # Its answer comes from the game's thread.

    def until(self, is_reached, *, skipping=False):
        deadline = time.monotonic() + 30
        while not is_reached(state := self.state()):
            assert time.monotonic() < deadline, state
            if skipping:
                self.skip(math.ceil(state["seconds_left"] or 1) if state["running"] else 2)
                time.sleep(0.04)
            time.sleep(0.02)
        return state

    def skip(self, seconds):
        with self._skipped.open("ab") as file:
            file.write(b" " * seconds)

    def stop_the_clock(self):
        """So that a short moment of the game lasts, however slow the computer."""
        self._skipped.with_suffix(".stopped").touch()

    def skip_to(self, **wanted):
        return self.until(lambda state: wanted.items() <= state.items(), skipping=True)


@contextmanager
def served(folder, *arguments, port=0):
    skipped = folder / "skipped"
    skipped.write_bytes(b"")
    product = [sys.executable, str(ROOT / "tests" / "skipping_clock.py"), str(skipped)]
    with (
        mock.patch.object(driving, "PRODUCT", product),
        mock.patch.dict(os.environ, VOICE_HOST_DATA=str(folder / "data")),
    ):
        game = driving.LiveGame("--text", "--screen", "--port", port, *arguments)
    with game:
        yield Served(game, skipped)


class Pages:
    def __init__(self, browser, server):
        self.server, self.troubles = server, []
        self._context = browser.new_context()
        self._context.add_init_script(LIKE_SAFARI_14 + SKIPPING_CLOCK)
        self._context.set_default_timeout(20_000)
        self._last_spot = (0, 0)
        self.table = self.open(server.url, 960, 540)
        self.remote = self.open(server.game.pairing_link(), **PHONE)
        self.take_key()

    def take_key(self):
        self.remote.wait_for_selector(".controls:not(.disconnected) .seat")
        self.server.key = self.remote.evaluate("localStorage.getItem('key')")

    def open_paired(self, url):
        page = self.open(f"{url}texts", **PHONE)
        page.evaluate("key => localStorage.setItem('key', key)", self.server.key)
        page.goto(f"{url}remote")
        return page

    def begin_afresh(self):
        """A new game, and a remote with nothing open."""
        state = self.server.state()
        if state["stage"] == "setup":
            self.server.type("начать игру")
        self.server.type(*["пауза"] * (not state["winner"]), "новая игра")
        self.server.until(lambda state: state["stage"] == "setup")
        self.remote.set_viewport_size(PHONE)
        self.remote.keyboard.press("Escape")

    def open(self, url, width, height):
        page = self._context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("pageerror", lambda error: self.troubles.append(error))
        page.on("dialog", lambda dialog: self.troubles.append(dialog))
        own = f"http://{urlsplit(url).netloc}/"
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
            button = self.button(target)
            box = button.evaluate(
                "it => (it.scrollIntoView({block: 'nearest'}), it.getBoundingClientRect())"
            )
            middle = box["y"] + box["height"] / 2
            ends = [(box["x"] + 6, middle), (box["x"] + box["width"] - 6, middle)]
            self.click_at(max(ends, key=lambda spot: math.dist(spot, self._last_spot)))

    def click_at(self, spot, **options):
        self._last_spot = spot
        self.remote.mouse.click(*spot, **options)

    def settle(self):
        """Until every tap is answered, and the remote shows the game as it stands."""
        self.remote.wait_for_selector(".controls:not(.waiting)")
        self.server.roles()
        state = self.server.state()
        self.remote.wait_for_selector(
            f'.controls[data-shows="{state["step"]} {state["revision"]}"]'
        )
        return state

    def let_the_buttons_settle(self):
        """Until those that have changed by themselves may be tapped."""
        self.settle()
        self.remote.locator(".controls").evaluate(
            "it => skippedMs += Math.max(0, (it.dataset.steadyAt ?? 0) - performance.now())"
        )

    def let_the_step_settle(self):
        self.settle()
        self.remote.evaluate("skippedMs += 10_000")

    def log(self):
        return [
            (entry["command"]["name"], entry["command"]["args"]) for entry in self.settle()["log"]
        ]
