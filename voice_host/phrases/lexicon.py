"""A language's commands, expanded from its templates into plain patterns and lists."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from voice_host.messages.commands import Command
from voice_host.phrases.language import phrase_file
from voice_host.phrases.templates import Pattern, expand, wordings

Value = int | str
Values = tuple[tuple[str, Value], ...]
"""The arguments found in a phrase, in the order they were said."""


@dataclass(frozen=True)
class Lexicon:
    wake_word: str
    patterns: dict[str, list[Pattern]]
    lists: dict[str, list[tuple[str, Value]]]
    sound_alike: list[str]
    silent: str
    also_written: dict[str, list[str]]
    hints: dict[str, str]
    decoys: list[str]


@cache
def lexicon(language: str) -> Lexicon:
    source = phrase_file(language, "commands")
    rules = source["rules"]

    def entries(name: str) -> list[tuple[str, Value]]:
        found: list[tuple[str, Value]] = []
        for key, wording in source["lists"][name].items():
            if key != "with":
                found += [(text, key) for text in wordings(wording, rules)]
                continue
            for other, template in wording.items():
                frames = wordings(template, rules)
                found += [(f.replace("*", t), value) for t, value in entries(other) for f in frames]
        return found

    digits: list[tuple[str, Value]] = [(digit, digit) for digit in "0123456789"]
    return Lexicon(
        wake_word=source["wake_word"],
        patterns={
            name: [way for template in templates for way in expand(template, rules)]
            for name, templates in source["commands"].items()
        },
        lists={name: entries(name) for name in source["lists"]} | {"digit": digits},
        sound_alike=source["sound_alike"],
        silent=source["silent"],
        also_written=source["also_written"],
        hints=source["hints"],
        decoys=source["decoys"],
    )


def plain(text: str) -> str:
    """Drop what makes no difference to a command: case, ё, punctuation. A minus sign stays."""
    text = unicodedata.normalize("NFC", text).lower().replace("ё", "е")
    text = re.sub(r"(?<=\d\s)\s*[-\u2013\u2212](?=\d)", " \u2212 ", text)
    return re.sub(r"[^\w\u2212]+|_", " ", text)


def name_key(name: str) -> str:
    """What is left of a player's name when two spellings of it are compared."""
    return name.casefold().replace("ё", "е")


def command_from(name: str, values: Values) -> Command:
    def every(argument: str) -> list[Value]:
        return [value for key, value in values if key == argument]

    def number(argument: str) -> int | None:
        return next(map(int, every(argument)), None)

    def word(argument: str) -> str | None:
        return next(map(str, every(argument)), None)

    def digits(argument: str) -> str:
        return "".join(map(str, every(argument))) or "0"

    if name == "deck":
        return Command(name, number=int(digits("digit")) + sum(map(int, every("number"))))
    if name == "bonus":
        points = (number("minus") or 1) * float(f"{digits('digit')}.{digits('fraction')}")
        return Command(name, seat=number("seat"), points=points)
    seats = [*every("don"), *every("mafia"), *every("sheriff"), *every("seats")]
    return Command(
        name,
        seat=number("seat"),
        count=number("count"),
        seats=tuple(map(int, seats)) or None,
        team=word("team"),
        about=word("about"),
        pace=word("pace"),
    )
