"""Players finish on the bell, and the host's words arrive after it."""

import pytest

from tests.helpers import ScriptedGame, parse


def said_slowly(game, line, seconds):
    game.rehearsal.give(parse(line), "voice", took_seconds=seconds)


@pytest.mark.parametrize(("after", "speaker"), [(60, 2), (62.9, 2), (63.1, 3)])
def test_thanks_just_after_the_bell_take_nobodys_minute(game, after, speaker):
    game.wait(after)
    game.aloud("спасибо")
    assert game.table.speaker == speaker


def test_a_command_counts_for_the_moment_that_it_began(game):
    game.wait(64)
    said_slowly(game, "спасибо", 1.5)
    assert game.table.speaker == 2


def test_thanks_for_the_last_speech_do_not_begin_the_night(game):
    game.say("слово 10").wait(61)
    game.aloud("спасибо")
    assert game.table.stage == "speeches_over"


def test_a_script_is_never_late(game):
    game.wait(60)
    assert game.say("дальше").table.speaker == 3


def test_thanks_by_name_end_only_that_seats_turn(game):
    game.aloud(*["спасибо, игрок номер один"] * 2, "спасибо, игрок номер пять")
    assert (game.table.speaker, game.refusals) == (2, ["not_their_turn"])


@pytest.mark.parametrize(("after", "author"), [(2, 1), (4, 2)])
@pytest.mark.parametrize("passing", ["спасибо", "слово второму"])
def test_a_nomination_just_after_the_host_passed_the_floor(game, passing, after, author):
    game.aloud(passing)
    game.wait(after)
    game.aloud("принят 5")
    assert game.table.nominations[0].by == author


def test_a_typed_floor_and_nomination_go_together(game):
    game.type("слово 3", "принят 5")
    assert game.table.nominations[0].by == 3


def test_the_floor_waits_where_the_club_wants_it():
    game = ScriptedGame(floor_waits=True).begin()
    game.wait(200)
    assert (game.table.speaker, game.said.count("Время вышло.")) == (1, 1)
    game.aloud("принят 4", "добавь десять секунд")
    game.wait(11)
    game.aloud("спасибо")
    assert (game.said.count("Время вышло."), game.table.speaker) == (2, 2)


def test_added_time_lengthens_the_turn_and_can_be_undone(game):
    game.wait(55)
    game.aloud("добавь тридцать секунд", "добавь десять секунд", "отмена")
    game.wait(34)
    assert (game.table.speaker, game.said.count("Десять.")) == (1, 2)
    game.wait(2)
    assert game.table.speaker == 2


def test_time_asked_for_before_the_bell_goes_to_that_speaker(game):
    game.wait(61)
    said_slowly(game, "добавь десять секунд", 2)
    assert game.turns[-1] == (1, "speech", 10)


def test_a_best_move_begun_in_the_last_word_counts(game):
    game.say("ночь", "убит 2").wait(81)
    said_slowly(game, "лучший ход 7 8 9", 3)
    assert game.table.best_move == (7, 8, 9)


def test_a_pause_gives_back_the_time_that_it_took_to_say(game):
    game.wait(20)
    said_slowly(game, "пауза", 2)
    assert game.conductor.steps.seconds_left(game.rehearsal.now) == 42


def test_thanks_while_the_votes_result_is_told_leave_the_last_word(game):
    conductor = game.nominate(2, 3).say("голосование").conductor
    conductor.command(parse("6"), 0, "keyboard")
    conductor.command(parse("спасибо"), 1, "voice")
    assert game.table.speaker == 2


def test_the_remotes_button_for_the_vote_is_never_taken_for_thanks(game):
    game.nominate(2, 3).say("слово 10").wait(60.5)
    game.rehearsal.give(parse("дальше"), "remote")
    assert game.table.stage == "count"
