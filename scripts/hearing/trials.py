"""Trials for the hearing benchmark: speech, put into simulated rooms."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from scripts.synthetic import LEVEL, speak
from voice_host.audio.samples import HEARING_RATE, Samples, levelled, loudness, resample, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.messages.commands import Command, Question
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.parser import parser

MARGIN = 1.5
_PACES = (0.9, 1.1, 1.0, 1.2)
_ENGLISH_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")


@dataclass
class Trial:
    group: str
    text: str
    sound: Samples
    meant: list[Command]
    question: Question | None = None

    @property
    def speech_ends(self) -> float:
        return len(self.sound) / HEARING_RATE - MARGIN


def manifest(folder: Path) -> list[dict[str, Any]]:
    lines = (folder / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
    return [clip | {"path": folder / clip["file"]} for clip in map(json.loads, lines)]


class Trials:
    """`half` is 0 for the part to tune on, 1 for the part to report."""

    def __init__(self, audio: Path, language: str, half: int) -> None:
        self._audio, self._language, self._half = audio, language, half
        self._chance = np.random.default_rng(half)
        sounds = [
            (c["file"], read_sound(c["path"], HEARING_RATE)) for c in manifest(audio / "noise")
        ]
        self._noises = [sound for name, sound in sounds if "impulse" not in name]
        self._echoes = [sound for name, sound in sounds if "impulse" in name]
        self._talk = read_sound(manifest(audio / f"{language}-talk")[half]["path"], HEARING_RATE)
        texts = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
        self._texts: dict[str, list[str]] = {k: v[half::2] for k, v in texts[language].items()}

    def __iter__(self) -> Iterator[Trial]:
        yield from self._answers()
        yield from self._commands()
        for n, text in enumerate(self._texts["talk"]):
            yield Trial("players' talk", text, self._quiet(self._voice(text, n)), [])

    def _answers(self) -> Iterator[Trial]:
        numbers = manifest(self._audio / f"{self._language}-numbers")
        step = 2 * max(1, len(numbers) // 140)
        for clip in numbers[self._half :: step]:
            meant = parser(self._language).parse(clip["text"])
            if meant:
                speech, question = read_sound(clip["path"], HEARING_RATE), _question(clip)
                yield Trial("answers, quiet", clip["text"], self._quiet(speech), [meant], question)
                yield Trial("answers, noise", clip["text"], self._noisy(speech), [meant], question)
        words = self._audio / f"{self._language}-words"
        for clip in manifest(words)[self._half :: 2] if words.is_dir() else ():
            speech = self._quiet(read_sound(clip["path"], HEARING_RATE))
            yield Trial("other words", clip["text"], speech, [], _question(clip))

    def _commands(self) -> Iterator[Trial]:
        wake = lexicon(self._language).wake_word
        spoken = []
        for n, text in enumerate(self._texts["commands"]):
            meant = parser(self._language).parse(text)
            if meant is None:
                raise ValueError(f"not a command: {text}")
            speech = self._voice(f"{wake}{',' * (n % 3 > 0)} {text}.", n)
            spoken.append((text, speech, meant))
            yield Trial("commands, quiet", text, self._quiet(speech), [meant])
            yield Trial("commands, noise", text, self._noisy(speech), [meant])
            yield Trial("commands, over a talker", text, self._over_talker(speech), [meant])
            yield Trial("commands, no gap in talk", text, self._inside_talk(speech), [meant])
        for first, second in zip(spoken[::2], spoken[1::2], strict=False):
            both = np.concatenate([first[1], np.zeros(HEARING_RATE // 7, np.float32), second[1]])
            yield Trial(
                "two in a row", f"{first[0]}; {second[0]}", self._quiet(both), [first[2], second[2]]
            )

    def _voice(self, text: str, n: int) -> Samples:
        """Played faster or slower, which also moves the pitch: a poor man's other speaker."""
        speech = speak(text, self._language, _ENGLISH_VOICES[n % 2])
        return resample(speech, HEARING_RATE * _PACES[n % len(_PACES)], HEARING_RATE)

    def _quiet(self, speech: Samples) -> Samples:
        return self._under(_padded(speech), self._pick(self._noises), 40)

    def _noisy(self, speech: Samples) -> Samples:
        return self._under(_padded(self._echoed(speech)), self._pick(self._noises), 15)

    def _over_talker(self, speech: Samples) -> Samples:
        return self._under(self._quiet(self._echoed(speech)), self._talk, 10)

    def _inside_talk(self, speech: Samples) -> Samples:
        """Another voice, just as loud, runs right up to the command and straight on after it."""
        size = round(MARGIN * HEARING_RATE)
        pieces = sorted(
            (self._piece(self._talk, size) for _ in range(12)),
            key=lambda p: -len(trimmed(p, HEARING_RATE)),
        )
        before, after = (levelled(piece, HEARING_RATE, LEVEL) for piece in pieces[:2])
        return np.concatenate([before, speech, after])

    def _echoed(self, speech: Samples) -> Samples:
        """The room's tail holds a tenth of the direct sound's energy: about arm's length."""
        response = self._pick(self._echoes)
        tail = response[np.abs(response).argmax() + 48 :][: HEARING_RATE // 2]
        echo = np.convolve(speech, np.pad(tail * np.sqrt(0.1 / np.square(tail).sum()), (48, 0)))
        return np.asarray(speech + echo[: len(speech)], np.float32)

    def _under(self, sound: Samples, source: Samples, decibels: float) -> Samples:
        gain = LEVEL / loudness(source, HEARING_RATE) * 10 ** (-decibels / 20)
        return sound + np.float32(gain) * self._piece(source, len(sound))

    def _piece(self, source: Samples, size: int) -> Samples:
        return np.resize(np.roll(source, -self._chance.integers(len(source))), size)

    def _pick(self, sounds: list[Samples]) -> Samples:
        return sounds[self._chance.integers(len(sounds))]


def practice_trials(folder: Path, language: str) -> Iterator[Trial]:
    """What `voice-host practice --keep` stored."""
    for clip in (clip for clip in manifest(folder) if clip["language"] == language):
        args: dict[str, Any] = {
            key: tuple(v) if isinstance(v, list) else v for key, v in clip["args"].items()
        }
        sound = np.pad(read_sound(clip["path"], HEARING_RATE), (0, HEARING_RATE // 2))
        yield Trial("your practice", clip["text"], sound, [Command(clip["command"], **args)])


def _question(clip: dict[str, Any]) -> Question:
    return "seat" if clip["kind"] == "ordinal" else "count"


def _padded(speech: Samples) -> Samples:
    return np.pad(levelled(speech, HEARING_RATE, LEVEL), round(MARGIN * HEARING_RATE))
