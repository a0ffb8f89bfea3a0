"""Trials for the hearing benchmark: speech, put into simulated rooms."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from scripts.tools.synthetic import LEVEL, speak
from voice_host.audio.masking import Masking
from voice_host.audio.samples import (
    HEARING_RATE,
    SPEAKING_RATE,
    Samples,
    levelled,
    loudness,
    resample,
    trimmed,
)
from voice_host.audio.sound_files import read_sound
from voice_host.messages.breath import Saying
from voice_host.messages.commands import Question, command_named
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.parser import parser
from voice_host.recognizers.recordings import recording

MARGIN_SECONDS = 1.5
_DECAY_SECONDS = 0.08
_PACES = (0.9, 1.1, 1.0, 1.2)
_ENGLISH_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")


@dataclass
class Trial:
    group: str
    text: str
    sound: Samples
    meant: Sequence[Saying]
    question: Question | None = None
    names: tuple[str, ...] = ()

    @property
    def speech_ends(self) -> float:
        return len(self.sound) / HEARING_RATE - MARGIN_SECONDS


def manifest(folder: Path) -> list[dict[str, Any]]:
    lines = (folder / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
    return [clip | {"path": folder / clip["file"]} for clip in map(json.loads, lines)]


def talk_clips(audio: Path | None, language: str) -> list[Path]:
    if audio is None:
        return [recording(language, "table-talk")]
    return [clip["path"] for clip in manifest(audio / f"{language}-talk")]


def _recorded_room(audio: Path) -> tuple[list[Samples], list[Samples]]:
    """Noises, and impulse responses."""
    sounds = {c["file"]: read_sound(c["path"], HEARING_RATE) for c in manifest(audio / "noise")}
    return (
        [sound for name, sound in sounds.items() if "impulse" not in name],
        [sound for name, sound in sounds.items() if "impulse" in name],
    )


def _made_up_room(chance: np.random.Generator) -> tuple[list[Samples], list[Samples]]:
    rain = resample(Masking(1).read(0, 10 * SPEAKING_RATE), SPEAKING_RATE, HEARING_RATE)
    decay = np.exp(-np.arange(HEARING_RATE) / (_DECAY_SECONDS * HEARING_RATE))
    response = np.concatenate([[1], chance.normal(0, 0.05, HEARING_RATE) * decay])
    return [rain], [response.astype(np.float32)]


class Trials:
    """`half` is 0 for the part to tune on, 1 for the part to report."""

    def __init__(self, audio: Path | None, language: str, half: int) -> None:
        """With no folder of human recordings, the room and the talk are synthetic too."""
        self._audio, self._language, self._half = audio, language, half
        self._chance = np.random.default_rng(half)
        self._noises, self._echoes = _recorded_room(audio) if audio else _made_up_room(self._chance)
        talk = talk_clips(audio, language)
        self._talk = read_sound(talk[half % len(talk)], HEARING_RATE)
        texts = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
        self._texts: dict[str, list[str]] = {k: v[half::2] for k, v in texts[language].items()}

    def __iter__(self) -> Iterator[Trial]:
        if self._audio:
            yield from self._answers(self._audio)
        yield from self._commands()
        for n, text in enumerate(self._texts["talk"]):
            yield Trial("players' talk", text, self._quiet(self._voice(text, n)), [])

    def _answers(self, audio: Path) -> Iterator[Trial]:
        numbers = manifest(audio / f"{self._language}-numbers")
        step = 2 * max(1, len(numbers) // 140)
        for clip in numbers[self._half :: step]:
            meant = parser(self._language).parse(clip["text"])
            if meant:
                speech, question = read_sound(clip["path"], HEARING_RATE), _question(clip)
                yield Trial("answers, quiet", clip["text"], self._quiet(speech), [meant], question)
                yield Trial("answers, noise", clip["text"], self._noisy(speech), [meant], question)
        words = audio / f"{self._language}-words"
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
            for decibels in (10, 6):
                group = f"commands, a talker {decibels} dB down"
                yield Trial(group, text, self._over_talker(speech, decibels), [meant])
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
        return self._under(padded(speech), self._pick(self._noises), 40)

    def _noisy(self, speech: Samples) -> Samples:
        return self._under(padded(self._echoed(speech)), self._pick(self._noises), 15)

    def _over_talker(self, speech: Samples, decibels: float) -> Samples:
        return self._under(self._quiet(self._echoed(speech)), self._talk, decibels)

    def _inside_talk(self, speech: Samples) -> Samples:
        """Another voice, just as loud, runs right up to the command and straight on after it."""
        size = round(MARGIN_SECONDS * HEARING_RATE)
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
        sound = np.pad(read_sound(clip["path"], HEARING_RATE), (0, HEARING_RATE // 2))
        yield Trial(
            "your practice", clip["text"], sound, [command_named(clip["command"], clip["args"])]
        )


def _question(clip: dict[str, Any]) -> Question:
    return "seat" if clip["kind"] == "ordinal" else "count"


def padded(speech: Samples) -> Samples:
    return np.pad(levelled(speech, HEARING_RATE, LEVEL), round(MARGIN_SECONDS * HEARING_RATE))
