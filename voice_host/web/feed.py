"""The one way to push: a page follows a feed, and is always sent the whole state."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from voice_host import timing
from voice_host.web.states import Shown, page_state

_HEARTBEAT_SECONDS = 2


class Feed:
    def __init__(
        self, current: Callable[[], str], poll_seconds: float = _HEARTBEAT_SECONDS
    ) -> None:
        self.current = current
        self._poll_seconds = poll_seconds
        self._followers: set[asyncio.Event] = set()
        self._events: asyncio.AbstractEventLoop | None = None

    def changed(self) -> None:
        """Any thread may call it. It only wakes the server, so no page can slow the game."""
        if self._events:
            with suppress(RuntimeError):  # The server has stopped.
                self._events.call_soon_threadsafe(self._wake)

    async def follow(self) -> AsyncGenerator[str, None]:
        self._events, changed = asyncio.get_running_loop(), asyncio.Event()
        self._followers.add(changed)
        sent, quiet_seconds = None, 0.0
        try:
            while True:
                changed.clear()
                if (state := self.current()) != sent or quiet_seconds >= _HEARTBEAT_SECONDS:
                    sent, quiet_seconds = state, 0
                    yield state
                try:
                    await asyncio.wait_for(changed.wait(), self._poll_seconds)
                except TimeoutError:
                    quiet_seconds += self._poll_seconds
        finally:
            self._followers.discard(changed)

    def _wake(self) -> None:
        for changed in self._followers:
            changed.set()


class GameFeed(Feed):
    def __init__(self, shown: Shown) -> None:
        super().__init__(self._as_json)
        self._latest = shown, "", timing.now()

    def set(self, shown: Shown, caption: str) -> None:
        if (shown, caption) != self._latest[:2]:
            self._latest = shown, caption, timing.now()
            self.changed()

    def _as_json(self) -> str:
        shown, caption, since = self._latest
        return page_state(shown, caption, timing.now() - since)
