"""A mistake is put right without losing what rightly followed it."""

import pytest

from tests.helpers import ROLES, ScriptedGame
from tests.rig.command import voice_host
from voice_host.conductor.setup import KnownDeck
from voice_host.engine.roles import Deal, Role
from voice_host.engine.scoring import Scoring, score
from voice_host.messages import commands as do
from voice_host.messages.outputs import Mark

DECKS = {2: KnownDeck(Deal(7, 8, 9, 6), played=False), 3: KnownDeck(Deal(1, 2, 3, 4), played=False)}
START = ("начать игру", "слово 1")
BLACK_GOES = ("удаление 7", "удаление 8", "удаление 9")


def with_decks():
    return ScriptedGame(DECKS.get)


def speakers(game):
    return [seat for seat, kind, _ in game.turns if kind == "speech"]


def test_a_forgotten_deck_named_after_the_end_gives_the_points():
    game = with_decks().say(*START, "победа мирных", "колода 2")
    points = [score(game.conductor.record.game, seat, Scoring()).total for seat in (1, 7)]
    assert (game.table.winner, points) == ("red", [1, 0])


def test_late_roles_end_the_game_at_the_departure_that_decided_it():
    game = with_decks().say(*START, *BLACK_GOES, "ночь", "убит 1", ROLES)
    assert (game.table.winner, game.table.shots, game.table.day) == ("red", (), 1)
    assert game.events("back") == [{"seat": 1}]


def test_mistyped_roles_that_ended_the_game_lose_nothing():
    game = with_decks().say(*START, *BLACK_GOES, "ночь", "убит 1", "слово 4", "принят 5")
    before = game.table
    game.say(ROLES, "роли дон 2 мафия 8 9 шериф 6")
    assert (game.table, game.events("reopened")) == (before, [{}])


def test_a_winner_that_the_host_has_named_stands():
    game = with_decks().say(*START, *BLACK_GOES, "победа мафии", ROLES)
    assert game.table.winner == "black"


def test_corrected_roles_turn_a_forfeit_round(game):
    game.say("ппк 1", "роли дон 1 мафия 8 9 шериф 6")
    assert [event["winner"] for event in game.events("over")] == ["black", "red"]


def test_typed_roles_replace_a_deck_only_the_second_time():
    game = with_decks().say("колода 3")
    game.type(ROLES)
    assert game.conductor.record.game.secrets.deal == (1, 2, 3, 4)
    game.type(ROLES)
    assert [out.taken for out in game.outputs if isinstance(out, Mark)] == [False, True]
    assert game.conductor.record.game.secrets.deal == (7, 8, 9, 6)


@pytest.mark.parametrize("answer", ["да", "колода 3"])
def test_a_deck_replaces_roles_only_after_a_question(answer):
    game = with_decks().say(ROLES)
    game.type("колода 3")
    assert (game.table.deck, game.events("asks")) == (None, [{"for": "confirm"}])
    game.type(answer)
    assert game.conductor.record.game.secrets.deal == (1, 2, 3, 4)


def test_undoing_a_deck_after_a_check_drops_its_roles_and_keeps_the_check():
    game = with_decks().say(*START, "ночь", "колода 2", "дон проверил 3", "отмена")
    secrets = game.conductor.record.game.secrets
    assert (secrets.deal, len(secrets.checks)) == (None, 1)


def test_a_check_is_entered_or_replaced_for_any_night(game):
    game.say("ночь", "промах", "шериф проверил 2", "ночь", "промах", "шериф проверил 3")
    game.rehearsal.enter(do.SheriffCheck(4, night=1))
    checks = game.conductor.record.game.secrets.checks
    assert sorted(checks) == [(1, Role.SHERIFF, 4), (2, Role.SHERIFF, 3)]


def test_after_the_right_victims_turns_the_day_goes_on_where_it_was(game):
    game.say("ночь", "убит 2", "слово 3", "принят 5", "слово 4", "принят 7", "фол 9")
    game.wait(25)
    seen = len(game.turns)
    game.say("поправка убит 5")
    assert "Кандидатура игрока номер пять снята." in game.said[-2]
    game.run_out()
    assert game.turns[seen : seen + 5] == [
        (5, "best_move", 20),
        (5, "last_word", 60),
        (4, "speech", 35),
        (2, "speech", 60),
        (6, "speech", 60),
    ]
    assert (game.gone, game.table.nominees, game.table.fouls_of(9)) == ([(5, "shot")], (7,), 1)


def test_a_correction_in_the_count_voids_the_hands_counted(game):
    game.say("ночь", "убит 2").nominate(4, 5, 7).say("голосование", "3", "поправка промах")
    assert (game.table.ballots, game.table.speaker, game.table.nominees) == ((), 2, (4, 5, 7))


def test_the_nights_result_stands_once_the_vote_is_fixed(game):
    game.say("ночь", "убит 2", "принят 5", "голосование")
    assert game.refusal("поправка убит 3") == "no_result_to_correct"


def test_a_wrong_victim_that_ended_the_game_is_corrected(game):
    game.say("удаление 7", "удаление 8", "ночь", "убит 9", "поправка убит 10")
    assert (game.table.winner, game.turns[-1]) == (None, (10, "best_move", 20))


def test_a_correction_by_voice_is_confirmed_and_can_be_undone(game):
    game.say("ночь", "убит 2")
    game.aloud("поправка промах")
    assert game.gone == [(2, "shot")]
    game.aloud("да")
    assert game.gone == []
    game.type("отмена")
    assert game.gone == [(2, "shot")]


def test_a_third_foul_taken_back_after_the_silent_turn_returns_the_speech(game):
    game.say(*["фол 2"] * 3, "слово 2", "дальше", "снять фол 2").run_out()
    assert speakers(game)[:4] == [1, 3, 2, 4]


