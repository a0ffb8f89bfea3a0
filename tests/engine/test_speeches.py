from tests.helpers import ScriptedGame


def nominators(game):
    return [(each.by, each.seat) for each in game.table.nominations]


def test_the_floor_goes_round_by_itself_with_a_warning_each_time(game):
    game.run_out()
    assert game.turns == [(seat, "speech", 60) for seat in range(1, 11)]
    assert game.said.count("Десять.") == 10


def test_the_warning_comes_ten_seconds_before_the_end(game):
    game.wait(49.9)
    assert "Десять." not in game.said
    game.wait(0.2)
    assert game.said[-1] == "Десять."


def test_a_later_day_opens_with_the_next_living_seat(game):
    game.say("ночь", "убит 2").run_out()
    assert [seat for seat, kind, _ in game.turns[1:] if kind == "speech"] == [*range(3, 11), 1]


def test_a_round_given_to_another_seat_ends_where_it_would_have(game):
    game.say("ночь", "промах", "слово 9").run_out()
    assert [seat for seat, _, _ in game.turns[-3:]] == [9, 10, 1]


def test_the_opener_is_whoever_really_spoke_first(game):
    game.say("ночь", "убит 10", "слово 5", "ночь", "промах")
    assert game.table.speaker == 6


def test_a_refused_nomination_says_why_and_may_be_tried_again(game):
    game.nominate(4).type("принят 4", "принят 2")
    assert "Четвёртый уже выставлен." in game.said
    assert nominators(game) == [(1, 4), (2, 2)]


def test_a_speaker_nominates_once_unless_the_host_strikes_it(game):
    game.type("принят 4", "принят 5", "снять кандидатуру 4", "принят 6")
    assert game.refusals == ["one_nomination_each"]
    assert game.table.nominees == (6,)


def test_a_nomination_just_after_the_timer_is_the_previous_speakers(game):
    game.wait(64)
    game.type("принят 4", "принят 5")
    assert nominators(game) == [(1, 4), (2, 5)]


def test_but_not_six_seconds_after(game):
    game.wait(66)
    game.type("принят 4")
    assert nominators(game) == [(2, 4)]


def test_the_last_speaker_may_nominate_until_the_vote(game):
    game.run_out().wait(300)
    game.type("принят 4")
    assert nominators(game) == [(10, 4)]


def test_the_victim_nominates_only_where_the_rules_allow():
    for allowed, by in ((True, 5), (False, 2)):
        game = ScriptedGame(victim_nominates=allowed).begin().say("ночь", "убит 5", "принят 3")
        assert nominators(game) == [(by, 3)]
