"""Names that may be one player's: «Кэт» and «Кет», or «Вега» and «Вега (опоздаю)»."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from voice_host.club.names import LONGEST_NAME_LETTERS, name_key

MOST_LOOKALIKES = 3
"""To ask about, for one name: a thousand numbered guests all look alike."""
_COMPARED_LETTERS = 16
_MOST_SLIPS = 2
_SOUNDS_THE_SAME = str.maketrans("эйыъ", "еииь")
_LOOKS_THE_SAME = str.maketrans("abcehkmoptxy", "авсенкмортху")


class Lookalikes:
    """Names filed under what is left of them after a slip or two, so that no pairs are compared."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, str] = {}
        self._by_beginning: dict[str, list[str]] = defaultdict(list)
        self._by_remnant: dict[tuple[str, int], list[str]] = defaultdict(list)
        for name in names:
            self._by_key[name_key(name)] = name
            for beginning in _beginnings(name):
                self._by_beginning[beginning].append(name)
            for remnant in _remnants(name):
                self._by_remnant[remnant].append(name)

    def of(self, name: str) -> Iterator[str]:
        seen = {name_key(name)}
        for other in self._found(name):
            if name_key(other) not in seen:
                seen.add(name_key(other))
                yield other

    def _found(self, name: str) -> Iterator[str]:
        yield from filter(None, map(self._by_key.get, _beginnings(name)))
        yield from self._by_beginning.get(name_key(name), ())
        for letters, slips in _remnants(name):
            for others_slips in range(min(_slips_allowed(len(letters)) - slips, _MOST_SLIPS) + 1):
                yield from self._by_remnant.get((letters, others_slips), ())


def _slips_allowed(common_letters: int) -> int:
    """In both names together: four fifths of their letters must be common."""
    return common_letters // 2


def _beginnings(name: str) -> list[str]:
    key = name_key(name)[: LONGEST_NAME_LETTERS + 1]
    return [key[:n] for n, letter in enumerate(key) if n and not letter.isalnum()]


def _remnants(name: str) -> Iterator[tuple[str, int]]:
    """The name's outline with no, one or two letters left out, and how many were."""
    outline = _outline(name)
    for slips in range(_MOST_SLIPS + 1):
        if slips <= _slips_allowed(kept := len(outline) - slips):
            for letters in combinations(outline, kept):
                yield "".join(letters), slips


def _outline(name: str) -> str:
    letters = re.sub(r"[\W_]", "", name_key(name)) or name_key(name)
    letters = letters.translate(_SOUNDS_THE_SAME).translate(_LOOKS_THE_SAME)
    return re.sub(r"(\D)\1", r"\1", letters)[:_COMPARED_LETTERS]
