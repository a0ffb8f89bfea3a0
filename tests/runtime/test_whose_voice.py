"""The real Whisper and the real voiceprint. The player is the host's recording, played faster."""

import numpy as np
import pytest
import soundfile

from scripts.tools.driving import json_lines
from tests.helpers import sound
from tests.rig.command import voice_host
from voice_host.audio.samples import HEARING_RATE, resample
from voice_host.audio.sound_files import read_sound
from voice_host.listening import stored_voice
from voice_host.recognizers.recordings import recording


def host(name):
    return read_sound(recording("ru", name), HEARING_RATE)


def player(name):
    return resample(host(name), 1.25 * HEARING_RATE, HEARING_RATE)


def recorded(name, *phrases):
    padded = (np.pad(each, (HEARING_RATE // 2, 2 * HEARING_RATE)) for each in phrases)
    soundfile.write(name, np.concatenate(list(padded)), HEARING_RATE)
    return name


def played(path, *options):
    done = voice_host("play", "--audio-in", path, "--audio-out", "out.wav", "--json", *options)
    events = json_lines(done.stdout)
    return [each["command"] for each in events if each["event"] == "heard"]


def test_the_first_commands_teach_the_voice_and_a_new_host_deletes_it(whisper):
    evening = recorded("evening.wav", host("start"), host("next"), player("foul-6"), host("next"))
    assert played(evening, "--engine", "whisper") == ["start", "next", "next"]
    stored = len(stored_voice.load())
    alone = recorded("player.wav", player("start"))
    assert played(alone, "--engine", "whisper", "--any-voice") == ["start"]
    assert len(stored_voice.load()) == stored == 3
    done = voice_host("play", "--text", typed="новый ведущий")
    assert ("Голос ведущего забыт" in done.stdout, stored_voice.load()) == (True, [])


def test_hear_gives_only_the_hosts_commands_and_says_when_one_is_lost(whisper):
    voice = recorded("voice.wav", *map(host, ("start", "next", "night")))
    table = recorded(
        "table.wav", player("vote"), host("foul-6"), sound("wake-alone"), sound("four") * 0
    )
    done = voice_host("hear", table, "--host", voice, "--engine", "whisper", "--json")
    assert [line["command"] for line in json_lines(done.stdout)] == ["foul", "unsure"]
    assert stored_voice.load() == []


@pytest.mark.parametrize(
    ("seconds", "cause"), [(10, "слишком мало речи"), (301, "длиннее 5 минут")]
)
def test_a_recording_of_the_host_that_will_not_do_is_refused(seconds, cause):
    soundfile.write("voice.wav", np.zeros(seconds * 4000), 4000)
    done = voice_host("hear", "voice.wav", "--host", "voice.wav")
    assert (done.returncode, cause in done.stderr) == (1, True)
