"""One table of a tournament, through the real loop and the disk."""

import json
from pathlib import Path

import pytest

from tests.helpers import ROLES, SAMPLES, complaint
from tests.rig.command import voice_host
from tests.rig.laptop import BLACK_WIN, RED_WIN, enter
from tests.rig.tournaments import quick_schedule
from voice_host.app.protocols import list_games
from voice_host.app.rating import season_rating
from voice_host.app.schedules import schedule_file
from voice_host.app.tournament import Place, take_place
from voice_host.app.transfer import Brought, export_games, import_games
from voice_host.evening.changes import LeaveTournament
from voice_host.paper.rating import Season
from voice_host.paper.rating_sheets import rating_warnings
from voice_host.paper.sheets import Wording
from voice_host.runtime.requests import ChangeEvening

SCHEDULE = quick_schedule(25, 4)
GAME = (*RED_WIN, "новая игра")


def due(round_number, table=2, **instead):
    names = SCHEDULE.names_in(round_number)[table - 1]
    return tuple(instead.get(name, name) for name in names)


def seating(loop):
    return loop.view.evening.seating


def who_plays_at_table_2(*rounds):
    return min(set.intersection(*(set(due(number)) for number in rounds)))


def test_each_game_is_seated_from_the_next_round_until_the_last(laptop):
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, *GAME * 5)
        assert (loop.view.evening.tournament, loop.view.evening.present) == (None, ())
        enter(loop, *RED_WIN)
    games = [(game.round, game.table, game.names) for game in list_games(laptop.context)]
    assert games == [*((n, "2", due(n)) for n in range(1, 6)), (None, "2", (None,) * 10)]
    assert "no rounds left" in complaint(laptop.at_table(SCHEDULE, 2).__enter__)


@pytest.mark.parametrize(
    ("lines", "next_round"),
    [((), 1), (RED_WIN[:2], 1), (RED_WIN, 2), (GAME, 2), ((*GAME, ROLES), 2), (GAME * 2, 3)],
    ids=range(6),
)
@pytest.mark.parametrize("on_the_desk", [False, True])
def test_a_restart_seats_the_first_round_that_was_not_played(
    laptop, lines, next_round, on_the_desk
):
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, *lines)
    with laptop.desk() if on_the_desk else laptop.at_table(SCHEDULE) as loop:
        assert seating(loop) == due(next_round)
        assert loop.view.knows_roles == (on_the_desk and lines[-1:] == (ROLES,))
        if loop.view.evening.unfinished:
            enter(loop, "продолжаем", *GAME[2:])
        else:
            enter(loop, *GAME)
        assert seating(loop) == due(next_round + 1)
    assert [game.round for game in list_games(laptop.context) if game.winner][-1] == next_round


def test_an_abandoned_game_is_played_again(laptop):
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, *RED_WIN[:2], "пауза", "новая игра")
        assert (loop.view.evening.moment, seating(loop)) == ("before_game", due(1))


def test_a_reserve_has_all_the_games_of_a_no_show_until_they_come(laptop):
    absent = who_plays_at_table_2(1, 2, 3)
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, f"ушёл {absent}")
        assert seating(loop) == due(1, **{absent: ""})
        enter(loop, "пришёл Запасной", *GAME)
    with laptop.at_table(SCHEDULE) as loop:
        assert seating(loop) == due(2, **{absent: "Запасной"})
        enter(loop, *RED_WIN[:2], f"пришёл {absent}")
        assert seating(loop) == due(2, **{absent: "Запасной"})
        enter(loop, *GAME[2:])
        assert seating(loop) == due(3)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("table", [1, 2])
def test_every_laptop_gives_two_reserves_the_same_games(laptop, table, order):
    absent = sorted([due(1, table=1)[0], due(1, table=2)[0]])
    with laptop.at_table(SCHEDULE, table) as loop:
        first, second = ["Альфа", "Бета"][::order]
        enter(loop, *(f"ушёл {name}" for name in absent[::order]), f"пришёл {first}")
        assert seating(loop) == ("", *due(1, table)[1:])
        enter(loop, f"пришёл {second}")
        assert dict(loop.view.evening.tournament.substitutes) == {
            absent[0]: "Альфа",
            absent[1]: "Бета",
        }
        assert seating(loop) == due(1, table, **{absent[0]: "Альфа", absent[1]: "Бета"})


def test_with_too_few_reserves_the_host_says_whose_games_one_takes(laptop):
    absent = who_plays_at_table_2(1, 2)
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, f"ушёл {absent}", f"ушёл {due(1, table=1)[0]}", "пришёл Запасной")
        enter(loop, f"замена {due(1).index(absent) + 1}, Запасной", *GAME)
        assert seating(loop)[due(2).index(absent)] == "Запасной"


def test_roles_that_were_dealt_for_one_game_never_go_to_another(laptop):
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, ROLES)
        take_place(loop, laptop.context, Place(SCHEDULE, 2, 1))
        assert "must be dealt again" in complaint(
            take_place, loop, laptop.context, Place(SCHEDULE, 1)
        )
        assert (seating(loop), loop.view.knows_roles) == (due(1), True)
        take_place(loop, laptop.context, Place(SCHEDULE, 1), is_confirmed=True)
        assert (seating(loop), loop.view.knows_roles) == (due(1, table=1), False)


