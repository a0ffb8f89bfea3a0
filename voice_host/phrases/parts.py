"""The parts that phrases are made of. They are shared, and never multiplied out into sentences."""

from collections.abc import Iterator, Mapping
from functools import cached_property

Value = int | str
Values = tuple[tuple[str, Value], ...]
"""The arguments found in a phrase, in the order they were said."""
Rest = tuple["Part", ...]
"""What has still to be said."""
Way = tuple[Rest, Values]


class Part:
    optional = False
    first: frozenset[str] = frozenset()
    """The words that it can begin with."""

    def after(self, word: str) -> list[Way]:
        """Each way to go on, if it begins with this word."""
        raise NotImplementedError

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.first.union(*(part.vocabulary for part in self.inner))

    @property
    def inner(self) -> Rest:
        return ()


class Word(Part):
    """One word, in any of several forms."""

    def __init__(self, forms: Mapping[str, str]) -> None:
        self.forms = forms
        """As each is compared, and as it is written: with ё or an apostrophe."""
        self.first = frozenset(forms)

    def after(self, word: str) -> list[Way]:
        return [((), ())]


class Chain(Part):
    """Parts one after another."""

    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        self.optional = may_end(parts)
        self.first = next_words(parts)
        self._ways: dict[str, list[Way]] = {}

    def after(self, word: str) -> list[Way]:
        if word not in self._ways:
            self._ways[word] = list(go_on(self.parts, word))
        return self._ways[word]

    @property
    def inner(self) -> Rest:
        return self.parts


class Choice(Part):
    def __init__(self, *options: Part) -> None:
        self.options = options
        self.optional = any(option.optional for option in options)
        self.first = frozenset().union(*(option.first for option in options))
        self._ways: dict[str, list[Way]] = {}

    def after(self, word: str) -> list[Way]:
        if word not in self._ways:
            fitting = (option for option in self.options if word in option.first)
            self._ways[word] = list({way for option in fitting for way in option.after(word)})
        return self._ways[word]

    @property
    def inner(self) -> Rest:
        return self.options


class Meaning(Part):
    """A part that gives an argument its value."""

    def __init__(self, argument: str, value: Value, part: Part) -> None:
        self.argument, self.value, self.part = argument, value, part
        self.first = part.first

    def after(self, word: str) -> list[Way]:
        found = (self.argument, self.value)
        return [(rest, (found, *values)) for rest, values in self.part.after(word)]

    @property
    def inner(self) -> Rest:
        return (self.part,)


def maybe(part: Part) -> Part:
    return Choice(part, Chain())


def may_end(rest: Rest) -> bool:
    return all(part.optional for part in rest)


def next_words(rest: Rest) -> frozenset[str]:
    words: frozenset[str] = frozenset()
    for part in rest:
        words = words | part.first if words else part.first
        if not part.optional:
            break
    return words


def go_on(rest: Rest, word: str) -> Iterator[Way]:
    for place, part in enumerate(rest, 1):
        if word in part.first:
            for left, values in part.after(word):
                yield left + rest[place:], values
        if not part.optional:
            break
