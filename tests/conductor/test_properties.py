"""Seeded games with random commands, legal or not, corrections and redo among them."""

import random

import pytest

from scripts.tools.random_games import (
    any_command,
    due_command,
    random_roles,
    random_setup,
    seeded_deck,
)
from voice_host.conductor.record import Record
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.views import public_view
from voice_host.engine.roles import SEATS
from voice_host.engine.state import Stage
from voice_host.journal.format import parse_entry, sealed
from voice_host.messages import commands as do
from voice_host.messages.events import Back, Left, Over
from voice_host.messages.outputs import Entry, Mark, Refusal, Say
from voice_host.phrases.narrator import Narrator

GAMES_A_BATCH = 250
NARRATORS = Narrator("ru"), Narrator("en")
SOURCES = "keyboard", "voice", "remote"


class Host:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.outputs = []
        self.setup = random_setup(self.chance)
        self.rehearsal = Rehearsal(
            self.setup, seeded_deck, lambda now, out: self.outputs.append((now, out))
        )
        self.record = self.rehearsal.records[0]

    def give(self, command, source="keyboard"):
        """Whether it was refused."""
        first = len(self.outputs)
        self.rehearsal.give(command, source)
        return any(isinstance(out, Refusal) for _, out in self.outputs[first:])

    def next_command(self):
        if self.chance.random() < 0.3:
            self.rehearsal.wait(self.chance.choice([1, 7, 45, 70]))
        if self.chance.random() < 0.3:
            return due_command(self.record.game.table, self.chance)
        return any_command(self.chance)

    def state(self):
        record = self.record
        return record.game, len(record.past), record.beat, self.rehearsal.conductor.paused

    def public(self):
        return [
            (now, out.lines if isinstance(out, Say) else out)
            for now, out in self.outputs
            if not isinstance(out, Entry | Mark)
        ]


def check_table(table):
    assert sorted([*table.alive, *(each.seat for each in table.departures)]) == list(SEATS)
    assert not table.removed & set(table.alive)
    if table.stage is Stage.SPEECH:
        queue = [table.speaker, *table.waiting]
        assert len(set(queue)) == len(queue)
        assert set(queue) <= set(table.alive)
    for ballot in table.ballots:
        assert not ballot.is_counted or sum(ballot.hands) == len(ballot.electorate)


def check_undo_and_redo(host, before):
    after = host.record.game
    host.give(do.Undo(), "script")
    assert host.record.game == before, "undo did not restore the game"
    if host.chance.random() < 0.5:
        host.give(do.Redo())
        assert host.record.game == after, "redo did not restore the game"


def play_at_random(host):
    record, chance = host.record, host.chance
    for _ in range(chance.randrange(120)):
        command = host.next_command()
        if chance.random() < 0.02:
            command = chance.choice([random_roles(chance), do.LoadDeck(chance.randint(1, 9))])
        before = host.state()
        if host.give(command, chance.choice(SOURCES)):
            assert host.state() == before, "a refused command changed something"
        elif (
            len(record.past) > before[1] and isinstance(command, do.Move) and chance.random() < 0.2
        ):
            check_undo_and_redo(host, before[0])
        check_table(record.game.table)


def play_to_the_end(host):
    host.give(do.Resume())
    for _ in range(400):
        host.rehearsal.run_out()
        if host.record.game.table.stage is Stage.OVER:
            return
        command = due_command(host.record.game.table, host.chance)
        assert not host.give(command, "script"), "a living game had no next step"
    pytest.fail("the game never ended")


def check_one_game(seed):
    host = Host(seed)
    if seed % 5:
        host.give(random_roles(host.chance))
    play_at_random(host)
    play_to_the_end(host)

    replayed, out = Record(host.setup), set()
    for _, output in host.outputs:
        match output:
            case Entry():
                replayed.apply(parse_entry(sealed(output, 0)[0].rstrip()))
            case Say():
                assert NARRATORS[seed % 2].text(output.lines)
            case Left(seat):
                assert seat not in out, "a seat left twice"
                out.add(seat)
            case Back(seat):
                out.remove(seat)
    assert vars(replayed) == vars(host.record)
    assert out == set(SEATS) - set(host.record.game.table.alive)


@pytest.mark.parametrize("batch", range(4))
def test_refusals_undo_redo_progress_and_replay(batch):
    for seed in range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH):
        check_one_game(seed)


def test_games_that_differ_only_in_secrets_look_the_same_until_one_ends():
    compared = 0
    for seed in range(300):
        twins, secrets = (Host(seed), Host(seed)), random.Random(-seed - 1)
        for twin in twins:
            twin.give(random_roles(secrets))
        for _ in range(100):
            seen = []
            for twin in twins:
                if secrets.random() < 0.3:
                    check = secrets.choice([do.DonCheck, do.SheriffCheck])(secrets.choice(SEATS))
                    twin.give(random_roles(secrets) if secrets.random() < 0.1 else check)
                twin.give(twin.next_command(), twin.chance.choice(SOURCES))
                view = public_view(twin.rehearsal.conductor, twin.rehearsal.now)
                seen.append((twin.public(), view))
                twin.outputs.clear()
            if any(isinstance(out, Over) for outputs, _ in seen for _, out in outputs):
                break
            assert seen[0] == seen[1]
            compared += 1
    assert compared > 15_000
