"""From the microphone's blocks to signals on the game's clock."""

import queue
import threading
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.helpers import sound
from tests.rig.bursts import HOST, Script, bursts
from voice_host.audio.masking import Masking
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, levelled, resample, silence
from voice_host.audio.sound_files import read_sound
from voice_host.listening.ears import FALLING_BEHIND, Ears
from voice_host.listening.thread import ListeningThread
from voice_host.messages.commands import Foul, Next, Start
from voice_host.messages.signals import Spoken, Trouble
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.interface import Verdict
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.recordings import in_blocks, recording, then_silence


@pytest.fixture(scope="module")
def recognizer(whisper):
    with closing(RecognizerProcess(whisper, lexicon("ru"), "ассистент")) as process:
        yield process


def test_the_host_is_heard_over_the_nights_sound_and_speech_14_db_louder(recognizer):
    mixer, signals = Mixer(Masking(0.5)), []
    mixer.mask(1)
    talk = read_sound(recording("ru", "table-talk"), SPEAKING_RATE)
    mixer.speak(levelled(talk, SPEAKING_RATE, 0.2))
    host = np.pad(levelled(sound("foul-6"), HEARING_RATE, 0.04), (5 * HEARING_RATE, HEARING_RATE))
    played = []
    for _ in in_blocks(host):
        mixer.render(1536)
        played.append(mixer.take_played())
    echo = np.pad(resample(np.concatenate(played), SPEAKING_RATE, HEARING_RATE), (5000, 0))
    ears = Ears(recognizer, signals.append)
    ears.forget()
    for n, block in enumerate(in_blocks(host + echo[: len(host)])):
        ears.hear(block, 100 + (n + 1) * 0.064, played[n])
    [spoken] = signals
    assert (spoken.command, spoken.start) == (Foul(6), pytest.approx(105, abs=0.4))


def test_a_recogniser_that_crashes_is_restarted(recognizer):
    signals = []
    recognizer.start()
    [child] = [p for p in psutil.Process().children() if "voice_host.child" in p.cmdline()]
    child.kill()
    ears = Ears(recognizer, signals.append)
    for block in then_silence(in_blocks(sound("foul-6"))):
        ears.hear(block, 0)
    assert [type(signal) for signal in signals] == [Trouble, Spoken]


def test_own_speech_is_placed_on_the_recognisers_clock():
    script, signals = Script([2], lambda _, how: Next() if how == "close_mic" else Start()), []
    ears = Ears(script.recognizer, signals.append, close_mic=True)
    ears.quiet_since = 507
    for n, block in enumerate(in_blocks(bursts(2, (1.5, HOST), 2.5, (1, HOST), 2, (1, HOST), 2))):
        ears.hear(block, 500 + (n + 1) * 0.064)
    spoken = [(each.command, round(each.end)) for each in signals if isinstance(each, Spoken)]
    assert spoken[1:] == [(Next(), 510)]


def test_sound_that_has_waited_too_long_is_dropped():
    script, signals, times = Script([1], lambda *_: Next()), queue.SimpleQueue(), iter([0, 11])
    ears = Ears(script.recognizer, signals.put)
    thread = ListeningThread(ears, lambda: next(times), signals.put, Mixer().take_played)
    with closing(thread):
        thread.receive(bursts(1, (1.5, HOST), 2))
        assert [signals.get().notice.key, signals.get()] == ["live.stepped_down", FALLING_BEHIND]
    assert (signals.empty(), script.hearings) == (True, 0)


def test_a_computer_that_lags_steps_down_and_loses_no_command():
    """Both commands have piled up before the first is heard, and each is a close call."""
    close_call = Verdict("doubtful", close_call={Next(): -4})
    script, signals = Script([1, 4.5], lambda *_: close_call), queue.SimpleQueue()
    blocks = list(in_blocks(bursts(1, (1.5, HOST), 2, (1.5, HOST), 2.5)))
    captured, has_piled_up = iter(np.arange(len(blocks)) * 0.064), threading.Event()

    def now():
        if threading.current_thread().name != "listening":
            return next(captured)
        has_piled_up.wait()
        return 8.5

    ears = Ears(script.recognizer, signals.put)
    with closing(
        ListeningThread(ears, now, signals.put, lambda: silence(0.064, SPEAKING_RATE))
    ) as thread:
        for block in blocks:
            thread.receive(block)
        has_piled_up.set()
        notice, *asked_again = (signals.get() for _ in range(3))
    assert (notice.notice.key, notice.cue) == ("live.stepped_down", None)
    assert [(each.command, round(each.end)) for each in asked_again] == [(None, 2), (None, 6)]


def test_a_microphone_of_zeros_gets_one_warning_on_screen_and_no_more():
    signals = []
    ears = Ears(recognizer=None, post=signals.append)
    for block in in_blocks(silence(20, HEARING_RATE)):
        ears.meter(block)
    assert [(each.notice.key, each.cue, each.pauses) for each in signals] == [
        ("live.only_zeros", None, False)
    ]
