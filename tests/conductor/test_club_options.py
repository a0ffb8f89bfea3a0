"""The rules that clubs differ on, and who voted for whom."""

import pytest

from tests.helpers import ScriptedGame


def test_technical_fouls_are_counted_apart_and_the_second_removes(game):
    game.say("технический фол 4", "фол 4", "фол 4", "технический фол 4")
    assert (game.gone, game.table.fouls_of(4)) == ([(4, "removed")], 2)
    assert [event["count"] for event in game.events("technical_foul")] == [1, 2]
    assert game.table.vote_cancelled


@pytest.mark.parametrize(("allowed", "stage"), [(True, "lift"), (False, "evening")])
def test_two_of_four(allowed, stage):
    game = ScriptedGame(lift_two_of_four=allowed).begin()
    game.say(*(f"удаление {seat}" for seat in (7, 8, 1, 2, 3, 4)), "ночь", "промах")
    game.nominate(5, 6).say("голосование", "2", "голосование", "2")
    assert game.table.stage == stage


def test_a_deciding_departure_has_its_last_word_before_the_winner_is_told():
    game = ScriptedGame(final_last_word=True).begin()
    game.say("удаление 7", "удаление 8", "ночь", "промах", "принят 9", "голосование")
    assert (game.turns[-1], game.events("over")) == ((9, "last_word", 60), [])
    game.wait(61)
    game.aloud("спасибо")
    assert (game.events("over"), game.events("roles")) == ([{"winner": "red"}], [])


def test_the_best_move_is_made_before_the_town_wakes():
    game = ScriptedGame(best_move_at_night=True).begin().say("ночь", "убит 2")
    assert (game.turns[-1], game.events("phase")[-1]["phase"]) == ((2, "best_move", 20), "night")
    game.say("лучший ход 7 8")
    assert game.said[-2].endswith(
        "В городе утро. Все просыпаются. Этой ночью убит игрок номер два."
    )
    assert (game.table.best_move, game.turns[-1]) == ((7, 8), (2, "last_word", 60))


def test_the_host_declares_a_draw(game):
    game.aloud("ничья", "да")
    assert game.table.winner == "draw"


def test_voters_stand_for_a_count_and_the_last_candidate_has_the_rest(game):
    game.nominate(5, 7).say("голосование", "в пятого голосовали 1 2 3 4 6 7")
    assert game.table.ballots[0].who_voted == {5: (1, 2, 3, 4, 6, 7), 7: (5, 8, 9, 10)}
    assert game.say("кто за кого голосовал").said[-1].endswith("пятый, восьмой, девятый, десятый.")


def test_voters_added_later_must_fit_the_count_and_vote_once(game):
    game.nominate(5, 7, 8).say("голосование", "2", "2")
    game.type("в пятого голосовали 1 2 3", "в пятого голосовали 1 2", "в седьмого голосовали 2 3")
    assert game.refusals == ["voters_do_not_fit", "votes_once"]
    assert game.table.ballots[0].who_voted == {5: (1, 2)}
