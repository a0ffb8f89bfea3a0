"""When a command has ended, by the level of the sound alone."""

import numpy as np
import pytest

from tests.rig.bursts import HOST, Script, bursts, timed
from voice_host.audio.tape import Tape
from voice_host.messages.breath import Breath
from voice_host.messages.commands import BestMove, Count, Floor, Foul, LoadDeck, Next, Vote
from voice_host.recognizers.interface import Attention, Verdict
from voice_host.recognizers.pauses import Talker

FOUL = Foul(3)


def hear(sound, verdict, wakes=(3,), attention=None):
    return timed(Script(wakes, verdict).recognizer, sound, attention or Attention())


@pytest.mark.parametrize(
    ("verdict", "wait"),
    [
        (Verdict("sure", Vote()), 0.2),
        (Verdict("sure", FOUL), 0.4),
        (Verdict("sure", LoadDeck(20)), 0.9),
        (Verdict("sure", Count(4)), 0.4),
        (Verdict("sure", BestMove((1, 2))), 1.6),
        (Verdict("doubtful", Foul()), 1.1),
        (Verdict("garbled"), 1.1),
    ],
)
def test_the_more_a_host_might_add_the_longer_the_wait(verdict, wait):
    found = hear(bursts(3, (1.5, HOST)), lambda *_: verdict)
    assert found == [(verdict.command, pytest.approx(4.5 + wait, abs=0.1))]


@pytest.mark.parametrize(("last_hertz", "wait"), [(125, 0.65), (90, 0.4)])
def test_a_host_with_long_commas_is_given_longer_unless_the_voice_falls(last_hertz, wait):
    sound = np.concatenate([bursts(3, (1.1, HOST), 0.5), bursts((0.5, HOST), hertz=last_hertz)])
    found = hear(sound, lambda seconds, _: FOUL if seconds > 2 else Verdict("unfinished"))
    assert found == [(FOUL, pytest.approx(5.1 + wait, abs=0.1))]


def test_a_pause_is_a_fall_to_the_level_of_the_table():
    [(command, time)] = hear(bursts((3, HOST / 2), (1.5, HOST), (9, HOST / 2)), lambda *_: FOUL)
    assert (command, time) == (FOUL, pytest.approx(5.05, abs=0.1))


def test_with_no_pause_a_command_stands_once_more_sound_does_not_change_it():
    [(command, time)] = hear(bursts((12, HOST)), lambda *_: FOUL)
    assert (command, time < 6.5) == (FOUL, True)
    seats = iter(range(1, 11))
    assert hear(bursts((12, HOST)), lambda *_: Foul(next(seats))) == []


def test_a_hesitation_before_the_seat_is_waited_for():
    def verdict(seconds, _):
        return FOUL if seconds > 2.8 else Verdict("doubtful", Foul())

    assert [c for c, _ in hear(bursts(3, (1.3, HOST), 0.9, (0.6, HOST)), verdict)] == [FOUL]


@pytest.mark.parametrize(("longer", "meant"), [(Verdict("garbled"), Next()), (Floor(3), Floor(3))])
def test_a_command_before_a_short_pause_stands_unless_the_rest_makes_another(longer, meant):
    sound = bursts(3, (1.4, HOST), 0.3, (1, HOST))
    assert [c for c, _ in hear(sound, lambda s, _: longer if s > 2.4 else Next())] == [meant]


def test_half_of_a_soft_first_word_is_not_taken_for_a_command():
    sound = bursts(3, (0.7, HOST), 0.35, (0.5, HOST / 3), (0.6, HOST))
    assert [c for c, _ in hear(sound, lambda s, _: FOUL if s > 2.2 else Count(5))] == [FOUL]


@pytest.mark.parametrize("whole", [BestMove((4, 5, 9)), Verdict("retracted")])
def test_a_list_is_not_cut_short_where_its_last_word_is_soft(whole):
    sound = bursts((3, HOST / 4), (1.6, HOST), (0.6, HOST / 8), (0.25, HOST / 2.6), 2)
    short = BestMove((4, 5))
    assert [c for c, _ in hear(sound, lambda s, _: whole if s > 2.5 else short)] == [None]


def test_a_lost_command_is_asked_for_though_the_talk_after_it_is_for_nobody():
    sound = bursts(3, (1.5, HOST), 0.7, (1, HOST))
    found = hear(sound, lambda s, _: Verdict("talk" if s > 2.5 else "garbled"))
    assert [command for command, _ in found] == [None]


def test_a_command_that_the_host_corrects_is_asked_for_again():
    def verdict(seconds, _):
        return Verdict("retracted", Foul()) if 2 < seconds < 3 else FOUL

    sound = bursts(3, (1.5, HOST), 0.3, (0.3, HOST), 0.3, (0.8, HOST))
    assert [command for command, _ in hear(sound, verdict)] == [Foul()]


def test_a_slip_is_taken_once_the_words_that_mend_it_are_made_out():
    mended = Breath((Foul(4),), is_mended=True)

    def verdict(seconds, _):
        return FOUL if seconds < 2 else Verdict("retracted", Foul()) if seconds < 3 else mended

    sound = bursts(3, (1.5, HOST), 0.3, (0.3, HOST), 0.3, (0.8, HOST))
    assert [command for command, _ in hear(sound, verdict)] == [mended]


