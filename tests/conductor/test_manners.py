"""A judge's habits draw no complaint, and nothing that is known is asked for."""

import pytest

from tests.helpers import ScriptedGame, parse
from voice_host.conductor.conductor import Conductor
from voice_host.messages.outputs import Entry, Say

LONE = "Выставлен только пятый, а в первый день единственный кандидат не уходит."


def speakers(game):
    return [seat for seat, _, _ in game.turns]


def tickets(outputs):
    return [out.ticket for out in outputs if isinstance(out, Say)]


class TestTheFloor:
    def test_it_passes_over_those_who_have_had_their_speech(self, game):
        game.say("дальше", "слово 4", "дальше").wait(61)
        game.say("слово 1").run_out()
        assert speakers(game) == [1, 2, 4, 5, 6, 1, 2, 3, 6, 7, 8, 9, 10]

    def test_a_second_speech_that_was_taken_away_leaves_the_first_one_had(self, game):
        game.say("дальше", "дальше", "слово 2", "слово 1", "дальше")
        assert game.table.speaker == 3

    def test_every_day_begins_afresh(self, game):
        game.run_out().say("ночь", "промах", "слово 3", "дальше")
        assert game.table.speaker == 4

    def test_a_speech_that_ran_out_while_the_floor_waited_has_been_had(self):
        game = ScriptedGame(floor_waits=True).begin().say("слово 2")
        game.wait(61)
        assert game.say("слово 3", "слово 1", "дальше").table.speaker == 3

    def test_a_silent_turn_that_was_taken_away_comes_round_silent_and_only_that_day(self, game):
        game.say(*["фол 2"] * 3, "дальше", "слово 1", "дальше", "слово 3", "ночь", "промах")
        assert [kind for seat, kind, _ in game.turns if seat == 2] == ["silent", "silent", "speech"]

    def test_a_speech_that_is_given_back_is_not_passed_over(self, game):
        game.say(*["фол 2"] * 3, "дальше", "дальше", "снять фол 2", "слово 1").run_out()
        assert game.turns.count((2, "speech", 60)) == 1


class TestThanksWithASeat:
    def test_they_hand_over_to_the_seat_that_is_due_and_to_no_other(self, game):
        game.say("удаление 2").aloud("спасибо, игрок номер четыре", "спасибо, игрок номер три")
        assert (speakers(game), game.refusals) == ([1, 3], ["not_their_turn"])

    def test_they_hand_over_between_tie_speeches_but_open_no_vote(self, game):
        game.nominate(5, 7).say("голосование", "5").wait(5)
        game.aloud("спасибо, игрок номер семь", "спасибо, игрок номер семь")
        game.aloud("спасибо, игрок номер семь")
        assert (game.turns[-1], game.table.stage) == ((7, "tie", 30), "tie_speeches_over")

    def test_they_hand_back_to_the_seat_that_the_floor_was_taken_from(self, game):
        game.say("дальше", "слово 1").aloud("спасибо, игрок номер два")
        assert speakers(game) == [1, 2, 1, 2]

    @pytest.mark.parametrize(("after", "speaker"), [(61, 2), (64, 3)])
    def test_just_after_the_bell_they_cost_the_new_speaker_nothing(self, game, after, speaker):
        game.wait(after)
        game.aloud("спасибо, игрок номер два")
        assert (game.table.speaker, game.refusals) == (speaker, [])

    def test_they_do_not_end_the_opening_night(self):
        game = ScriptedGame().say("начать игру", "дальше", "дальше")
        game.aloud("спасибо, игрок номер один")
        assert game.table.stage == "seating"


