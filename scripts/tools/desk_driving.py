"""Driving the desk from outside, for tests, its benchmark and its pictures."""

import json
import urllib.request
from typing import TYPE_CHECKING, Any

from scripts.tools.driving import LiveGame

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, Page

_ANSWER_SECONDS = 120


class DeskClient:
    """The desk at this address, as its page meets it."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.address, _, self.key = url.partition("#")
        self.troubles: list[object] = []
        """Scripts that failed, and requests that left this computer."""

    def call(self, action: str, **arguments: object) -> Any:
        """The whole answer, as the page would get it."""
        headers = {"authorization": f"Bearer {self.key}"}
        request = urllib.request.Request(
            f"{self.address}api/{action}", json.dumps(arguments).encode(), headers
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=_ANSWER_SECONDS) as answer:
            return json.load(answer)

    def type(self, *lines: str) -> None:
        self.call("press", keys=[key for line in lines for key in (*line, "c-m")])

    def open_in(
        self, browser: "Browser | BrowserContext", width: int = 1366, height: int = 768
    ) -> "Page":
        page = browser.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("pageerror", self.troubles.append)
        page.on("dialog", self.troubles.append)
        page.on("request", lambda request: self._note_if_foreign(request.url))
        page.goto(self.url)
        return page

    def _note_if_foreign(self, url: str) -> None:
        if not url.removeprefix("blob:").startswith(self.address):
            self.troubles.append(url)


class LiveDesk(DeskClient, LiveGame):
    """A running `voice-host desk --json`."""

    subcommand = "desk"

    def __init__(self, *arguments: object) -> None:
        LiveGame.__init__(self, "--no-browser", *arguments)
        DeskClient.__init__(self, self.expect(event="desk")["url"])
