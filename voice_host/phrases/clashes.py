"""Find a phrase that two parts of the grammar share."""

from collections import deque

from voice_host.phrases.parts import Part, Rest, go_on, may_end, next_words
from voice_host.phrases.tokens import joined

_Rests = frozenset[Rest]


def shared_phrase(one: Part, other: Part) -> str | None:
    """One of the shortest, found by reading both parts at once. The search is exhaustive."""
    start: tuple[_Rests, _Rests] = frozenset([(one,)]), frozenset([(other,)])
    waiting = deque([(start, list[str]())])
    seen = {start}
    while waiting:
        (ours, theirs), said = waiting.popleft()
        if any(map(may_end, ours)) and any(map(may_end, theirs)):
            return joined(said)
        for word in sorted(_expected(ours) & _expected(theirs)):
            if (onward := (_after(ours, word), _after(theirs, word))) not in seen:
                seen.add(onward)
                waiting.append((onward, [*said, word]))
    return None


def _expected(rests: _Rests) -> frozenset[str]:
    return frozenset().union(*map(next_words, rests))


def _after(rests: _Rests, word: str) -> _Rests:
    return frozenset(left for rest in rests for left, _ in go_on(rest, word))
