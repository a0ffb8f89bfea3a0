"""One word of a player's name, in the language's own letters and in each grammatical case."""

import heapq
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator

from voice_host.phrases.language import phrase_file

AS_LISTED = "nomn"
_MOST_READINGS, _MOST_READINGS_TRIED = 24, 2000


class NameForms:
    def __init__(self, language: str) -> None:
        self._source = phrase_file(language, "names")
        self._letters = {re.compile(key): each for key, each in self._source["letters"].items()}
        self._dictionary = None
        if code := self._source["dictionary"]:
            from pymorphy3 import MorphAnalyzer  # Slow, and a game with no names needs none.

            self._dictionary = MorphAnalyzer(lang=code)

    def of(self, word: str) -> dict[str, set[str]]:
        """By case. A word that does not decline is the same in all."""
        forms: dict[str, set[str]] = defaultdict(set)
        for spelling in {word, *self._in_own_letters(word)}:
            forms[AS_LISTED].add(spelling)
            declined = [*self._by_dictionary(spelling), *self._by_ending(spelling)]
            for case, form in declined:
                forms[case].add(form)
            for case in set(self._source["cases"]).difference(dict(declined)):
                forms[case].add(spelling)
        return forms

    def _in_own_letters(self, word: str) -> list[str]:
        """Its likeliest readings."""
        choices, place = [], 0
        while place < len(word):
            found = next(filter(None, (each.match(word, place) for each in self._letters)), None)
            choices.append(self._letters[found.re] if found else [word[place]])
            place = found.end() if found else place + 1
        while math.prod(map(len, choices)) > _MOST_READINGS_TRIED:
            choices = [each[:-1] or each for each in choices]
        readings = heapq.nsmallest(
            _MOST_READINGS,
            itertools.product(*map(enumerate, choices)),
            key=lambda reading: sum(rank for rank, _ in reading),
        )
        return list(filter(None, ("".join(text for _, text in each) for each in readings)))

    def _by_dictionary(self, word: str) -> Iterator[tuple[str, str]]:
        for parse in self._dictionary.parse(word) if self._dictionary else ():
            if parse.tag.case == AS_LISTED:
                yield AS_LISTED, parse.word  # With its ё.
                for case in self._source["cases"]:
                    # A player is alive, even if called «Шторм» or «Тихий».
                    is_like_genitive = case == "accs" and parse.tag.gender == "masc"
                    is_like_genitive &= parse.tag.animacy != "anim"
                    if form := parse.inflect({"gent" if is_like_genitive else case}):
                        yield case, form.word

    def _by_ending(self, word: str) -> list[tuple[str, str]]:
        for pattern, endings in self._source["endings"].items():
            if found := re.search(pattern, word):
                stem = word[: found.start()]
                cases = zip(self._source["cases"], endings, strict=True)
                return [(case, stem + ending) for case, ending in cases]
        return []
