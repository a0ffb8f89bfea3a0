"""The full-screen terminal view. On the alternate screen, nothing reaches the scrollback."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rich.live import Live

from voice_host.messages.view import Audience, HostView
from voice_host.phrases.language import Texts
from voice_host.screen.layout import Picture, draw
from voice_host.screen.line_editor import LineEditor
from voice_host.screen.streams import spoken_form

_FRAME_SECONDS = 0.15
_SHOWN_FOR = {"mark": 3, "roles": 3, "notices": 25}
_QUIETEST_DECIBELS = -60
_METER_STEPS = 12


class Terminal(Audience):
    def __init__(self, live: Live, editor: LineEditor, language: str, wake_word: str) -> None:
        self._live = live
        self._editor = editor
        self._texts = Texts(language, "screen")
        self._picture = Picture(wake_word)
        self._state: HostView | None = None
        self._drawn: object = None
        self._now = self._state_time = self._drawn_at = 0.0
        self._expires: dict[str, float] = {}
        self.pairing_link: Callable[[], str | None] = lambda: None
        self.table_url = ""

    def event(self, event: Mapping[str, Any]) -> None:
        if event["event"] == "said":
            self._picture = replace(self._picture, said=event["text"])
        elif event["event"] == "heard":
            heard = spoken_form(self._texts, event["command"], event["args"])
            self._picture = replace(self._picture, heard=heard)
        elif event["event"] == "refused":
            self._picture = replace(self._picture, heard=f"✗ {event['reason']}")

    def show(self, state: HostView, *, public: bool) -> None:
        if public:
            self._state, self._state_time = state, self._now

    def mark(self, outcome: str) -> None:
        self._flash("mark", self._texts(f"terminal.{outcome}"))

    def notice(self, text: str) -> None:
        self._flash("notices", tuple(dict.fromkeys([*self._picture.notices, text]))[-2:])

    def show_roles(self, roles: Sequence[str] | None) -> None:
        self._flash("roles", tuple(roles)) if roles else self._flash(
            "mark", self._texts("terminal.no_roles")
        )

    def refresh(self, now: float, level: float | None, *, talking: bool) -> None:
        self._now = now
        if self._state is None:
            return
        for field in [field for field, time in self._expires.items() if now > time]:
            del self._expires[field]
            self._picture = replace(self._picture, **{field: getattr(Picture, field)})
        view = self._state.view
        left = view.seconds_left
        if left is not None:
            left = math.ceil(max(0, left - (now - self._state_time) * view.running) - 0.01)
        picture = replace(
            self._picture,
            seconds=left,
            talking=talking,
            typed=self._editor.visible(at_night=view.phase == "night"),
            pairing=self.pairing_link(),
            table_url=self.table_url,
        )
        frame = picture, self._state, self._live.console.size
        meter = None if level is None else _meter(level)
        if frame != self._drawn or (meter is not None and now - self._drawn_at > _FRAME_SECONDS):
            self._drawn, self._drawn_at = frame, now
            self._live.update(
                draw(self._state, replace(picture, meter=meter), self._texts), refresh=True
            )

    def _flash(self, field: str, value: Any) -> None:
        self._picture = replace(self._picture, **{field: value})
        self._expires[field] = self._now + _SHOWN_FOR[field]


def _meter(level: float) -> str:
    share = 1 - 20 * math.log10(max(level, 1e-6)) / _QUIETEST_DECIBELS
    lit = round(_METER_STEPS * min(1, max(0, share)))
    return "█" * lit + "░" * (_METER_STEPS - lit)
