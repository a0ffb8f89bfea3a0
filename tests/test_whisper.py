"""Recorded audio through the real Whisper. The recordings are synthetic, unless said otherwise."""

from pathlib import Path

import numpy as np
import psutil
import pytest
import soundfile

from scripts.driving import json_lines, voice_host
from tests.helpers import parse, sound, unavailable
from voice_host.audio.samples import HEARING_RATE, resample, silence, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.messages.commands import Command
from voice_host.recognizers.protocol import Attention
from voice_host.recognizers.recordings import hear_blocks, hear_file, in_blocks, then_silence
from voice_host.recognizers.whisper.judge import Judge
from voice_host.recognizers.whisper.recognizer import WhisperRecognizer
from voice_host.recognizers.whisper.verdicts import NEVER
from voice_host.runtime.demo_host import recording

FOUL, VOTE = parse("фол 6"), parse("голосование")
HUMAN_DIGITS = Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU/digits")


@pytest.fixture(scope="module")
def recognizer(whisper):
    return WhisperRecognizer(*whisper.folders, "ru", "ассистент")


@pytest.fixture(scope="module")
def english(whisper):
    return WhisperRecognizer(*whisper.folders, "en", "assistant")


@pytest.fixture
def hear(recognizer):
    def heard(*parts, question=None):
        samples = np.concatenate([silence(0.5, HEARING_RATE), *parts]).astype(np.float32)
        return [each.command for each in hear_blocks(recognizer, in_blocks(samples), question)]

    return heard


def other_talker():
    return trimmed(read_sound(recording("en", "talk"), HEARING_RATE), HEARING_RATE)


@pytest.mark.parametrize(
    ("name", "meant"),
    [("foul-6", FOUL), ("deck", parse("колода 42")), ("best-move", parse("лучший ход 4 5 9")),
     ("seatless", Command("foul"))],
)  # fmt: skip
def test_commands(hear, name, meant):
    assert hear(sound(name)) == [meant]


@pytest.mark.parametrize(
    "name", ["talk", "no-wake", "wake-alone", "wake-in-sentence", "secret", "four"]
)
def test_nothing_else_draws_a_reaction(hear, name):
    assert hear(sound(name)) == []


def test_an_answer_needs_no_wake_word_but_must_be_one(hear):
    assert hear(sound("four"), question="count") == [parse("4")]
    assert hear(sound("ninth"), question="seat") == [parse("девятый")]
    assert not any(hear(sound("fourteen"), question="count"))


def test_a_command_with_talk_right_up_to_it_and_after_it(hear):
    talk = other_talker()
    assert hear(talk[:30_000], trimmed(sound("foul-6"), HEARING_RATE), talk[8000:]) == [FOUL]


def test_two_commands_in_a_row_both_count(hear):
    assert hear(sound("foul-6"), sound("vote")) == [FOUL, VOTE]


def test_the_same_command_said_twice_counts_twice(hear):
    assert hear(sound("foul-6"), sound("foul-6")) == [FOUL, FOUL]


@pytest.mark.parametrize(
    ("name", "meant"),
    [("vote", VOTE), ("foul-6", FOUL), ("floor-4", Command("floor", seat=4))],
)
def test_english_commands_that_sound_alike_are_heard_the_first_time(english, name, meant):
    assert [each.command for each in hear_file(english, recording("en", name))] == [meant]


