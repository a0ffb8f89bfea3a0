import numpy as np
import pytest
import soundfile

from scripts.tools.night_sound import levels
from tests.rig.studio import Studio
from voice_host.audio.music import load_music
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.messages.outputs import Cue
from voice_host.phrases.narrator import Narrator


def a_night(roles, checks=(None, None), music=None):
    studio = Studio(music)

    def host():
        yield from (roles, "начать игру", "дальше", "дальше", "дальше", "удаление 7")
        yield from studio.pass_time(20)
        yield "ночь"
        yield from studio.until(text=Narrator("ru").text([Cue("step.don")]))
        yield from checks
        yield from studio.until(event="asks")

    return studio.run(host())


def night_levels(studio):
    began, asked = studio.last("phase")["t"], studio.last("said")["t"]
    return levels(
        studio.sound[round((began + 0.4) * SPEAKING_RATE) : round(asked * SPEAKING_RATE)],
        SPEAKING_RATE,
        0.05,
    )


def test_two_nights_that_differ_only_in_secrets_give_identical_samples():
    first = a_night("роли дон 1 мафия 2 3 шериф 4", ("дон проверил 4", "шериф проверил 1"))
    second = a_night("роли дон 7 мафия 9 10 шериф 5", ("шериф провелир 2", None))
    assert np.array_equal(first.sound, second.sound)
    assert first.events == second.events


def test_the_night_is_covered_until_the_question_and_the_day_is_not():
    studio = a_night("роли дон 1 мафия 2 3 шериф 4")
    assert night_levels(studio).min() > 0.01
    night_falls = round(studio.last("phase")["t"] * SPEAKING_RATE)
    assert not studio.sound[night_falls - SPEAKING_RATE : night_falls].any()
    assert not studio.sound[-SPEAKING_RATE // 10 :].any()


def test_a_hosts_music_plays_and_its_rests_are_no_gaps(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("VOICE_HOST_CACHE", str(tmp_path / "cache"))
        note = np.sin(2 * np.pi * 3001 * np.arange(2 * 44_100) / 44_100) / 2
        soundfile.write(tmp_path / "tune.flac", np.concatenate([note, 0 * note, note]), 44_100)
        music = load_music(tmp_path)
    studio = a_night("роли дон 1 мафия 2 3 шериф 4", music=music)
    assert night_levels(studio).min() > 0.003
    strongest = np.abs(np.fft.rfft(studio.sound[-9 * SPEAKING_RATE :])).argmax() / 9
    assert strongest == pytest.approx(3001, abs=2)
