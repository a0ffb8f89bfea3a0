"""Which phrases can be heard at a given moment."""

import itertools
import re
from collections.abc import Iterator

from voice_host.messages.commands import ANSWERS, SECRET, Question
from voice_host.phrases.lexicon import Lexicon
from voice_host.phrases.templates import Pattern, Slot

TYPED_ONLY = SECRET | {"bonus", "pair"}


def spoken_commands(words: Lexicon, question: Question | None) -> Iterator[tuple[str, Pattern]]:
    """Everything that may follow the wake word, legal now or not.

    Hearing only what is legal would bend a slip of the tongue to its neighbour.
    """
    wants_seat = question is not None and "seat" in ANSWERS[question]
    left_out = TYPED_ONLY | {"count" if wants_seat else "seat"}
    for name, patterns in words.patterns.items():
        if name not in left_out:
            yield from ((name, pattern) for pattern in patterns)


def spoken_answers(words: Lexicon, question: Question) -> Iterator[tuple[str, Pattern]]:
    """What answers the question, and so needs no wake word."""
    for name in sorted(ANSWERS[question]):
        yield from ((name, pattern) for pattern in words.patterns[name])


def example_sentences(words: Lexicon) -> list[str]:
    """Few sentences that between them hold the pairs of words that commands are made of."""
    lists = {
        name: [text for text, _ in entries if not re.search(r"\d", text)]
        for name, entries in words.lists.items()
    }
    sentences: list[str] = []
    pairs: set[tuple[str, str]] = set()
    for name, patterns in words.patterns.items():
        for pattern in patterns if name not in TYPED_ONLY else ():
            choices = [
                lists[part.list_name] if isinstance(part, Slot) else [part] for part in pattern
            ]
            for n in range(max(map(len, choices)) if all(choices) else 0):
                said = "".join(
                    [each[(n + 7 * k) % len(each)] for k, each in enumerate(choices)]
                ).split()
                own = set(itertools.pairwise(["", *said, ""]))
                if not own <= pairs and not any(map(str.isdigit, said)):
                    pairs |= own
                    sentences.append(" ".join(said))
    return sentences
