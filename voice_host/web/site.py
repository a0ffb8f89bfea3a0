"""What the pages follow and call, under `play --screen` and the desk alike."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from voice_host.app.context import Context
from voice_host.messages.events import Event, PhaseBegan, Restored, Resumed, Said
from voice_host.messages.view import Audience, HostView
from voice_host.runtime.loop import Loop
from voice_host.web.feed import Feed, GameFeed
from voice_host.web.pairing import Holder, Pairing

_CODE_SECONDS = 120


class Site(Audience):
    def __init__(self, loop: Loop, context: Context) -> None:
        self.loop = loop
        self.context = context
        self.table, self._host = GameFeed(loop.view.table), GameFeed(loop.view)
        self.pairings: dict[Holder, Pairing] = {"remote": Pairing()}
        self.feeds: dict[str, tuple[Feed, tuple[Holder, ...]]] = {
            "host": (self._host, ("desk", "remote"))
        }
        """Those that need a key, with whose."""
        self.taps: OrderedDict[str, Future[Any]] = OrderedDict()
        """By the page's id for each, so that a retry gets the first answer again."""
        self.changes = 0
        self.on_new_code: Callable[[], None] = lambda: None
        self._caption = ""
        loop.audiences.append(self)

    def event(self, time: float, event: Event) -> None:
        if isinstance(event, Said):
            self._caption = event.text
        elif isinstance(event, PhaseBegan | Resumed):
            self.pairings["remote"].play_begins()
        elif isinstance(event, Restored):
            self.pairings["remote"].expire_in(_CODE_SECONDS)

    def show(self, state: HostView, *, public: bool) -> None:
        if public:
            self.table.set(state.table, self._caption if state.table is state.view else "")
        self._host.set(state, self._caption)

    def pair_again(self) -> None:
        self.pairings["remote"].renew(_CODE_SECONDS)
        self.on_new_code()
