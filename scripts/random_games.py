"""Seeded random games, for the property tests and the benchmarks."""

import random

from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import Setup
from voice_host.engine.roles import SEATS
from voice_host.engine.state import Rules, Stage, Table
from voice_host.engine.voting import hands_left
from voice_host.messages.commands import Command

_ANY = {
    "next": 8, "nominate": 8, "foul": 6, "floor": 3, "vote": 3, "night": 3, "count": 3, "undo": 3,
    "shot": 2, "miss": 1, "lift": 1, "withdraw": 1, "unfoul": 1, "best_move": 1, "remove": 0.7,
    "pause": 0.5, "resume": 1, "repeat": 0.5, "status": 0.5, "yes": 2, "no": 0.5, "start": 0.3,
    "seat": 0.5, "bonus": 0.3, "beat": 0.3, "forfeit": 0.03, "winner": 0.03,
}  # fmt: skip
_NO_SEAT = {
    "next",
    "vote",
    "night",
    "undo",
    "miss",
    "pause",
    "resume",
    "repeat",
    "yes",
    "no",
    "start",
}


def random_setup(chance: random.Random) -> Setup:
    flags = [chance.random() < 0.5 for _ in range(3)]
    return Setup(Rules(flags[0], flags[1], flags[2], chance.choice([0, 2, 3])))


def random_roles(chance: random.Random) -> Command:
    return Command("roles", seats=tuple(chance.sample(SEATS, 4)))


def any_command(chance: random.Random) -> Command:
    """Legal or not."""
    [name] = chance.choices(list(_ANY), list(_ANY.values()))
    special = {
        "count": Command(name, count=chance.randint(0, 7)),
        "lift": Command(name, count=chance.randint(0, 10)),
        "best_move": Command(name, seats=tuple(chance.choices(SEATS, k=3))),
        "status": Command(name, about=chance.choice(["alive", "nominees", "fouls", "time"])),
        "bonus": Command(name, seat=chance.choice(SEATS), points=0.3),
        "beat": Command(name, pace=chance.choice(["faster", "slower"])),
        "winner": Command(name, team=chance.choice(["red", "black"])),
    }
    return special.get(name) or Command(
        name, seat=None if name in _NO_SEAT else chance.choice(SEATS)
    )


def due_command(table: Table, chance: random.Random) -> Command:
    """One that takes the game forward from wherever it waits for the host."""
    if table.stage in (Stage.COUNT, Stage.LIFT):
        even_share = min(hands_left(table), len(table.alive) // len(table.ballots[-1].candidates))
        return Command(
            "count", count=chance.choice([even_share, chance.randint(0, hands_left(table))])
        )
    if table.stage is Stage.NIGHT_RESULT:
        return (
            Command("shot", seat=chance.choice(table.alive))
            if chance.random() < 0.8
            else Command("miss")
        )
    return Command("winner", team="red") if table.stage is Stage.WINNER_DUE else Command("next")


def play_out(rehearsal: Rehearsal, chance: random.Random) -> None:
    """A game as a club plays it: speeches run their time, some with a nomination or a foul."""
    rehearsal.enter(random_roles(chance))
    while (table := rehearsal.conductor.table).stage is not Stage.OVER:
        if table.stage is Stage.SPEECH:
            for _ in range(29):
                rehearsal.wait(2)
            name = chance.choice(["nominate", "nominate", "foul", "repeat"])
            rehearsal.give(
                Command(name, seat=None if name == "repeat" else chance.choice(table.alive)), "hand"
            )
            rehearsal.wait(2)
        elif not rehearsal.advance():
            rehearsal.enter(due_command(table, chance))
