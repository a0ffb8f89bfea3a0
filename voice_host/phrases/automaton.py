"""Match phrases a letter at a time, so that a recogniser can try its guesses on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from voice_host.messages.commands import Command
from voice_host.phrases.lexicon import COMMAND, Lexicon
from voice_host.phrases.parts import Chain, Meaning, Part
from voice_host.phrases.reading import Reader, Ways
from voice_host.phrases.tokens import MARKS, NEXT_DIGIT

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


Places = frozenset[_Place]
"""Everywhere in the phrases that the letters so far may have led."""


class Automaton:
    def __init__(self, words: Lexicon, spell: Spell) -> None:
        self._grammar = words.grammar
        self._spell = spell
        self._reader = Reader(self._grammar.said_anywhere)
        self._root = _Node()

    def start(self, patterns: Iterable[tuple[str, Pattern]]) -> Places:
        """The places before the first letter of any of these named patterns."""
        phrases = [Meaning(COMMAND, name, Chain(*map(self._part, each))) for name, each in patterns]
        vocabulary = self._grammar.said_anywhere.union(*(each.vocabulary for each in phrases))
        for word in vocabulary - self._root.begun - MARKS:
            self._learn(word)
        return frozenset([_Place(Reader.start(*phrases), self._root)])

    def step(self, places: Places, letter: str) -> Places:
        nodes = ((ways, node.letters.get(letter)) for ways, node in places)
        return frozenset(
            onward for ways, node in nodes if node for onward in self._onward(ways, node)
        )

    def commands(self, places: Places) -> set[Command]:
        """What the letters so far mean, if they are a whole phrase."""
        between_words = (ways for ways, node in places if node is self._root)
        return Reader.commands(frozenset().union(*between_words))

    def _onward(self, ways: Ways, node: _Node) -> Iterator[_Place]:
        expected = self._reader.expected(ways)
        if not expected.isdisjoint(node.begun):
            yield _Place(ways, node)
        for word in node.ended & expected:
            yield _Place(self._reader.after(ways, word), self._root)

    def _part(self, part: str | Part) -> Part:
        return self._grammar.templates.part(part) if isinstance(part, str) else part

    def _learn(self, word: str) -> None:
        for letters in filter(None, self._spell(word.removeprefix(NEXT_DIGIT))):
            node = self._root
            for letter in letters:
                node.begun.add(word)
                node = node.letters.setdefault(letter, _Node())
            node.ended.add(word)
