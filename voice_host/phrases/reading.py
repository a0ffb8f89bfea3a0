"""Follow phrases a word at a time, working out each step only when it is first taken."""

from functools import lru_cache

from voice_host.messages.breath import Saying
from voice_host.phrases.lexicon import ASIDE, COMMAND
from voice_host.phrases.meanings import asides_in, sayings_from
from voice_host.phrases.parts import Part, Values, Way, go_on, may_end, next_words

Ways = frozenset[Way]
"""Every way in which the words so far may go on. Empty if they begin no phrase."""

_MOST_ASIDES = 5
_STEPS_KEPT = 400  # Each takes about 20 kB.


class Reader:
    def __init__(self, said_anywhere: frozenset[str]) -> None:
        self._said_anywhere = said_anywhere
        self.after = lru_cache(_STEPS_KEPT)(self._after)
        self.expected = lru_cache(_STEPS_KEPT)(self._expected)

    @staticmethod
    def start(*phrases: Part) -> Ways:
        return frozenset(((phrase,), ()) for phrase in phrases)

    @staticmethod
    def sayings(ways: Ways) -> set[Saying]:
        """What the words so far mean, if they are a whole phrase."""
        return sayings_from(values for rest, values in ways if may_end(rest))

    def _after(self, ways: Ways, word: str) -> Ways:
        onward = {
            (left, values + found) for rest, values in ways for left, found in go_on(rest, word)
        }
        if word in self._said_anywhere:
            onward |= {(rest, (*values, (ASIDE, 1))) for rest, values in ways if _has_room(values)}
        return frozenset(onward)

    def _expected(self, ways: Ways) -> frozenset[str]:
        has_room = any(_has_room(values) for _, values in ways)
        asides = self._said_anywhere if has_room else frozenset()
        return asides.union(*(next_words(rest) for rest in {rest for rest, _ in ways}))


def _has_room(values: Values) -> bool:
    """Whether an aside may come here. Those before a command are parts of its phrase."""
    return any(argument == COMMAND for argument, _ in values) and asides_in(values) < _MOST_ASIDES
