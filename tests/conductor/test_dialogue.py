import pytest

from tests.helpers import ScriptedGame
from voice_host.conductor.setup import KnownDeck
from voice_host.engine.roles import Deal


def asked(game):
    return [event["for"] for event in game.events("asks")]


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ([], "удаление 3"),
        ([], "ппк 3"),
        ([], "победа мирных"),
        (["фол 3"] * 3, "фол 3"),
        (["принят 2", "дальше", "принят 3", "голосование"], "шесть"),
        (["ночь", "промах", "принят 2"], "голосование"),
    ],
)
def test_by_voice_a_departure_or_an_ending_is_confirmed_first(game, before, line):
    table = game.say(*before).table
    game.aloud(line)
    assert (asked(game)[-1], game.table) == ("confirm", table)
    game.aloud("да")
    assert game.table.departures or game.table.winner


def test_no_and_silence_both_decline(game):
    game.aloud("удаление 3", "нет", "удаление 4")
    game.wait(10)
    game.aloud("да")
    assert (game.gone, game.refusals) == ([], ["nothing_was_asked"])


def test_another_command_drops_the_confirmation(game):
    game.aloud("удаление 3", "фол 5", "да")
    assert game.gone == []


def test_a_confirmation_does_not_hint_that_the_game_would_end():
    def question(roles):
        game = ScriptedGame().say(roles, "начать игру", "удаление 1", "удаление 2")
        game.aloud("удаление 3")
        return game.said[-1]

    assert question("роли дон 1 мафия 2 3 шериф 4") == question("роли дон 5 мафия 6 7 шериф 4")


def test_a_missing_seat_is_asked_for_and_never_guessed(game):
    game.aloud("третий фол")
    assert (game.said[-1], sum(game.table.fouls)) == ("Какой номер?", 0)
    game.aloud("пять")
    assert game.events("heard")[-1] == {"command": "foul", "args": {"seat": 5}}


def test_a_seat_is_not_asked_for_when_no_seat_would_do(game):
    game.aloud("убит")
    assert (asked(game), game.refusals) == ([], ["no_shot_now"])


def test_a_count_is_asked_again_after_a_refusal_or_a_doubt(game):
    game.nominate(2, 3, 4).say("голосование", "6")
    game.aloud("семь")
    assert game.said[-2:] == ["Слишком много. Максимум — четыре голоса.", "Сколько голосов?"]
    assert game.conductor.unsure(0)[-1].lines[0].key == "how_many"


def test_the_answer_window_lasts_eight_seconds(game):
    game.say("ночь").run_out()
    assert game.conductor.answer_window == (40, 48)


def test_a_pause_stops_the_clock(game):
    game.wait(20)
    game.type("пауза")
    game.wait(500)
    game.type("продолжаем", "сколько времени")
    assert game.said[-1] == "Остаётся сорок секунд."


def test_status_and_repeat(game):
    game.nominate(7, 4).say("фол 2", "фол 2", "кто выставлен", "сколько фолов", "повтори")
    assert game.said[-3:] == ["Выставлены: седьмой, четвёртый.", *["У второго два фола."] * 2]


def test_undoing_a_foul_leaves_later_speeches_alone(game):
    game.say("фол 5")
    game.wait(130)
    game.say("отмена")
    assert (game.table.fouls_of(5), game.table.speaker) == (0, 3)
    assert game.conductor.steps.seconds_left(game.rehearsal.now) == 50


def test_undoing_next_gives_back_the_rest_of_the_speech(game):
    game.wait(25)
    game.say("дальше", "отмена")
    assert game.turns[-1] == (1, "speech", 35)


def test_undo_reopens_a_game_and_brings_the_seat_back(game):
    game.say("удаление 7", "удаление 8", "удаление 9", "отмена")
    assert (game.events("reopened"), game.events("back")) == ([{}], [{"seat": 9}])


def test_undo_goes_back_to_the_very_start_and_skips_secrets(game):
    game.say(*["отмена"] * 4)
    assert game.table.stage == "setup"
    assert game.conductor.record.game.secrets.deal == (7, 8, 9, 6)
    assert game.refusal("отмена") == "nothing_to_undo"


def test_a_deck_is_read_back_and_a_played_one_needs_confirming():
    decks = {
        12: KnownDeck(Deal(1, 2, 3, 4), played=False),
        121: KnownDeck(Deal(5, 6, 7, 8), played=True),
    }
    game = ScriptedGame(decks.get)
    game.aloud("колода 3", "колода двенадцать")
    assert game.refusals == ["unknown_deck"]
    assert game.said[-1] == "Колода двенадцать. Игроки, отсканируйте свои карточки."
    game.aloud("колода сто двадцать один")
    assert (game.table.deck, asked(game)) == (12, ["confirm"])
    game.aloud("да")
    assert game.conductor.record.game.secrets.deal == (5, 6, 7, 8)


def test_a_running_game_is_abandoned_only_from_a_pause(game):
    game.type("новая игра")
    assert game.refusals == ["game_is_on"]
    game.type("пауза", "новая игра")
    assert game.table.stage == "setup"


def test_a_game_restored_in_its_opening_night_does_not_call_it_night_zero():
    game = ScriptedGame().say("начать игру")
    game.outputs = game.conductor.restore(0)
    assert game.said[0].startswith("Игра восстановлена. Первая ночь.")
