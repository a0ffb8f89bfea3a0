"""A game as lines of output: JSON for programs, or a dialogue for people."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from voice_host.messages.view import Audience
from voice_host.phrases.language import Texts


def spoken_form(texts: Texts, command: str, args: Mapping[str, Any]) -> str:
    values = [
        each for value in args.values() for each in (value if isinstance(value, list) else [value])
    ]
    words = [texts.all.get(f"argument.{value}", str(value)) for value in values]
    key = "count_for" if command == "count" and "seat" in args else command
    return " ".join([texts(f"say.{key}"), *words])


def clock_face(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def print_json(line: Mapping[str, Any]) -> None:
    print(json.dumps(line, ensure_ascii=False), flush=True)


class _Stream(Audience):
    def __init__(self, language: str) -> None:
        self._texts = Texts(language, "screen")

    def mark(self, outcome: str) -> None:
        self.notice("· " + self._texts(f"terminal.{outcome}"))

    def notice(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


class JsonLines(_Stream):
    def event(self, event: Mapping[str, Any]) -> None:
        print_json(event)


class Dialogue(_Stream):
    def event(self, event: Mapping[str, Any]) -> None:
        if event["event"] == "said":
            self.line(event["t"], "assistant", event["text"])
        elif event["event"] == "heard":
            self.line(
                event["t"],
                "terminal.heard",
                spoken_form(self._texts, event["command"], event["args"]),
            )

    def line(self, time: float, who: str, text: str) -> None:
        print(f"{clock_face(time):>6}  {self._texts(who) + ':':<11}{text}", flush=True)