def test_a_game_is_moved_to_its_real_table_or_struck_from_the_standings(laptop):
    def counted():
        rating = season_rating(laptop.context, Season(tournament=SCHEDULE.number))
        return [(game.head.round, game.head.table, game.winner) for game in rating.games]

    for ending in (RED_WIN, BLACK_WIN):
        with laptop.at_table(SCHEDULE, 1, first_round=1) as loop:
            enter(loop, *ending)
    assert voice_host("correct", 2, "--table", 3).returncode == 1
    assert "№2 (тур 1, стол 2, " in voice_host("correct", 2, "--table", 2).stdout
    assert counted() == [(1, "1", "red"), (1, "2", "black")]
    voice_host("correct", 1, "--round", 0)
    assert counted() == [(1, "2", "black")]


def test_a_resting_player_helps_out_for_one_game(laptop):
    absent, resting = who_plays_at_table_2(1, 2), SCHEDULE.out_of(1)[0]
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, f"замена {absent}, {resting}")
        assert seating(loop) == due(1, **{absent: resting})
        enter(loop, *GAME)
        assert seating(loop) == due(2)


def test_a_player_of_another_table_is_seated_only_after_a_question(laptop):
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, f"замена 1, {due(1, table=1)[0]}")
        assert (seating(loop), laptop.was_told("играет за столом 1")) == (due(1), True)
        enter(loop, "да")
        assert seating(loop)[0] == due(1, table=1)[0]


def test_a_game_before_the_tournament_or_after_leaving_it_is_no_part_of_it(laptop):
    laptop.play(*RED_WIN)
    with laptop.at_table(SCHEDULE, 1) as loop:
        enter(loop, *RED_WIN)
        loop.ask(ChangeEvening(LeaveTournament()))
        enter(loop, *RED_WIN)
    with laptop.desk() as loop:
        assert loop.view.evening.tournament is None
    assert [game.round for game in list_games(laptop.context)] == [None, 1, None]


def test_two_laptops_games_count_once_and_the_missing_ones_are_named(laptop, monkeypatch, tmp_path):
    laptop.play(*RED_WIN)
    with laptop.at_table(SCHEDULE, 2) as loop:
        enter(loop, *GAME * 2)
    with laptop.at_table(SCHEDULE, 2, first_round=2) as loop:
        enter(loop, *BLACK_WIN, "новая игра")
        assert seating(loop) == due(3)
    brought = Brought(Path("games.zip"), export_games(laptop.context).content)
    monkeypatch.setenv("VOICE_HOST_DATA", str(tmp_path / "other"))
    with laptop.at_table(SCHEDULE, 1, first_round=4) as loop:
        enter(loop, *RED_WIN)
    assert import_games(laptop.context, [brought, brought]).added == 4
    rating = season_rating(laptop.context, Season(tournament=SCHEDULE.number))
    assert sorted(game.winner for game in rating.games) == ["black", "red", "red"]
    missing, replayed = rating_warnings(rating, Wording("en"))
    assert missing.endswith("missing: table 1, rounds 1\u20133, 5; table 2, rounds 3\u20135.")
    assert replayed.startswith("Game #4 (round 2, table 2, ")


def test_the_command_line_plays_resumes_and_rates_a_tournament(laptop):
    Path("s.xlsx").write_bytes(schedule_file(laptop.context, SCHEDULE, "xlsx").content)
    play = "play", "--text", "--schedule", "s.xlsx"
    voice_host(*play, "--table", 2, typed="\n".join([*GAME, ROLES, ""]))
    voice_host(*play, typed="начать игру\n")
    voice_host(*play, "--resume", typed="победа мафии\n")
    assert "Тур 3 из 5, стол 2." in voice_host(*play).stderr
    assert "от 1 до 2" in voice_host(*play, "--table", 3).stderr
    assert "от 1 до 5" in voice_host(*play, "--round", 6).stderr
    rated = json.loads(voice_host("rating", "--schedule", "s.xlsx", "--json").stdout)
    assert (rated["games"], len(rated["missing"])) == (2, 8)
    assert {"round": 2, "table": 2} not in rated["missing"]
    voice_host("rating", "-o", "all.txt")
    voice_host("protocol", 1, 2, "-o", "chosen.txt")
    texts = [Path(name).read_text("utf-8") for name in ("all.txt", "chosen.txt")]
    assert ["Ещё нет игр" in text for text in texts] == [True, False]


def test_the_samples_of_a_tournaments_game_and_evening(laptop, write):
    write("data/x", "")
    write("data/games/0001_a.jsonl", (SAMPLES / "journal-3-tournament.jsonl").read_bytes())
    write("data/evenings/0001_a.journal", (SAMPLES / "evening-2-tournament.journal").read_bytes())
    [game] = season_rating(laptop.context, Season(tournament=196543)).games
    assert (game.head.round, game.head.table) == (1, "2")
    assert [(seat.bonus, seat.penalty) for seat in game.seats[:2]] == [(0.6, -0.4), (0.3, -0.8)]
    with laptop.resumed() as loop:
        at = loop.view.evening.tournament
    assert (at.round, at.table, at.substitutes) == (2, 1, (("Лиса", "Запасной"),))
