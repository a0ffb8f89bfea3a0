"""Examples to learn from: one near voice in a room, often with others behind it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from voice_host.audio.samples import HEARING_RATE, Samples, resample
from voice_host.audio.spectra import BINS, HOP_SAMPLES, Spectra, spectra_of, voice_level

HOPS = 176
_SAMPLES = (HOPS - 1) * HOP_SAMPLES
_TAKES_OF_A_VOICE = 36
_HERTZ = np.linspace(0, HEARING_RATE / 2, BINS)
_WAVES = np.cos(np.pi * np.outer(np.arange(1, 9), np.log1p(_HERTZ / 300) / np.log1p(8000 / 300)))
_ENVELOPE_TERMS = np.arange(28)


class Take(NamedTuple):
    voice: int
    spectra: Spectra
    is_near: bool
    is_long: bool


def takes(speakers: list[list[Samples]], chance: Generator) -> Iterator[Take]:
    """There are too few people, so each lends their speech to several throats and pitches."""
    voice = 0
    for clips in speakers:
        seconds = sum(map(len, clips)) / HEARING_RATE
        for size in np.linspace(-0.17, 0.17, int(np.clip(np.sqrt(seconds) * 0.8, 4, 22))):
            formants, pitch = np.exp(size), np.exp(size + chance.uniform(-0.25, 0.2))
            for _ in range(_TAKES_OF_A_VOICE):
                yield _take(voice, clips, formants, pitch * np.exp(chance.normal(0, 0.06)), chance)
            voice += 1


def _take(
    voice: int, clips: list[Samples], formants: float, pitch: float, chance: Generator
) -> Take:
    is_long = chance.random() < 0.45
    length = _SAMPLES if is_long else round(chance.uniform(0.35, 2.3) * HEARING_RATE)
    speech = np.zeros(0, np.float32)
    while len(speech) < length * pitch:
        clip = clips[chance.integers(len(clips))]
        clip = clip[chance.integers(max(1, len(clip) - length)) :]
        gap = round(chance.exponential(0.08) * HEARING_RATE)
        speech = np.concatenate([speech, np.pad(clip * np.exp(chance.normal(0, 0.15)), (0, gap))])
    speech = resample(speech[: round(length * pitch)], HEARING_RATE * pitch, HEARING_RATE)
    speech = np.pad(speech, (int(chance.integers(_SAMPLES - length + 1)), 0))
    echo_share = np.exp(chance.uniform(np.log(0.02), np.log(2))) * (chance.random() > 0.12)
    spectra = _formants_moved(spectra_of(_in_a_room(speech, echo_share, chance)), formants / pitch)
    return Take(voice, spectra / voice_level(np.abs(spectra)), echo_share < 0.7, is_long)


def _in_a_room(speech: Samples, echo_share: float, chance: Generator) -> Samples:
    seconds = np.arange(HEARING_RATE // 2) / HEARING_RATE
    tail = chance.normal(0, 1, len(seconds)) * np.exp(-7 * seconds / chance.uniform(0.25, 1.1))
    tail[: chance.integers(20, 120)] = 0
    tail[chance.integers(40, 500, 6)] *= chance.uniform(1, 12)  # The table top and the walls.
    response = tail * np.sqrt(echo_share / np.square(tail).sum())
    response[0] = 1
    both = np.fft.rfft(speech, 2**16) * np.fft.rfft(response.astype(np.float32), 2**16)
    return np.asarray(np.fft.irfft(both)[:_SAMPLES], np.float32)


def _formants_moved(spectra: Spectra, ratio: float) -> Spectra:
    """The outline of each spectrum is stretched, and the harmonics under it stay."""
    places = np.pi * np.linspace(0, 1, BINS)
    here, there = (
        np.cos(np.outer(_ENVELOPE_TERMS, at.clip(0, np.pi))) for at in (places, places / ratio)
    )
    magnitudes = np.abs(spectra)
    levels = np.log(magnitudes + 1e-3 * voice_level(magnitudes))
    change = levels @ here.T.astype(np.float32) @ (2 / BINS * (there - here)).astype(np.float32)
    return np.asarray(spectra * np.exp(change.clip(-2.5, 2.5)), np.complex64)


class Scenes:
    def __init__(self, every_take: list[Take], chance: Generator) -> None:
        self.voices = every_take[-1].voice + 1
        self._chance = chance
        self._near = [take for take in every_take if take.is_near]
        self._long = [take.spectra for take in every_take if take.is_long]
        hiss = (spectra_of(chance.normal(0, 0.06, _SAMPLES).astype(np.float32)) for _ in range(50))
        babble = (sum(self._talk(0) for _ in range(chance.integers(4, 16))) for _ in range(400))
        self._noises = [it / voice_level(np.abs(it)) for it in (*hiss, *map(np.asarray, babble))]
        self._hiss = self._noises[:50]

    def scene(self, hops: int) -> tuple[Samples, Samples, int]:
        """The magnitudes of all that is heard and of the near voice alone, and whose it is."""
        chance = self._chance
        near = self._near[chance.integers(len(self._near))]
        sizes = np.abs(near.spectra[:, 4:64:4]).sum(axis=1) ** 2
        middle = chance.choice(HOPS, p=sizes.astype(float) / sizes.astype(float).sum())
        first = np.clip(middle - chance.integers(hops), 0, HOPS - hops)
        wanted = near.spectra[first : first + hops] * self._colour(2.5)
        wanted /= voice_level(np.abs(wanted))
        noise, hiss = (each[chance.integers(len(each))] for each in (self._noises, self._hiss))
        heard = wanted + noise[:hops] * self._colour(5, -chance.uniform(14, 50))
        heard += hiss[:hops] * self._colour(8, -chance.uniform(25, 65))
        for odds, (least, most) in ((0.72, (3, 13)), (0.2, (8, 20))):
            if chance.random() < odds:
                heard += self._talk(-chance.uniform(least, most), hops)
        is_passed = chance.choice([3900, 5500, 7200, *[8001] * 5]) > _HERTZ
        heard_sizes, wanted_sizes = (np.abs(it) * is_passed for it in (heard, wanted))
        level = voice_level(heard_sizes)
        return heard_sizes / level, wanted_sizes / level, near.voice

    def _talk(self, decibels: float, hops: int = HOPS) -> Spectra:
        talk = self._long[self._chance.integers(len(self._long))]
        talk = talk[(self._chance.integers(HOPS) + np.arange(hops)) % HOPS] * self._colour(2.5)
        return np.asarray(talk * (10 ** (decibels / 20) / voice_level(np.abs(talk))), np.complex64)

    def _colour(self, spread_decibels: float, decibels: float = 0) -> Samples:
        """A smooth filter: a microphone, or a head that is turned."""
        weights = self._chance.normal(0, spread_decibels, len(_WAVES)) / np.sqrt(np.arange(1, 9))
        return np.asarray(10 ** ((decibels + weights @ _WAVES) / 20), np.float32)
