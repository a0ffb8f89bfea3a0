"""pyttsx3's real SAPI5 driver, over a stand-in for Windows' speech objects."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from scripts.tools import sapi_stand_in
from scripts.tools.driving import voice_host
from scripts.tools.sapi_stand_in import SECONDS_A_LETTER, Token
from tests.helpers import onsets
from voice_host.synthesis.choice import SynthesizerProcess

ZIRA = Token("Zira", "409;9", 300)
IRINA = Token("Irina", "419", 700)


@pytest.fixture
def windows(tmp_path, monkeypatch):
    def with_voices(*tokens):
        variables = sapi_stand_in.variables(tmp_path / "sapi", *tokens)
        variables["VOICE_HOST_CACHE"] = variables["VOICE_HOST_MODELS"] = str(tmp_path / "cache")
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return with_voices


def called():
    """The first number's pitch and length, and what the host was told."""
    done = voice_host("call", "--out", "call.wav", "--lang", "ru")
    assert done.returncode == 0, done.stderr
    track, rate = soundfile.read("call.wav", dtype="float32")
    assert onsets(track, rate) == pytest.approx(1.5 * np.arange(10), abs=0.01)
    first = track[:rate]
    return np.abs(np.fft.rfft(first)).argmax(), len(np.trim_zeros(first)) / rate, done.stderr


def test_odd_voices_hide_no_others_and_those_added_in_settings_are_listed(windows):
    added = Token("George", "809", 200, is_one_core=True)
    windows(Token("Broken", "not a number", 1), ZIRA, Token("Nameless", "", 1), IRINA, added)
    with closing(SynthesizerProcess("system", "en")) as synthesizer:
        assert [voice.name for voice in synthesizer.voices()] == ["Zira", "George"]


def test_a_voice_that_fails_gives_way_to_the_next_even_a_one_core_voice(windows):
    windows(Token("Half removed", "419", 0), Token("Pavel", "419", 400, is_one_core=True), ZIRA)
    hertz, _, told = called()
    assert hertz == pytest.approx(400, abs=5)
    assert "Class not registered" in told


def test_with_no_russian_voice_an_english_one_calls_in_english_and_piper_is_offered(windows):
    windows(ZIRA)
    hertz, seconds, told = called()
    assert hertz == pytest.approx(300, abs=5)
    assert seconds == pytest.approx(len("One.") * SECONDS_A_LETTER, abs=0.01)
    assert "voices --piper" in told


def test_with_no_voice_at_all_the_call_is_ten_beeps_on_the_beat(windows):
    windows()
    assert "сигналы" in called()[2]
