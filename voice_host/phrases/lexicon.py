"""A language's commands, with the host's own wordings, as parts that combine."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from voice_host.phrases.language import flattened, phrase_file
from voice_host.phrases.parts import Chain, Choice, Meaning, Part, maybe
from voice_host.phrases.templates import Templates
from voice_host.phrases.tokens import NEXT_DIGIT, lower_case

Wordings = tuple[tuple[str, str], ...]
"""A host's own: each a command's key, such as `foul` or `winner.red`, and a template."""

COMMAND, ASIDE = "command", "aside"
"""Among a phrase's values: its command's key, and a mark for each aside in it."""

_MOST_OPENERS, _MOST_CLOSERS = 3, 2


class Grammar:
    def __init__(self, language: str, wordings: Wordings) -> None:
        source, seats = phrase_file(language, "commands"), phrase_file(language, "seats")
        figures: dict[str, Any] = {
            "figure": {digit: str(digit) for digit in range(10)},
            "more": {digit: f"{NEXT_DIGIT}{digit}" for digit in range(10)},
        }
        self.templates = Templates(
            seats["rules"] | source["rules"], figures | seats["lists"] | source["lists"]
        )
        self.commands: dict[str, Part] = {
            key: self.phrase(key, *built_in, *(own for name, own in wordings if name == key))
            for key, built_in in flattened(source["commands"]).items()
        }
        asides = {place: self.templates.part(text) for place, text in source["asides"].items()}
        self.said_anywhere = asides["within"].first
        self.amount_words = self.templates.part("<points>").vocabulary
        self._openers = _at_most(_MOST_OPENERS, Meaning(ASIDE, 1, asides["before"]))
        self._closers = _at_most(_MOST_CLOSERS, Meaning(ASIDE, 1, asides["after"]))

    def phrase(self, key: str, *templates: str) -> Part:
        return Meaning(COMMAND, key, Choice(*map(self.templates.part, templates)))

    def with_asides(self, part: Part) -> Part:
        return Chain(self._openers, part, self._closers)


@dataclass(frozen=True)
class Lexicon:
    """Small enough to send to a child process. Its grammar is read on first use."""

    language: str
    wordings: Wordings = ()

    @property
    def grammar(self) -> Grammar:
        return _grammar(self.language, self.wordings)

    @property
    def wake_word(self) -> str:
        return str(phrase_file(self.language, "commands")["wake_word"])

    @property
    def sound_alike(self) -> list[str]:
        return list(phrase_file(self.language, "hearing")["sound_alike"])

    @property
    def silent(self) -> str:
        return str(phrase_file(self.language, "hearing")["silent"])

    @property
    def also_written(self) -> dict[str, list[str]]:
        return dict(phrase_file(self.language, "hearing")["also_written"])

    @property
    def hints(self) -> dict[str, str]:
        return dict(phrase_file(self.language, "hearing")["hints"])

    @property
    def decoys(self) -> list[str]:
        return list(phrase_file(self.language, "hearing")["decoys"])


def lexicon(language: str, wordings: Wordings = ()) -> Lexicon:
    return Lexicon(language, wordings)


def command_name(key: str) -> str:
    return key.partition(".")[0]


def plain(text: str) -> str:
    """Only the letters and digits, with no difference of case or ё."""
    return re.sub(r"[\W_]+", " ", lower_case(text))


_grammar = cache(Grammar)


def _at_most(times: int, part: Part) -> Part:
    return maybe(Chain(part, _at_most(times - 1, part))) if times else Chain()
