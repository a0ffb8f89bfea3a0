"""What the live loop believes, and what it does when the equipment fails."""

import os

import pytest

from scripts.tools import driving
from tests.helpers import TO_DAY_ONE, complaint, parse
from tests.rig.command import voice_host
from tests.rig.laptop import PEOPLE, enter, lineup
from tests.rig.program import Game
from tests.rig.studio import Studio
from voice_host.messages.signals import PauseKey, Spoken, TalkButton
from voice_host.runtime.requests import Equip, Tap


@pytest.fixture
def studio():
    return Studio()


def by_day(studio):
    yield from TO_DAY_ONE
    yield from studio.pass_time(15)


def just_said(studio, text, ago=0.4):
    return Spoken(parse(text), studio.now() - ago - 2, studio.now() - ago)


def test_a_seat_that_the_assistant_was_saying_is_asked_again(studio):
    def host():
        yield from by_day(studio)
        yield "принят 4"
        yield from studio.pass_time(1.5)
        yield just_said(studio, "фол 5")
        yield just_said(studio, "фол 4")
        yield from studio.until(event="asks")

    studio.run(host())
    assert [event["seat"] for event in studio.events if event["event"] == "foul"] == [5]
    assert studio.last("asks")["for"] == "seat"


def test_an_answer_is_awaited_only_once_the_question_has_died_away(studio):
    def host():
        yield from by_day(studio)
        yield from ("принят 2", "дальше", "принят 3", "голосование")
        yield from studio.until(text="Кто за то, чтобы игрок номер два покинул стол? Спасибо.")
        assert studio.ears.attention == ("count", None, None, True, (), False)
        yield from studio.until(event="asks")

    studio.run(host())
    said = studio.last("said")
    opens, closes = studio.ears.attention.answer_window
    assert (opens, closes) == pytest.approx((said["t"] + said["seconds"], opens + 8), abs=0.15)


def test_a_speech_is_timed_from_the_end_of_its_announcement(studio):
    def host():
        yield from by_day(studio)
        yield from studio.until(event="floor", seat=2)

    studio.run(host())
    [announced] = [
        event for event in studio.events if event.get("text") == "Игрок номер один, ваша минута."
    ]
    assert studio.last("floor")["t"] - announced["t"] == pytest.approx(
        announced["seconds"] + 60, abs=0.15
    )


def test_a_stale_command_is_reported_and_not_obeyed(studio):
    def host():
        yield from by_day(studio)
        yield just_said(studio, "фол 5", ago=11)

    studio.run(host())
    assert studio.last("heard")["command"] == "next"
    assert studio.notices[-1].key == "live.falling_behind"


def test_a_spoken_hand_over_forgets_the_voice_only_after_a_yes(studio, write):
    voiceprint = write("data/voiceprint.json", "{}")
    is_kept = []

    def host():
        yield from by_day(studio)
        for answer in ("нет", "да"):
            yield just_said(studio, "новый ведущий")
            yield from studio.until(event="asks")
            yield answer
            yield from studio.pass_time(3)
            is_kept.append(voiceprint.exists())

    studio.run(host())
    assert is_kept == [True, False]


def test_a_late_command_is_obeyed_once_though_the_host_has_said_it_again(studio):
    def host():
        yield from by_day(studio)
        yield just_said(studio, "фол 5", ago=5)
        yield just_said(studio, "фол 5", ago=1)
        yield from studio.pass_time(4)
        yield just_said(studio, "фол 5")

    studio.run(host())
    fouls = [(it["seat"], it["count"]) for it in studio.events if it["event"] == "foul"]
    assert fouls == [(5, 1), (5, 2)]


def test_words_that_were_not_made_out_are_asked_for_again_and_an_empty_line_is_not(studio):
    def host():
        yield from by_day(studio)
        before = len(studio.events)
        yield " "
        assert len(studio.events) == before
        yield Spoken(None, studio.now() - 2, studio.now())
        assert [event.get("text") for event in studio.events[before:]] == ["Повторите, пожалуйста."]

    studio.run(host())


def test_one_key_pauses_and_one_press_takes_one_command(studio):
    def host():
        yield from by_day(studio)
        yield TalkButton()
        assert studio.ears.attention.button
        yield just_said(studio, "фол 5")
        assert not studio.ears.attention.button
        yield PauseKey()
        yield from studio.pass_time(100)

    studio.run(host())
    assert (studio.last("paused")["event"], studio.last("floor")["seat"]) == ("paused", 1)


def test_a_game_outlives_its_equipment_and_is_taken_up_paused(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, *TO_DAY_ONE, "фол 3", "объясни правила", "фол")
        equipment, before = loop._outbox.equipment, lineup(loop)
        loop.ask(Equip(None))
        enter(loop, "продолжаем", "фол 3")
        tap = Tap(parse("фол 3"), loop.view.view.step, loop.view.revision)
        assert "assistant is off" in complaint(loop.ask, tap)
        assert (loop.view.view.paused, lineup(loop)) == (True, before)
        loop.ask(Equip(equipment))
        assert [event["event"] for event in laptop.events[-3:]] == ["ready", "restored", "said"]
        assert (loop.view.view.paused, loop.view.view.question) == (True, None)
        enter(loop, "продолжаем", "фол 3")
        assert (loop.view.view.running, loop.view.view.seats[2].fouls) == (True, 2)


def test_a_sleep_pauses_the_game_and_expires_no_timer(write):
    with Game("--text", "--config", write("c.yaml", "timers: {speech: 3.5}")) as game:
        game.type(*TO_DAY_ONE)
        game.expect(event="floor")
        game.world("jump", 4)
        assert game.first_of([{"event": "paused"}, {"event": "floor"}], 30)["event"] == "paused"


def test_mistyped_and_secret_lines_leave_nothing_in_any_output():
    done = voice_host(
        "play", "--text", "--json", typed="роли дон 7 мафия 8 9 шериф 6\nроли дон 7 мафя 8"
    )
    assert [event["event"] for event in driving.json_lines(done.stdout)] == ["ready", "said"]
    assert done.stderr.splitlines() == [
        "· тайный ввод принят",
        "· команда не распознана; наберите «помощь»",
    ]


def test_with_no_devices_the_game_goes_on_by_keyboard(no_sound_devices, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    done = driving.voice_host("play", "--lang", "en", typed="start the game\nfoul 3")
    assert ("No microphone" in done.stderr, "No speaker" in done.stderr) == (True, True)
    assert (done.returncode, "Foul, player three." in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("module", "advice", "options"),
    [
        ("sounddevice", "libportaudio2", []),
        ("pyttsx3", "does not load", ["--text", "--audio-out", "o.wav"]),
    ],
)
def test_and_with_no_portaudio_or_no_synthesiser(write, monkeypatch, module, advice, options):
    broken = write(f"broken/{module}.py", "raise OSError('missing')").parent
    monkeypatch.setenv("PYTHONPATH", str(broken), prepend=os.pathsep)
    done = driving.voice_host("play", "--lang", "en", *options, typed="start the game\nfoul 3")
    assert (done.returncode, advice in done.stderr, "foul 3" in done.stdout) == (0, True, True)
