"""The real PortAudio on a virtual sound card. A tone is steady, so no stall can spoil it."""

import multiprocessing
from collections import deque
from contextlib import closing

import numpy as np
import pytest

from scripts.tools.driving import voice_host
from scripts.tools.sound_card import RATE, sound_card
from tests.helpers import complaint, require
from tests.rig.clock import MovedClock
from tests.rig.program import Game
from tests.rig.waiting import until
from voice_host.audio.devices import Microphone, Speaker, rescan
from voice_host.audio.earpiece import Earpiece
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE

HERTZ, AMPLITUDE = 500, 0.3


@pytest.fixture
def card():
    require("pulseaudio", "pactl")
    with sound_card() as card:
        yield card


def send_a_tone_round():
    """Out of the speaker and into the microphone, until it comes with its pitch and loudness."""
    heard = deque([np.zeros(1)], maxlen=4)

    def tone(count):
        return np.float32(AMPLITUDE * np.sin(2 * np.pi * HERTZ * np.arange(count) / SPEAKING_RATE))

    def has_come():
        sound = np.concatenate(heard.copy())
        hertz = np.abs(np.fft.rfft(sound, HEARING_RATE)).argmax()
        return hertz == HERTZ and abs(sound.std() * np.sqrt(2) - AMPLITUDE) < 0.01

    with closing(Speaker(None, tone)) as speaker, closing(Microphone(None, heard.append)) as mic:
        speaker.open()
        mic.open()
        until(has_come)


def unplug_between_two_tones(card):
    with MovedClock().installed():
        card.echo()
        send_a_tone_round()
        card.unplug()
        rescan()
        assert "No microphone" in complaint(Microphone(None, print).open)
        card.plug_in()
        card.echo()
        rescan()
        send_a_tone_round()


def test_sound_goes_out_and_comes_in_before_and_after_the_devices_are_unplugged(card):
    # PortAudio is set up once in a process, so it gets one of its own.
    with multiprocessing.get_context("spawn").Pool(1) as process:
        process.apply(unplug_between_two_tones, [card])


def test_a_game_speaks_into_it_and_listens_to_it(card, scripted_model):
    with card.recording() as speaker, Game("--engine", "vosk", stand_ins=["scripted"]) as game:
        game.expect(event="said")
        until(lambda: abs(speaker.samples()).max(initial=0) > 0.05)
        game.notice("С микрофона идёт полная тишина")


def test_a_device_is_chosen_by_name(card, write):
    config = write("c.yaml", "speech: {device: Headset}")
    done = voice_host("call", "--lang", "en", "--config", config)
    assert done.returncode == 1
    assert "name one of these in config.yaml: default" in done.stderr


def test_an_earpiece_that_is_unplugged_in_mid_word_is_not_moved_to_the_speaker(card):
    def is_heard(recording):
        return abs(recording.samples()).max(initial=0) > AMPLITUDE / 2

    # The clock stands, so the product cannot notice in time: the stream itself must not move.
    clock, mixer = MovedClock(["devices"]), Mixer()
    with card.recording() as table, clock.installed():
        with card.earpiece("Buds"), card.recording("Buds") as ear:
            earpiece = Earpiece("buds", None, mixer)
            until(lambda: earpiece.is_alive)
            mixer.speak(np.full(60 * SPEAKING_RATE, AMPLITUDE, np.float32))
            until(lambda: is_heard(ear))
        with closing(earpiece):
            unplugged = table.position()
            until(lambda: table.position() > unplugged + RATE // 2)
            clock.jump(1)
            assert earpiece.state.key == "earpiece.missing"
            with card.earpiece("Buds"):
                clock.jump(1)
                until(lambda: earpiece.is_alive)
                assert not mixer.is_speaking
        assert not table.samples().any()
