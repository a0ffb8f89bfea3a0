"""The commands that listen and speak, in a room on the test's clock, with a scripted recogniser."""

import json

import numpy as np
import pytest
import soundfile

from tests.helpers import TO_DAY_ONE, onsets, sound
from tests.rig.hub import PIECE
from tests.rig.program import Game, Program
from tests.rig.room import RATE
from tests.rig.scripted import speak
from voice_host.audio.samples import HEARING_RATE

pytestmark = pytest.mark.usefixtures("scripted_model")
STAND_INS = ("room", "scripted")


def test_devices_that_go_pause_the_game_and_it_hears_and_speaks_when_they_return():
    with Game("--engine", "vosk", stand_ins=STAND_INS) as game:
        game.type(*TO_DAY_ONE)
        game.world("unplug")
        game.run_until(event="paused")
        game.type("фол 2")
        game.world("plug_in")
        game.run_while(lambda: game.notices.count("снова работает") < 2)
        assert "Микрофон снова работает" in game.notices
        assert "Динамик снова работает" in game.notices

        game.wait_for_quiet()
        quiet = game.say(speak("ассистент продолжаем"))
        game.run_until(event="resumed")
        game.wait_for_quiet()
        assert abs(game.world("played", quiet, game.now)).max() > 0.05
        game.say(speak("ассистент фол шестому"))
        game.run_until(event="foul", seat=6)
        assert [event["seat"] for event in game.named("foul")] == [2, 6]


def test_practice_hears_advises_and_keeps_recordings_only_on_request(tmp_path):
    def practise(loudness, *options):
        command = ("practice", "--count", 1, "--engine", "vosk", *options)
        with Program(*command, stand_ins=STAND_INS) as practice:
            practice.run_while(lambda: "Ассистент, начать игру" not in practice.output)
            practice.world("say", speak("Ассистент, начать игру", loudness))
            assert practice.run_to_the_end() == 0
            return practice.output

    assert "очень тихо" in practise(0.005)
    assert not (tmp_path / "data").exists()
    assert "vosk: верно 1 из 1" in practise(0.2, "--keep")
    [manifest] = tmp_path.glob("data/practice/*/manifest.jsonl")
    assert json.loads(manifest.read_text(encoding="utf-8"))["command"] == "start"


def test_a_take_ends_with_the_hosts_pause_and_a_microphone_that_goes_is_named(tmp_path):
    command = ("practice", "--keep", "--engine", "vosk")
    with Program(*command, stand_ins=STAND_INS) as practice:
        practice.run_while(lambda: "начать игру" not in practice.output)
        practice.world("say", sound("start"))
        practice.run_while(lambda: "фол третьему" not in practice.output)
        practice.world("unplug")
        assert practice.run_to_the_end() == 1
    assert "Микрофон не найден" in practice.notices
    [take] = tmp_path.glob("data/practice/*/*.wav")
    assert 1 < soundfile.info(take).duration - len(sound("start")) / HEARING_RATE < 2


def test_a_recording_is_heard_at_the_pace_of_the_speaker_that_plays():
    said = np.pad(speak("ассистент начать игру"), (5 * HEARING_RATE, 0))
    soundfile.write("said.wav", said, HEARING_RATE)
    with Game("--audio-in", "said.wav", "--engine", "vosk", stand_ins=STAND_INS) as game:
        heard = game.run_until(command="start")
        assert heard["t"] == pytest.approx(game.now, abs=0.5)
        assert game.run_to_the_end() == 0


def test_doctor_reports_each_part_and_goes_on_past_a_broken_one(write, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path / "cache"))
    config = write("c.yaml", "timers: {speach: 1}")
    with Program("doctor", "--lang", "en", "--config", config, stand_ins=STAND_INS) as doctor:
        doctor.world("set_echo", 0.3)
        status, report = doctor.run_to_the_end(), doctor.output
    good, bad = ("\n".join(line for line in report.splitlines() if line[0] == m) for m in "✓✗")
    assert (status, "timers.speech?" in bad, "pure silence" in bad) == (1, True, True)
    for words in ("Microphones: default", "microphone heard it", "0 wrong; 0 reactions"):
        assert words in good, report


def test_the_voice_joins_in_the_middle_of_the_call_which_keeps_its_beat(hub, write, tmp_path):
    hub.habits = [("stall", PIECE)]
    config = write("c.yaml", "night: {masking: false}")
    patient = {"HF_HUB_DOWNLOAD_TIMEOUT": "3600", "VOICE_HOST_MODELS": str(tmp_path / "none")}
    with Game("--engine", "vosk", "--config", config, stand_ins=STAND_INS, **patient) as game:
        game.type(*TO_DAY_ONE, "ночь")
        while "Один, два" not in (call := game.run_until(event="said"))["text"]:
            pass
        game.pass_time(10)
        hub.let_go.set()
        game.notice("Теперь ассистент слушает")
        game.pass_time(call["seconds"] - 10)
        beats = onsets(game.world("played", call["seen"], game.now - 0.5), RATE)
        assert np.diff(beats[-10:]) == pytest.approx([1.5] * 9, abs=0.02)
        assert game.named("paused") == []
        game.say(speak("ассистент пауза"))
        assert game.first_of([{"event": "paused"}], 5)


@pytest.mark.parametrize("rate", [8000, 16000])
def test_a_headset_that_drops_its_rate_with_its_microphone_hears_and_speaks(rate):
    with Game("--engine", "vosk", stand_ins=(*STAND_INS, f"headset {rate}")) as game:
        game.type(*TO_DAY_ONE)
        game.wait_for_quiet()
        quiet = game.say(speak("ассистент фол шестому"))
        game.run_until(event="foul", seat=6)
        game.wait_for_quiet()
        assert abs(game.world("played", quiet, game.now)).max() > 0.05
        assert (game.named("paused"), "Динамик" in game.notices) == ([], False)


def test_what_the_settings_name_and_is_gone_gives_way_to_the_default(write):
    gone = "speech: {phrases: a.yaml, recordings: b, device: JBL, voice: Nobody}\n"
    config = write("c.yaml", gone + "night: {music: c}\nlistening: {device: Jabra, engine: vosk}")
    with Game("--config", config, stand_ins=STAND_INS) as game:
        game.expect(event="ready")
        game.wait_for_quiet()
        game.say(speak("ассистент начать игру"))
        game.run_until(event="phase")
        assert abs(game.world("played", 0, game.now)).max() > 0.05
    for words in (
        "обычные фразы",
        "своим голосом",
        "обычный фон",
        "«JBL» нет",
        "«Jabra»",
        "Nobody",
    ):
        assert words in game.notices
