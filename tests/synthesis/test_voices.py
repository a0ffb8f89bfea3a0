from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tests.helpers import onsets, unavailable
from tests.rig.command import voice_host
from voice_host.audio.samples import SPEAKING_RATE, loudness
from voice_host.audio.sound_files import read_sound
from voice_host.files.folders import model_folders
from voice_host.synthesis.choice import SynthesizerProcess
from voice_host.synthesis.library import Library
from voice_host.synthesis.system import ranked


def tone(seconds):
    return 0.3 * np.sin(np.arange(round(seconds * 8000)) * 0.4)


@pytest.fixture
def synthesizer():
    with closing(SynthesizerProcess("system", "ru")) as process:
        yield process


def test_a_voice_is_chosen_by_language_code_and_quality():
    voices = [
        SimpleNamespace(id="be", name="Belarusian", languages=["be"]),
        SimpleNamespace(
            id="com.apple.voice.compact.ru-RU.Milena", name="Milena", languages=["ru_RU"]
        ),
        SimpleNamespace(
            id="com.apple.voice.enhanced.ru-RU.Yuri", name="Yuri", languages=[b"\x05ru-ru"]
        ),
        SimpleNamespace(id=r"HKEY\TTS_MS_RU-RU_IRINA_11.0", name="Irina", languages=[]),
    ]
    assert [voice.name for voice in ranked(voices, "ru")] == ["Yuri", "Milena", "Irina"]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_call_is_ten_even_numbers_on_the_fastest_beat_even_in_a_slow_voice(write, language):
    config = write("c.yaml", "timers: {call_beat: 1}\nspeech: {rate: 0.5}")
    voice_host("call", "--out", "call.wav", "--config", config, "--lang", language)
    track, rate = soundfile.read("call.wav", dtype="float32")
    assert onsets(track, rate) == pytest.approx(np.arange(10), abs=0.01)
    levels = [loudness(np.trim_zeros(beat), rate) for beat in track.reshape(10, -1)]
    assert max(levels) / min(levels) < 1.12  # One decibel.


def test_the_cache_is_keyed_by_text_and_rate_and_heals_itself(synthesizer, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path))
    voice, rendered = synthesizer.voices()[0], []

    def prepare(text, rate):
        library = Library(synthesizer, voice, rate, {})
        if not library.has(("miss", text)):
            rendered.append(text)
        return library.sound(("miss", text))

    usual, again, slow, _ = (
        prepare("Промах.", 1),
        prepare("Промах.", 1),
        prepare("Промах.", 0.6),
        prepare("Мимо.", 1),
    )
    assert rendered == ["Промах.", "Промах.", "Мимо."]
    assert np.array_equal(usual, again)
    if voice.engine == "espeak":  # A stand-in for SAPI keeps one pace.
        assert len(slow) > 1.3 * len(usual)
    for path in (tmp_path / "speech").iterdir():
        path.write_bytes(b"torn")
    assert len(prepare("Промах.", 1)) == pytest.approx(len(usual), rel=0.1)


def test_a_phrase_keeps_its_pace_on_a_busy_processor():
    def lengths(takes):
        with closing(SynthesizerProcess("system", "ru")) as synthesizer:
            voice = synthesizer.voices()[0]
            return [len(synthesizer.render("Промах.", voice.id, 0.6)) for _ in range(takes)]

    with ThreadPoolExecutor(4) as pool:
        found = np.concatenate(list(pool.map(lengths, [50] * 4)))
    assert found.max() / found.min() < 1.05


def test_a_synthesiser_that_crashes_is_restarted(synthesizer):
    psutil = pytest.importorskip("psutil")
    voice = synthesizer.voices()[0]
    [child] = [p for p in psutil.Process().children() if "voice_host.child" in p.cmdline()]
    child.kill()
    assert synthesizer.render("Раз.", voice.id, 1).any()


def test_a_hosts_recording_replaces_a_number(write):
    config = write("c.yaml", "speech: {recordings: mine}")
    (config.parent / "mine").mkdir()
    soundfile.write("mine/call-2.wav", np.pad(tone(0.85), 4000), 8000)
    voice_host("call", "--out", "call.wav", "--config", config)
    track, rate = soundfile.read("call.wav")
    assert len(np.trim_zeros(track.reshape(10, -1)[1])) / rate == pytest.approx(0.85, abs=0.03)


@pytest.mark.parametrize(
    ("setting", "file", "seconds", "advice"),
    [
        ("speech: {recordings: own}", "call-2.wav", 1.4, "does not fit the beat"),
        ("speech: {recordings: own}", "cal-2.wav", 0.5, "Should it be named call-2?"),
        ("speech: {voice: Nobody}", None, 0, "voice-host voices"),
        ("night: {music: own}", None, 0, "There is no music"),
        ("night: {music: own}", "empty.wav", 0, "only silence"),
        ("night: {music: own}", "hour.flac", 3600, "over 20 minutes"),
        ("night: {music: own}", "broken.mp3", None, "is broken"),
    ],
)
def test_bad_sound_is_reported_before_the_game(write, tmp_path, setting, file, seconds, advice):
    (tmp_path / "own").mkdir()
    if seconds is None:
        write(f"own/{file}", "no sound here")
    elif file:
        soundfile.write(
            f"own/{file}", tone(seconds) if seconds < 60 else np.zeros(seconds * 8000, "i2"), 8000
        )
    done = voice_host(
        "play",
        "--text",
        "--audio-out",
        "o.wav",
        "--lang",
        "en",
        "--config",
        write("c.yaml", setting),
    )
    assert advice in done.stderr
    if file:
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
    else:  # What is only missing gives way to the default.
        assert (done.returncode, "Ready when you are" in done.stdout) == (0, True), done.stderr


def test_voices_lists_them_and_piper_speaks(tmp_path, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(model_folders()[0]))
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path))  # Or nothing need be rendered.
    done = voice_host("voices", "en_US-ljspeech-medium", "--out", "sample.wav", "--lang", "en")
    if "Could not download" in done.stderr:
        unavailable("the Piper voice cannot be downloaded")
    assert "system  " in done.stdout
    assert len(read_sound(tmp_path / "sample.wav", SPEAKING_RATE)) > 2 * SPEAKING_RATE
