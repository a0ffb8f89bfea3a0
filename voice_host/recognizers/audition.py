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
from voice_host.audio.voiceprint import Voiceprint
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import Question
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import parser
from voice_host.recognizers.interface import Heard, Recognizer
from voice_host.recognizers.recordings import hear_blocks, in_blocks, recording

Failing = Literal["slow", "wrong", "gullible", "deaf"]

_LOUDNESS = 0.08
_TALK_BELOW_RATIO = 10 ** (-10 / 20)
_MARGIN_SAMPLES = HEARING_RATE
_TALK_PACES, _OTHER_VOICE_PACES = (1.0, 0.88), (1.3, 0.78)
_LONGEST_SECONDS, _FEWEST_ROUNDS = 50, 5
_LEAST_QUIET_SHARE, _LEAST_HARD_SHARE = 0.8, 0.5
_MOST_BUSY_SHARE = 0.7


@dataclass
class Audition:
    right_in_quiet: int = 0
    right_over_talk: int = 0
    commands: int = 0
    """How many were tried each way."""
    wrong: int = 0
    reactions: int = 0
    """To talk, to a word like the wake word, or to another voice."""
    talk_seconds: float = 0.0
    sound_seconds: float = 0.0
    busy_seconds: float = 0.0
    answers_and_slips: int = 0
    right_answers_and_slips: int = 0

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
            or self.right_over_talk < _LEAST_HARD_SHARE * self.commands
            or self.right_answers_and_slips < _LEAST_HARD_SHARE * self.answers_and_slips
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
    """A computer that cannot keep up is tried again in the lighter set-up that it would play in."""
    result = _Stage(recognizer, language, is_hurried=False).run(progress)
    if result.failing == "slow":
        return _Stage(recognizer, language, is_hurried=True).run(progress)
    return result


class _Stage:
    def __init__(self, recognizer: Recognizer, language: str, *, is_hurried: bool) -> None:
        self._recognizer = recognizer
        self._language = language
        self._is_hurried = is_hurried
        self._result = Audition()
        self._host = Voiceprint()

    def run(self, progress: Callable[[float], None]) -> Audition:
        """Each round holds some of everything, so a slow computer can stop early."""
        result, began, rounds = self._result, timing.now(), _rounds(self._language)
        used_before = self._recognizer.processor_seconds()
        for each in rounds:
            progress(result.commands / (len(rounds) + 1))
            result.commands += 1
            in_quiet = self._heard(each.in_quiet)
            result.right_in_quiet += self._is_right(in_quiet, each.meant)
            result.right_over_talk += self._is_right(self._heard(each.over_talk), each.meant)
            result.reactions += len(self._heard(each.talk))
            result.talk_seconds += len(each.talk) / HEARING_RATE
            for voice in filter(None, (heard.voice for heard in in_quiet)):
                self._host.learn(voice)
            # Other programs stretch the clock's time, and several threads the processor's.
            elapsed = timing.now() - began
            result.busy_seconds = min(elapsed, self._recognizer.processor_seconds() - used_before)
            is_late = elapsed * (1 + 1 / result.commands) > _LONGEST_SECONDS
            if is_late and (result.commands >= _FEWEST_ROUNDS or result.failing == "slow"):
                break
        if not result.failing:
            self._try_the_guards(rounds)
        return result

    def _try_the_guards(self, rounds: list[_Round]) -> None:
        result, texts = self._result, phrase_file(self._language, "hearing")["audition"]
        steps = phrase_file(self._language, "demo")["steps"]
        answers = {name: (steps[name]["say"], asked) for name, asked in texts["answers"].items()}
        slips = {name: (text, None) for name, text in texts["slips"].items()}
        for name, (text, question) in (answers | slips).items():
            heard = self._heard(_padded(self._language, name), question)
            result.answers_and_slips += 1
            result.right_answers_and_slips += self._is_right(
                heard, parser(self._language).parse(text)
            )
        for name in texts["sound_alikes"]:
            result.reactions += len(self._heard(_padded(self._language, name)))
        for each, pace in zip(rounds, _OTHER_VOICE_PACES, strict=False):
            heard = self._heard(resample(each.in_quiet, HEARING_RATE * pace, HEARING_RATE))
            voices = (it.voice for it in heard if it.command and it.voice)
            result.reactions += any(
                self._host.match(it, has_wake_word=True) == "host" for it in voices
            )

    def _heard(self, sound: Samples, question: Question | None = None) -> list[Heard]:
        self._result.sound_seconds += len(sound) / HEARING_RATE
        blocks = in_blocks(sound)
        return list(hear_blocks(self._recognizer, blocks, question, is_hurried=self._is_hurried))

    def _is_right(self, heard: list[Heard], meant: Saying | None) -> bool:
        commands = (command for each in heard for command in commands_in(each.command))
        acts = tuple(each for each in commands if each and not each.lacks_seat)
        self._result.wrong += any(each not in commands_in(meant) for each in acts)
        return acts == commands_in(meant)


def _sound(language: str, name: str) -> Samples:
    return levelled(read_sound(recording(language, name), HEARING_RATE), HEARING_RATE, _LOUDNESS)


def _padded(language: str, name: str) -> Samples:
    return np.pad(_sound(language, name), _MARGIN_SAMPLES)


def _rounds(language: str) -> list[_Round]:
    table = _sound(language, "table-talk")
    talk = np.concatenate([resample(table, HEARING_RATE * p, HEARING_RATE) for p in _TALK_PACES])
    steps = phrase_file(language, "demo")["steps"]
    names = phrase_file(language, "hearing")["audition"]["commands"]
    rounds = []
    for name, piece in zip(names, np.array_split(talk, len(names)), strict=True):
        command = _padded(language, name)
        under = _TALK_BELOW_RATIO * np.resize(piece, len(command))
        over_talk = np.asarray(command + under, np.float32)
        rounds.append(_Round(parser(language).parse(steps[name]["say"]), command, over_talk, piece))
    return rounds