class TestInAVote:
    @pytest.fixture
    def game(self, game):
        return game.nominate(4, 5).say("голосование")

    @pytest.mark.parametrize("before", [(), ("5", "голосование", "5")])
    @pytest.mark.parametrize("thanks", ["спасибо", "спасибо, игрок номер четыре"])
    def test_thanks_change_nothing_and_draw_nothing(self, game, before, thanks):
        table, said, window = game.say(*before).table, game.said, game.conductor.answer_window
        game.aloud(thanks)
        game.type(thanks)
        assert (game.table, game.said, game.refusals) == (table, said, [])
        assert game.conductor.answer_window == window

    def test_thanks_leave_a_count_waiting_for_its_yes(self, game):
        game.aloud("шесть", "спасибо", "да")
        assert game.gone == [(4, "voted")]

    @pytest.mark.parametrize("source", ["voice", "keyboard"])
    def test_thanks_for_the_last_hands_reveal_no_roles(self, source):
        game = ScriptedGame().begin().say("удаление 7", "удаление 8", "ночь", "промах")
        conductor = game.nominate(4, 9).say("голосование").conductor
        told = tickets(conductor.command(parse("1"), 100, "keyboard"))
        conductor.command(parse("спасибо"), 104, source)
        assert (game.table.winner, conductor.record.revealed) == ("red", False)
        for ticket in told:
            conductor.spoken(ticket, 110)
        conductor.command(parse("спасибо"), 111, source)
        assert conductor.record.revealed

    @pytest.mark.parametrize(
        ("first", "last"), [("3", "семь"), ("3", "за 5 7"), ("5", "пять"), ("10", "никого")]
    )
    def test_the_last_count_is_taken_in_silence(self, game, first, last):
        table, said = game.say(first).table, game.said
        game.aloud(last)
        assert (game.table, game.said, game.refusals) == (table, said, [])
        assert game.events("heard")[-1]["args"]["count"] == table.ballots[-1].hands[-1]

    def test_one_that_does_not_agree_draws_the_counts(self, game):
        table = game.say("3").table
        game.aloud("шесть")
        counts = "За четвёртого: три голоса. За пятого: семь голосов."
        assert (game.table, game.said[-1]) == (table, f"Не сходится с подсчётом. {counts}")

    def test_by_night_a_count_is_refused_as_ever(self, game):
        game.say("3", "ночь").type("семь")
        assert game.refusals == ["no_count_now"]

    @pytest.mark.parametrize("source", ["voice", "keyboard"])
    @pytest.mark.parametrize("last", ["пять", "шесть"])
    def test_the_last_count_of_a_revote_is_not_taken_for_the_lift(self, game, source, last):
        conductor = game.say("5", "голосование").conductor
        result, _question = tickets(conductor.command(parse("5"), 100, "keyboard"))
        conductor.command(parse(last), 105, source)
        assert (game.table.stage, conductor.question) == ("lift", "count")
        conductor.spoken(result, 110)
        conductor.command(parse("4"), 115, source)
        assert game.table.ballots[-1].hands_to_lift == 4

    def test_a_lift_that_is_typed_ahead_is_the_lift(self, game):
        conductor = game.say("5", "голосование").conductor
        for line in ("5", "6"):
            conductor.command(parse(line), 100, "keyboard")
        assert game.gone == [(4, "voted"), (5, "voted")]


class TestAKnownResult:
    @pytest.mark.parametrize(("result", "shot"), [("убит 2", 2), ("промах", None)])
    def test_it_is_not_asked_for_and_the_night_is_no_shorter(self, game, result, shot):
        asked = ScriptedGame().begin().say("ночь").run_out()
        game.say("ночь").type(result)
        game.wait(asked.rehearsal.now - 0.01)
        assert game.table.stage == "dawn"
        game.wait(0.02)
        assert (game.table.shots, game.events("asks")) == ((shot,), [])
        assert asked.said[-1] not in game.said

    def test_undone_in_the_morning_it_is_asked_for(self, game):
        game.say("ночь").type("убит 2")
        game.wait(41)
        game.type("отмена")
        assert game.events("asks") == [{"for": "night_result"}]

    def test_a_game_that_stopped_at_dawn_has_its_morning_when_it_goes_on(self, game):
        game.say("ночь").type("убит 2")
        game.wait(39)
        record = game.conductor.record
        record.apply(Entry("timeout"))
        conductor = Conductor(record)
        conductor.restore(0)
        conductor.tick(1)
        assert conductor.table.stage == "night_result"
        conductor.command(parse("продолжаем"), 2, "keyboard")
        assert conductor.table.shots == (2,)


class TestABestMove:
    def test_it_ends_its_turn_and_not_the_last_word(self, game):
        game.say("ночь", "убит 2", "лучший ход 7 8", "лучший ход 7 8 9")
        assert game.turns[-2:] == [(2, "best_move", 20), (2, "last_word", 60)]
        assert game.table.best_move == (7, 8, 9)

    def test_undone_it_has_the_time_that_was_left(self, game):
        game.say("ночь", "убит 2").wait(5)
        assert game.say("лучший ход 7 8", "отмена").turns[-1] == (2, "best_move", 15)

    def test_thanks_for_it_leave_the_last_word(self, game):
        conductor = game.say("ночь", "убит 2").conductor
        conductor.command(parse("лучший ход 7 8"), 100, "voice")
        conductor.command(parse("спасибо"), 101, "voice")
        assert game.table.stage == "victim_word"


class TestALoneNominee:
    @pytest.mark.parametrize("then", [("голосование",), ("ночь",), ("слово 10", "дальше", "ночь")])
    def test_it_is_explained_once(self, game, then):
        game.say("принят 5", *then)
        assert (" ".join(game.said).count(LONE), game.gone) == (1, [])

    def test_also_when_nominated_after_the_last_speech(self, game):
        assert game.run_out().say("принят 5").said[-1].endswith(LONE)

    def test_not_when_a_removal_is_the_reason(self, game):
        assert LONE not in " ".join(game.say("принят 5", "удаление 3").run_out().said)
