"""A trial through the product's own listening path, timed as if it were live."""

import time
from typing import NamedTuple

import numpy as np

from scripts.benchmarks.hearing.trials import Trial
from voice_host.audio.samples import HEARING_RATE
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import Command
from voice_host.recognizers.interface import Attention, Recognizer
from voice_host.recognizers.recordings import BLOCK_SAMPLES


class Result(NamedTuple):
    commands: list[Command | None]
    delay: float
    """From the end of speech to the last command."""


def streamed(recognizer: Recognizer, trial: Trial) -> Result:
    """While the recogniser works, sound piles up and comes as one piece, as from a microphone."""
    window = (0, float("inf")) if trial.question else None
    attention = Attention(trial.question, window, names=trial.names)
    sound = np.pad(trial.sound, (0, 2 * HEARING_RATE))
    recognizer.feed(sound[:1], attention)  # The names are learnt before the clock starts.
    recognizer.reset()
    commands: list[Command | None] = []
    fed, now, accepted = 0, 0.0, 0.0
    while fed < len(sound):
        arrived = max(fed + BLOCK_SAMPLES // 2, round(now * HEARING_RATE))
        began = time.perf_counter()
        heard = recognizer.feed(sound[fed:arrived], attention).heard
        fed, now = arrived, arrived / HEARING_RATE + time.perf_counter() - began
        if heard:
            commands += [command for each in heard for command in commands_in(each.command)]
            accepted = now
    return Result(commands, accepted - trial.speech_ends)
