"""The latest state for the pages. The game's thread only sets it, so no page can slow the game."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from voice_host.messages.view import Audience, HostView
from voice_host.screen.web.pairing import Pairing

_HEARTBEAT_SECONDS = 2
_CODE_SECONDS = 120


class Feed:
    def __init__(self) -> None:
        self._latest: tuple[dict[str, Any], float] = {}, 0.0
        self._followers: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def set(self, state: dict[str, Any]) -> None:
        if state != self._latest[0]:
            self._latest = state, time.monotonic()
            if self._loop:
                with suppress(RuntimeError):  # The server has stopped.
                    self._loop.call_soon_threadsafe(self._wake)

    def current(self) -> str:
        state, since = self._latest
        if state.get("running") and state["seconds_left"] is not None:
            left = state["seconds_left"] - (time.monotonic() - since)
            state = state | {"seconds_left": round(max(0, left), 2)}
        return json.dumps(state, ensure_ascii=False)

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

    def event(self, event: Mapping[str, Any]) -> None:
        if event["event"] == "said":
            self._caption = event["text"]
        elif event["event"] in ("phase", "resumed"):
            self.pairing.play_begins()

    def show(self, state: HostView, *, public: bool) -> None:
        view = asdict(state.view) | {"caption": self._caption}
        if public:
            dark = {"phase": "night", "number": state.view.number}
            self.table.set(dark if state.view.phase == "night" else view)
        self.remote.set(
            view
            | {
                "next_step": state.choices.next_step,
                "legal": [{"command": each.name, **each.args} for each in state.choices.commands],
                "revision": state.revision,
                "knows_roles": state.knows_roles,
            }
        )

    def pair_again(self) -> None:
        self.pairing.renew(_CODE_SECONDS)
        self.on_new_code()
