"""The list of devices, on what PortAudio reports on Windows and Linux."""

import pytest

from voice_host.audio.device_names import Listing
from voice_host.errors import HostError

ARRAY = "Набор микрофонов (Realtek High Definition Audio)"
USB = "Microphone (USB Audio)"
WINDOWS = {
    "MME": ["Переназначение звуковых устр. - Input", ARRAY[:31], USB, USB],
    "Windows DirectSound": ["Первичный драйвер записи звука", ARRAY, USB, USB],
    "Windows WASAPI": [USB, USB, ARRAY],
    "Windows WDM-KS": ["Стерео микшер (Realtek HD Audio Stereo input)"],
}


def microphones(systems):
    rows = [(n, name) for n, names in enumerate(systems.values()) for name in names]
    devices = [
        {"index": index, "name": name, "hostapi": system, "max_input_channels": 2}
        for index, (system, name) in enumerate(rows)
    ]
    speaker = {"index": len(rows), "name": "Speakers", "hostapi": 0, "max_input_channels": 0}
    return Listing([*devices, speaker], [{"name": name} for name in systems], "input")


def test_windows_shows_each_device_once_under_its_whole_name():
    assert microphones(WINDOWS).names() == {1: ARRAY, 2: USB, 3: f"{USB} #2"}


@pytest.mark.parametrize(
    ("wanted", "index"),
    [(ARRAY, 1), (ARRAY[:31], 1), ("realtek", 1), (USB, 2), (f"{USB} #2", 3), ("микшер", 11)],
)
def test_a_name_in_the_config_finds_its_device(wanted, index):
    assert microphones(WINDOWS).index_of(wanted) == index


def test_two_devices_that_differ_only_past_the_cut_are_never_given_each_others_name():
    left, right = (f"Microphone (Wireless Receiver Pro {side})" for side in ("left", "right"))
    listing = microphones({"MME": [left[:31], right[:31]], "Windows DirectSound": [right, left]})
    assert list(listing.names().values()) == [left[:31], f"{left[:31]} #2"]
    assert listing.index_of(left) == 3


def test_an_exact_name_wins_over_a_longer_one():
    assert microphones({"ALSA": ["sysdefault", "default"]}).index_of("default") == 1


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(HostError) as refusal:
        microphones(WINDOWS).index_of("Speakers")
    assert f"{USB} #2" in str(refusal.value)
