"""Sentences that a part of the grammar stands for."""

import itertools
import random
from collections.abc import Iterable, Iterator
from functools import cache

from voice_host.phrases.parts import Chain, Choice, Meaning, Part, Word
from voice_host.phrases.tokens import joined

_SAMPLES_FOR_EACH_PART = 6
_SEATS = 10
_CHANCE_OF_AN_OPTIONAL_PART = 0.3


def every_sentence(part: Part) -> Iterator[str]:
    """All that can be spoken, which leaves out figures and marks. Only for small parts."""
    return map(" ".join, _all_ways(part))


def written_words(part: Part) -> set[str]:
    """With ё and apostrophes."""
    if isinstance(part, Word):
        return set(part.forms.values())
    return set().union(*map(written_words, part.inner))


def some_sentence(part: Part, chance: random.Random) -> str:
    """One at random, as it might be typed."""
    return joined(_Sampler(chance, spoken=False).words(part))


def covering_sentences(parts: Iterable[Part]) -> list[str]:
    """A few spoken sentences of each part, for each seat alike, and one for every other word."""
    sentences: list[list[str]] = []
    used: set[str] = set()
    for part in filter(_can_be_spoken, parts):
        for seed, turn in itertools.product(range(_SAMPLES_FOR_EACH_PART), range(_SEATS)):
            sampler = _Sampler(random.Random(seed), spoken=True, turn=turn)
            sentences.append(sampler.words(part))
            used |= sampler.used
        sampler = _Sampler(random.Random(0), spoken=True)
        for word in sorted(_spoken_words(part) - used):
            if word not in sampler.used:
                sentences.append(sampler.words(part, word))
        used |= sampler.used
    return [" ".join(words) for words in sentences]


class _Sampler:
    def __init__(self, chance: random.Random, *, spoken: bool, turn: int = 0) -> None:
        """With the same `chance`, each `turn` gives the same sentence about the next seat."""
        self._chance = chance
        self._spoken = spoken
        self._turn = turn
        self.used: set[str] = set()

    def words(self, part: Part, wanted: str | None = None) -> list[str]:
        if isinstance(part, Word):
            forms = [form for form in part.forms if form.isalpha() or not self._spoken]
            word = wanted or forms[self._below(len(forms))]
            self.used.add(word)
            return [part.forms[word]]
        if isinstance(part, Choice):
            return self.words(self._option(part, wanted), wanted)
        holder = wanted and next(each for each in part.inner if wanted in _spoken_words(each))
        return [
            word
            for each in part.inner
            for word in self.words(each, wanted if each is holder else None)
        ]

    def _option(self, choice: Choice, wanted: str | None) -> Part:
        options = _spoken_options(choice) if self._spoken else choice.options
        if wanted:
            options = tuple(option for option in options if wanted in _spoken_words(option))
        elif not options[-1].first and self._chance.random() > _CHANCE_OF_AN_OPTIONAL_PART:
            return options[-1]
        turn = self._turn if isinstance(options[0], Meaning) else 0
        return options[(self._below(len(options)) + turn) % len(options)]

    def _below(self, limit: int) -> int:
        return int(self._chance.random() * limit)


def _all_ways(part: Part) -> list[tuple[str, ...]]:
    if isinstance(part, Word):
        return [(written,) for form, written in part.forms.items() if form.isalpha()]
    if isinstance(part, Choice):
        return [way for option in part.options for way in _all_ways(option)]
    return [sum(ways, ()) for ways in itertools.product(*map(_all_ways, part.inner))]


@cache
def _spoken_options(choice: Choice) -> tuple[Part, ...]:
    return tuple(filter(_can_be_spoken, choice.options))


@cache
def _can_be_spoken(part: Part) -> bool:
    if isinstance(part, Word):
        return any(map(str.isalpha, part.forms))
    return (all if isinstance(part, Chain) else any)(map(_can_be_spoken, part.inner))


@cache
def _spoken_words(part: Part) -> frozenset[str]:
    if isinstance(part, Word):
        return frozenset(filter(str.isalpha, part.forms))
    return frozenset().union(*map(_spoken_words, part.inner if _can_be_spoken(part) else ()))
