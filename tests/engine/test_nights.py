import pytest

from tests.helpers import ROLES, ScriptedGame
from voice_host.messages.outputs import Call, Entry, Mark, Say


def calls(game):
    return sum(isinstance(out, Say) and isinstance(out.lines[-1], Call) for out in game.outputs)


@pytest.mark.parametrize(
    ("looks", "words"), [(False, "поднимите руку"), (True, "осматривает город")]
)
def test_the_opening_night(looks, words):
    game = ScriptedGame(sheriff_looks=looks).say("начать игру", ROLES, "слово 1")
    assert game.rehearsal.now == 60 + 5 + 20
    assert any(words in line for line in game.said)


def test_a_night_lasts_as_long_with_the_don_and_the_sheriff_gone():
    def length(*removals):
        game = ScriptedGame().begin().say(*removals, "ночь")
        game.run_out()
        return game.rehearsal.now

    assert length() == length("удаление 7", "удаление 6") == 18 + 10 + 10 + 2


def test_a_night_cannot_be_shortened(game):
    game.type("ночь", "дальше")
    assert game.refusals == ["night_is_not_shortened"]


def test_repeating_or_resuming_calls_all_ten_numbers_again(game):
    game.type("ночь")
    game.wait(5)
    game.type("повтори", "пауза")
    game.wait(100)
    assert game.table.stage == "call"
    game.type("продолжаем")
    assert calls(game) == 3


def test_a_result_typed_early_is_kept_in_silence_until_the_sheriff_is_done(game):
    game.type("ночь")
    game.outputs.clear()
    game.type("убит 3", "убит 2")
    assert {type(out) for out in game.outputs} == {Entry, Mark}
    game.wait(39)
    assert game.gone == []
    game.wait(2)
    assert game.gone == [(2, "shot")]


def test_a_result_said_early_is_refused_without_its_seat(game):
    game.aloud("ночь", "убит 2")
    assert game.said[-1] == "Рано. Итог ночи — после шерифа."


def test_secrets_leave_only_a_mark_even_when_refused(game):
    game.outputs.clear()
    game.type("шериф проверил 7", "роли дон 1 мафия 1 2 шериф 3")
    assert [(type(out), out.taken) for out in game.outputs] == [(Mark, False)] * 2


def test_a_check_entered_again_replaces_the_first(game):
    game.say("ночь", "дон проверил 3", "шериф проверил 7", "дон проверил 6")
    checks = game.conductor.record.game.secrets.checks
    assert {(check.by, check.seat) for check in checks} == {("don", 6), ("sheriff", 7)}


def test_only_the_first_nights_victim_has_a_best_move(game):
    game.say("ночь", "убит 2", "дальше", "лучший ход 7 8 1", "ночь", "убит 3")
    assert [turn for turn in game.turns if turn[1] == "best_move"] == [(2, "best_move", 20)]
    assert game.table.best_move == (7, 8, 1)
    assert game.refusal("лучший ход 1 2 4") == "no_best_move_now"


def test_a_deciding_departure_has_no_last_word_and_roles_wait_for_next(game):
    game.say("удаление 1", "удаление 2", "удаление 3", "ночь", "убит 4")
    assert (game.table.winner, game.table.speaker, game.events("roles")) == ("black", None, [])
    assert game.refusal("фол 5") == "game_is_over"
    game.say("дальше")
    assert game.said[-1] == "Дон — седьмой. Мафия: восьмой, девятый. Шериф — шестой."


@pytest.mark.parametrize(("nights", "winner"), [(3, "draw"), (4, None), (0, None)])
def test_quiet_nights_make_a_draw(nights, winner):
    game = ScriptedGame(draw_after_nights=nights).begin().say(*["ночь", "промах"] * 3)
    assert game.table.winner == winner


def test_any_departure_starts_the_quiet_nights_afresh(game):
    game.say(*["ночь", "промах"] * 2, "ночь", "удаление 1", "промах", *["ночь", "промах"] * 2)
    assert game.table.winner is None
    assert game.say("ночь", "промах").table.winner == "draw"


def test_without_roles_the_host_names_the_winner():
    game = ScriptedGame().say("начать игру", *(f"удаление {seat}" for seat in range(1, 9)))
    assert game.refusal("дальше") == "winner_is_due"
    assert game.say("победа мафии").table.winner == "black"


def test_the_beat_changes_between_nights_only(game):
    game.type("темп быстрее", "ночь", "темп медленнее")
    assert game.refusals == ["beat_between_nights"]
    assert Call(1.25) in [out.lines[-1] for out in game.outputs if isinstance(out, Say)]
