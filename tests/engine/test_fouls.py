THREE_FOULS = ["фол 3"] * 3


def test_the_third_foul_takes_one_speech_but_not_its_nomination(game):
    game.say(*THREE_FOULS, "слово 3", "принят 5")
    assert game.turns[-1] == (3, "silent", 10)
    game.say("ночь", "промах", "слово 3")
    assert game.turns[-1] == (3, "speech", 60)


def test_a_cancelled_third_foul_gives_the_speech_back(game):
    game.say(*THREE_FOULS, "снять фол 3", "слово 3")
    assert game.turns[-1] == (3, "speech", 60)


def test_with_four_alive_the_third_foul_only_halves_the_speech(game):
    game.say(*(f"удаление {seat}" for seat in (8, 9, 2, 4, 5, 6)), *THREE_FOULS, "слово 3")
    assert game.turns[-1] == (3, "speech", 30)


def test_a_tie_speech_survives_the_third_foul(game):
    game.nominate(3, 4).say(*THREE_FOULS, "голосование", "5")
    assert game.turns[-1] == (3, "tie", 30)


def test_the_fourth_foul_removes_at_once_and_passes_the_floor(game):
    game.say("принят 5", *["фол 1"] * 4)
    assert game.gone == [(1, "removed")]
    assert game.turns[-1] == (2, "speech", 60)
    assert game.refusal("голосование") == "vote_cancelled"


def test_a_removal_in_the_count_ends_the_vote(game):
    game.nominate(2, 3, 4).say("голосование", "4", "удаление 5")
    assert (game.table.stage, game.gone) == ("evening", [(5, "removed")])


def test_a_removal_at_night_cancels_the_next_vote_and_only_that(game):
    game.say("ночь", "удаление 5", "промах", "принят 7", "удаление 8")
    assert game.refusal("голосование") == "vote_cancelled"
    game.say("удаление 1", "ночь", "промах", "принят 7", "голосование")
    assert game.gone[-1] == (7, "voted")


def test_a_seat_removed_in_its_last_word_leaves_once_and_cancels_nothing(game):
    game.say("ночь", "убит 2", "удаление 2", "принят 7", "голосование")
    assert game.gone == [(2, "shot"), (7, "voted")]
    assert game.table.removed == {2}


def test_a_seat_long_gone_gets_no_foul(game):
    game.say("ночь", "убит 2", "фол 2", "слово 3")
    assert game.table.fouls_of(2) == 1
    assert game.refusal("фол 2") == "seat_is_out"


def test_a_forfeit_loses_for_the_offenders_team(game):
    game.say("ппк 6")
    assert game.events("over") == [{"winner": "black"}]
