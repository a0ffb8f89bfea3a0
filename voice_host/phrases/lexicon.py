"""A language's commands, with the host's own wordings, as parts that combine."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from voice_host.phrases.language import flattened, phrase_file
from voice_host.phrases.names import SeatNames, TakenWords
from voice_host.phrases.parts import Chain, Choice, Meaning, Part, may_end, maybe
from voice_host.phrases.templates import Lists, Templates
from voice_host.phrases.tokens import NEXT_DIGIT, lower_case

Wordings = tuple[tuple[str, str], ...]
"""A host's own: each a command's key, such as `foul` or `winner.red`, and a template."""

COMMAND, ASIDE, OWN = "command", "aside", "own"
"""Among a phrase's values: its command's key, and marks for asides and a host's wording."""

GRAMMARS_KEPT = 4
"""Each seating has its own."""
_MOST_OPENERS, _MOST_CLOSERS = 3, 2
_FIGURES: dict[str, Any] = {
    "figure": {digit: str(digit) for digit in range(10)},
    "more": {digit: f"{NEXT_DIGIT}{digit}" for digit in range(10)},
}


class Grammar:
    def __init__(self, words: "Lexicon") -> None:
        self.language, wordings = words.language, words.wordings
        source = phrase_file(self.language, "commands")
        files = [phrase_file(self.language, name) for name in ("seats", "commands", "breath")]
        rules = {name: rule for file in files for name, rule in file["rules"].items()}
        lists: Lists = _FIGURES | {name: it for file in files for name, it in file["lists"].items()}
        if any(words.names):
            taken = Lexicon(self.language, wordings).grammar.taken_words
            names = SeatNames(self.language, words.sound_of, by_ear=words.by_ear)
            lists = names.added_to(lists, words.names, taken)
        self.templates = Templates(rules, lists)
        self.commands: dict[str, Part] = {
            key: self.phrase(key, *built_in, own=[own for name, own in wordings if name == key])
            for key, built_in in flattened(source["commands"]).items()
        }
        asides = {place: self.templates.part(text) for place, text in source["asides"].items()}
        self.said_anywhere = asides["within"].first
        self.amount_words = self.templates.part("<points>").vocabulary
        self._openers = _at_most(_MOST_OPENERS, Meaning(ASIDE, 1, asides["before"]))
        self.closers = _at_most(_MOST_CLOSERS, Meaning(ASIDE, 1, asides["after"]))

    def phrase(self, key: str, *templates: str, own: Sequence[str] = ()) -> Part:
        hosts = (Meaning(OWN, 1, self.templates.part(each)) for each in own)
        return Meaning(COMMAND, key, Choice(*map(self.templates.part, templates), *hosts))

    def with_asides(self, part: Part) -> Part:
        return Chain(self._openers, part, self.closers)

    @cached_property
    def taken_words(self) -> TakenWords:
        commands, asides = Choice(*self.commands.values()), self.with_asides(Chain())
        in_seats = self.templates.part("{seat}").vocabulary
        return TakenWords(_single_words(commands), _single_words(asides), in_seats)


@dataclass(frozen=True)
class Lexicon:
    """Small enough to send to a child process. Its grammar is read on first use."""

    language: str
    wordings: Wordings = ()
    names: tuple[str, ...] = ()
    """Of the players, by seat."""
    by_ear: bool = False
    """The names are heard, not typed."""

    @property
    def grammar(self) -> Grammar:
        return _grammar(self)

    def seated(self, names: tuple[str, ...], *, by_ear: bool = False) -> "Lexicon":
        return replace(self, names=names, by_ear=by_ear and bool(names))

    def sound_of(self, text: str) -> str:
        """With one letter for all that sound alike, and no gaps."""
        return lower_case(text).translate(_alike(self.language))

    def rules_out_a_slip(self, text: str) -> bool:
        """As in "no foul", where the "no" mends nothing."""
        return bool(re.search(phrase_file(self.language, "breath")["no_slip"], text.lower()))

    @property
    def wake_word(self) -> str:
        return str(phrase_file(self.language, "commands")["wake_word"])

    @property
    def also_written(self) -> dict[str, list[str]]:
        return dict(phrase_file(self.language, "hearing")["also_written"])

    @property
    def hints(self) -> dict[str, str]:
        return dict(phrase_file(self.language, "hearing")["hints"])

    @property
    def retractions(self) -> list[str]:
        return list(phrase_file(self.language, "hearing")["retractions"])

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


_grammar = lru_cache(GRAMMARS_KEPT)(Grammar)


@cache
def _alike(language: str) -> dict[int, str]:
    source = phrase_file(language, "hearing")
    letters = {letter: group[0] for group in source["sound_alike"] for letter in group}
    return str.maketrans(letters | dict.fromkeys(source["silent"] + " '", ""))


def _single_words(part: Part) -> frozenset[str]:
    """Those that are all of it."""
    return frozenset(it for it in part.first if any(may_end(rest) for rest, _ in part.after(it)))


def _at_most(times: int, part: Part) -> Part:
    return maybe(Chain(part, _at_most(times - 1, part))) if times else Chain()