def test_a_false_wake_just_before_a_quick_command_does_not_double_it(english, monkeypatch):
    speech = trimmed(read_sound(recording("en", "next"), HEARING_RATE), HEARING_RATE)
    quick = resample(speech, HEARING_RATE * 1.5, HEARING_RATE)
    rustle = np.random.default_rng(0).normal(0, 0.01, HEARING_RATE * 6 // 10).astype(np.float32)
    false_then_true = iter([-3, NEVER, NEVER, 0])
    monkeypatch.setattr(Judge, "wake_score", lambda *_: next(false_then_true, NEVER))
    heard = hear_blocks(english, in_blocks(np.concatenate([rustle, quick])))
    assert [each.command for each in heard] == [Command("next")]


def test_a_very_quiet_or_a_clipped_voice(hear):
    assert hear(sound("foul-6") / 200) == hear((sound("foul-6") * 12).clip(-1, 1)) == [FOUL]


def test_silence_noise_and_music_invent_nothing_even_after_a_question(hear):
    time = np.arange(HEARING_RATE // 2) / HEARING_RATE
    tune = [
        0.3 * np.sin(2 * np.pi * hertz * time) * np.exp(-6 * time) for hertz in (220, 277, 330, 262)
    ]
    bursts = np.random.default_rng(1).normal(0, 0.1, 4 * len(time)) * np.tile(np.exp(-9 * time), 4)
    assert not any(hear(silence(2, HEARING_RATE), *tune, bursts, question="count"))


def test_the_talk_button_replaces_the_wake_word(recognizer):
    def heard(name, attention):
        recognizer.reset()
        blocks = then_silence(in_blocks(np.pad(sound(name), (8000, 0))))
        return [each.command for block in blocks for each in recognizer.feed(block, attention)]

    assert heard("bare-command", Attention(button=(0.2, 5), wake_word=False)) == [FOUL]
    assert heard("foul-6", Attention(wake_word=False)) == []


def test_a_host_may_choose_another_wake_word(whisper):
    recognizer = WhisperRecognizer(*whisper.folders, "ru", "секретарь")
    both = np.concatenate([sound("vote"), silence(1, HEARING_RATE), sound("other-wake")])
    assert [each.command for each in hear_blocks(recognizer, in_blocks(both))] == [FOUL]


def test_human_russian_numbers(hear):
    if not HUMAN_DIGITS.is_dir():
        unavailable("asterisk-core-sounds-ru-wav is not installed")
    heard = {
        n: hear(read_sound(HUMAN_DIGITS / f"{n}.wav", HEARING_RATE), question="count")
        for n in range(11)
    }
    taken = {n: commands[0].count for n, commands in heard.items() if any(commands)}
    assert all(n == count for n, count in taken.items())
    assert len(taken) >= 9


def test_memory_does_not_grow_with_the_length_of_a_recording(recognizer):
    def minutes(count):
        return (silence(1, HEARING_RATE) + np.float32(1e-7) for _ in range(60 * count))

    assert list(hear_blocks(recognizer, minutes(1))) == []
    before = psutil.Process().memory_info().rss
    assert list(hear_blocks(recognizer, minutes(60))) == []
    assert psutil.Process().memory_info().rss - before < 30e6  # The sound alone is 230 MB.


def test_hear_takes_any_rate_and_goes_on_past_a_broken_file(whisper, write):
    for rate in (8000, 96_000):
        mono = resample(sound("foul-6"), HEARING_RATE, rate)
        soundfile.write(f"{rate}.wav", np.stack([mono, mono / 2], axis=1), rate)
    write("broken.wav", "RIFF, and nothing more")
    done = voice_host(
        "hear", "./8000.wav", "broken.wav", "96000.wav", "--engine", "whisper", "--json"
    )
    assert [(line["file"], line["command"], line["args"]) for line in json_lines(done.stdout)] == [
        ("./8000.wav", "foul", {"seat": 6}),
        ("96000.wav", "foul", {"seat": 6}),
    ]
    assert (done.returncode, "broken.wav повреждена" in done.stderr) == (1, True)


def test_the_english_demo_plays_to_its_winner_and_saves_the_narration(whisper):
    done = voice_host("demo", "--lang", "en", "--engine", "whisper", "--audio-out", "demo.wav")
    assert (done.returncode, "Red wins!" in done.stdout) == (0, True), done.stderr
    assert soundfile.info("demo.wav").duration > 120
