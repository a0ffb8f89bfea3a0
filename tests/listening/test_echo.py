"""Cancelling the laptop's own sound, in a simulated room."""

from functools import cache

import numpy as np
import pytest

from tests.helpers import sound
from voice_host.audio.samples import HEARING_RATE, decibels, levelled, resample
from voice_host.audio.sound_files import read_sound
from voice_host.listening.echo.canceller import EchoCanceller
from voice_host.listening.echo.delay import filtered
from voice_host.listening.echo.path import BLOCK_SAMPLES, EchoPath
from voice_host.recognizers.recordings import recording

SECONDS = 16
TIME = np.arange(SECONDS * HEARING_RATE) / HEARING_RATE
LAST = TIME > SECONDS - 3


@cache
def played():
    talk = read_sound(recording("en", "table-talk"), HEARING_RATE)[: len(TIME)]
    return levelled(talk, HEARING_RATE, 0.15)


@cache
def host():
    """14 dB below the speaker, in the last three seconds."""
    speech = levelled(sound("foul-6"), HEARING_RATE, 0.03)[: LAST.sum()]
    noise = np.random.default_rng(1).normal(0, 3e-4, len(TIME))
    return (np.pad(speech, (len(TIME) - len(speech), 0)) + noise).astype(np.float32)


def echo(delay=0.3, room=0, source=None):
    tail = np.random.default_rng(room).normal(0, 0.015, 3000) * np.exp(-np.arange(3000) / 600)
    response = np.concatenate([np.zeros(round(delay * HEARING_RATE)), [1, 0.4, -0.3], tail])
    return filtered(played() if source is None else source, response)[: len(TIME)]


def left_over(echoed):
    """The echo that remains at the end, while the host speaks, in decibels beside the host."""
    heard, canceller = (echoed + host()).astype(np.float32), EchoCanceller()
    # The two devices call at their own times, with blocks of their own sizes.
    edges = np.arange(0, len(TIME) + 1, 500)
    played_blocks = np.split(played(), edges[1:-1] // 960 * 960)
    blocks = zip(np.split(heard, edges[1:-1]), played_blocks, strict=True)
    cleaned = np.concatenate([canceller.clean(*pair) for pair in blocks])
    return decibels((cleaned - host())[LAST].std() / host()[LAST].std())


ROOMS = {
    "a laptop": echo,
    "a Bluetooth speaker": lambda: echo(delay=0.8),
    "crystals 200 ppm apart": lambda: echo(source=resample(played(), 1e4, 1e4 + 2)),
    "a change of volume": lambda: echo() * np.where(TIME < 11, 0.3, 1),
    "sound dropped by the driver": lambda: np.where(TIME < 11, echo(), echo(delay=0.337)),
    "another speaker": lambda: np.where(TIME < 5, echo(), -echo(delay=0.5, room=1)),
}


@pytest.mark.parametrize("room", list(ROOMS))
def test_an_echo_far_louder_than_the_host_ends_well_below_them(room):
    assert left_over(ROOMS[room]()) < -6


def test_a_speaker_that_distorts_is_still_brought_below_the_host():
    assert left_over(echo(source=np.tanh(1.5 * played()) / 1.5)) < 0


@pytest.mark.parametrize("echo_ends", [0, 6])
def test_with_a_headset_the_host_comes_through_untouched(echo_ends):
    assert left_over(echo() * (echo_ends > TIME)) < -30


@pytest.mark.parametrize("second", [1, 3, 5])
def test_the_silence_of_a_noise_gate_proves_no_path_that_was_found_by_chance(second):
    gated = np.zeros(len(TIME), np.float32)
    word = sound("foul-6")[HEARING_RATE // 2 : HEARING_RATE]
    gated[second * HEARING_RATE :][: len(word)] = word
    path = EchoPath(gain=1)
    starts = range(0, (second + 1) * HEARING_RATE, BLOCK_SAMPLES)
    cleaned = np.concatenate(
        [path.remove(gated[n:][:BLOCK_SAMPLES], played()[n:][: 2 * BLOCK_SAMPLES]) for n in starts]
    )
    assert np.array_equal(cleaned, gated[: len(cleaned)])
