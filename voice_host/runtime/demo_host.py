"""The demo's host: bundled recordings, each spoken when the game reaches its moment."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks
from voice_host.conductor.setup import Timers
from voice_host.errors import HostError
from voice_host.messages.events import Event, Said
from voice_host.messages.view import Audience
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.recordings import BLOCK_SAMPLES, recording

Seen = Mapping[str, Any]
Sound = Generator[Samples, None, Seen | None]
_TRIES = 3
_BREATH_SECONDS = 0.7
TIMERS = Timers(arrangement=4, sheriff_signal=2, seating=2, check=3, best_move=40, answer=40)
"""Short nights, but time for every try: a recording cannot add the wake word to a late answer."""


class DemoHost(Audience):
    """It knows only what a host would: the public events."""

    def __init__(self, language: str, caption: Callable[[float, str, str], None]) -> None:
        self._language = language
        self._script = phrase_file(language, "demo")
        self._caption = caption
        self._events: deque[Seen] = deque()
        self._now = self._quiet_at = 0.0

    def event(self, time: float, event: Event) -> None:
        self._events.append(event.as_json(time))
        if isinstance(event, Said):
            self._quiet_at = time + event.seconds

    def sound(self) -> Iterator[Samples]:
        for name, step in self._script["steps"].items():
            if "after" in step and not (yield from self._await([step["after"]], 300)):
                raise HostError("demo.went_astray", text=step["say"])
            if step.get("by") == "table":
                yield from self._speak(name, step["say"], "table")
            else:
                yield from self._command(name, step["say"])
        yield from self._wait_for_quiet()

    def _command(self, name: str, text: str) -> Iterator[Samples]:
        heard, confirm = {"event": "heard"}, {"event": "asks", "for": "confirm"}
        reply = yield from self._repeat_until([heard, confirm], name, text)
        if reply["event"] == "asks":
            yield from self._repeat_until([heard], "yes", self._script["yes"])

    def _repeat_until(
        self, wanted: list[Any], name: str, text: str
    ) -> Generator[Samples, None, Seen]:
        for _ in range(_TRIES):
            yield from self._speak(name, text, "host")
            if reply := (yield from self._await(wanted, 8)):
                return reply
        raise HostError("demo.not_understood", text=text)

    def _speak(self, name: str, text: str, who: str) -> Iterator[Samples]:
        yield from self._wait_for_quiet()
        self._events.clear()
        self._caption(self._now, who, text)
        yield from map(
            self._passing, blocks(recording(self._language, name), HEARING_RATE, BLOCK_SAMPLES)
        )

    def _wait_for_quiet(self) -> Iterator[Samples]:
        began = self._now
        while self._now < max(began, self._quiet_at) + _BREATH_SECONDS:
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
        return self._passing(silence(BLOCK_SAMPLES / HEARING_RATE, HEARING_RATE))

    def _passing(self, block: Samples) -> Samples:
        self._now += len(block) / HEARING_RATE
        return block
