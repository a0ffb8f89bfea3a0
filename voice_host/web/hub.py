"""The latest state for the pages. The game's thread only sets it, so no page can slow the game."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from voice_host import timing
from voice_host.messages.events import Event, PhaseBegan, Restored, Resumed, Said
from voice_host.messages.view import Audience, HostView
from voice_host.web.pairing import Pairing
from voice_host.web.states import Shown, page_state

_HEARTBEAT_SECONDS = 2
_CODE_SECONDS = 120


class Feed:
    def __init__(self) -> None:
        self._latest: tuple[Shown | None, str, float] = None, "", 0.0
        self._followers: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def set(self, shown: Shown, caption: str) -> None:
        if (shown, caption) != self._latest[:2]:
            self._latest = shown, caption, timing.now()
            self.changed()

    def changed(self) -> None:
        """Any thread may call it."""
        if self._loop:
            with suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self._wake)

    def current(self) -> str:
        shown, caption, since = self._latest
        return page_state(shown, caption, timing.now() - since) if shown else "{}"

    async def follow(self) -> AsyncGenerator[str, None]:
        """Always the whole state, so a slow or returning page has nothing to catch up on."""
        self._loop, changed = asyncio.get_running_loop(), asyncio.Event()
        self._followers.add(changed)
        try:
            while True:
                changed.clear()
                yield self.current()
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._followers.discard(changed)

    def _wake(self) -> None:
        for changed in self._followers:
            changed.set()


class Hub(Audience):
    def __init__(self) -> None:
        self.table = Feed()
        self.remote = Feed()
        self.pairing = Pairing()
        self.on_new_code: Callable[[], None] = lambda: None
        self._caption = ""

    def event(self, time: float, event: Event) -> None:
        if isinstance(event, Said):
            self._caption = event.text
        elif isinstance(event, PhaseBegan | Resumed):
            self.pairing.play_begins()
        elif isinstance(event, Restored):
            self.pairing.expire_in(_CODE_SECONDS)

    def show(self, state: HostView, *, public: bool) -> None:
        if public:
            self.table.set(state.table, self._caption if state.table is state.view else "")
        self.remote.set(state, self._caption)

    def pair_again(self) -> None:
        self.pairing.renew(_CODE_SECONDS)
        self.on_new_code()
