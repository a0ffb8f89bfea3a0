"""The network that tells voices apart. It was trained on none of these."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import unavailable
from voice_host.audio.samples import HEARING_RATE, levelled, silence
from voice_host.audio.sound_files import read_sound
from voice_host.audio.spectra import sound_of, spectra_of
from voice_host.audio.voiceprint import Voiceprint
from voice_host.audio.voices import nearest_alone, nearest_voice
from voice_host.listening.enrolment import phrases_in
from voice_host.recognizers.recordings import recording

COMMANDS = "start", "next", "vote", "night", "foul-6", "floor-4", "miss", "reveal"
HUMAN = Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU")


def said(language, name, loudness=0.08):
    return levelled(read_sound(recording(language, name), HEARING_RATE), HEARING_RATE, loudness)


def test_spectra_give_the_sound_back():
    samples = said("ru", "start")
    assert sound_of(spectra_of(samples))[: len(samples)] == pytest.approx(samples, abs=1e-5)


def test_a_player_behind_the_host_is_noticed_and_hushed():
    host = said("ru", "foul-6")
    player = said("en", "table-talk", 0.04)[: len(host)]
    assert [nearest_voice(it).is_talked_over for it in (host, host + player)] == [False, True]
    assert (nearest_alone(host + player, 0) - host).var() < 0.7 * player.var()


def test_each_of_three_voices_is_told_from_the_others():
    if not HUMAN.is_dir():
        unavailable("asterisk-core-sounds-ru-wav is not installed")
    prompts = (read_sound(path, HEARING_RATE) for path in sorted(HUMAN.glob("conf-*.wav")))
    human = [each[: 2 * HEARING_RATE] for each in prompts if len(each) > 2 * HEARING_RATE]
    people = [
        *([said(language, name) for name in COMMANDS] for language in ("ru", "en")),
        human[:8],
    ]
    voices = [[nearest_voice(levelled(it, HEARING_RATE, 0.08)) for it in each] for each in people]
    hosts = [Voiceprint(each[:5], is_present=True) for each in voices]
    for own, host in zip(voices, hosts, strict=True):
        for each in voices:
            assert {host.match(voice) for voice in each[5:]} == {"host" if each is own else "other"}
    # More is asked of a phrase that holds the wake word.
    matches = Counter(
        (own is each, host.match(voice, has_wake_word=each is not voices[-1]))
        for own, host in zip(voices, hosts, strict=True)
        for each in voices
        for voice in each[5:]
    )
    assert (matches[False, "other"], matches[True, "other"]) == (18, 0)
    assert matches[True, "host"] >= 8


@pytest.mark.parametrize("samples", [0, 1, 16_000])
def test_silence_has_no_phrase_and_does_no_harm(samples):
    nothing = np.zeros(samples, np.float32)
    assert (list(phrases_in(nothing)), np.isfinite(nearest_voice(nothing).marks).all()) == (
        [],
        True,
    )


def test_a_recording_is_cut_into_its_phrases_and_a_knock_is_none():
    gap, knock = silence(1, HEARING_RATE), np.random.default_rng(0).normal(0, 0.1, 3000)
    sound = np.concatenate([gap, said("ru", "miss"), gap, knock, gap, said("ru", "next"), gap])
    assert len(list(phrases_in(sound.astype(np.float32)))) == 2
