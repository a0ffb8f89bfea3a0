"""Recordings as recorders, converters and editors leave them."""

from pathlib import Path

import av
import numpy as np
import pytest
import soundfile

from tests.helpers import complaint
from voice_host.audio.sound_files import blocks, duration, read_sound

RATE, SECONDS, LEVEL = 16_000, 6, 0.3


def tone(rate=44_100):
    return (LEVEL * np.sin(2 * np.pi * 1000 * np.arange(SECONDS * rate) / rate)).astype("float32")


def assert_whole(path):
    """The tone is there at its level, in every hundredth of a second but those at the ends."""
    sound = read_sound(Path(path), RATE)
    assert len(sound) / RATE == pytest.approx(SECONDS, abs=0.15)
    middle = sound[RATE // 5 :][: (SECONDS - 1) * RATE].reshape(-1, RATE // 100)
    assert middle.std(axis=1) == pytest.approx(LEVEL / 2**0.5, rel=0.15)


def mp3(path, rate=44_100, **options):
    with av.open(path, "w", options=options) as file:
        stream = file.add_stream("mp3", rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(rate)[None], "flt", "mono")
        frame.rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return Path(path).read_bytes()


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3", "aiff"])
def test_each_format_keeps_its_sound_and_its_length(suffix):
    soundfile.write(f"tone.{suffix}", tone(), 44_100)
    assert_whole(f"tone.{suffix}")
    assert duration(Path(f"tone.{suffix}")) == pytest.approx(SECONDS, abs=0.1)


def test_an_mp3_of_varying_bitrate_with_no_length_in_its_header():
    loud_start = tone()
    loud_start[:4000] = np.random.default_rng(0).uniform(-0.5, 0.5, 4000)
    soundfile.write("a.mp3", loud_start, 44_100, bitrate_mode="VARIABLE", compression_level=0.4)
    Path("b.mp3").write_bytes(Path("a.mp3").read_bytes().replace(b"Xing", bytes(4), 1))
    assert_whole("b.mp3")
    assert duration(Path("b.mp3")) == pytest.approx(SECONDS, abs=0.15)


def test_mp3s_of_two_rates_joined_end_to_end():
    Path("both.mp3").write_bytes(mp3("a.mp3", write_xing="0") + mp3("b.mp3", 22_050))
    assert len(read_sound(Path("both.mp3"), RATE)) / RATE == pytest.approx(2 * SECONDS, abs=0.3)


def test_a_flac_of_unknown_length():
    soundfile.write("a.flac", tone(), 44_100)
    content = bytearray(Path("a.flac").read_bytes())
    content[22:26] = bytes(4)  # The count of samples.
    Path("b.flac").write_bytes(content)
    assert_whole("b.flac")
    assert duration(Path("b.flac")) == pytest.approx(SECONDS)


@pytest.mark.parametrize("gains", [(1, 1), (1, -1), (0, 1), (0, 0, 1, 0, 0, 0), (-1, 1, 0, 1)])
def test_no_channel_cancels_or_dilutes_another(gains):
    soundfile.write("tone.wav", np.outer(tone(), gains), 44_100)
    assert_whole("tone.wav")


def test_two_channels_with_different_sound_are_both_heard():
    soundfile.write("two.wav", np.column_stack([tone(RATE), np.tile([0.2, -0.2], 3 * RATE)]), RATE)
    expected = soundfile.read("two.wav")[0].mean(axis=1)
    assert read_sound(Path("two.wav"), RATE) == pytest.approx(expected, abs=1e-4)


def test_blocks_have_one_size_but_the_last():
    soundfile.write("tone.wav", tone(RATE)[:2500], RATE)
    assert [len(block) for block in blocks(Path("tone.wav"), RATE, 1000)] == [1000, 1000, 500]


@pytest.mark.parametrize("suffix", ["wav", "mp3", "flac"])
@pytest.mark.parametrize(
    "content", [b"", b"no sound", b"ffconcat version 1.0\nfile tone.wav\n"], ids=len
)
def test_what_is_no_recording_is_refused(write, content, suffix):
    soundfile.write("tone.wav", tone(), 44_100)
    assert "is broken" in complaint(read_sound, write(f"odd.{suffix}", content), RATE)


@pytest.mark.parametrize(("rate", "channels"), [(100, 1), (RATE, 100)])
def test_a_rate_or_channels_past_the_limits_are_refused(rate, channels):
    soundfile.write("odd.wav", np.zeros((1000, channels)), rate)
    assert "is broken" in complaint(read_sound, Path("odd.wav"), RATE)
