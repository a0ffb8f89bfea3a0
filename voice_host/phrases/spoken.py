"""Which phrases can be heard at a given moment."""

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
    """Enough sentences to hold every wording of every slot, in each place where it can stand."""
    sentences: dict[str, None] = {}
    for name, patterns in words.patterns.items():
        for pattern in patterns if name not in TYPED_ONLY else ():
            choices = [
                [text for text, _ in words.lists[part.list_name] if not re.search(r"\d", text)]
                if isinstance(part, Slot)
                else [part]
                for part in pattern
            ]
            for n in range(max(map(len, choices)) if all(choices) else 0):
                text = "".join(each[(n + 7 * k) % len(each)] for k, each in enumerate(choices))
                sentences[" ".join(text.split())] = None
    return [text for text in sentences if not re.search(r"\d", text)]
