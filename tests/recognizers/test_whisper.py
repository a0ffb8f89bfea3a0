"""What only Whisper does, on the real models. Recordings are synthetic, unless said otherwise."""

import shutil
import tracemalloc
from pathlib import Path

import ctranslate2
import numpy as np
import psutil
import pytest
import soundfile

from scripts.tools.driving import json_lines
from tests import downloads
from tests.helpers import sound, unavailable
from tests.rig.command import voice_host
from tests.rig.whisper import load
from voice_host.audio.samples import HEARING_RATE, levelled, resample, silence, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.errors import HostError
from voice_host.jobs import Job
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import Floor, Foul, No, Vote
from voice_host.models import store
from voice_host.models.catalog import WHISPER_TINY
from voice_host.phrases.language import languages, phrase_file
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.parser import parser
from voice_host.recognizers.recordings import hear_blocks, in_blocks, recording
from voice_host.recognizers.whisper.features import log_mel
from voice_host.recognizers.whisper.model import WhisperModel
from voice_host.recognizers.whisper.silence import silent_frames
from voice_host.recognizers.whisper.spelling import Spelling

FOUL = Foul(6)
HUMAN_DIGITS = Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU/digits")


@pytest.fixture(scope="module")
def recognizer(russian_whisper):
    return russian_whisper


@pytest.fixture(scope="module")
def english(whisper):
    return load(whisper.folders, lexicon("en"), "assistant")


@pytest.fixture
def hear(recognizer):
    def heard(*parts, question=None):
        samples = np.concatenate([silence(0.5, HEARING_RATE), *parts]).astype(np.float32)
        return [each.command for each in hear_blocks(recognizer, in_blocks(samples), question)]

    return heard


def other_talker():
    return trimmed(read_sound(recording("en", "talk"), HEARING_RATE), HEARING_RATE)


def test_the_features_are_those_of_faster_whisper():
    """The values are from its FeatureExtractor, by band and frame, on the same chirp."""
    time = np.arange(HEARING_RATE) / HEARING_RATE
    chirp = 0.3 * np.sin(2 * np.pi * (100 * time + 3500 * time**2))
    hum = 0.02 * np.sin(2 * np.pi * 440 * time) * np.sin(2 * np.pi * 3 * time)
    [features] = log_mel((chirp + hum).astype(np.float32), 2)
    reference = {(11, 5): 1.303, (46, 30): 1.238, (11, 30): 0.623, (65, 60): 0.802}
    reference |= {(74, 90): 1.162, (75, 90): 1.002, (40, 150): -0.687}
    assert {place: features[place] for place in reference} == pytest.approx(reference, abs=0.001)


@pytest.fixture
def converted_afresh(tmp_path, monkeypatch):
    """The installed models may have been converted by older code."""
    try:
        source = downloads.unconverted_whisper()
    except HostError:
        unavailable("whisper-tiny cannot be downloaded")
    shutil.copytree(source, tmp_path / source.name)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    yield store.obtain(WHISPER_TINY, Job())
    shutil.rmtree(tmp_path / source.name)


def test_a_converted_decoder_agrees_with_ctranslate2s_own(converted_afresh, monkeypatch):
    """The values are from its `align` on whisper-tiny in float32. Our decoder is in int8."""
    # In int8 the encoder adds an error of its own, which differs from processor to processor.
    encoder = ctranslate2.models.Whisper(str(converted_afresh), compute_type="float32")
    monkeypatch.setattr(ctranslate2.models, "Whisper", lambda *_, **__: encoder)
    reference = [-0.26, -0.14, -0.05, -0.97, -2.12, -0.42, -0.08, -3.43, -0.06, -0.05, -0.01, 0]
    spelling = Spelling(converted_afresh / "tokenizer.json", lexicon("ru"))
    start = spelling.tokens("<|startoftranscript|><|ru|><|transcribe|><|notimestamps|>")
    text = spelling.tokens(" Замечание шестому, и уходим в ночь.")[: len(reference)]
    tree = WhisperModel(converted_afresh, threads=1).hear(sound("no-wake"), 30)
    tree.odds_after([start + spelling.tokens(" Другая ветка")])  # It must not leak into the text.
    odds = [tree.odds_after([start + text[:n]])[0] for n in range(len(text))]
    ours = [
        np.log(each[n] / each[: spelling.end].sum()) for each, n in zip(odds, text, strict=True)
    ]
    assert np.abs(np.subtract(ours, reference)).mean() < 0.2
    assert ours == pytest.approx(reference, abs=0.8)


def test_a_command_with_talk_right_up_to_it_and_after_it(hear):
    talk = other_talker()
    assert hear(talk[:30_000], trimmed(sound("foul-6"), HEARING_RATE), talk[8000:]) == [FOUL]


def over_a_player(said, loudness):
    said = np.pad(levelled(said, HEARING_RATE, 0.08), 2 * HEARING_RATE)
    talk = levelled(read_sound(recording("ru", "table-talk"), HEARING_RATE), HEARING_RATE, loudness)
    return said + talk[: len(said)]


