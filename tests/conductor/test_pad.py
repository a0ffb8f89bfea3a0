"""The keys of a number pad and a clicker, from the line editor to the earpiece's words."""

from typing import get_args

import pytest

from tests.helpers import TO_DAY_ONE, parse
from voice_host.conductor.pad import Pad
from voice_host.conductor.record import Record
from voice_host.conductor.setup import Setup
from voice_host.engine.state import NIGHT, Stage
from voice_host.evening.current_game import CurrentGame
from voice_host.messages.commands import BaseCommand
from voice_host.messages.outputs import EarKey, Entry, Mark, Say
from voice_host.messages.signals import PadKey, TalkButton, Typed
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.phrases.language import languages
from voice_host.phrases.parser import parser
from voice_host.runtime.line_editor import LineEditor

KEYS = {"⏎": "c-m", "⌫": "c-h", "→": "pagedown", "←": "pageup", "⇲": "end"}


class Night:
    """The first shooting night. The Don is 7, the mafia 8 and 9, the Sheriff 6."""

    def __init__(self, clock, *by_day):
        self.clock, self.editor = clock, LineEditor(parser("ru"))
        self.game, self.pad = CurrentGame("", Record(Setup())), Pad(lambda seats: seats[7])
        self.is_heard, self.public, self._tickets = True, [], []
        for line in (*TO_DAY_ONE, *by_day, "ночь"):
            self._follow(self.game.obey(parse(line), 0, "remote", None))

    def reach(self, stage, seconds=None):
        """So long after it was announced, or else while it is being announced."""
        conductor = self.game.conductor
        while conductor.table.stage is not stage:
            self._wait(0.5)
        if seconds is not None:
            self._wait(seconds)
        self.public.clear()
        return self

    def press(self, keys):
        """What the earpiece says last."""
        heard, conductor, now = None, self.game.conductor, self.clock.now()
        for key in keys:
            meaning = self.editor.press(KEYS.get(key, key), at_night=conductor.table.stage in NIGHT)
            if isinstance(meaning, PadKey):
                meaning = self.pad.meaning(meaning, conductor, now, is_heard=self.is_heard)
            if isinstance(meaning, Typed):
                meaning = parse(meaning.text)
            if isinstance(meaning, BaseCommand):
                meaning = self._follow(self.game.obey(meaning, now, "keyboard", None))
            heard = meaning or heard
        if isinstance(heard, tuple):
            return " ".join(str(line.seat or line.key) for line in heard)
        return heard

    def _wait(self, seconds):
        while self._tickets:
            self._follow(self.game.conductor.spoken(self._tickets.pop(0), self.clock.now()))
        self.clock.jump(seconds)
        self._follow(self.game.conductor.tick(self.clock.now()))

    def _follow(self, outputs):
        self._tickets += [each.ticket for each in outputs if isinstance(each, Say)]
        self.public += [each for each in outputs if not isinstance(each, Entry | Mark)]
        return next((each.in_ear for each in outputs if isinstance(each, Mark)), None)


@pytest.fixture
def night(clock):
    return Night(clock, "удалить 2").reach(Stage.CALL)


@pytest.mark.parametrize(
    ("keys", "heard"),
    [
        ("3⏎", "victim 3 kept"),
        ("0⏎", "victim 10 kept"),
        ("10+", "victim 10 kept"),
        ("-⏎", "victim miss kept"),
        ("3⌫4⏎", "victim 4 kept"),
        ("3⏎4⏎⏎", "victim 4 kept"),
        ("6/", "don 6 is_sheriff"),
        ("6/5//", "don 5 not_sheriff"),
        ("7*", "sheriff 7 black"),
        ("2*", "sheriff 2 red"),
        ("*", "sheriff nothing"),
        ("2⏎", "refused 2 is_out"),
        ("34⏎", "again"),
        ("00⏎", "again"),
        (".3⏎", "again"),
        ("-/", "again"),
        ("⇲", "numlock"),
        ("→⏎", "numlock"),
        ("убит 4⏎отмена⏎", "victim taken_back"),
        ("шериф проверил 9⏎", "sheriff 9 black"),
        ("роли дон 1 мафия 1 3 шериф 4⏎", "refused one_role_each"),
    ],
)
def test_an_entry_is_read_back_or_refused_in_the_earpiece_alone(night, keys, heard):
    assert night.press(keys) == heard
    assert night.public == []


