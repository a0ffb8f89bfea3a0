"""Match phrases a letter at a time, so that a recogniser can ask what may come next."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from voice_host.messages.commands import Command
from voice_host.phrases.lexicon import Value, Values, command_from
from voice_host.phrases.templates import Pattern, Slot

Spell = Callable[[str], Iterable[str]]
"""Gives each string of letters that stands for a piece of a phrase."""


class _Node:
    __slots__ = ("ends", "letters", "slots")

    def __init__(self) -> None:
        self.letters: dict[str, _Node] = {}
        self.slots: dict[Slot, _Node] = {}
        self.ends: list[Value] = []
        """Command names in the tree of patterns; values in the tree of a list."""

    def grown(self, letters: str) -> "_Node":
        node = self
        for letter in letters:
            node = node.letters.get(letter) or node.letters.setdefault(letter, _Node())
        return node


class _Place(NamedTuple):
    node: _Node
    values: Values
    inside: tuple[str, _Node] | None = None
    """While in a list: the argument being read, and where its pattern goes on."""


Places = frozenset[_Place]
"""Everywhere in the phrases that the letters so far may have led."""


class Automaton:
    def __init__(self, lists: Mapping[str, list[tuple[str, Value]]], spell: Spell) -> None:
        self._entries = lists
        self._spell = spell
        self._trees: dict[str, _Node] = {}

    def start(self, patterns: Iterable[tuple[str, Pattern]]) -> Places:
        """The places before the first letter of any of these named patterns."""
        root = _Node()
        for name, pattern in patterns:
            nodes = [root]
            for part in pattern:
                if isinstance(part, Slot):
                    nodes = [node.slots.setdefault(part, _Node()) for node in nodes]
                else:
                    nodes = [node.grown(text) for node in nodes for text in self._spell(part)]
            for node in nodes:
                node.ends.append(name)
        return frozenset(self._onward(_Place(root, ())))

    def step(self, places: Places, letter: str) -> Places:
        return frozenset(
            onward
            for node, values, inside in places
            if letter in node.letters
            for onward in self._onward(_Place(node.letters[letter], values, inside))
        )

    @staticmethod
    def next_letters(places: Places) -> set[str]:
        return {letter for place in places for letter in place.node.letters}

    @staticmethod
    def commands(places: Places) -> set[Command]:
        """What the letters so far mean, if they are a whole phrase."""
        return {
            command_from(str(name), place.values)
            for place in places
            if not place.inside
            for name in place.node.ends
        }

    def _onward(self, place: _Place) -> Iterable[_Place]:
        yield place
        if place.inside:
            argument, after = place.inside
            for value in place.node.ends:
                yield from self._onward(_Place(after, (*place.values, (argument, value))))
        for slot, after in place.node.slots.items():
            yield _Place(self._tree(slot.list_name), place.values, (slot.argument, after))

    def _tree(self, name: str) -> _Node:
        if name not in self._trees:
            root = self._trees[name] = _Node()
            for wording, value in self._entries[name]:
                for letters in self._spell(wording):
                    if value not in (ends := root.grown(letters).ends):
                        ends.append(value)
        return self._trees[name]
