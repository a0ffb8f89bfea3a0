import pytest

from tests.helpers import ScriptedGame
from voice_host.app.library import protocol_of
from voice_host.conductor.choices import choices
from voice_host.conductor.log import log
from voice_host.engine.state import Stage


def vote(game, nominees, *counts):
    return game.nominate(*nominees).say("голосование", *map(str, counts))


def said_after(game, line):
    game.outputs.clear()
    game.type(line)
    return " ".join(game.said)


def test_the_wrong_seat_returns_and_a_later_foul_stays(game):
    vote(game, (5, 6), 7).say("фол 3")
    said = said_after(game, "поправка за 5 3")
    assert (game.gone, game.table.fouls_of(3), game.table.speaker) == ([(6, "voted")], 1, 6)
    assert (game.events("back"), game.events("left")[0]["seat"]) == ([{"seat": 5}], 6)
    assert "За пятого: три голоса" in said
    assert "Кто за то" not in said
    game.say("отмена")
    assert (game.gone, game.table.fouls_of(3)) == ([(5, "voted")], 1)


def test_with_the_same_result_the_last_word_goes_on(game):
    step = vote(game, (5, 6), 7).table.step
    game.type("поправка за 5 6")
    assert (game.table.step, game.table.ballots[-1].hands) == (step, (6, 4))


def test_a_candidate_who_was_not_called_is_called(game):
    vote(game, (5, 6, 8), 10).type("поправка за 5 2")
    assert (game.gone, game.table.stage, game.table.candidate) == ([], Stage.COUNT, 6)
    game.say("8")
    assert "Кто за то, чтобы игрок номер восемь" in said_after(game, "поправка за 6 1")
    assert game.gone == [(8, "voted")]


def test_a_tie_begins_and_ends_even_once_the_revote_is_open(game):
    vote(game, (5, 6), 6).type("поправка за 5 5")
    assert (game.gone, game.table.stage) == ([], Stage.TIE_SPEECH)
    game.say("голосование", "поправка за 5 4")
    assert (game.gone, len(game.table.ballots)) == ([(6, "voted")], 1)


def test_the_lift_is_corrected_both_ways(game):
    vote(game, (1, 2), 5).say("голосование", "5", "за подъём 4")
    game.type("поправка за подъём 6")
    assert game.gone == [(1, "voted"), (2, "voted")]
    game.type("поправка за подъём 5")
    assert (game.gone, game.table.stage) == ([], Stage.EVENING)
    game.type("поправка за 1 6")
    assert (game.gone, game.table.ballots[-1].hands_to_lift) == ([(1, "voted")], None)


def test_a_removal_since_cancels_the_vote_that_it_would_have(game):
    vote(game, (5, 6), 5).say("удаление 1", "поправка за 5 6")
    assert (game.gone, game.table.days_without_vote) == ([(5, "voted"), (1, "removed")], {2})
    game.say("поправка за 5 5")
    assert (game.gone, game.table.days_without_vote) == ([(1, "removed")], {1})


def test_a_decided_game_reopens(game):
    game.say("удаление 7", "удаление 8", "ночь", "промах")
    assert vote(game, (9, 1), 5).table.winner == "red"
    game.type("поправка за 9 3")
    assert (game.table.winner, game.gone[-1]) == (None, (1, "voted"))


def test_by_voice_it_is_confirmed_with_no_hint_of_the_result(game):
    vote(game, (5, 6), 7).aloud("поправка за 5 3")
    assert game.said[-1] == "Поправка. За пятого: три голоса. Верно?"
    assert game.gone == [(5, "voted")]
    game.aloud("да")
    assert game.gone == [(6, "voted")]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["поправка за 5 7"], "too_many_hands"),
        (["поправка за 5 3"], "same_result"),
        (["поправка за 8 2"], "gets_the_rest"),
        (["поправка за 2 2"], "not_counted"),
        (["поправка за подъём 2"], "no_lift_now"),
        (["ночь", "поправка за 5 2"], "no_count_to_correct"),
        (["поправка вместо пятого седьмой"], "no_withdrawal_now"),
    ],
)
def test_what_cannot_be_corrected(game, lines, reason):
    vote(game, (5, 6, 8), 3, 6).type(*lines)
    assert (game.refusals, game.table.ballots[-1].hands) == ([reason], (3, 6, 1))


def test_a_replaced_nominee_keeps_the_place_and_the_author(game):
    game.nominate(5, 6).type("поправка вместо пятого седьмой", "поправка вместо седьмого шестой")
    assert [(each.by, each.seat) for each in game.table.nominations] == [(1, 7), (2, 6)]
    assert game.refusals == ["already_nominated"]


@pytest.mark.parametrize(
    ("line", "candidates", "hands", "is_called_anew"),
    [
        ("поправка вместо второго седьмой", (1, 7, 3, 4), (2,), True),
        ("поправка вместо третьего седьмой", (1, 2, 7, 4), (2, 1), True),
        ("поправка вместо четвёртого седьмой", (1, 2, 3, 7), (2, 1), False),
        ("снять кандидатуру 1", (2, 3, 4), (), True),
        ("снять кандидатуру 4", (1, 2, 3), (2, 1, 7), True),
    ],
)
def test_in_an_open_vote_counting_starts_again_from_that_place(
    game, line, candidates, hands, is_called_anew
):
    said = said_after(vote(game, (1, 2, 3, 4), 2, 1), line)
    [ballot] = game.table.ballots
    assert (ballot.candidates, ballot.hands) == (candidates, hands)
    assert ("Кто за то" in said) == is_called_anew


def test_one_nominee_left_is_not_voted_on(game):
    vote(game, (5, 6), 5).type("снять кандидатуру 5")
    assert (game.table.stage, game.table.ballots, game.gone) == (Stage.SPEECHES_OVER, (), [])


@pytest.mark.parametrize("ending", [(), ("победа мафии",)])
def test_a_foul_is_taken_back_from_a_seat_that_has_left(game, ending):
    game.say("фол 10", "технический фол 10", "ночь", "убит 10", "слово 2", *ending)
    before = game.table
    game.type("снять фол 10", "снять технический фол 10")
    assert game.table == before._replace(fouls=(0,) * 10, technical_fouls=(0,) * 10)


def test_the_log_offers_each_line_its_correction_and_the_protocol_marks_it():
    game = ScriptedGame().begin().say("принят 4", "поправка вместо четвёртого пятый", "дальше")
    game.say("принят 6", "фол 3", "снять фол 3", "голосование", "5", "поправка за 5 4")
    game.say("поправка за 5 5")
    record = game.conductor.record
    entries = log(record, choices(game.conductor, can_go_back=False).offers)
    offered = {e.command.name: [offer.command.name for offer in e.remedies] for e in entries}
    assert offered["nominate"] == offered["correct_nominee"] == ["withdraw", "correct_nominee"]
    assert offered["count"] == offered["correct_count"] == ["voters", "correct_count"]
    assert offered["unfoul"] == ["foul"]
    assert {(each.kind, each.about) for each in protocol_of(record, "", None).remarks} == {
        ("correct_nominee", 5),
        ("unfoul", 3),
        ("correct_count", 5),
    }
