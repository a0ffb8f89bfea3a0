"""From Whisper's probabilities to a decision, with no model."""

import math

import pytest

from voice_host.messages.breath import Breath
from voice_host.messages.commands import (
    BestMove,
    Bonus,
    Count,
    Foul,
    Next,
    Remove,
    Shot,
    Unfoul,
    Vote,
    Yes,
)
from voice_host.recognizers.interface import Circumstances, Verdict
from voice_host.recognizers.whisper.breaths import Evidence, with_breaths
from voice_host.recognizers.whisper.scores import Address, Hearing
from voice_host.recognizers.whisper.search import Odds
from voice_host.recognizers.whisper.spelling import may_mean
from voice_host.recognizers.whisper.verdicts import first_verdict, second_verdict

SPOKEN_TO, SPOKEN_OF = Address(-0.1, 0.9), Address(-0.1, 0.05)


def hearing(scores, opening="wake_word", address=SPOKEN_TO, is_one_voice=True, **circumstances):
    """A score is for a sentence that ends with the command."""
    findings = {
        command: score if isinstance(score, Odds) else Odds(*[math.exp(score)] * 4)
        for command, score in scores.items()
    }
    return Hearing(opening, findings, address, is_one_voice, Circumstances(**circumstances))


def settled(*arguments, **circumstances):
    """As if a second hearing found the same."""
    heard = hearing(*arguments, **circumstances)
    first = first_verdict(heard)
    return second_verdict(heard, first) if first.close_call else first


@pytest.mark.parametrize(
    ("scores", "verdict"),
    [
        ({Foul(3): -0.5}, Verdict("sure", Foul(3))),
        ({Foul(3): -5}, Verdict("sure", Foul(3))),
        ({Vote(): -5}, Verdict("garbled")),
        ({Foul(9): -1, Foul(10): -1.8}, Verdict("doubtful", Foul())),
        ({Foul(9): -3, Foul(10): -5}, Verdict("doubtful", Foul())),
        ({Foul(2): -1, Unfoul(2): -2}, Verdict("doubtful")),
        ({Foul(): -0.5, Foul(2): -4}, Verdict("doubtful", Foul())),
        ({Foul(): -1, Foul(2): -2}, Verdict("sure", Foul(2))),
        ({}, Verdict("unfinished")),
    ],
)
def test_after_the_wake_word(scores, verdict):
    assert settled(scores) == verdict


@pytest.mark.parametrize(
    ("rival", "sure"),
    [
        ((Shot(3), Foul(10), Vote()), (Shot(3), Foul(), Vote())),
        ((Shot(8), Foul(9), Vote()), (Shot(), Foul(9), Vote())),
        ((Shot(3), Unfoul(9), Vote()), (Shot(3), None)),
        ((Shot(3), Foul(9)), (Shot(3), Foul(9), None)),
    ],
)
def test_a_chain_gives_only_its_sure_parts(rival, sure):
    scores = {Breath((Shot(3), Foul(9), Vote())): -1, Breath(rival): -1.5}
    assert settled(scores) == Verdict("doubtful", Breath(sure))


CHAIN, MENDED = Breath((Foul(3), Vote())), Breath((Foul(4),), is_mended=True)


@pytest.mark.parametrize(
    ("breaths", "is_one_voice", "ending", "verdict"),
    [
        ({CHAIN: -1}, True, None, Verdict("sure", CHAIN)),
        ({CHAIN: -1}, False, None, Verdict("doubtful", Breath((Foul(3), None)))),
        ({CHAIN: -6}, True, None, Verdict("doubtful", Breath((Foul(3), None)))),
        ({CHAIN: -6}, False, None, Verdict("sure", Foul(3))),
        ({Breath((Foul(3), Shot())): -4.5}, True, "number", Verdict("retracted", Foul())),
        ({MENDED: -1}, True, "number", Verdict("sure", MENDED)),
        ({MENDED: -1}, False, "number", Verdict("retracted", Foul())),
        ({}, True, "number", Verdict("retracted", Foul())),
        ({}, True, None, Verdict("sure", Foul(3))),
    ],
)
def test_what_follows_a_command(breaths, is_one_voice, ending, verdict):
    evidence = Evidence(lambda: hearing(breaths).findings, lambda: is_one_voice, lambda: ending)
    followed = {Foul(3): Odds(begun=0.9, whole=0.8, closed=0.7, alone=0.001)}
    assert settled(with_breaths(followed, evidence)) == verdict


@pytest.mark.parametrize(("ending", "kind"), [("slip_word", "retracted"), ("number", "unfinished")])
def test_a_sentence_that_goes_on_is_a_slip_only_if_it_ends_like_one(ending, kind):
    goes_on = {Foul(3): Odds(begun=0.9, whole=0.02, closed=0.015, alone=0.01)}
    assert settled(with_breaths(goes_on, Evidence(dict, lambda: True, lambda: ending))).kind == kind


def test_a_command_followed_by_no_begins_no_chain():
    evidence = Evidence(lambda: hearing({CHAIN: -4}).findings, lambda: True, lambda: None)
    followed = {Foul(3): Odds(begun=0.9, whole=0.8, closed=0.01, retracted=0.7)}
    assert settled(with_breaths(followed, evidence)) == Verdict("retracted", Foul())


