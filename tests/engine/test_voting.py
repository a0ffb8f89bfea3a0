import pytest

from tests.helpers import ScriptedGame


def test_a_lone_nominee_stays_on_day_one_and_leaves_later(game):
    game.say("принят 4", "голосование")
    assert game.gone == []
    game.say("ночь", "промах", "принят 4", "голосование")
    assert game.gone == [(4, "voted")]
    assert game.turns[-1] == (4, "last_word", 60)


def test_the_last_candidate_gets_every_hand_left(game):
    game.nominate(2, 3, 4).say("голосование", "три", "никого")
    assert game.table.ballots[0].hands == (3, 0, 7)
    assert game.gone == [(4, "voted")]


def test_counting_stops_when_no_hand_is_left(game):
    game.nominate(2, 3, 4, 5).say("голосование", "четыре", "шесть")
    assert game.gone == [(3, "voted")]


@pytest.mark.parametrize(
    ("line", "reason"),
    [("семь", "too_many_hands"), ("за 4 1", "other_candidate"), ("ночь", "vote_is_due"),
     ("за подъём 3", "no_lift_now"), ("слово 5", "no_floor_now")],
)  # fmt: skip
def test_what_a_count_refuses(game, line, reason):
    game.nominate(2, 3, 4).say("голосование", "четыре")
    assert game.refusal(line) == reason


def test_the_tied_speak_in_nomination_order_and_a_narrower_tie_speaks_again(game):
    game.nominate(5, 3, 4, 2).say("голосование", "3", "3", "3").run_out()
    assert game.turns[-3:] == [(5, "tie", 30), (3, "tie", 30), (4, "tie", 30)]
    game.say("голосование", "0", "5").run_out()
    assert game.turns[-2:] == [(3, "tie", 30), (4, "tie", 30)]


@pytest.mark.parametrize(("hands", "gone"), [(5, []), (6, [(2, "voted"), (5, "voted")])])
def test_a_lift_needs_more_than_half(game, hands, gone):
    game.nominate(5, 2).say("голосование", "5", "голосование", "5", f"{hands}")
    assert game.gone == gone
    assert game.events("heard")[-1] == {"command": "lift", "args": {"count": hands}}


@pytest.mark.parametrize(("allowed", "stage"), [(False, "evening"), (True, "lift")])
def test_three_of_nine(allowed, stage):
    game = ScriptedGame(lift_three_of_nine=allowed).begin().say("ночь", "убит 10", "слово 2")
    game.nominate(1, 2, 3).say(*["голосование", "3", "3"] * 2)
    assert game.table.stage == stage


def test_the_whole_table_is_never_lifted(game):
    game.nominate(*range(1, 11)).say(*["голосование", *["1"] * 9] * 2)
    assert (game.table.stage, game.gone) == ("evening", [])


def test_the_end_is_tested_once_for_a_lift(game):
    game.say("ночь", "убит 1", "ночь", "убит 2", "слово 3").nominate(3, 7)
    game.say("голосование", "4", "голосование", "4", "5")
    assert game.gone[-2:] == [(3, "voted"), (7, "voted")]
    assert game.table.winner is None
