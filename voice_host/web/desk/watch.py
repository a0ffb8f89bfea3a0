"""What the desk shows beside the controls. The loop only notes it."""

import itertools
from collections.abc import Container
from typing import Literal

from voice_host import timing
from voice_host.audio.meter import METER_STEPS, steps_lit
from voice_host.messages.events import Accepted, Event, Refused
from voice_host.messages.view import Audience, HostView, Meter
from voice_host.phrases.sayings import sayings, spoken_form
from voice_host.web.desk.wording import about_silence, command_words

_MARK_SECONDS = 3
_NOTICES_KEPT = 6
_METER_FRAME_SECONDS = 0.15


def level_shown(level: float | None) -> float | None:
    """In steps, so that a quiet room sends the page nothing."""
    return None if level is None else steps_lit(level) / METER_STEPS


class Watch(Audience):
    def __init__(self) -> None:
        self.state: HostView | None = None
        self.notices: dict[int, str] = {}
        self.question = ""
        """It awaits a typed answer, and any other command drops it."""
        self.pairings = 0
        self._numbers = itertools.count()
        self._meter, self._meter_time = Meter(None), 0.0
        self._last: Accepted | Refused | None = None
        self._mark, self._mark_ends = "", 0.0

    @property
    def phase(self) -> str | None:
        return self.state.view.phase if self.state else None

    def event(self, time: float, event: Event) -> None:
        if isinstance(event, Accepted | Refused):
            self._last, self._mark, self.question = event, "", ""

    def show(self, state: HostView, *, public: bool) -> None:
        if public:
            self.state = state

    def mark(self, outcome: Literal["taken", "not_taken", "not_understood"]) -> None:
        self._mark, self._mark_ends = outcome, timing.now() + _MARK_SECONDS

    def notice(self, text: str) -> None:
        others = [each for each in self.notices.items() if each[1] != text]
        self.notices = dict([*others, (next(self._numbers), text)][-_NOTICES_KEPT:])

    def ask(self, text: str) -> None:
        self.question = text

    def pair_again(self) -> None:
        self.pairings += 1

    def dismiss(self, numbers: Container[int]) -> None:
        self.notices = {each: text for each, text in self.notices.items() if each not in numbers}

    def refresh(self, now: float, meter: Meter) -> None:
        if meter.woken and self._meter.woken:
            return  # The level stands still: drawing it would take the cores from recognition.
        if now - self._meter_time >= _METER_FRAME_SECONDS:
            self._meter, self._meter_time = meter, now
            if meter.level and self.notices:
                self.dismiss([n for n, text in self.notices.items() if text in about_silence()])

    def hearing(self, language: str) -> dict[str, object]:
        last, texts = self._last, command_words(language)
        return {
            "level": level_shown(self._meter.level),
            "awaits_command": self._meter.button_down or self._meter.woken,
            "heard": spoken_form(texts, last.command) if isinstance(last, Accepted) else "",
            "refused": last.reason if isinstance(last, Refused) else "",
            "sayings": sayings(self.state, texts) if self.state else [],
            "mark": self._mark if timing.now() < self._mark_ends else "",
        }
