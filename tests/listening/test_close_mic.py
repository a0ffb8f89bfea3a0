"""With a close microphone: whose voice it is, and what needs no wake word."""

import numpy as np
import pytest

from tests.rig.bursts import HOST, Script, bursts, timed
from voice_host.listening.close_mic import CloseMic
from voice_host.messages.commands import Count, Foul, Next, Start, Yes
from voice_host.recognizers.interface import Attention, Verdict

FAR = HOST / 4
FIRST = 2, (1.5, HOST), 2.5
"""Six seconds, with a command that has the wake word and so shows the host's level."""
BARE = (1, HOST), 2


class Table:
    def __init__(self, bare=None, wakes=(2,)):
        self.notices = []
        script = Script(wakes, lambda _, how: (bare or Next()) if how == "close_mic" else Start())
        self.close_mic = CloseMic(script.recognizer, lambda notice: self.notices.append(notice.key))

    def hear(self, sound, attention=None):
        return [command for command, _ in timed(self.close_mic, sound, attention or Attention())]


def test_once_the_hosts_level_is_known_no_wake_word_is_needed():
    assert Table(wakes=(5,)).hear(bursts(2, *BARE, (1.5, HOST), 2, *BARE)) == [Start(), Next()]


def test_a_distant_player_is_not_obeyed_even_with_the_wake_word():
    table = Table(wakes=(2, 9, 13, 17, 21))
    player = bursts((1, FAR), 2, *[(1.5, FAR), 2.5] * 4, hertz=220)
    assert table.hear(np.concatenate([bursts(*FIRST), player])) == [Start()]
    assert "hearing.from_afar" in table.notices


def test_a_moved_microphone_costs_three_commands():
    sound = bursts(*FIRST, *[(1.5, FAR), 2.5] * 4, (1, FAR), 2)
    assert Table(wakes=(2, 6, 10, 14, 18)).hear(sound) == [Start(), Start(), Next()]


def test_a_player_who_spoke_first_does_not_keep_the_floor():
    sound = bursts(2, (1.5, FAR), 2.5, (1.5, HOST), 2.5, (1, FAR), 2, *BARE)
    assert Table(wakes=(2, 6)).hear(sound) == [Start(), Start(), Next()]


def test_a_comma_does_not_cut_a_remark_into_commands():
    assert Table().hear(bursts(*FIRST, (0.5, HOST), 0.4, *BARE)) == [Start(), Next()]


def test_the_end_of_a_slow_phrase_is_not_a_command_of_its_own():
    def verdict(seconds, how):
        if how != "close_mic":
            return Start()
        return Foul(3) if seconds > 2.5 else Verdict("talk") if seconds > 1.6 else Foul(2)

    close_mic = CloseMic(Script((2,), verdict).recognizer, lambda _: None)
    found = timed(close_mic, bursts(*FIRST, (1.3, HOST), 0.65, (0.7, HOST), 2), Attention())
    assert [command for command, _ in found] == [Start(), Foul(3)]


@pytest.mark.parametrize(("bare", "question"), [(Count(3), "count"), (Yes(), "confirm")])
def test_a_bare_answer_counts_only_when_asked_for(bare, question):
    assert Table(bare).hear(bursts(*FIRST, *BARE)) == [Start()]
    assert Table(bare).hear(bursts(*FIRST, *BARE), Attention(question)) == [Start(), bare]


@pytest.mark.parametrize("own_speech_ends", [7, 6.6, 5.9])
def test_the_assistants_own_thanks_are_never_the_hosts_even_from_a_late_speaker(own_speech_ends):
    table = Table()
    table.close_mic.quiet_since = own_speech_ends
    assert table.hear(bursts(*FIRST, *BARE)) == [Start()]


def test_a_table_near_the_hosts_level_brings_the_wake_word_back_until_it_is_quieter():
    table = Table(Foul(3))
    near, far = (20, HOST * 0.55), (25, HOST / 10)
    assert table.hear(bursts(*FIRST, near, 1, *BARE, far, *BARE)) == [Start(), Foul(3)]
    assert table.notices[1:] == ["hearing.table_too_near", "hearing.table_far_again"]
