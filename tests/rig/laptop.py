"""A club's laptop, driven through the application in the test's own process."""

from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from tests.helpers import ROLES
from voice_host.app.context import Context, Noticeboard
from voice_host.app.equipping import EquipmentBuilder
from voice_host.app.opening import (
    begin_evening,
    bring_back_unsaved,
    new_loop,
    open_the_desk,
    resume_evening,
    take_list_again,
)
from voice_host.app.tournament import Place, take_place
from voice_host.config.settings import Club, Settings
from voice_host.evening.changes import TakeList
from voice_host.messages.events import Refused
from voice_host.messages.signals import Typed
from voice_host.messages.view import Audience
from voice_host.runtime.requests import Equip

TEN = ("Лиса", "Барон", "Сова", "Ёж", "Комета", "Маэстро", "Тихий", "Шляпник", "Пума", "Граф")
PEOPLE = (*TEN, "Кит", "Искра", "Рысь", "Док")
RED_WIN = (ROLES, "начать игру", "победа мирных")
BLACK_WIN = (ROLES, "начать игру", "победа мафии")


class Laptop(Audience):
    """Its evenings are loops that turn only when they are given something."""

    def __init__(self):
        self.told, self.events = [], []
        settings = Settings(club=Club("Феникс", "2", "Сова"))
        self.context = Context(settings, Noticeboard(self.told.append))

    def evening(self, names=TEN, *, shuffle=False):
        players = TakeList(names, shuffle) if names else None
        return self._opened(lambda loop: begin_evening(loop, self.context, players))

    def at_table(self, schedule, table=None, first_round=None):
        def take(loop):
            begin_evening(loop, self.context)
            take_place(loop, self.context, Place(schedule, table, first_round))

        return self._opened(take)

    def desk(self):
        return self._opened(lambda loop: open_the_desk(loop, self.context))

    def resumed(self, game=None, players=None):
        def resume(loop):
            resume_evening(loop, game)
            if players:
                take_list_again(loop, self.context, players)

        return self._opened(resume)

    def play(self, *lines, names=TEN):
        with self.evening(names) as loop:
            enter(loop, *lines)

    def was_told(self, words):
        return any(words in text for text in self.told)

    def event(self, time, event):
        assert not isinstance(event, Refused), event
        self.events.append(event.as_json(time))

    def mark(self, outcome):
        assert outcome == "taken"

    @contextmanager
    def _opened(self, open_evening):
        bring_back_unsaved(self.context)
        with closing(new_loop(self.context)) as loop, ExitStack() as stack:
            open_evening(loop)
            loop.audiences.append(self)
            loop.ask(Equip(EquipmentBuilder(self.context, stack, loop).text_only()))
            yield loop


def enter(loop, *lines):
    for line in lines:
        loop.take(Typed(line))


def lineup(loop):
    """All that the evening knows of its people, their turns included."""
    roster, view = loop._evening.roster, loop.view.evening
    return replace(roster, guests=roster.present), view.near_matches, view.moment
