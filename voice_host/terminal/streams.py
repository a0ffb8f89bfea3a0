"""A game as lines of output: JSON for programs, or a dialogue for people."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from voice_host.messages.events import Accepted, Event, Said
from voice_host.messages.view import Audience
from voice_host.phrases.language import Texts
from voice_host.phrases.sayings import spoken_form


def clock_face(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def print_json(line: Mapping[str, Any]) -> None:
    print(json.dumps(line, ensure_ascii=False), flush=True)


class _Stream(Audience):
    def __init__(self, language: str) -> None:
        self._texts = Texts(language, "screen", "wording", "terminal")

    def mark(self, outcome: str) -> None:
        """A line by itself must say what it is about."""
        key = outcome if outcome == "not_understood" else f"secret_{outcome}"
        self.notice("· " + self._texts(f"terminal.{key}"))

    def notice(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


class JsonLines(_Stream):
    def event(self, time: float, event: Event) -> None:
        print_json(event.as_json(time))


class Transcript(_Stream):
    def event(self, time: float, event: Event) -> None:
        match event:
            case Said(text):
                self.line(time, "assistant", text)
            case Accepted(command):
                self.line(time, "terminal.heard", spoken_form(self._texts, command))

    def line(self, time: float, who: str, text: str) -> None:
        print(f"{clock_face(time):>6}  {self._texts(who) + ':':<11}{text}", flush=True)
