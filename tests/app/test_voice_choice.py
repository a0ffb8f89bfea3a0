"""What a page can do about the sound: voices, the host's own numbers, and the doctor."""

import sys
import tomllib

import numpy as np
import pytest
import soundfile

from tests.helpers import ROOT, onsets, unavailable
from voice_host.app import own_voice, voice
from voice_host.app.context import Context, Noticeboard, Overrides
from voice_host.app.doctor import examine
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.errors import HostError
from voice_host.jobs import Job

RATE = 16_000


def context_of(config, language="ru"):
    return Context.with_defaults(Noticeboard(print), Overrides(config, language)).loaded()


@pytest.fixture
def config(write):
    return write("config.yaml", "# Наш клуб\nspeech:\n  volume: 0.9\n")


def take(word_seconds):
    """A word in a noisy room, after the click of the button that began the recording."""
    sound = np.random.default_rng(1).normal(0, 0.015, 3 * RATE).astype(np.float32)
    sound[800:900] += 0.8
    length = round(word_seconds * RATE)
    sound[RATE : RATE + length] += 0.2 * np.sin(np.arange(length) * 0.2)
    return sound


def test_ten_recorded_numbers_become_the_call(config):
    context = context_of(config)
    for seat in range(1, 10):
        own_voice.store_number(context, seat, take(0.8), RATE)
    with pytest.raises(HostError) as refusal:
        own_voice.use_own_numbers(context, wanted=True)
    assert refusal.value.details == {"numbers": "10"}

    own_voice.store_number(context, 10, take(0.8), RATE)
    track = voice.call(context_of(config))
    assert onsets(track, SPEAKING_RATE) == pytest.approx(1.5 * np.arange(10), abs=0.04)
    lengths = [len(np.trim_zeros(beat)) / SPEAKING_RATE for beat in track.reshape(10, -1)]
    assert lengths == pytest.approx([0.85] * 10, abs=0.04)

    english = context_of(config, "en")
    in_the_systems_voice = voice.call(english)
    own_voice.store_number(english, 1, take(0.8), RATE)
    assert not own_voice.uses_own_numbers(english)
    assert np.array_equal(voice.call(english), in_the_systems_voice)
    assert not np.array_equal(in_the_systems_voice, track)

    own_voice.use_own_numbers(context_of(config), wanted=False)
    assert context_of(config).settings.speech.recordings is None


@pytest.mark.parametrize(
    ("sound", "key"),
    [(take(0), "no_word"), (np.zeros(0, np.float32), "no_word"), (take(1.3), "slow_word")],
)
def test_a_bad_take_is_refused_with_advice(config, sound, key):
    with pytest.raises(HostError) as refusal:
        own_voice.store_number(context_of(config), 3, sound, RATE)
    seat, problem = refusal.value.details.values()
    assert (seat, problem.key, own_voice.recorded_numbers("ru")) == (3, f"recordings.{key}", [])


def test_numbers_that_were_recorded_with_no_language_stay_in_the_hosts_call(write, tmp_path):
    (folder := tmp_path / "data" / "own-voice").mkdir(parents=True)
    for seat in range(1, 11):
        soundfile.write(folder / f"call-{seat}.wav", take(0.8)[RATE : RATE + 9000], RATE)
    config = write("config.yaml", f"speech: {{recordings: '{folder}'}}")
    before = voice.call(context_of(config))
    own_voice.sort_by_language("ru")
    assert np.array_equal(voice.call(context_of(config)), before)
    assert own_voice.uses_own_numbers(context_of(config))
    assert not np.array_equal(voice.call(context_of(config, "en")), before)


def test_a_hosts_own_folder_of_recordings_is_not_dropped(write):
    with pytest.raises(HostError, match="other_folder"):
        own_voice.use_own_numbers(
            context_of(write("c.yaml", "speech: {recordings: mine}")), wanted=True
        )


def test_one_step_switches_to_piper_and_keeps_the_config(config):
    pytest.importorskip("piper")
    try:
        voice.switch_to_piper(context_of(config, "en"), Job())
    except HostError as problem:
        if problem.key != "models.no_download":
            raise
        unavailable("the Piper voice cannot be downloaded")
    speech = context_of(config).settings.speech
    assert (speech.engine, speech.volume) == ("piper", 0.9)
    assert "# Наш клуб" in config.read_text("utf-8")


def test_if_piper_cannot_be_installed_nothing_changes(config, write, monkeypatch):
    before = config.read_bytes()
    write("pip.py", "raise SystemExit('Retrying\\nERROR: no connection')")  # In the real one's way.
    monkeypatch.setattr(voice, "has_piper", lambda: False)
    with pytest.raises(HostError, match="ERROR: no connection"):
        voice.switch_to_piper(context_of(config), Job())
    assert config.read_bytes() == before


def test_the_piper_that_is_installed_is_the_declared_one():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["optional-dependencies"]["piper"] == [voice.PIPER_REQUIREMENT]


def test_a_voice_is_saved_only_if_it_speaks(config):
    context = context_of(config, "en")
    with pytest.raises(HostError, match="no_such"):
        voice.choose_voice(context, "Nobody")
    assert context_of(config).settings.speech.voice is None
    name = voice.voices(context)[-1].name
    voice.choose_voice(context, name)
    assert voice.sample(context_of(config, "en")).voice.name == name
    voice.choose_voice(context_of(config, "en"), None)
    assert context_of(config).settings.speech.voice is None


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is about eSpeak")
def test_each_finding_of_the_doctor_comes_with_its_remedy(write, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", "no models")
    context = context_of(write("c.yaml", "night: {music: absent}"))
    findings = examine(context, ["config", "voice", "music", "models"])
    assert [(each.subject, each.verdict, each.remedy) for each in findings] == [
        ("config", "good", None),
        ("voice", "good", None),
        ("voice", "advice", "get_piper"),
        ("music", "fault", "edit_settings"),
        ("models", "fault", "fetch_model"),
    ]
