"""Run a recording through a recogniser, just as the microphone's sound would go."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks
from voice_host.messages.commands import Question
from voice_host.recognizers.protocol import Attention, Heard, Recognizer

BLOCK = 1024
_CLOSING_SECONDS = 2.5


def hear_file(
    recognizer: Recognizer, path: Path, question: Question | None = None
) -> Iterator[Heard]:
    return hear_blocks(recognizer, blocks(path, HEARING_RATE, BLOCK), question)


def hear_blocks(
    recognizer: Recognizer, sound: Iterable[Samples], question: Question | None = None
) -> Iterator[Heard]:
    """With a question, it is as if that had just been asked and stayed open."""
    attention = Attention(question, (0, float("inf")) if question else None)
    recognizer.reset()
    for block in then_silence(sound):
        yield from recognizer.feed(block, attention)


def then_silence(sound: Iterable[Samples]) -> Iterator[Samples]:
    """So that a command at the very end is seen to have ended."""
    return itertools.chain(sound, in_blocks(silence(_CLOSING_SECONDS, HEARING_RATE)))


def in_blocks(samples: Samples) -> Iterator[Samples]:
    return (samples[start : start + BLOCK] for start in range(0, len(samples), BLOCK))