def test_a_doubtful_wake_word_casts_doubt_on_its_command():
    assert settled({Vote(): -2}, address=Address(-2.5, 0.9)).kind == "unfinished"
    assert settled({Vote(): -0.1}, address=Address(-4, 0.9)).kind == "talk"
    assert settled({Vote(): -2}, spotter_nats=-4).kind == "unfinished"


def test_a_command_lost_in_talk_is_asked_for_again_but_talk_about_the_assistant_is_not():
    assert settled({}, rises_over_talk=True).kind == "garbled"
    assert settled({}, address=SPOKEN_OF, rises_over_talk=True).kind == "unfinished"


def test_a_players_long_sentence_that_begins_with_the_wake_word_is_let_be():
    assert settled({}, rises_over_talk=True, is_long=True).kind == "unfinished"


def test_over_talk_the_small_model_is_trusted_on_the_wake_word_more_than_the_spotter():
    heard = [settled({Vote(): -1}, spotter_nats=-4.4, rises_over_talk=x) for x in (True, False)]
    assert [each.command for each in heard] == [Vote(), None]


def test_a_command_that_the_second_hearing_loses_is_still_asked_for():
    first = first_verdict(hearing({Foul(3): -5}, rises_over_talk=True))
    assert second_verdict(hearing({}, address=Address(-4, 0)), first) == Verdict("garbled")


def test_over_talk_a_bare_number_after_the_wake_word_may_be_a_players():
    heard = [settled({Count(5): -3}, rises_over_talk=x).command for x in (True, False)]
    assert heard == [None, Count(5)]


def test_only_a_close_call_is_heard_twice_and_not_if_it_is_confirmed_anyway():
    def is_heard_twice(scores):
        return first_verdict(hearing(scores)).close_call is not None

    cases = {Foul(3): -1}, {Foul(3): -4}, {Remove(3): -4}
    assert list(map(is_heard_twice, cases)) == [False, True, False]


def test_two_hearings_that_disagree_take_neither():
    first = first_verdict(hearing({Count(2): -1.4, Count(10): -2.3}, "answer"))
    assert second_verdict(hearing({Count(10): -0.2}, "answer"), first) == Verdict("doubtful")


def test_a_command_whose_verb_the_second_hearing_drops_is_not_taken_for_a_count():
    first = first_verdict(hearing({Shot(9): -2.5, Count(9): -3.4}))
    assert second_verdict(hearing({Count(9): -2.9}), first) == Verdict("doubtful")


def test_over_talk_the_numbers_that_whisper_guesses_need_more():
    heard = [settled({Foul(seat): -3}, rises_over_talk=True).command for seat in (2, 7)]
    assert heard == [Foul(), Foul(7)]


def test_half_a_drowned_number_is_not_taken_for_the_commonest_one():
    heard = [settled({Foul(2): -1.5}, rises_over_talk=True, has_paused=x) for x in (True, False)]
    assert [each.command for each in heard] == [Foul(2), Foul()]


def test_a_faint_command_waits_for_a_pause():
    assert settled({Foul(2): -4}, has_paused=False).command is None


def test_a_sentence_that_goes_on_in_the_same_voice_is_a_remark():
    goes_on = {Vote(): Odds(begun=0.9, whole=0.8, closed=0.01)}
    assert settled(goes_on, is_one_voice=True).command is None
    assert settled(goes_on, is_one_voice=False).command == Vote()


@pytest.mark.parametrize(
    ("command", "opening", "asked"), [(Foul(3), "wake_word", Foul()), (Count(3), "answer", None)]
)
def test_a_number_followed_by_no_is_taken_back(command, opening, asked):
    corrected = {command: Odds(0.9, 0.8, 0.5, retracted=0.4)}
    assert settled(corrected, opening) == Verdict("retracted", asked)


def test_a_yes_that_runs_on_is_no_yes():
    assert settled({Yes(): Odds(begun=0.9, whole=0.8, closed=0.01)}, "answer").command is None


def test_a_murmur_is_no_answer():
    assert settled({Count(3): -2}, "answer", stands_out=False).kind == "talk"
    assert settled({Count(3): -2}, "answer").command == Count(3)
    assert settled({Yes(): -3}, "answer").command is None


@pytest.mark.parametrize(
    "odds",
    [
        Odds(0.9, 0.9, 0.9, alone=0.03),
        Odds(0.9, 0.04, 0.04, alone=0.03),
        Odds(0.9, 0.9, 0.9, alone=0.9, asked=0.899),
    ],
)
def test_with_no_wake_word_nothing_may_follow_not_even_a_question_mark(odds):
    assert settled({Next(): odds}, "close_mic", None).kind == "talk"


@pytest.mark.parametrize(
    ("written", "command", "fits"),
    [
        (" За 14", Count(4, seat=1), False),
        (" За 10", Count(0, seat=1), False),
        (" Восемьдесят", Count(10, seat=7), False),
        (" За 1, 4", Count(4, seat=1), True),
        (" У второго 3 замечания", Foul(2), False),
        (" У второго 3-е замечание", Foul(2), True),
        (" Фол 10-му", Foul(10), True),
        (" Лучший ход 4, 5, 5", BestMove((4, 5, 5)), False),
        (" Лучший ход 459", BestMove((4, 5, 9)), True),
        (" Доп 5 -0,5", Bonus(5, 0.5), False),
        (" Доп 5 -0,5", Bonus(5, -0.5), True),
    ],
)
def test_one_written_number_is_never_two_and_keeps_its_sign(written, command, fits):
    assert may_mean(written, command) == fits
