"""The seated players' names as lists of the grammar, and which of them must be asked about."""

import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from voice_host.phrases.language import phrase_file
from voice_host.phrases.name_forms import NameForms
from voice_host.phrases.parts import Value
from voice_host.phrases.templates import Lists
from voice_host.phrases.tokens import lower_case

UNSURE_SEAT = 0
"""The value of a name that sounds like another, or like a word of a command."""
_MOST_WORDS, _SHORTEST_PART_LETTERS = 4, 3
_WORD = re.compile(r"[^\W\d_]+|[0-9]+")


class _Call(NamedTuple):
    """One way to call a player: the whole name, or a word of it."""

    seat: int
    words: tuple[dict[str, set[str]], ...]

    def forms(self, place: int) -> set[str]:
        return set().union(*self.words[place].values())

    def template(self, cases: Sequence[str]) -> str:
        """In «Королю Ночи» and «Дон Кихоту», one word is enough to show the case."""
        any_case = [_either(self.forms(place)) for place in range(len(self.words))]
        in_case = (_either(set().union(*(word[case] for case in cases))) for word in self.words)
        return "|".join(
            " ".join([*any_case[:n], word, *any_case[n + 1 :]]) for n, word in enumerate(in_case)
        )


class SeatNames:
    def __init__(
        self, language: str, names: Sequence[str], sound_of: Callable[[str], str], *, by_ear: bool
    ) -> None:
        """By ear, names that differ in one sound are alike too: «Маша» and «Даша»."""
        self._language = language
        self._sound_of = sound_of
        self._by_ear = by_ear
        forms = NameForms(language)
        self._calls = [
            call for seat, name in enumerate(names, 1) for call in _calls(seat, name, forms)
        ]

    def added_to(self, lists: Lists, words: frozenset[str], asides: frozenset[str]) -> Lists:
        """`words` are all that the commands are made of. An aside is never a name."""
        calls = [call for call in self._calls if len(call.words) > 1 or not call.forms(0) & asides]
        seats = list(self._seats(calls, words))
        extended = dict(lists)
        for name, (before, cases) in phrase_file(self._language, "names")["lists"].items():
            templates: dict[Value, list[str]] = defaultdict(list)
            for call, seat in zip(calls, seats, strict=True):
                templates[seat].append(call.template(cases))
            extended |= {
                name: f"({{{name}_by_number}}|{{{name}_by_name}})",
                f"{name}_by_number": lists[name],
                f"{name}_by_name": {
                    seat: f"{before} ({'|'.join(each)})" for seat, each in templates.items()
                },
            }
        return extended

    def _seats(self, calls: list[_Call], words: frozenset[str]) -> Iterator[int]:
        commands = set(map(self._sound_of, words))
        sounds = [
            [set(map(self._sound_of, call.forms(place))) for place in range(len(call.words))]
            for call in calls
        ]
        for call, ours in zip(calls, sounds, strict=True):
            others = (s for other, s in zip(calls, sounds, strict=True) if other.seat != call.seat)
            is_command = all(commands & word for word in ours)
            is_unsure = is_command or any(self._are_alike(ours, theirs) for theirs in others)
            yield UNSURE_SEAT if is_unsure else call.seat

    def _are_alike(self, one: list[set[str]], other: list[set[str]]) -> bool:
        outline = _with_a_sound_changed if self._by_ear else set
        return len(one) == len(other) and all(
            outline(ours) & outline(theirs) for ours, theirs in zip(one, other, strict=True)
        )


def _calls(seat: int, name: str, forms: NameForms) -> Iterator[_Call]:
    words = _WORD.findall(re.sub(r"['\u2019]", "", lower_case(name)))[:_MOST_WORDS]
    if not any(map(str.isalpha, words)):
        return
    declined = tuple(map(forms.of, words))
    yield _Call(seat, declined)
    if len(words) > 1 and all(map(str.isalpha, words)):  # «За Агента 7» must not be a count.
        for word, cases in zip(words, declined, strict=True):
            if len(word) >= _SHORTEST_PART_LETTERS:
                yield _Call(seat, (cases,))


def _with_a_sound_changed(sounds: set[str]) -> set[str]:
    changed = ((f"{each[:n]}?{each[n + 1 :]}" for n in range(len(each))) for each in sounds)
    return set(itertools.chain(*changed))


def _either(words: set[str]) -> str:
    return f"({'|'.join(sorted(words))})"