@pytest.mark.parametrize(
    ("before", "stage", "seconds", "whose"),
    [
        ("", Stage.DON, None, "victim"),
        ("3+", Stage.DON, None, "don"),
        ("", Stage.DON, 0, "don"),
        ("", Stage.SHERIFF, None, "don"),
        ("", Stage.SHERIFF, 1, "don"),
        ("", Stage.SHERIFF, 3, "sheriff"),
        ("1/", Stage.SHERIFF, None, "sheriff"),
        ("1*", Stage.SHERIFF, 1, "sheriff"),
        ("", Stage.DAWN, 1, "sheriff"),
        ("3+1*", Stage.DAWN, 1, "sheriff"),
        ("1*", Stage.DAWN, 1, "whose"),
    ],
)
def test_enter_a_little_late_or_early_goes_to_the_right_role(night, before, stage, seconds, whose):
    night.press(before)
    assert night.reach(stage, seconds).press("5⏎").split()[0] == whose
    assert night.public == []


def test_no_check_is_kept_waiting_for_a_don_who_has_left(clock):
    assert Night(clock, "удалить 7").reach(Stage.SHERIFF).press("5⏎") == "sheriff 5 red"


def test_a_result_that_is_asked_for_is_announced_and_a_check_may_follow_by_day(night):
    night.reach(Stage.NIGHT_RESULT, 0).press("0⏎")
    assert night.game.conductor.table.shots == (10,)
    night.public.clear()
    assert [night.press(keys) for keys in ("8*", "3+")] == ["sheriff 8 black", "not_now"]
    assert night.public == []


def test_a_stray_digit_joins_no_later_entry_but_a_seat_waits_for_the_calls_end(night, clock):
    for seconds, keys, heard in [(3, "4⏎", 4), (15, "⏎", 1), (30, "5+", 5), (30, "⏎", 5)]:
        night.press("1")
        assert night.editor.visible(at_night=True) == ""
        clock.jump(seconds)
        assert night.press(keys) == f"victim {heard} kept"


@pytest.mark.parametrize("line", ["3-му фол⏎", "фол 3⏎", "фол⏎3⏎"])
def test_typed_commands_work_at_night(night, line):
    night.press(line)
    assert (night.game.conductor.table.fouls_of(3), night.game.record.early_result) == (1, None)


def test_a_clicker_steps_through_the_seats_and_keeps_to_the_role_it_began_with(night):
    steps = [night.press(key) for key in "→→→→→←"]
    assert steps == ["victim 8", "9", "10", "miss", "1", "victim 1 kept"]
    assert night.reach(Stage.DON, 9).press("→→→→") == "1"
    assert night.reach(Stage.SHERIFF, 2.5).press("←") == "don 1 not_sheriff"
    assert night.public == []


def test_otherwise_a_clicker_is_the_talk_button(night, clock):
    assert night.press("←") == TalkButton()
    night.press("→")
    clock.jump(6)
    assert night.press("←") == TalkButton()
    night.is_heard = False
    assert night.press("→") == TalkButton()
    night.is_heard = True
    assert night.reach(Stage.NIGHT_RESULT, 0).press("→") == TalkButton()
    night.press("-⏎")
    assert night.press("→") == TalkButton()


@pytest.mark.parametrize("language", languages())
def test_the_earpiece_has_words_for_everything(language):
    assert {line.key for line in ear_phrases(language)} == set(get_args(EarKey))


@pytest.mark.parametrize(
    ("pressed", "entered", "heard"),
    [
        (Stage.DON, Stage.SHERIFF, "don 6 is_sheriff"),
        (Stage.SHERIFF, Stage.DAWN, "sheriff 6 red"),
        (Stage.SHERIFF, Stage.NIGHT_RESULT, "whose"),
    ],
)
def test_a_seat_is_for_the_step_in_which_it_was_pressed(night, pressed, entered, heard):
    night.reach(pressed, 9).press("6")
    night.reach(entered, 3 if entered is Stage.SHERIFF else 0)
    assert (night.press("⏎"), night.public) == (heard, [])
