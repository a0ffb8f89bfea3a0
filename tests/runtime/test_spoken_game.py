"""The main job: a whole game by voice, heard by the real Whisper over the speaker's echo.

The host is a synthetic recording, says each thing once, and types nothing. Time is the sound's own.
"""

from types import SimpleNamespace

import pytest

from scripts.tools.night_sound import beats_in, levels
from scripts.tools.spoken_game import DEPARTURES, prepare, speak_game
from tests.rig.command import voice_host
from tests.rig.program import Game
from tests.rig.room import RATE
from voice_host.audio.sound_files import read_sound

pytestmark = pytest.mark.timeout(0)  # Each of its steps has a guard against hanging.

OPENING_NIGHT = (
    "Игра начинается. В городе ночь. "
    "Просыпается мафия. Дон, обозначьте себя. Можно договариваться. "
    "Мафия засыпает. Шериф, не открывая глаз, поднимите руку. "
    "Шериф засыпает. Свободная посадка."
)
SHOOTING_NIGHT = (
    "Наступает ночь. Город засыпает. Мафия выходит на охоту. "
    "Один, два, три, четыре, пять, шесть, семь, восемь, девять, десять. "
    "Мафия удаляется. Просыпается дон и ищет шерифа. "
    "Дон засыпает. Просыпается шериф и ищет мафию. "
    "Шериф засыпает. Ведущий, каков итог ночи?"
)


@pytest.fixture(scope="module")
def played(whisper, tmp_path_factory):
    folder = tmp_path_factory.mktemp("spoken")
    with pytest.MonkeyPatch.context() as patched:
        patched.setenv("VOICE_HOST_DATA", str(folder / "data"))
        config = prepare(folder)
        with Game("--config", config, "--engine", "whisper", stand_ins=["room"]) as game:
            game.process.stdin.close()
            game.expect(event="ready")
            game.world("set_echo", 1.0)
            list(speak_game(game, game.say))
            game.settle()
            speaker = game.world("played", 0, game.now)
    return SimpleNamespace(events=game.events, named=game.named, speaker=speaker, config=config)


def said_by_night(events):
    nights, is_night = [], False
    for event in events:
        if event["event"] == "phase":
            is_night = event["phase"] == "night"
            nights += [[]] * is_night
        elif event["event"] == "said" and is_night:
            nights[-1].append(event)
    return nights


def test_the_departures_the_winner_and_the_reveal(played):
    assert [(event["seat"], event["how"]) for event in played.named("left")] == DEPARTURES
    assert [event["winner"] for event in played.named("over")] == ["red"]
    [revealed] = played.named("roles")
    special = {seat: role for seat, role in revealed["roles"].items() if role != "citizen"}
    assert special == {"3": "don", "5": "mafia", "8": "sheriff", "9": "mafia"}


def test_all_that_the_host_said_was_taken_and_nothing_else(played):
    assert [(event["command"], *event["args"].values()) for event in played.named("heard")] == [
        *[("deck", 42), ("start",), ("nominate", 3), ("next",), ("foul", 6), ("nominate", 8)],
        *[("vote",), ("count", 7), ("night",), ("shot", 1), ("best_move", [4, 5, 9])],
        *[("floor", 4), ("nominate", 5), ("vote",), ("night",), ("miss",)],
        *[("nominate", 9), ("vote",), ("next",)],
    ]
    assert [event["seat"] for event in played.named("foul")] == [6]
    assert played.named("refused") == played.named("paused") == []


def test_what_is_said_at_night(played):
    """The Don has been voted out by the first shooting night, and is called all the same."""
    texts = [" ".join(said["text"] for said in night) for night in said_by_night(played.events)]
    assert texts == [OPENING_NIGHT, f"{SHOOTING_NIGHT} Убит первый. Верно?", SHOOTING_NIGHT]


def test_the_night_has_no_gap_in_its_sound_and_the_call_is_on_the_beat(played, tmp_path):
    voice_host("call", "--config", played.config, "--out", "call.wav")
    bare_call = read_sound(tmp_path / "call.wav", RATE)
    for first, *rest in said_by_night(played.events)[1:]:
        [last] = [said for said in rest if said["text"] == "Шериф засыпает."]
        night = played.speaker[round((first["seen"] + 1) * RATE) : round(last["seen"] * RATE)]
        assert levels(night, RATE, 0.03).min() > 0.005
        assert beats_in(night, bare_call, RATE) == pytest.approx(1, abs=0.002)
