"""The plain game, and the other presets."""

from dataclasses import asdict

import pytest

from tests.helpers import ScriptedGame
from voice_host.engine.rules import PRESETS


def under(preset):
    return ScriptedGame(**asdict(PRESETS[preset])).begin()


@pytest.fixture
def game():
    return under("classic")


def test_a_third_foul_costs_nothing_and_the_fourth_removes(game):
    assert game.say(*["фол 2"] * 3, "дальше").turns[-1] == (2, "speech", 60)
    assert game.say("фол 2").gone == [(2, "removed")]


def test_there_is_no_best_move(game):
    assert game.say("ночь", "убит 4").turns[-1] == (4, "last_word", 60)
    assert game.refusal("лучший ход 7 8 9") == "no_best_move_now"


def test_a_lone_nominee_leaves_on_day_one(game):
    assert game.say("принят 4").refusal("ночь") == "vote_is_due"
    assert game.say("дальше").gone == [(4, "voted")]


def test_no_removal_cancels_a_vote(game):
    game.say("удаление 10", "ночь", "удаление 7", "убит 4", "удаление 4", "поправка убит 3")
    assert not game.table.days_without_vote


def test_a_removal_in_a_count_has_the_hands_counted_again(game):
    game.nominate(4, 5, 6).say("голосование", "4", "удаление 5")
    assert game.said[-2].endswith("Считаем заново. Кандидатуры: четвёртый, шестой.")
    assert [ballot.hands for ballot in game.say("3").table.ballots] == [(3, 6)]


def test_a_removal_before_the_lift_has_the_revote_held_again(game):
    game.nominate(4, 5).say("голосование", "5", "голосование", "5", "удаление 1", "5")
    assert game.gone == [(1, "removed"), (4, "voted")]


@pytest.mark.parametrize("before", [(), ("5",), ("5", "голосование")])
def test_a_candidate_left_alone_by_a_removal_leaves_at_the_hosts_word(game, before):
    game.nominate(4, 5).say("голосование", *before, "удаление 4").run_out()
    assert game.gone == [(4, "removed")]
    assert game.say("голосование").gone == [(4, "removed"), (5, "voted")]


def test_with_all_the_tied_removed_nobody_else_leaves(game):
    game.nominate(4, 7).say("голосование", "5", "удаление 4", "удаление 7", "голосование")
    assert (game.table.stage, len(game.gone)) == ("evening", 2)


def test_a_nominee_struck_after_a_removal_has_the_vote_begin_again(game):
    game.nominate(4, 5, 6).say("голосование", "5", "5", "удаление 1", "снять кандидатуру 6")
    assert [ballot.hands for ballot in game.say("голосование", "4").table.ballots] == [(4, 5)]


def test_under_fsm_a_first_victim_who_decides_the_game_has_both_turns():
    game = under("fsm").say("удаление 1", "удаление 2", "удаление 3", "ночь", "убит 4")
    assert game.events("phase")[-1] == {"phase": "night", "number": 1}
    assert not game.say("лучший ход 7 8 9").events("over")
    assert game.run_out().turns[-2:] == [(4, "best_move", 20), (4, "last_word", 60)]
    assert game.table.winner == "black"
