"""A club's laptop, driven through the application in the test's own process."""

from contextlib import closing

from tests.helpers import ROLES, parse
from voice_host.app.context import Context, Noticeboard
from voice_host.app.evening import new_evening
from voice_host.club.changes import TakeList
from voice_host.config.settings import Club, Settings
from voice_host.messages.outputs import Entry, GameClosed, Refusal

TEN = ("Лиса", "Барон", "Сова", "Ёж", "Комета", "Маэстро", "Тихий", "Шляпник", "Пума", "Граф")
PEOPLE = (*TEN, "Кит", "Искра", "Рысь", "Док")
RED_WIN = (ROLES, "начать игру", "победа мирных")
BLACK_WIN = (ROLES, "начать игру", "победа мафии")


class Laptop:
    def __init__(self):
        self.told = []
        settings = Settings(club=Club("Феникс", "2", "Сова"))
        self.context = Context(settings, Noticeboard(self.told.append))

    def evening(self, names=TEN, *, shuffle=False):
        return closing(new_evening(self.context, TakeList(names, shuffle) if names else None))

    def play(self, *lines, names=TEN):
        with self.evening(names) as evening:
            enter(evening, *lines)

    def was_told(self, words):
        return any(words in text for text in self.told)


def enter(evening, *lines):
    """As the game's loop does with typed lines."""
    for line in lines:
        if evening.take_line(line):
            continue
        for output in evening.conductor.command(parse(line), 0, "keyboard"):
            assert not isinstance(output, Refusal), (line, output)
            if isinstance(output, Entry):
                evening.write(output)
            elif isinstance(output, GameClosed):
                evening.next_game()
