"""A breath of several commands at a live table: in order, and around the questions it draws."""

from contextlib import ExitStack

import pytest

from tests.helpers import TO_DAY_ONE, parse
from tests.rig.laptop import PEOPLE, Laptop, enter
from voice_host.evening.changes import Swap
from voice_host.messages.breath import Breath
from voice_host.messages.commands import Foul, Nominate, Remove, Vote
from voice_host.messages.signals import Spoken
from voice_host.runtime.requests import ChangeEvening

DROPPED = "Остальное не принято."


class Table(Laptop):
    def begin(self, stack):
        self.loop = stack.enter_context(self.evening(PEOPLE))
        self.type(*TO_DAY_ONE)
        self.events.clear()
        return self

    def type(self, *lines):
        enter(self.loop, *lines)

    def hear(self, *sayings):
        for saying in sayings:
            now = self.loop.time.now()
            self.loop.take(Spoken(parse(saying) if isinstance(saying, str) else saying, now, now))

    def of(self, name, key):
        return [event[key] for event in self.events if event["event"] == name]

    @property
    def taken(self):
        heard = zip(self.of("heard", "command"), self.of("heard", "args"), strict=True)
        return [" ".join(map(str, [name, *args.values()])) for name, args in heard]

    def event(self, time, event):
        self.events.append(event.as_json(time))

    def mark(self, outcome):
        self.events.append({"event": "mark", "outcome": outcome})


@pytest.fixture
def table():
    with ExitStack() as stack:
        yield Table().begin(stack)


def test_a_typed_chain_is_taken_in_order(table):
    table.type("принят 4, фол седьмому, слово третьему")
    assert table.taken == ["nominate 4", "foul 7", "floor 3"]


def test_the_rest_waits_for_a_confirmation(table):
    table.hear("удаление пятого, наступает ночь")
    assert table.taken == []
    table.hear("да")
    assert table.taken == ["remove 5", "night"]


@pytest.mark.parametrize(("answer", "taken"), [("нет", "no"), ("пауза", "pause")])
def test_without_it_only_a_penalty_still_counts(table, answer, taken):
    table.hear("удаление пятого, фол второму, наступает ночь", answer)
    assert (table.taken, table.of("said", "text")[-1]) == ([taken, "foul 2"], DROPPED)


def test_the_rest_of_a_breath_waits_too_if_it_came_after_a_pause(table):
    table.hear(Remove(9), Breath((Foul(2),), follows=Remove(9)), "да")
    assert table.taken == ["remove 9", "foul 2"]


def test_no_to_the_question_of_a_seat_drops_it(table):
    table.type("фол", "нет", "5")
    assert (table.taken, table.of("said", "text")[1]) == (["no"], "Оставляем как было.")


def test_no_vote_begins_after_a_refused_nomination(table):
    table.type("принят 4", "дальше", "принят 5", "дальше")
    table.hear("принят четвёртый, переходим к голосованию")
    assert (table.taken[4:], len(table.of("refused", "reason"))) == ([], 1)
    assert table.of("said", "text")[-1] == DROPPED


def test_a_foul_in_doubt_holds_up_nothing_and_is_asked_about(table):
    table.hear(Breath((Foul(), Nominate(4))))
    assert (table.taken, table.of("asks", "for")) == (["nominate 4"], ["seat"])
    table.hear("седьмой, ой, восьмой")
    assert table.taken == ["nominate 4", "foul 8"]


def test_what_follows_another_doubt_waits_for_its_answer(table):
    table.type("принят 2", "дальше")
    table.hear(Breath((Nominate(), Vote())), "пятый")
    assert table.taken[2:] == ["nominate 5", "vote"]


def test_words_that_were_lost_are_asked_for_after_what_is_sure(table):
    table.hear(Breath((Foul(3), None)))
    assert (table.taken, table.of("said", "text")[-1]) == (["foul 3"], "Повторите, пожалуйста.")


def test_a_slip_that_was_already_taken_is_taken_back(table):
    table.hear("фол третьему", Breath((Foul(4),), is_mended=True, follows=Foul(3)))
    assert table.taken == ["foul 3", "undo", "foul 4"]


@pytest.mark.parametrize(("slip", "right"), [(Nominate(4), Nominate(5)), (Remove(4), Foul(5))])
def test_a_slip_that_was_refused_or_only_asked_about_undoes_nothing(table, slip, right):
    table.type("принят 4", "дальше")
    table.hear(slip, Breath((right,), is_mended=True, follows=slip))
    assert table.taken[2:] == [f"{right.name} 5"]


def test_names_follow_the_seating_when_typed(table):
    table.type("фол Сове и Графу")
    table.loop.ask(ChangeEvening(Swap("Сова", "Кит")))
    table.type("фол Киту", "фол Сове")
    assert table.taken == ["foul 3", "foul 10", "foul 3"]
    assert table.of("mark", "outcome") == ["not_understood"]
