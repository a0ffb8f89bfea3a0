"""The whole product, through a virtual microphone and speaker."""

import json
import subprocess

import numpy as np
import pytest

from scripts.driving import PRODUCT, LiveGame, voice_host
from scripts.sound_card import RATE, sound_card
from scripts.spoken_game import quick_config, speak_game
from tests.helpers import levels, require, sound
from voice_host.audio.samples import SPEAKING_RATE, resample
from voice_host.audio.sound_files import read_sound

# A shared machine can stall for longer than any sound buffer lasts.
pytestmark = [pytest.mark.realtime, pytest.mark.flaky(reruns=2)]


@pytest.fixture
def card(whisper):
    require("pulseaudio", "pactl")
    with sound_card() as card:
        yield card


def beats_in(recorded, bare_call):
    """Where each number of the bare call lies in a recording of the night, in seconds."""
    size = 2 * len(recorded)
    spectrum = np.fft.rfft(recorded, size)

    def match(piece):
        return np.fft.irfft(spectrum * np.fft.rfft(piece, size).conj(), size)

    start = match(bare_call).argmax() - RATE // 3
    pieces = bare_call.reshape(10, -1)
    return np.array(
        [
            n + match(piece)[start + n * RATE :][: 2 * RATE // 3].argmax() / RATE
            for n, piece in enumerate(pieces)
        ]
    )


def test_a_spoken_game_with_an_echo_a_recorded_night_and_devices_that_come_and_go(card, tmp_path):
    config = quick_config(tmp_path)
    card.echo()
    with card.recording() as speaker, LiveGame("--config", config, "--engine", "whisper") as game:
        game.expect(300, event="ready")
        typed = []  # How quickly it hears is for the benchmarks.
        for exchange in speak_game(game, card, types_when_behind=True):
            typed.append(exchange.is_typed)
            if exchange.step == "night":
                game.expect(event="said")
                night_falls = speaker.position()
                game.expect(text="Шериф засыпает.")
                night = speaker.samples(night_falls + RATE)
            elif exchange.step == "nominate-5":
                card.unplug()
                game.expect(event="paused")
                game.type("фол 2")
                game.expect(event="foul")
                card.plug_in()
                game.notice("Микрофон снова работает")
                game.notice("Динамик снова работает")
                game.type("продолжаем")
                game.expect(event="resumed")
            elif exchange.step == "vote-again" and exchange.reply["event"] == "heard":
                game.type("удаление 9")
                game.expect(event="over")
                break

    assert np.mean(typed) < 1 / 3, "too few commands were taken by voice"
    left = [(event["seat"], event["how"]) for event in game.events if event["event"] == "left"]
    assert left == [(3, "voted"), (1, "shot"), (5, "voted"), (9, "removed")]
    assert [event["seat"] for event in game.events if event["event"] == "foul"] == [6, 2]
    assert [event["winner"] for event in game.events if event["event"] == "over"] == ["red"]

    assert levels(night, RATE, 0.03).min() > 0.005, "a gap in the night's sound"
    voice_host("call", "--config", config, "--out", "call.wav")
    bare_call = resample(read_sound(tmp_path / "call.wav", SPEAKING_RATE), SPEAKING_RATE, RATE)
    assert np.diff(beats_in(night, bare_call)) == pytest.approx(1, abs=0.002)


def test_practice_hears_advises_and_keeps_recordings_only_on_request(card, tmp_path):
    def practise(*options):
        command = [*PRODUCT, "practice", "--count", "1", "--engine", "whisper", *options]
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            assert any("Ассистент, начать игру" in line for line in process.stdout)
            card.say(sound("start") / (1 if options else 40))
            return process.stdout.read()

    assert "очень тихо" in practise()
    assert not (tmp_path / "data").exists()
    assert "whisper: верно 1 из 1" in practise("--keep")
    [manifest] = tmp_path.glob("data/practice/*/manifest.jsonl")
    assert json.loads(manifest.read_text(encoding="utf-8"))["command"] == "start"


def test_doctor_reports_each_part_and_goes_on_past_a_broken_one(card, write):
    done = voice_host("doctor", "--lang", "en", "--config", write("c.yaml", "timers: {speach: 1}"))
    good, bad = (
        "\n".join(line for line in done.stdout.splitlines() if line[0] == mark) for mark in "✓✗"
    )
    assert (done.returncode, "timers.speech?" in bad, "pure silence" in bad) == (1, True, True)
    for words in ("Microphones: default", "sample was played", "0 wrong; 0 reactions"):
        assert words in good, done.stdout


def test_a_device_is_chosen_by_name(card, write):
    done = voice_host(
        "call", "--lang", "en", "--config", write("c.yaml", "speech: {device: Headset}")
    )
    assert (done.returncode, "name one of these in config.yaml: default" in done.stderr) == (
        1,
        True,
    )
