"""Match phrases a letter at a time, so that a recogniser can try its guesses on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from voice_host.messages.breath import Saying
from voice_host.phrases.lexicon import COMMAND, Lexicon
from voice_host.phrases.parts import Chain, Meaning, Part
from voice_host.phrases.reading import Reader, Ways
from voice_host.phrases.tokens import MARKS, NEXT_DIGIT
from voice_host.phrases.turns import Turns

Spell = Callable[[str], Iterable[str]]
"""Gives each string of letters that stands for a word."""
Pattern = tuple[str | Part, ...]
"""Parts of the grammar, and plain words such as the wake word."""


class _Node:
    """In the one tree of all words' spellings."""

    __slots__ = ("begun", "ended", "letters")

    def __init__(self) -> None:
        self.letters: dict[str, _Node] = {}
        self.ended: set[str] = set()
        self.begun: set[str] = set()
        """The words that go on from here."""


class _Place(NamedTuple):
    ways: Ways
    """As of the last whole word."""
    node: _Node
    turns: Turns | None


Places = frozenset[_Place]
"""Everywhere in the phrases that the letters so far may have led."""


class Automaton:
    def __init__(self, words: Lexicon, spell: Spell) -> None:
        self._grammar = words.grammar
        self._spell = spell
        self._reader = Reader(self._grammar.said_anywhere)
        self._root = _Node()

    def start(self, patterns: Iterable[tuple[str, Pattern]], turns: Turns | None = None) -> Places:
        """The places before the first letter of any of these named patterns."""
        phrases = [Meaning(COMMAND, name, Chain(*map(self._part, each))) for name, each in patterns]
        parts = [*phrases, *(turns.parts if turns else ())]
        vocabulary = self._grammar.said_anywhere.union(*(each.vocabulary for each in parts))
        for word in vocabulary - self._root.begun - MARKS:
            self._learn(word)
        ways = Reader.start(*phrases, *(turns.openings if turns else ()))
        return frozenset([_Place(ways, self._root, turns)])

    def step(self, places: Places, letter: str) -> Places:
        return frozenset(
            onward
            for place in places
            if letter in place.node.letters
            for onward in self._onward(place._replace(node=place.node.letters[letter]))
        )

    def at_a_gap(self, places: Places) -> Places:
        """Only between written words may a breath turn: «шестой» is not «шесть, ой»."""
        return frozenset(
            _Place(turns.added_to(ways) if turns and node is self._root else ways, node, turns)
            for ways, node, turns in places
        )

    def sayings(self, places: Places) -> set[Saying]:
        """What the letters so far mean, if they are a whole phrase."""
        between_words = (place.ways for place in places if place.node is self._root)
        return Reader.sayings(frozenset().union(*between_words))

    def _onward(self, place: _Place) -> Iterator[_Place]:
        expected = self._reader.expected(place.ways)
        if not expected.isdisjoint(place.node.begun):
            yield place
        for word in place.node.ended & expected:
            yield _Place(self._reader.after(place.ways, word), self._root, place.turns)

    def _part(self, part: str | Part) -> Part:
        return self._grammar.templates.part(part) if isinstance(part, str) else part

    def _learn(self, word: str) -> None:
        for letters in filter(None, self._spell(word.removeprefix(NEXT_DIGIT))):
            node = self._root
            for letter in letters:
                node.begun.add(word)
                node = node.letters.setdefault(letter, _Node())
            node.ended.add(word)
