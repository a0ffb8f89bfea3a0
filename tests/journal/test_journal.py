import os
import random
from contextlib import closing

import pytest

from scripts.tools.driving import json_lines
from tests.helpers import TO_DAY_ONE
from tests.rig.command import voice_host
from tests.rig.program import Game
from voice_host.errors import HostError
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.journal.writer import Journal


def play(*lines, options=()):
    return voice_host("play", "--text", "--json", "--lang", "ru", *options, typed="\n".join(lines))


def resumed(*lines, options=()):
    return json_lines(play(*lines, options=("--resume", *options)).stdout)


def only(events, name):
    return [event for event in events if event["event"] == name]


@pytest.fixture
def journal():
    play(*TO_DAY_ONE, "фол 3", "принят 4", "фол 5")
    return GAMES.journals()[0]


def test_a_killed_game_comes_back_paused_with_what_was_acknowledged():
    with Game("--text") as game:
        game.type(*TO_DAY_ONE, "принят 4", "фол 3")
        game.expect(event="foul")
    events = resumed("фол 3")
    assert "День один" in only(events, "said")[0]["text"]
    assert "Выставлен четвёртый" in only(events, "said")[0]["text"]
    assert only(events, "foul")[0]["count"] == 2
    assert only(events, "floor") == []


def test_a_speech_keeps_its_time_and_a_game_its_rules(write):
    with Game("--text", "--config", write("a.yaml", "timers: {speech: 13}")) as game:
        game.type(*TO_DAY_ONE)
        game.run_until(text="Десять.")
    events = resumed(
        "продолжаем", "дальше", options=("--config", write("b.yaml", "timers: {speech: 99}"))
    )
    rest, following = (turn["seconds"] for turn in only(events, "floor"))
    assert 8 < rest < 12
    assert following == 13


def test_a_game_resumes_in_its_own_language():
    voice_host("play", "--text", "--lang", "en", typed="start the game")
    assert "The game is restored" in voice_host("play", "--text", "--resume").stdout


def test_an_interrupted_night_step_starts_again():
    play(*TO_DAY_ONE, "ночь")
    assert "Один, два, три" in only(resumed("продолжаем"), "said")[-1]["text"]


def test_plain_play_offers_the_unfinished_game(journal):
    done = play("продолжаем", "фол 3")
    assert "--resume" in done.stderr
    assert only(json_lines(done.stdout), "foul")[0]["count"] == 2
    assert GAMES.journals() == [journal]


def test_an_evening_is_a_journal_a_game():
    play("начать игру", "победа мирных", "новая игра", "начать игру", "победа мафии", "новая игра")
    assert [read_game(path).record.game.table.winner for path in GAMES.journals()] == [
        "red",
        "black",
    ]


def test_a_torn_last_line_is_dropped_with_a_notice_that_promises_nothing(journal):
    journal.write_bytes(journal.read_bytes() + b'{"crc":"12\0\0')
    assert "неизвестно" in play("фол 5", options=["--resume"]).stderr
    stored = read_game(journal)
    assert (stored.torn, stored.record.game.table.fouls_of(5)) == (False, 2)


def test_other_damage_is_reported_and_the_file_kept(journal):
    damaged = journal.read_bytes().replace(b'"seat":3', b'"seat":2')
    journal.write_bytes(damaged)
    done = play(options=["--resume"])
    assert (done.returncode, journal.read_bytes()) == (1, damaged)
    assert f"{journal}:7: Журнал повреждён" in done.stderr


def test_a_second_instance_cannot_write_to_the_game(journal):
    with closing(Journal.reopen(journal)[0]):
        done = play("фол 1", options=["--resume"])
    assert done.returncode == 1
    assert "в другом окне" in done.stderr


def test_with_nothing_to_resume():
    done = play(options=["--resume"])
    assert (done.returncode, done.stdout) == (1, "")


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
class TestOnPosix:
    def test_only_the_user_can_read_it(self, journal):
        assert journal.stat().st_mode & 0o077 == 0


def test_a_mutated_journal_is_refused_or_gives_a_state_that_the_game_really_had(journal):
    whole, chance = journal.read_bytes(), random.Random(8)
    lines, states = whole.splitlines(keepends=True), []
    for count in range(1, len(lines) + 1):
        journal.write_bytes(b"".join(lines[:count]))
        states.append(read_game(journal).record.game)
    refused = 0
    for _ in range(600):
        at, size = chance.randrange(len(whole)), chance.choice([0, 1, 1, 5, 80, 9999])
        journal.write_bytes(
            whole[:at] + chance.choice([b"", b"\n", b"1", chance.randbytes(3)]) + whole[at + size :]
        )
        try:
            assert read_game(journal).record.game in states
        except HostError:
            refused += 1
    assert 300 < refused < 600
