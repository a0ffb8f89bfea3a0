"""Seeded evenings of arrivals, swaps, deals, reopened games, kills and a disk that refuses."""

import json
import random
import re
import shutil
from contextlib import ExitStack, suppress

import pytest

from tests.rig.full_disk import FullDisk
from tests.rig.laptop import PEOPLE, Laptop, enter
from voice_host.app import opening
from voice_host.app.cards import deal_decks, list_decks
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.evening.changes import BeginDeal, CardSeen, EndDeal
from voice_host.files.folders import data_folder, spare_folders
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.runtime.requests import ChangeEvening, GoBack, PeekAtRoles, ShowCard
from voice_host.web.states import page_state

NAMES = (*PEOPLE, "Зоя", "Юла")
A_ROLE = re.compile(r"citizen|mafia|\"(don|sheriff)\"", re.IGNORECASE)
DECKS = 6


class Table(Laptop):
    """A host who does anything, and what the players and the disk are thereby owed."""

    def __init__(self, chance, disk, clock):
        super().__init__()
        self.chance, self.disk, self.clock = chance, disk, clock
        self.stack = ExitStack()
        self.loop = self.stack.enter_context(self.evening(PEOPLE, shuffle=chance.random() < 0.5))
        self.games, self.decks_seen, self.cards = {}, set(), []

    def event(self, time, event):
        self.events.append(event.as_json(time))
        if self.events[-1].get("command") == "deck":
            self.decks_seen.add(event.command.number)

    def mark(self, outcome):
        pass

    @property
    def game(self):
        return self.loop._evening.game

    def change_the_roster(self):
        one, other = self.chance.sample(NAMES, 2)
        line = self.chance.choice([f"пришёл {one}", f"ушёл {one}", f"замена {one}, {other}"])
        before = self.loop.view.evening
        is_guarded = self.game.roles_are_out and before.moment == "before_game"
        enter(self.loop, line)
        pairs = zip(before.seating, self.loop.view.evening.seating, strict=True)
        assert not is_guarded or all(was in ("", now) for was, now in pairs)
        enter(self.loop, self.chance.choice(["да", "нет"]))

    def give_roles(self):
        typed = "роли дон {} мафия {} {} шериф {}".format(*self.chance.sample(SEATS, 4))
        enter(self.loop, self.chance.choice([typed, f"колода {self.chance.randint(1, DECKS)}"]))

    def deal(self):
        with suppress(HostError):
            if not self.game.deal_under_way:
                self.cards = []
                self.loop.ask(ChangeEvening(BeginDeal(by_phone=self.chance.random() < 0.5)))
            if self.game.dealing.seat is None or self.chance.random() < 0.1:
                self.loop.ask(ChangeEvening(EndDeal()))
                return
            for seat in SEATS[len(self.cards) :][: self.chance.randint(3, 10)]:
                assert self.game.dealing.seat == seat
                self.cards.append(self.loop.ask(ShowCard(seat)))
                self.loop.ask(ChangeEvening(CardSeen(seat)))
            assert len(self.cards) < len(SEATS) or self.loop.ask(PeekAtRoles()) == self.cards

    def play_on(self):
        if self.game.dealing and self.game.dealing.seat:
            return self.deal()
        seat = self.chance.choice(SEATS)
        lines = {
            "before_game": ["начать игру"],
            "in_game": [f"фол {seat}", "отмена", "пауза; новая игра", *["победа мирных"] * 4],
            "after_game": [f"доп {seat} 0,3", *["новая игра"] * 3],
        }
        return enter(self.loop, *self.chance.choice(lines[self.game.moment]).split(";"))

    def go_back(self):
        if self.disk.is_full and not self.disk.has_spare:
            return
        played = dict(self.loop.view.evening.played)
        with suppress(HostError, IndexError):
            self.loop.ask(GoBack(self.chance.choice(GAMES.journals())))
        assert played.items() <= dict(self.loop.view.evening.played).items()

    def upset_the_disk(self):
        self.disk.is_full, self.disk.has_spare = (self.chance.random() < p for p in (0.6, 0.7))
        self.clock.jump(1)
        self.loop.take(None)

    def kill(self):
        """With nowhere at all to write, the host has been told to wait for the disk."""
        if self.disk.is_full and not self.disk.has_spare:
            self.disk.has_spare = True
        self.clock.jump(1)
        self.loop.take(None)
        before, folders = self.state(), [data_folder(), *spare_folders()]
        paths = [path for each in folders for path in each.rglob("*") if ".locks" not in path.parts]
        files = {path: path.read_bytes() for path in paths if path.is_file()}
        self.stack.close()
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        self.disk.is_full &= self.chance.random() < 0.5
        self.loop = self.stack.enter_context(self.resumed())
        assert self.state() == before
        stored = {game.header.game: game.record for game in map(read_game, GAMES.journals())}
        assert {identity: stored[identity].game for identity in self.games} == self.games
        assert len(GAMES.journals()) == len(stored) == GAMES.highest_number()
        assert self.decks_seen == {deck.number for deck in list_decks(self.context) if deck.played}

    def state(self):
        record = self.game.record
        return self.loop._evening.roster, self.game.dealing, record.game, record.setup.names

    def note_and_look(self):
        if self.game.has_journal:
            self.games[self.game.identity] = self.game.record.game
        view = self.loop.view
        pages = [page_state(shown, "", 0) for shown in (view, view.table)]
        assert not A_ROLE.search(json.dumps([vars(view.evening), self.events], default=vars))
        assert not any(map(A_ROLE.search, pages))


@pytest.mark.parametrize("seed", range(12))
def test_nothing_acknowledged_is_lost_and_no_secret_is_shown(seed, monkeypatch, clock):
    chance, disk = random.Random(seed), FullDisk(monkeypatch)
    monkeypatch.setattr(opening.random, "SystemRandom", lambda: random.Random(chance.random()))
    disk.is_full = False
    table = Table(chance, disk, clock)
    deal_decks(table.context, DECKS)
    weights = {
        table.change_the_roster: 4,
        table.give_roles: 2,
        table.deal: 1,
        table.play_on: 9,
        table.go_back: 1,
        table.upset_the_disk: 1,
        table.kill: 2,
    }
    with table.stack:
        for step in [*chance.choices(list(weights), weights.values(), k=100), table.kill]:
            step()
            table.note_and_look()
    assert len(table.games) > 2
