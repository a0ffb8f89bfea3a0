"""Whom to obey. The voices are made up: each is a direction, which varies a little."""

import numpy as np
import pytest

from voice_host.audio.voiceprint import Voiceprint
from voice_host.audio.voices import MARKS, Voice
from voice_host.listening import stored_voice
from voice_host.listening.host_only import HostOnly
from voice_host.messages.commands import Count, Foul, NewHost
from voice_host.recognizers.interface import Attention, Heard, Report

FOUL = Foul(3)
HOST, PLAYER, ANOTHER = np.eye(MARKS)[:3]
_chance = np.random.default_rng(0)


def like_the_host(likeness):
    return likeness * HOST + np.sqrt(1 - likeness**2) * PLAYER


def voice(whose, seconds=1.3, decibels=0, colour=None):
    marks = whose + _chance.normal(0, 0.002, MARKS)
    marks = (marks / np.linalg.norm(marks)).astype(np.float32)
    return Voice(marks, decibels, seconds, colour=colour)


class Table:
    def __init__(self, voiceprint):
        self.notices = []
        self.host_only = HostOnly(self, voiceprint, lambda it: self.notices.append(it.key))

    def feed(self, *_):
        return self._report

    def reported(self, *heard, **more):
        self._report = Report(list(heard), False, **more)
        return [each.command for each in self.host_only.feed(None, Attention()).heard]

    def says(self, whose, command=FOUL, opening="wake_word", **how):
        return self.reported(Heard(0, 1, command, opening, voice(whose, **how)))


@pytest.fixture
def table():
    """The host has given the evening's first commands."""
    table = Table(Voiceprint())
    assert table.says(HOST) == table.says(HOST) == [FOUL]
    assert table.notices.pop() == "hearing.voice_known"
    return table


def test_another_voice_draws_nothing_aloud_however_often_it_tries(table):
    assert [table.says(PLAYER) for _ in range(6)] == [[]] * 6
    assert (table.says(PLAYER, None), table.says(PLAYER, Count(3), "answer")) == ([], [])
    assert (set(table.notices), table.says(HOST)) == ({"hearing.other_voice"}, [FOUL])


def test_a_doubtful_voice_is_asked_to_repeat_and_then_to_press_the_key(table):
    assert [table.says(like_the_host(0.66)) for _ in range(2)] == [[None], []]
    assert table.notices[-1] == "hearing.not_recognized"


def test_less_is_asked_of_one_word_and_more_of_a_far_voice(table):
    assert table.says(like_the_host(0.4), Count(3), "answer", seconds=0.3) == [Count(3)]
    assert table.says(like_the_host(0.76), decibels=-14) == [None]
    assert table.says(like_the_host(0.76)) == [FOUL]


def test_one_word_must_also_have_the_colour_of_the_hosts_place_tonight(table):
    here, near, far = np.zeros(2), np.array([2, 0]), np.array([4, 3])
    table.says(HOST, colour=here)
    answer = {"command": Count(3), "opening": "answer", "seconds": 0.3}
    assert table.says(like_the_host(0.35), colour=near, **answer) == [Count(3)]
    assert table.says(like_the_host(0.35), colour=far, **answer) == []
    assert table.says(like_the_host(0.7), colour=far, **answer) == [Count(3)]


def test_a_player_who_sounds_like_the_host_is_known_by_their_speeches(table):
    for _ in range(4):
        table.reported(talk=voice(like_the_host(0.45)))
        table.reported(talk=voice(HOST))
    assert (table.says(like_the_host(0.76)), table.says(HOST)) == ([None], [FOUL])


def test_the_button_always_works_and_one_such_command_hands_nothing_over(table):
    assert table.says(PLAYER, opening="button") == table.says(ANOTHER, opening="button") == [FOUL]
    assert (table.says(PLAYER), table.says(HOST)) == ([], [FOUL])


def test_whoever_goes_on_with_the_button_is_the_host(table):
    table.says(PLAYER, opening="button")
    table.says(PLAYER, opening="button")
    assert (table.says(HOST), table.says(PLAYER)) == ([], [FOUL])


def test_a_player_who_spoke_first_does_not_lock_the_host_out():
    table = Table(Voiceprint())
    assert (table.says(PLAYER), table.says(HOST)) == ([FOUL], [None])
    table.says(HOST, opening="button")
    assert (table.says(HOST), table.says(PLAYER)) == ([FOUL], [])


def test_nor_does_the_host_need_the_button_for_that():
    table = Table(Voiceprint())
    table.says(PLAYER)
    assert [table.says(HOST) for _ in range(4)] == [[None], [], [FOUL], [FOUL]]
    assert [table.says(PLAYER) for _ in range(4)] == [[]] * 4


def test_a_new_host_on_another_evening_is_told_aloud_what_to_do_once():
    table = Table(Voiceprint([voice(HOST)] * 5))
    assert [table.says(PLAYER) for _ in range(5)] == [[]] * 5
    assert table.notices.count("hearing.not_recognized") == 1


def test_nothing_is_learnt_from_answers_half_commands_or_a_farewell():
    table = Table(Voiceprint())
    table.says(HOST, Count(3), "answer")
    table.says(HOST, Foul())
    table.says(HOST, NewHost())
    assert table.host_only.take_learnt() == []


def test_only_the_hosts_lost_command_is_asked_for_again(table):
    lost = [table.reported(lost=Heard(0, 1, None, voice=voice(it))) for it in (HOST, PLAYER)]
    assert lost == [[None], []]


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 1, "phrases": [{"marks": [1]}]}'])
def test_a_voiceprint_is_kept_and_a_damaged_one_is_learnt_again(table, tmp_path, damage):
    stored_voice.keep(table.host_only.take_learnt())
    tomorrow = Table(Voiceprint(stored_voice.load()))
    assert (tomorrow.says(PLAYER), tomorrow.says(HOST)) == ([], [FOUL])
    (tmp_path / "data" / "voiceprint.json").write_bytes(damage)
    assert stored_voice.load() == []
