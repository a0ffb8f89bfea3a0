"""The full-screen terminal view. The loop only notes what is to be shown."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from rich.console import Console

from voice_host.audio.meter import METER_STEPS, steps_lit
from voice_host.messages.events import Accepted, Event, Refused, Said
from voice_host.messages.view import Audience, HostView, Meter
from voice_host.phrases.language import Texts
from voice_host.phrases.sayings import spoken_form
from voice_host.runtime.line_editor import LineEditor
from voice_host.terminal.layout import Picture, draw
from voice_host.terminal.painter import painting

_METER_FRAME_SECONDS = 0.15
_SECONDS_SHOWN = {"mark": 3, "roles": 3, "notices": 25}
_NOTICES_SHOWN = 2


class Terminal(Audience):
    def __init__(self, editor: LineEditor, language: str, wake_word: str) -> None:
        self._editor = editor
        self._texts = Texts(language, "screen", "wording", "terminal")
        self._picture = Picture(wake_word)
        self._state: HostView | None = None
        self._frame: tuple[HostView, Picture] | None = None
        self._now = self._state_time = 0.0
        self._meter_time = -math.inf
        self._expires: dict[str, float] = {}
        self.pairing_link: Callable[[], str | None] = lambda: None
        self.table_url = ""

    def shown_on(self, console: Console) -> AbstractContextManager[None]:
        return painting(console, lambda: self._frame, lambda frame: draw(*frame, self._texts))

    def event(self, time: float, event: Event) -> None:
        match event:
            case Said(text):
                self._picture = replace(self._picture, said=text)
            case Accepted(command):
                self._picture = replace(self._picture, heard=spoken_form(self._texts, command))
            case Refused(reason):
                self._picture = replace(self._picture, heard=f"✗ {reason}")

    def show(self, state: HostView, *, public: bool) -> None:
        if public:
            self._state, self._state_time = state, self._now

    def mark(self, outcome: str) -> None:
        self._flash("mark", self._texts(f"terminal.{outcome}"))

    def notice(self, text: str) -> None:
        notices = tuple(dict.fromkeys([*self._picture.notices, text]))
        self._flash("notices", notices[-_NOTICES_SHOWN:])

    def show_roles(self, roles: Sequence[str] | None) -> None:
        if roles:
            self._flash("roles", tuple(roles))
        else:
            self._flash("mark", self._texts("terminal.no_roles"))

    def refresh(self, now: float, meter: Meter) -> None:
        self._now = now
        if self._state is None:
            return
        for field in [field for field, time in list(self._expires.items()) if now > time]:
            del self._expires[field]
            self._picture = replace(self._picture, **{field: getattr(Picture, field)})
        if now - self._meter_time > _METER_FRAME_SECONDS:
            self._meter_time = now
            self._picture = replace(self._picture, meter=_bar(meter.level))
        view = self._state.view
        left = view.seconds_left
        if left is not None:
            left = math.ceil(max(0, left - (now - self._state_time) * view.running) - 0.01)
        picture = replace(
            self._picture,
            seconds=left,
            awaits_command=meter.button_down or meter.woken,
            typed=self._editor.visible(at_night=view.phase == "night"),
            pairing=self.pairing_link(),
            table_url=self.table_url,
        )
        self._frame = self._state, picture

    def _flash(self, field: str, value: Any) -> None:
        self._picture = replace(self._picture, **{field: value})
        self._expires[field] = self._now + _SECONDS_SHOWN[field]


def _bar(level: float | None) -> str | None:
    if level is None:
        return None
    lit = steps_lit(level)
    return "█" * lit + "░" * (METER_STEPS - lit)
