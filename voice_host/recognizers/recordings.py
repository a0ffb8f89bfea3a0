"""Run a recording through a recogniser, just as the microphone's sound would go."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.messages.commands import Question
from voice_host.recognizers.interface import Attention, Heard, Recognizer, Report

BLOCK_SAMPLES = 1024
_CLOSING_SECONDS = 2.5

FeedSound = Callable[[Samples, Attention], Report]


def recording(language: str, name: str) -> Path:
    """One of those that ship with the program."""
    return Path(__file__).parents[1] / "recordings" / language / f"{name}.ogg"


def hear_blocks(
    recognizer: Recognizer,
    sound: Iterable[Samples],
    question: Question | None = None,
    through: FeedSound | None = None,
    names: tuple[str, ...] = (),
    *,
    is_hurried: bool = False,
) -> Iterator[Heard]:
    """With a question, it is as if that had just been asked and stayed open.

    `through` is something that feeds the recogniser in its turn.
    """
    window = (0, float("inf")) if question else None
    attention = Attention(question, window, names=names, is_hurried=is_hurried)
    recognizer.reset()
    for block in then_silence(sound):
        yield from (through or recognizer.feed)(block, attention).heard


def then_silence(sound: Iterable[Samples]) -> Iterator[Samples]:
    """So that a command at the very end is seen to have ended."""
    return itertools.chain(sound, in_blocks(silence(_CLOSING_SECONDS, HEARING_RATE)))


def in_blocks(samples: Samples) -> Iterator[Samples]:
    starts = range(0, len(samples), BLOCK_SAMPLES)
    return (samples[start : start + BLOCK_SAMPLES] for start in starts)
