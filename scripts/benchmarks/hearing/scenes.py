"""Synthetic people round a table: where each sits, how they speak, and what goes on meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scripts.tools.synthetic import LEVEL, speak_as_a_judge
from voice_host.audio.samples import HEARING_RATE, Samples, levelled
from voice_host.phrases.language import phrase_file

_GAP_SECONDS = 2.6
_PACES_PERCENT = (100, 115, 130)
_MURMURING_VOICES, _MURMUR_DECIBELS = 8, -24


class Manner(NamedTuple):
    decibels: float = 0
    echo_share: float = 0.25
    """Of the direct sound's energy."""
    pitch_percent: int = 100
    treble_decibels: float = 0


HOST = Manner()
PLAYER = Manner(-6, 1.0)
SHOUTING = Manner(2, 1.0, 130, 6)
TURNED_AWAY = Manner(-4, 0.8, treble_decibels=-10)
LOW_VOICE = Manner(-9, pitch_percent=90, treble_decibels=-4)


class Recording(NamedTuple):
    sound: Samples
    spans: list[tuple[float, float]]
    """Of each thing said."""


class Room:
    def __init__(
        self, echo_seconds: float, language: str, players: Sequence[str], seed: int
    ) -> None:
        self._chance = np.random.default_rng(seed)
        self._echo_seconds = echo_seconds
        texts = phrase_file(language, "hearing")["audition"]["talk"]
        self._speeches = [
            speak_as_a_judge(text, players[n % len(players)]) for n, text in enumerate(texts)
        ]

    def record(
        self, lines: Sequence[tuple[str, str]], manner: Manner, talker: Manner | None = None
    ) -> Recording:
        """Each text in its voice, in turn, over a murmur and perhaps a player who never stops."""
        sound, spans = np.zeros(round(_GAP_SECONDS * HEARING_RATE), np.float32), []
        for text, voice in lines:
            pace, start = int(self._chance.choice(_PACES_PERCENT)), len(sound) / HEARING_RATE
            speech = speak_as_a_judge(text, voice, pace, manner.pitch_percent)
            spans.append((start, start + len(speech) / HEARING_RATE))
            louder = manner._replace(decibels=manner.decibels + self._chance.uniform(-1.5, 1.5))
            gap = round((_GAP_SECONDS + self._chance.uniform(0, 0.5)) * HEARING_RATE)
            sound = np.concatenate([sound, self.placed(speech, louder, gap)])
        murmur = sum(self.talk(len(sound), Manner(0, 5)) for _ in range(_MURMURING_VOICES))
        sound += levelled(np.asarray(murmur), HEARING_RATE, LEVEL * 10 ** (_MURMUR_DECIBELS / 20))
        return Recording(sound + self.talk(len(sound), talker) if talker else sound, spans)

    def talk(self, length: int, manner: Manner) -> Samples:
        order = self._chance.permutation(len(self._speeches))
        speeches = [self.placed(self._speeches[n], manner, HEARING_RATE // 4) for n in order]
        return np.resize(np.concatenate(speeches), length)

    def placed(self, speech: Samples, manner: Manner, gap: int) -> Samples:
        seconds = np.arange(HEARING_RATE // 2) / HEARING_RATE
        tail = self._chance.normal(0, 1, len(seconds)) * 0.001 ** (seconds / self._echo_seconds)
        tail[: HEARING_RATE // 300] = 0
        response = tail * np.sqrt(manner.echo_share / np.square(tail).sum())
        response[0] = 1
        size = 1 << (len(speech) + max(gap, len(response))).bit_length()
        hertz = np.fft.rfftfreq(size, 1 / HEARING_RATE)
        tilt = 10 ** (np.interp(hertz, [500, 4000], [0, manner.treble_decibels]) / 20)
        wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size) * tilt)
        level = LEVEL * 10 ** (manner.decibels / 20)
        spoken = levelled(wet[: len(speech)].astype(np.float32), HEARING_RATE, level)
        gain = spoken.std() / wet[: len(speech)].std()
        return np.asarray(wet[: len(speech) + gap] * gain, np.float32)