def test_a_fourth_foul_taken_back_returns_the_seat_and_the_vote(game):
    game.nominate(5, 6).say(*["фол 4"] * 3, "голосование", "фол 4", "снять фол 4")
    assert (game.gone, game.table.fouls_of(4), game.table.stage) == ([], 3, "count")


def test_a_seat_that_has_spoken_does_not_speak_twice(game):
    game.say("дальше", "удаление 1")
    game.rehearsal.enter(do.Reinstate(1))
    assert speakers(game.run_out()) == list(range(1, 11))


def test_undos_that_come_late_keep_the_order_of_speeches(game):
    game.say("принят 9", "удаление 2")
    game.wait(130)
    game.say("отмена", "отмена").run_out()
    assert (speakers(game)[:6], game.table.nominees) == ([1, 3, 4, 2, 5, 6], ())


def test_undo_names_the_seat(game):
    game.say("фол 3", "отмена")
    assert game.said[-1] == "Игрок номер три: Фол отменён."


def test_by_voice_an_undo_that_would_lose_turns_asks_first(game):
    game.wait(130)
    game.aloud("отмена")
    assert (game.table.speaker, game.events("asks")) == (3, [{"for": "confirm"}])
    game.aloud("да")
    assert game.table.stage == "seating"
    game.aloud("вернуть отменённое")
    assert game.turns[-1] == (3, "speech", 50)


def test_a_nomination_redone_in_a_later_speech_keeps_its_author(game):
    game.say("принят 4", "отмена")
    game.wait(70)
    game.say("вернуть отменённое")
    assert (game.table.nominations[0].by, game.table.speaker) == (1, 2)


def test_an_author_must_have_spoken_today(game):
    game.type("пятый выставил шестого")
    assert game.refusals == ["has_not_spoken"]


def test_corrections_are_listed_unless_undone(game):
    game.say("фол 3", "снять фол 3", "ночь", "убит 2", "поправка промах", "отмена")
    assert game.conductor.record.corrections == [(1, do.Unfoul(3))]


def test_an_early_result_that_has_become_impossible_is_dropped(game):
    game.say("ночь")
    game.type("убит 2", "удаление 2")
    game.run_out()
    assert (game.table.stage, game.conductor.record.early_result) == ("night_result", None)


def test_a_removal_taken_back_leaves_the_vote_where_it_was(game):
    game.nominate(4, 5).say("голосование", "5", "голосование", "5", "удаление 9")
    game.say("вернуть 9 в игру")
    assert (game.table.stage, len(game.table.ballots)) == ("lift", 2)


def test_a_seat_wrongly_made_the_victim_after_its_speech_does_not_speak_again(game):
    game.say("ночь", "промах", "слово 3", "дальше")
    seen = len(speakers(game))
    game.say("поправка убит 3", "поправка промах").run_out()
    assert 3 not in speakers(game)[seen:]


def test_a_fourth_foul_taken_back_returns_the_best_move(game):
    game.say("ночь", "убит 2", *["фол 2"] * 4, "снять фол 2", "лучший ход 7 8 9").wait(81)
    assert game.turns[-3:] == [(2, "best_move", 20), (2, "last_word", 60), (3, "speech", 60)]


def test_a_removal_taken_back_returns_the_last_word(game):
    game.nominate(4, 5).say("голосование", "6", "удаление 4", "вернуть 4 в игру")
    assert (game.table.stage, game.table.speaker, game.table.removed) == ("last_word", 4, set())


@pytest.mark.parametrize("correction", ["поправка убит 8", "поправка промах"])
def test_a_correction_in_a_best_move_at_night_keeps_the_morning(correction):
    game = ScriptedGame(best_move_at_night=True).begin().say("ночь", "убит 2", correction)
    assert sum("В городе утро" in line for line in game.run_out().said) == 2


@pytest.mark.parametrize("reopening", ["отмена", "снять фол 5", "роли дон 2 мафия 8 9 шериф 6"])
def test_a_game_reopened_at_night_puts_the_town_back_to_sleep(game, reopening):
    game.say("удаление 2", "удаление 3", "удаление 4", "ночь", *["фол 5"] * 4, reopening)
    assert "Город засыпает" in game.said[-2]


def test_undo_passes_over_what_late_roles_have_made_void():
    game = with_decks().say(*START, *BLACK_GOES, "ночь", "убит 1", ROLES, "отмена")
    assert (game.table.winner, game.gone) == (None, [(7, "removed"), (8, "removed")])


def test_undo_says_who_is_out_again(game):
    game.say("ночь", "убит 2", "поправка убит 3", "отмена")
    assert "Игрок номер два снова вне игры." in game.said[-2]


def test_the_terminal_warns_of_replacing_a_deck_and_not_of_this_games_own_deck():
    voice_host("cards", "-o", "cards.pdf")
    lines = ["колода 1", "начать игру", ROLES, "отмена", "отмена", "колода 1"]
    done = voice_host("play", "--text", typed="\n".join(lines))
    assert ("ещё раз" in done.stderr, "уже сыграна" in done.stdout) == (True, False)


def test_an_undo_by_hand_takes_back_a_held_result_in_silence_and_leaves_the_night(game):
    said = len(game.say("ночь").said)
    game.type("убит 2", "отмена")
    assert (game.table.stage, len(game.said)) == ("call", said)
    assert game.run_out().table.stage == "night_result"


def test_by_voice_a_night_is_not_undone_without_a_question(game):
    game.say("ночь").aloud("отмена")
    assert (game.table.stage, game.events("asks")) == ("call", [{"for": "confirm"}])
