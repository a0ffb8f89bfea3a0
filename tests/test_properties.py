"""Thousands of seeded games, with random commands that are legal or not."""

import random

import pytest

from scripts.random_games import any_command, due_command, random_roles, random_setup
from voice_host.conductor.record import Record
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.views import public_view
from voice_host.engine.roles import SEATS
from voice_host.engine.state import Stage
from voice_host.journal.format import entry_line, parse_entry
from voice_host.messages.commands import Command
from voice_host.messages.outputs import Entry, Event, Mark, Refusal, Say
from voice_host.phrases.narrator import Narrator

GAMES_A_BATCH = 250
NARRATORS = Narrator("ru"), Narrator("en")


class Player:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.outputs = []
        self.setup = random_setup(self.chance)
        self.rehearsal = Rehearsal(
            self.setup, watch=lambda now, out: self.outputs.append((now, out))
        )
        self.record = self.rehearsal.records[0]

    def give(self, command, source="hand"):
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
        return (
            self.record.game,
            len(self.record.past),
            self.record.beat,
            self.rehearsal.conductor.steps.paused,
        )

    def public(self):
        return [
            (now, out.lines if isinstance(out, Say) else out)
            for now, out in self.outputs
            if not isinstance(out, Entry | Mark)
        ]


def check_one_game(seed):
    player = Player(seed)
    record, chance = player.record, player.chance
    if seed % 5:
        player.give(random_roles(chance))
    for _ in range(chance.randrange(120)):
        command = player.next_command()
        before = player.state()
        if player.give(command, chance.choice(["hand", "voice"])):
            assert player.state() == before, "a refused command changed something"
        elif (
            len(record.past) == before[1] + 1 and not record.early_result and chance.random() < 0.2
        ):
            player.give(Command("undo"))
            assert record.game == before[0], "undo did not restore the game"

    player.give(Command("resume"))
    for _ in range(300):
        player.rehearsal.run_out()
        if record.game.table.stage is Stage.OVER:
            break
        assert not player.give(due_command(record.game.table, chance)), (
            "a living game had no next step"
        )
    table = record.game.table
    assert table.winner
    assert sorted([*table.alive, *(each.seat for each in table.departures)]) == list(SEATS)

    replayed = Record(player.setup)
    for _, output in player.outputs:
        if isinstance(output, Entry):
            replayed.apply(parse_entry(entry_line(output, 0)[0].rstrip()))
        elif isinstance(output, Say):
            assert NARRATORS[seed % 2].text(output.lines)
    assert (replayed.game, replayed.past, replayed.beat) == (record.game, record.past, record.beat)


@pytest.mark.parametrize("batch", range(8))
def test_refusals_undo_progress_and_replay(batch):
    for seed in range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH):
        check_one_game(seed)


def test_games_that_differ_only_in_secrets_look_the_same_until_one_ends():
    compared = 0
    for seed in range(400):
        twins, secrets = (Player(seed), Player(seed)), random.Random(-seed - 1)
        for twin in twins:
            twin.give(random_roles(secrets))
        for _ in range(100):
            seen = []
            for twin in twins:
                if secrets.random() < 0.3:
                    twin.give(
                        Command(
                            secrets.choice(["don_check", "sheriff_check"]),
                            seat=secrets.choice(SEATS),
                        )
                    )
                twin.give(twin.next_command(), twin.chance.choice(["hand", "voice"]))
                seen.append(
                    (twin.public(), public_view(twin.rehearsal.conductor, twin.rehearsal.now))
                )
                twin.outputs.clear()
            if any(
                isinstance(out, Event) and out.name == "over" for outs, _ in seen for _, out in outs
            ):
                break
            assert seen[0] == seen[1]
            compared += 1
    assert compared > 20_000
