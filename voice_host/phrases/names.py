"""The seated players' names as lists of the grammar, and which of them must be asked about."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from voice_host.phrases.language import phrase_file
from voice_host.phrases.name_forms import AS_LISTED, NameForms
from voice_host.phrases.parts import Value
from voice_host.phrases.templates import Lists
from voice_host.phrases.tokens import lower_case

UNSURE_SEAT = 0
"""The value of a name that sounds like another, or like a command."""
_MOST_WORDS, _SHORTEST_PART_LETTERS = 4, 3
_WORD = re.compile(r"[^\W\d_]+|[0-9]+")

_Forms = dict[str, set[str]]
"""Of one word, by case."""


class TakenWords(NamedTuple):
    commands: frozenset[str]
    """Each is one by itself."""
    asides: frozenset[str]
    in_seats: frozenset[str]


class _Call(NamedTuple):
    """One way to call a player: the whole name, or a word of it."""

    seat: int
    words: tuple[_Forms, ...]

    def templates(self, cases: Sequence[str]) -> Iterator[str]:
        """In «Королю Ночи» and «Дон Кихоту», one word is enough to show the case."""
        any_case = [_either(_in_cases(word, word)) for word in self.words]
        for place, word in enumerate(self.words):
            if forms := _in_cases(word, cases):
                yield " ".join([*any_case[:place], _either(forms), *any_case[place + 1 :]])


class SeatNames:
    def __init__(self, language: str, sound_of: Callable[[str], str], *, by_ear: bool) -> None:
        """By ear, names that differ in one sound are alike too: «Маша» and «Даша»."""
        self._language = language
        self._sound_of = sound_of
        self._by_ear = by_ear

    def added_to(self, lists: Lists, names: Sequence[str], taken: TakenWords) -> Lists:
        forms = NameForms(self._language)
        calls = [call for seat, name in enumerate(names, 1) for call in _calls(seat, name, forms)]
        calls = [call for call in calls if not _is_only_a_number(call, taken)]
        seats = list(self._seats(calls, set(map(self._sound_of, taken.commands))))
        calls = list(self._without(taken.asides, calls))
        extended = dict(lists)
        for name, (before, cases) in phrase_file(self._language, "names")["lists"].items():
            templates: dict[Value, list[str]] = defaultdict(list)
            for call, seat in zip(calls, seats, strict=True):
                templates[seat] += call.templates(cases)
            by_name = {seat: f"{before} {_either(it)}" for seat, it in templates.items() if it}
            extended |= {
                name: f"({{{name}_by_number}}|{{{name}_by_name}})",
                f"{name}_by_number": lists[name],
                f"{name}_by_name": by_name,
            }
        return extended

    def _without(self, asides: Iterable[str], calls: list[_Call]) -> Iterator[_Call]:
        """«Так, фол» must not be a foul for a player called «Док»."""
        compared = self._sound_of if self._by_ear else lower_case
        taken = set(map(compared, asides))
        for call in calls:
            if len(call.words) == 1:
                cases = call.words[0].items()
                free = {
                    case: {it for it in forms if compared(it) not in taken} for case, forms in cases
                }
                yield _Call(call.seat, (free,))
            else:
                yield call

    def _seats(self, calls: list[_Call], commands: set[str]) -> Iterator[int]:
        outlines = [[self._outlines(word) for word in call.words] for call in calls]
        for call, ours in zip(calls, outlines, strict=True):
            others = (
                it for other, it in zip(calls, outlines, strict=True) if other.seat != call.seat
            )
            is_alike = any(
                len(it) == len(ours) and all(map(set.__and__, ours, it)) for it in others
            )
            listed = (set(map(self._sound_of, word[AS_LISTED])) for word in call.words)
            yield UNSURE_SEAT if is_alike or all(commands & it for it in listed) else call.seat

    def _outlines(self, word: _Forms) -> set[str]:
        """Two words are alike if they share one."""
        sounds = set(map(self._sound_of, _in_cases(word, word)))
        if not self._by_ear:
            return sounds
        return {f"{each[:n]}?{each[n + 1 :]}" for each in sounds for n in range(len(each))}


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


def _is_only_a_number(call: _Call, taken: TakenWords) -> bool:
    """Whatever the list says, «игрок 3» is the third seat."""
    words = [word[AS_LISTED] for word in call.words]
    return len(words) > 1 and all(it & taken.in_seats or min(it).isdigit() for it in words)


def _in_cases(word: _Forms, cases: Iterable[str]) -> set[str]:
    return set().union(*(word[case] for case in cases))


def _either(options: Iterable[str]) -> str:
    return f"({'|'.join(sorted(options))})"
