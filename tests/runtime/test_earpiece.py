"""The earpiece in a running program: what it says, and that the table has no part in it."""

from contextlib import ExitStack

import numpy as np
import pytest
import soundfile

from tests.helpers import ROLES, TO_DAY_ONE
from tests.rig.command import voice_host
from tests.rig.program import Desk, Game
from tests.rig.scripted import speak
from tests.rig.studio import Studio
from voice_host.app.context import Context, Noticeboard
from voice_host.app.narration import open_narration
from voice_host.audio.mixer import Mixer
from voice_host.conductor.setup import Setup, Timers
from voice_host.config.settings import Settings
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.messages.signals import PadKey
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.phrases.narrator import Narrator
from voice_host.runtime.prompter import Prompter
from voice_host.runtime.recorder import Recorder

STAND_INS = ("room", "scripted")
CONFIG = """
speech: {earpiece: bud}
night: {masking: false}
timers: {arrangement: 0.1, sheriff_signal: 0.1, seating: 0.1, settle: 0.1, check: 4, call_beat: 1}
"""


@pytest.fixture
def sounds():
    with ExitStack() as stack:
        context = Context(Settings(), Noticeboard(lambda _: None))
        source = open_narration(context, Narrator("ru"), stack, real_time=False)
        return {line: source.sound(phrase) for line, phrase in ear_phrases("ru").items()}


def words_in(sound, sounds):
    """Those that it holds whole, in order."""
    found, size = [], 1 << len(sound).bit_length()
    spectrum = np.fft.rfft(sound, size)
    for line, word in sounds.items():
        start = np.fft.irfft(spectrum * np.fft.rfft(word, size).conj())[: len(sound)].argmax()
        there = sound[start : start + len(word)]
        if len(there) == len(word) and np.allclose(there, word, atol=0.01):
            found.append((start, str(line.seat or line.key)))
    return " ".join(word for _, word in sorted(found))


def test_a_whole_game_from_sound_and_a_number_pad_alone(scripted_model, write, sounds):
    write("config.yaml", CONFIG)
    voice_host("cards", "--games", 1, "-o", "cards.pdf")

    def say(words, command):
        desk.wait_for_quiet()
        desk.say(speak(f"ассистент {words}"))
        if desk.first_of([{"command": command}, {"for": "confirm"}], 6)["event"] == "asks":
            desk.wait_for_quiet()
            desk.say(speak("да"))
            assert desk.first_of([{"command": command}], 12), desk.events[-9:]

    def after(word, seat):
        """What the earpiece answers to that seat, once the step has been announced."""
        desk.run_while(lambda: word not in desk.named("said")[-1]["text"])
        start = desk.pass_time(desk.named("said")[-1]["seconds"] if word != "охоту" else 5)
        desk.type(str(seat % 10))
        return words_in(desk.world("in_ear", start, desk.pass_time(3.5)), sounds)

    with Desk("--engine", "vosk", "--config", "config.yaml", stand_ins=STAND_INS) as desk:
        desk.call("switch_on")
        desk.expect(event="ready")
        say("колода один", "deck")
        deal = read_game(GAMES.journals()[0]).record.game.secrets.deal
        first, second, third, *_ = (seat for seat in range(1, 11) if seat not in deal)
        say("начать игру", "start")
        desk.run_until(event="floor")
        for victim, by_don, answer, by_sheriff, colour, removed in [
            (first, deal.sheriff, "is_sheriff", third, "red", second),
            (third, first, "not_sheriff", deal.don, "black", deal.sheriff),
        ]:
            say("ночь", "night")
            assert after("охоту", victim) == f"victim {victim} kept"
            assert after("ищет шерифа", by_don) == f"don {by_don} {answer}"
            assert after("ищет мафию", by_sheriff) == f"sheriff {by_sheriff} {colour}"
            desk.run_until(event="floor", seat=victim)
            say(f"удалить {removed}", "remove")
            while desk.named("floor")[-1]["kind"] != "speech" and not desk.named("over"):
                say("дальше", "next")
        assert desk.named("over")[0]["winner"] == "black"
    record = read_game(GAMES.journals()[0]).record
    assert record.game.table.shots == (first, third)
    assert [each.seat for each in record.game.secrets.checks] == [
        *(deal.sheriff, third, first, deal.don)
    ]


def test_the_table_hears_the_same_whatever_the_earpiece_says_and_each_answer_is_as_long(sounds):
    def night(*presses, has_earpiece=True):
        mixer, heard = Mixer(), []
        prompter = Prompter(sounds, mixer, Recorder(mixer, heard.append), print)
        studio = Studio(prompter=prompter if has_earpiece else None)

        def host():
            yield from (*TO_DAY_ONE, "ночь")
            yield from studio.pass_time(3)
            yield from presses
            yield from studio.until(event="asks")

        studio.run(host(), Setup(timers=Timers(check=1, call_beat=1, settle=0.1)))
        return studio, np.concatenate(heard or [[]])

    plain, _ = night(None, None, has_earpiece=False)
    ends = []
    for don, sheriff, words in [("6", "7", "is_sheriff"), ("7", "6", "not_sheriff")]:
        studio, ear = night(PadKey("/", don), PadKey("*", sheriff))
        assert studio.events == plain.events
        assert np.array_equal(studio.sound, plain.sound)
        assert words in words_in(ear, sounds).split()
        ends.append(np.flatnonzero(ear)[-1])
    assert ends[0] == pytest.approx(ends[1], abs=240)


def test_an_earpiece_that_is_absent_goes_or_becomes_the_speaker_is_silent_and_the_game_goes_on(
    scripted_model, write, sounds
):
    def check(seat):
        start = game.pass_time(3)
        game.type(f"дон проверил {seat}")
        return words_in(game.world("in_ear", start, game.pass_time(3.5)), sounds)

    config = write("c.yaml", CONFIG.replace("bud", "pods").replace("check: 4", "check: 99"))
    with Game("--engine", "vosk", "--config", config, stand_ins=STAND_INS) as game:
        game.type(*TO_DAY_ONE, "ночь")
        game.notice("Наушника «pods» нет")
        assert check(1) == ""
        game.world("set_outputs", ["Speakers", "My Pods"])
        assert check(6) == "don 6 is_sheriff"
        game.type("дон проверил 2")
        game.world("set_outputs", ["Speakers", "TV Podsystem"])
        assert check(3) == ""
        game.notice("Наушника «My Pods» нет")
        game.world("set_outputs", ["Speakers", "My Pods"], "My Pods")
        assert check(4) == ""
        game.notice("может идти и звук для стола")
        game.world("set_outputs", ["Speakers", "My Pods"])
        start = game.now
        assert words_in(game.world("in_ear", start, game.pass_time(4)), sounds) == "here"
        assert game.notices.count("Наушник снова работает") == 2
        assert not game.named("paused")


def test_the_file_holds_what_the_earpiece_would_play_to_the_last_word(sounds):
    with Game("--text", "--earpiece-out", "ear.wav") as game:
        game.type(ROLES)
        game.pass_time(3)
        game.type("дон проверл 6")
        game.process.stdin.close()
        assert game.run_to_the_end() == 0
    assert words_in(soundfile.read("ear.wav")[0], sounds) == "roles again"
    same = voice_host("play", "--lang", "en", "--earpiece-out", "a.wav", "--audio-out", "./a.wav")
    assert "cannot share a file" in same.stderr