def test_a_command_over_a_player_six_decibels_down(hear):
    assert hear(over_a_player(sound("foul-6"), 0.04)) == [FOUL]


def test_the_wake_word_alone_over_a_player_is_no_command(hear):
    assert not any(hear(over_a_player(sound("wake-alone"), 0.04)))


@pytest.mark.parametrize("language", languages())
def test_the_sentence_heard_before_a_command_is_none_itself(language):
    sentence = phrase_file(language, "hearing")["lead_ins"]["before-command"]
    assert parser(language).parse(sentence) is None


def test_words_lost_over_a_player_are_asked_for_again(hear):
    wake_word, no_command = (trimmed(sound(n), HEARING_RATE) for n in ("wake-alone", "fourteen"))
    said = np.concatenate([wake_word, np.zeros(3000, np.float32), no_command])
    assert hear(over_a_player(said, 0.025)) == [None]


def test_english_commands_that_sound_alike_are_heard_the_first_time(english):
    for name, meant in {"vote": Vote(), "foul-6": FOUL, "floor-4": Floor(4)}.items():
        samples = read_sound(recording("en", name), HEARING_RATE)
        assert [each.command for each in hear_blocks(english, in_blocks(samples))] == [meant]


@pytest.mark.parametrize("name", ["consistent", "persistent"])
def test_the_end_of_a_longer_word_is_not_the_wake_word(english, name):
    """Where the spotter's window cuts the word depends on when it is said."""
    for delay in (0, 1500, 3000):
        samples = np.pad(sound(name), (HEARING_RATE + delay, 0))
        assert list(hear_blocks(english, in_blocks(samples))) == []


@pytest.mark.parametrize("name", ["alike-1", "alike-2"])
def test_a_word_like_the_wake_word_draws_nothing(recognizer, english, name):
    for language, listener in {"ru": recognizer, "en": english}.items():
        samples = np.pad(read_sound(recording(language, name), HEARING_RATE), (HEARING_RATE, 0))
        assert list(hear_blocks(listener, in_blocks(samples))) == []


def test_a_slip_whose_verb_is_misheard_does_not_become_a_count(english):
    samples = np.pad(read_sound(recording("en", "slip-1"), HEARING_RATE), HEARING_RATE)
    [heard] = hear_blocks(english, in_blocks(samples))
    assert commands_in(heard.command) in [(Foul(4),), (Foul(),), (None,)]


def test_the_lighter_set_up_hears_a_plain_command(recognizer):
    heard = hear_blocks(recognizer, in_blocks(sound("foul-6")), is_hurried=True)
    assert [each.command for each in heard] == [FOUL]


@pytest.mark.parametrize("delay", [0, 900])
def test_the_wake_word_straight_after_the_hosts_other_words(hear, delay):
    assert hear(np.pad(sound("wake-after-a-word"), (delay, 0))) == [FOUL]


def test_a_seat_that_the_host_takes_back_is_asked_for(hear):
    assert hear(sound("taken-back")) == [Foul()]


def test_the_russian_yes_no_is_a_no(hear):
    assert hear(sound("yes-no"), question="confirm") == [No()]


def test_a_very_quiet_or_a_clipped_voice(hear):
    assert hear(sound("foul-6") / 200) == hear((sound("foul-6") * 12).clip(-1, 1)) == [FOUL]


def test_a_host_may_choose_another_wake_word(whisper):
    recognizer = load(whisper.folders, lexicon("ru"), "секретарь")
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


def test_memory_does_not_grow_while_both_models_work(recognizer):
    """One hearing's tensors are tens of megabytes, so keeping any of them would show."""
    sizes = []

    def commands():
        for _ in range(8):
            sizes.append((tracemalloc.get_traced_memory()[0], psutil.Process().memory_info().rss))
            yield from in_blocks(np.pad(sound("foul-6"), (0, HEARING_RATE)))

    tracemalloc.start()
    try:
        heard = [each.command for each in hear_blocks(recognizer, commands())]
    finally:
        tracemalloc.stop()
    assert heard == [FOUL] * 8
    in_python, in_all = np.subtract(sizes[-1], sizes[4])  # By then the tape is full.
    assert (in_python < 3e6, in_all < 60e6) == (True, True), sizes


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


def test_the_silent_frames_are_encoded_once_and_again_if_their_file_is_damaged(write, monkeypatch):
    folder = write("model/model.bin", b"weights").parent
    monkeypatch.setenv("VOICE_HOST_CACHE", str(folder.parent / "cache"))
    windows = []

    def encode(_samples, seconds):
        windows.append(seconds)
        return np.arange(3000, dtype=np.float32).reshape(1500, 2)

    assert np.array_equal(silent_frames(folder, encode), silent_frames(folder, encode))
    [cached] = (folder.parent / "cache").rglob("*.npy")
    cached.write_bytes(cached.read_bytes()[:200])
    assert (len(silent_frames(folder, encode)), windows) == (163, [30, 30])
