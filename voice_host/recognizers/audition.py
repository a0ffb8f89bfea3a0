"""Trying a recogniser on this computer before it is trusted with a game.

The recordings are synthetic and ship with the program, so an audition finds a model that is deaf,
gullible or too slow. How well it hears this host, only their practice can tell.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from voice_host import timing
from voice_host.audio.samples import HEARING_RATE, Samples, levelled, resample
from voice_host.audio.sound_files import read_sound
from voice_host.messages.breath import Saying
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import parser
from voice_host.recognizers.interface import Recognizer
from voice_host.recognizers.recordings import hear_blocks, in_blocks, recording

Failing = Literal["slow", "wrong", "gullible", "deaf"]

_LOUDNESS = 0.08
_TALK_BELOW_RATIO = 10 ** (-10 / 20)
_MARGIN_SAMPLES = HEARING_RATE
_TALK_PACES = (1.0, 0.88)
_LONGEST_SECONDS, _FEWEST_ROUNDS = 50, 5
_LEAST_QUIET_SHARE, _LEAST_OVER_TALK_SHARE = 0.8, 0.5
_MOST_BUSY_SHARE = 0.7


@dataclass
class Audition:
    right_in_quiet: int = 0
    right_over_talk: int = 0
    commands: int = 0
    """How many were tried each way."""
    wrong: int = 0
    reactions: int = 0
    talk_seconds: float = 0.0
    sound_seconds: float = 0.0
    busy_seconds: float = 0.0

    @property
    def busy_share(self) -> float:
        return self.busy_seconds / max(self.sound_seconds, 1)

    @property
    def failing(self) -> Failing | None:
        if self.busy_share > _MOST_BUSY_SHARE:
            return "slow"
        if self.wrong:
            return "wrong"
        if self.reactions:
            return "gullible"
        is_deaf = (
            self.right_in_quiet < _LEAST_QUIET_SHARE * self.commands
            or self.right_over_talk < _LEAST_OVER_TALK_SHARE * self.commands
        )
        return "deaf" if is_deaf else None

    @property
    def merit(self) -> float:
        """A wrong command costs more than a missed one."""
        right = self.right_in_quiet + self.right_over_talk
        return (right - 2 * self.wrong - self.reactions) / max(2 * self.commands, 1)


class _Round(NamedTuple):
    meant: Saying | None
    in_quiet: Samples
    over_talk: Samples
    talk: Samples


def audition(recognizer: Recognizer, language: str, progress: Callable[[float], None]) -> Audition:
    """Each round holds some of everything, so a slow computer can stop early."""
    result, began, rounds = Audition(), timing.now(), _rounds(language)
    used_before = recognizer.processor_seconds()

    def heard(sound: Samples) -> list[Saying | None]:
        result.sound_seconds += len(sound) / HEARING_RATE
        return [each.command for each in hear_blocks(recognizer, in_blocks(sound))]

    def is_right(sound: Samples, meant: Saying | None) -> bool:
        acts = [each for each in heard(sound) if each and not each.lacks_seat]
        result.wrong += any(each != meant for each in acts)
        return acts == [meant]

    for each in rounds:
        progress(result.commands / len(rounds))
        result.commands += 1
        result.right_in_quiet += is_right(each.in_quiet, each.meant)
        result.right_over_talk += is_right(each.over_talk, each.meant)
        result.reactions += len(heard(each.talk))
        result.talk_seconds += len(each.talk) / HEARING_RATE
        # Other programs stretch the clock's time, and several threads the processor's.
        elapsed = timing.now() - began
        result.busy_seconds = min(elapsed, recognizer.processor_seconds() - used_before)
        is_late = elapsed * (1 + 1 / result.commands) > _LONGEST_SECONDS
        if is_late and (result.commands >= _FEWEST_ROUNDS or result.failing == "slow"):
            break
    return result


def _rounds(language: str) -> list[_Round]:
    def sound(name: str) -> Samples:
        samples = read_sound(recording(language, name), HEARING_RATE)
        return levelled(samples, HEARING_RATE, _LOUDNESS)

    table = sound("table-talk")
    talk = np.concatenate([resample(table, HEARING_RATE * p, HEARING_RATE) for p in _TALK_PACES])
    steps = phrase_file(language, "demo")["steps"]
    names = phrase_file(language, "hearing")["audition"]["commands"]
    rounds = []
    for name, piece in zip(names, np.array_split(talk, len(names)), strict=True):
        command = np.pad(sound(name), _MARGIN_SAMPLES)
        under = _TALK_BELOW_RATIO * np.resize(piece, len(command))
        over_talk = np.asarray(command + under, np.float32)
        rounds.append(_Round(parser(language).parse(steps[name]["say"]), command, over_talk, piece))
    return rounds
