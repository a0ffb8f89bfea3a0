"""The demo's host: bundled recordings, each spoken when the game reaches its moment."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from pathlib import Path
from typing import Any

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks
from voice_host.errors import HostError
from voice_host.messages.view import Audience
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.recordings import BLOCK

Event = Mapping[str, Any]
Sound = Generator[Samples, None, Event | None]
_TRIES = 3
_BREATH = 0.7


def recording(language: str, name: str) -> Path:
    return Path(__file__).parents[1] / "recordings" / language / f"{name}.ogg"


class DemoHost(Audience):
    """It knows only what a host would: the public events."""

    def __init__(self, language: str, caption: Callable[[float, str, str], None]) -> None:
        self._language = language
        self._script = phrase_file(language, "demo")
        self._caption = caption
        self._events: deque[Event] = deque()
        self._now = self._quiet_at = 0.0

    def event(self, event: Event) -> None:
        self._events.append(event)
        if event["event"] == "said":
            self._quiet_at = event["t"] + event["seconds"]

    def sound(self) -> Iterator[Samples]:
        for name, step in self._script["steps"].items():
            if "after" in step and not (yield from self._await([step["after"]], 300)):
                raise HostError("demo.not_understood", text=step["say"])
            if step.get("by") == "table":
                yield from self._speak(name, step["say"], "table")
            else:
                yield from self._command(name, step["say"])
        yield from self._wait_for_quiet()

    def _command(self, name: str, text: str) -> Iterator[Samples]:
        confirm = {"event": "asks", "for": "confirm"}
        for _ in range(_TRIES):
            yield from self._speak(name, text, "host")
            reply = yield from self._await([{"event": "heard"}, confirm], 8)
            if reply and reply["event"] == "asks":
                yield from self._speak("yes", self._script["yes"], "host")
                reply = yield from self._await([{"event": "heard"}], 12)
            if reply:
                return
        raise HostError("demo.not_understood", text=text)

    def _speak(self, name: str, text: str, who: str) -> Iterator[Samples]:
        yield from self._wait_for_quiet()
        self._events.clear()
        self._caption(self._now, who, text)
        yield from map(self._passing, blocks(recording(self._language, name), HEARING_RATE, BLOCK))

    def _wait_for_quiet(self) -> Iterator[Samples]:
        began = self._now
        while self._now < max(began, self._quiet_at) + _BREATH:
            yield self._pause()

    def _await(self, wanted: list[Any], seconds: float) -> Sound:
        until = self._now + seconds
        while self._now < until:
            while self._events:
                event = self._events.popleft()
                if any(keys.items() <= event.items() for keys in wanted):
                    return event
            yield self._pause()
        return None

    def _pause(self) -> Samples:
        return self._passing(silence(BLOCK / HEARING_RATE, HEARING_RATE))

    def _passing(self, block: Samples) -> Samples:
        self._now += len(block) / HEARING_RATE
        return block
