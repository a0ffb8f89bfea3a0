"""The federation's points, from a game's entries to the places."""

import random
from dataclasses import replace

import pytest

from tests.helpers import ScriptedGame
from tests.rig.laptop import RED_WIN, TEN
from voice_host.app.corrections import Corrections, correct_game
from voice_host.app.protocols import finished_protocols
from voice_host.config.settings import ScoringChoice
from voice_host.engine.scoring import PRESETS, add_bonus, excesses, score
from voice_host.journal.folder import GAMES
from voice_host.paper.posts import posts_text, rating_post
from voice_host.paper.protocol import protocol
from voice_host.paper.rating import Season, rate
from voice_host.paper.results_grid import results_grid
from voice_host.paper.sheets import Wording

FSM = PRESETS["fsm-2024"]
NAMING = {0: "2 3 4", 1: "7 2 3", 2: "7 8 2", 3: "7 8 9"}
"""Best moves by their black seats. The Don is on seat 7, the mafia on 8 and 9, the Sheriff on 6."""
ENDINGS = {"red": "победа мирных", "black": "победа мафии", "draw": "ничья"}


def played(winner, *bonuses, victim=1, named=0, before=(), ending=None):
    night = [f"убит {victim}", f"лучший ход {NAMING[named]}"] if victim else ["промах"]
    game = ScriptedGame().begin().say("ночь", *night, *before, ending or ENDINGS[winner])
    return game.say(*(f"доп {seat} {points}" for seat, points in bonuses)).conductor.record.game


def rated(games, scoring=FSM, by="points", **options):
    sheets = [protocol(game, scoring, TEN, "", None) for game in games]
    return rate(sheets, Season(by=by), **options)


def line_of(rating, seat):
    return next(line for line in rating.lines if line.name == TEN[seat - 1])


@pytest.mark.parametrize(
    ("winner", "named", "entries", "parts"),
    [
        ("red", 2, [0.2], (1, 0.25, 0, 0)),
        ("black", 2, [0.2, 0.1], (0, 0, 0, 0.3)),
        ("black", 3, [0.5], (0, 0.5, 0, 0)),
        ("red", 2, [0.4, -0.4], (1, 0, -0.4, 0.4)),
        ("draw", 2, [0.4, -0.4, -0.4], (0, 0.25, -0.8, 0)),
        ("red", 1, [], (1, 0, 0, 0)),
    ],
)
def test_only_the_larger_of_an_award_and_a_best_move_counts(winner, named, entries, parts):
    game = played(winner, *((1, points) for points in entries), named=named)
    assert tuple(vars(score(game, 1, FSM)).values()) == parts


def test_a_forfeit_is_not_also_a_removal():
    game = played("black", before=["удаление 3"], ending="ппк 2")
    assert [score(game, seat, FSM).total for seat in (2, 3)] == [-1, -0.5]


def test_awards_beyond_the_limits_are_named_and_count():
    allowed = played("red", (1, 0.7), (2, 0.7), (7, 0.4), (3, 0.1), named=2)
    assert list(excesses(allowed, FSM)) == []
    game = played("red", (2, 0.8), (7, 0.5), *((seat, 0.1) for seat in (3, 4, 5, 6)))
    kinds = [("winner", 2), ("loser", 7), ("players", None), ("sum", None)]
    assert (list(excesses(game, FSM)), score(game, 2, FSM).total) == (kinds, 1.8)
    assert list(excesses(game, PRESETS["club"])) == []


@pytest.mark.parametrize(
    ("games", "deaths", "compensation"), [(3, 1, 0.1), (10, 3, 0.9), (10, 6, 2.4), (14, 1, 0.0667)]
)
def test_the_compensation_grows_with_the_deaths_up_to_its_cap(games, deaths, compensation):
    shot, spared = played("black", named=1), played("black", victim=None)
    line = line_of(rated([shot] * deaths + [spared] * (games - deaths)), 1)
    assert (line.compensation, line.points, line.extra) == (compensation, compensation, 0)


def test_a_win_pays_half_and_a_draw_a_blank_move_or_a_black_victim_nothing():
    games = [played("red", named=1), played("draw", named=1), played("black")]
    rating = rated([*games, played("red", victim=9, named=2)])
    assert [line_of(rating, seat).compensation for seat in (1, 9)] == [0.15, 0]
    assert line_of(rating, 9).killed_first == 1


def test_a_post_shows_every_part_of_a_players_sum():
    games = [played("black", (1, 0.2), (1, -0.4), named=2), played("red", (1, 0.3), named=1)]
    text = posts_text([rating_post(rated(games), Wording("en"))]).decode()
    parts = "best move +0.25 · extra +0.3 · penalty \u22120.4 · compensation +0.3"
    assert f"Лиса \u2014 1.45\n    won 1 of 2 · killed first: 2\n    {parts}\n" in text


def test_each_tie_break_in_turn_and_then_a_shared_place():
    rating = rated([played("red", (7, 1), victim=2)])
    assert [(line.place, TEN.index(line.name) + 1) for line in rating.lines[:3]] == [
        (1, 7),
        (2, 6),
        (3, 2),
    ]
    assert [line.place for line in rating.lines[3:]] == [4] * 5 + [9] * 2


def test_games_of_another_preset_keep_their_points_under_these_places():
    games = [played("black", (1, 0.2), named=2)]
    line = line_of(rated(games, PRESETS["club"], fsm_2024=True), 1)
    assert (line.points, line.compensation) == (0.45, 0)


@pytest.mark.parametrize("seed", range(20))
def test_the_parts_add_up_whatever_the_order_of_games_and_entries(seed):
    chance = random.Random(seed)

    def with_entries(game, entries):
        for seat, points in entries:
            game = game._replace(table=add_bonus(game, seat, points))
        return game

    def some_game():
        victim, named = chance.choice([None, 1, 1, 6, 10]), chance.randrange(4)
        entries = [(chance.choice([1, 6, 7]), chance.choice([0.1, 0.3, -0.4])) for _ in range(5)]
        return played(chance.choice(list(ENDINGS)), victim=victim, named=named), entries

    games = [some_game() for _ in range(chance.randint(1, 14))]
    rating = rated(with_entries(*each) for each in games)
    assert rating.lines == rated(with_entries(it, each[::-1]) for it, each in games[::-1]).lines
    rows = results_grid(rating, Wording("en")).rows
    for line in rating.lines:
        assert line.extra == pytest.approx(line.best_move_points + line.bonus + line.penalty)
        assert line.points == pytest.approx(line.wins + line.extra + line.compensation)
        assert 0 <= line.compensation <= 0.4 * line.killed_first + 1e-9
        by_game = sum(row[-2] + row[-1] for row in rows if line.name in row)
        assert by_game == pytest.approx(line.points, abs=5e-5)


def test_a_correction_replaces_an_award_and_makes_no_penalty_of_the_difference(laptop):
    settings = replace(laptop.context.settings, scoring=ScoringChoice("fsm-2024"))
    laptop.context = laptop.context.with_settings(settings)
    laptop.play(*RED_WIN, "доп 1 0.8", "доп 2 0.3")
    assert laptop.was_told("больше 0,7")
    correct_game(
        laptop.context, GAMES.journals()[0], Corrections(bonuses={1: 0.3, 2: 0.3}, fines={2: -0.4})
    )
    [game] = finished_protocols(laptop.context)
    assert [(seat.bonus, seat.penalty) for seat in game.seats[:2]] == [(0.3, 0), (0.3, -0.4)]
