"""Text to command, strictly: the whole text must be one phrase."""

import re
from functools import cache, lru_cache

from voice_host.messages.commands import Command
from voice_host.phrases.automaton import Automaton
from voice_host.phrases.lexicon import lexicon, plain
from voice_host.phrases.templates import Pattern

_LONGEST_COMMAND = 200


class Parser:
    def __init__(self, language: str) -> None:
        words = lexicon(language)
        self._wake_word = plain(words.wake_word)
        self._automaton = Automaton(words.lists, lambda text: [plain(text)])
        self._start = self._automaton.start(
            (name, _trimmed(pattern)) for name, ways in words.patterns.items() for pattern in ways
        )
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def _parse(self, text: str) -> Command | None:
        """The command in `text`, or None. A bare number is a `count`, a bare ordinal a `seat`."""
        if len(text) > _LONGEST_COMMAND:
            return None
        places = self._start
        for letter in " ".join(plain(text).split()).removeprefix(f"{self._wake_word} "):
            places = self._automaton.step(places, letter)
        found = self._automaton.commands(places)
        if len(found) > 1:
            found = {command for command in found if command.name != "seat"}
        return found.pop() if len(found) == 1 else None


@cache
def parser(language: str) -> Parser:
    return Parser(language)


def _trimmed(pattern: Pattern) -> Pattern:
    """Without the spaces that skipped optional words leave behind."""
    parts = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in pattern]
    if isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return tuple(parts)