def test_a_word_that_begins_softly_is_still_in_the_breath():
    mended = Breath((Foul(4),), is_mended=True)
    sound = bursts(3, (1.5, HOST), 0.3, (0.35, HOST / 3), (0.8, HOST))
    assert [c for c, _ in hear(sound, lambda s, _: mended if s > 2.9 else FOUL)] == [mended]


@pytest.mark.parametrize(
    ("pause", "level", "whole", "added"),
    [
        (0.7, HOST, Breath((FOUL, Vote())), [Breath((Vote(),), follows=FOUL)]),
        (0.7, HOST, Breath((Foul(4),), True), [Breath((Foul(4),), True, follows=FOUL)]),
        (0.7, HOST, Breath((Foul(8), Vote())), []),
        (0.7, HOST, FOUL, []),
        (0.7, HOST * 0.55, Breath((FOUL, Vote())), [Breath((None,), follows=FOUL)]),
        (0.7, HOST / 3, Breath((FOUL, Vote())), []),
        (1.5, HOST, Breath((FOUL, Vote())), []),
    ],
)
def test_the_same_voice_may_go_on_after_its_command_was_taken(pause, level, whole, added):
    sound = bursts(3, (1.5, HOST), pause, (1, level))
    found = hear(sound, lambda seconds, _: whole if seconds > 2.5 else FOUL)
    assert [command for command, _ in found] == [FOUL, *added]
    assert found[0][1] == pytest.approx(4.9, abs=0.1)


def test_a_player_as_loud_as_the_host_cannot_mend_the_hosts_command():
    sound = np.concatenate([bursts(3, (1.5, HOST)), bursts(0.7, (1, HOST), hertz=180)])
    found = hear(sound, lambda seconds, _: Breath((Foul(4),), True) if seconds > 2.5 else FOUL)
    assert [command for command, _ in found] == [FOUL, Breath((None,), follows=FOUL)]


@pytest.mark.parametrize(("level", "meant"), [(HOST, FOUL), (HOST / 2.5, Foul())])
def test_a_seat_said_while_the_host_hesitates_counts_only_at_the_hosts_level(level, meant):
    def verdict(seconds, _):
        return FOUL if seconds > 1.4 else Verdict("doubtful", Foul())

    assert [c for c, _ in hear(bursts(3, (0.8, HOST), 0.35, (0.6, level)), verdict)] == [meant]


def test_the_host_may_think_for_over_two_seconds_after_the_wake_word():
    sound = bursts(3, (0.8, HOST), 2.5, (1, HOST))
    found = hear(sound, lambda s, _: FOUL if s > 4 else Verdict("unfinished"))
    assert [command for command, _ in found] == [FOUL]


def test_a_false_wake_just_before_a_quick_command_does_not_double_it():
    script = Script((2, 2.9), lambda *_: FOUL, wake_nats=-2)
    found = timed(script.recognizer, bursts(2, (0.8, HOST / 8), 0.1, (1.1, HOST)), Attention())
    assert [command for command, _ in found] == [FOUL]


def test_an_answer_must_begin_in_its_window():
    def answered(window):
        attention = Attention("count", window)
        return [c for c, _ in hear(bursts(2, (0.5, HOST)), lambda *_: Count(3), (), attention)]

    assert [answered(window) for window in [(1, 9), (2.2, 9), (0, 1.5)]] == [[Count(3)], [], []]


def test_a_start_inside_the_first_syllable_does_not_make_a_quiet_room_a_loud_one():
    tape = Tape()
    tape.add(bursts(3, (1.5, HOST)))
    assert [Talker(tape, start).is_over_talk for start in (2.9, 3.25)] == [False, False]


@pytest.mark.parametrize("wake_error", [-0.4, 0, 0.3])
def test_after_a_loud_player_has_stopped_the_hosts_softer_words_are_no_pause(wake_error):
    sound = bursts((2.3, HOST * 0.7), 0.7, (0.9, HOST), (1.4, HOST * 0.55))
    found = hear(sound, lambda s, _: FOUL if s > 2.3 - wake_error else Floor(3), (3 + wake_error,))
    assert [command for command, _ in found] == [FOUL]


@pytest.mark.parametrize("beginning", [Floor(3), Count(3)])
def test_a_seat_alone_is_not_taken_while_softer_words_may_be_following_it(beginning):
    sound = bursts((3, HOST * 0.7), (0.9, HOST), (1.4, HOST * 0.55))
    found = hear(sound, lambda s, _: FOUL if s > 1.7 else beginning)
    assert [command for command, _ in found] == [None]


def test_over_talk_a_missing_seat_is_waited_for_as_long_after_the_floor_as_after_a_foul():
    sound = bursts((3, HOST / 2), (1.5, HOST), (9, HOST / 2))
    [(_, time)] = hear(sound, lambda *_: Verdict("doubtful", Foul()))
    assert hear(sound, lambda *_: Verdict("doubtful", Floor())) == [(Floor(), time)]
