"""Seeded random games, for the property tests and the benchmarks."""

import random

from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import KnownDeck, Setup
from voice_host.engine.roles import SEATS, Deal
from voice_host.engine.rules import Rules
from voice_host.engine.state import Stage, Table
from voice_host.engine.voting import hands_left
from voice_host.messages import commands as do
from voice_host.messages.commands import COMMANDS, Command, command_named

_USUAL_WEIGHT = 0.7
_WEIGHTS: dict[type[Command], float] = {
    **dict.fromkeys((do.Next, do.Nominate, do.Foul), 8),
    **dict.fromkeys((do.Floor, do.Vote, do.Night, do.Count, do.Undo, do.Yes), 3),
    **dict.fromkeys((do.Shot, do.CorrectShot, do.Redo, do.Unfoul, do.CorrectCount), 2),
    **dict.fromkeys((do.Forfeit, do.DeclareWinner), 0.03),
    # The tests give these themselves.
    **dict.fromkeys((do.EnterRoles, do.DonCheck, do.SheriffCheck, do.LoadDeck, do.NewGame), 0),
}
_KINDS = list(COMMANDS.values())
_ODDS = [_WEIGHTS.get(kind, _USUAL_WEIGHT) for kind in _KINDS]


def random_setup(chance: random.Random) -> Setup:
    def flag() -> bool:
        return chance.random() < 0.5

    return Setup(
        Rules(
            victim_nominates=flag(),
            lift_three_of_nine=flag(),
            sheriff_looks=flag(),
            draw_after_nights=chance.choice([0, 2, 3]),
            lift_two_of_four=flag(),
            final_last_word=flag(),
            best_move_at_night=flag(),
            floor_waits=flag() and flag(),
            third_foul_silences=flag() or flag(),
            removal_cancels_vote=flag(),
            first_lone_nominee_leaves=flag(),
            best_move=flag() or flag(),
        )
    )


def random_roles(chance: random.Random) -> Command:
    return do.EnterRoles(tuple(chance.sample(SEATS, 4)))


def seeded_deck(number: int) -> KnownDeck:
    return KnownDeck(Deal(*random.Random(number).sample(SEATS, 4)), played=False)


def any_command(chance: random.Random) -> Command:
    """Of any kind in the table of commands, legal or not."""
    [kind] = chance.choices(_KINDS, _ODDS)
    is_optional = kind in (do.Next, do.Count, do.Status, do.CorrectShot)
    args = {
        "seat": None if is_optional and chance.random() < 0.7 else chance.choice(SEATS),
        "by": chance.choice(SEATS) if chance.random() < 0.2 else None,
        "seats": tuple(chance.sample(SEATS, chance.randint(1, 4))),
        "count": chance.randint(0, 7),
        "instead_of": chance.choice(SEATS),
        "seconds": 10,
        "points": 0.3,
        "about": chance.choice(["alive", "nominees", "fouls", "time", "votes"]),
        "pace": chance.choice(["faster", "slower"]),
        "team": chance.choice(["red", "black", "draw"]),
    }
    return command_named(kind.name, args)


def due_command(table: Table, chance: random.Random) -> Command:
    """One that takes the game forward from wherever it waits for the host."""
    if table.stage in (Stage.COUNT, Stage.LIFT):
        even_share = min(hands_left(table), len(table.alive) // len(table.ballots[-1].candidates))
        return do.Count(chance.choice([even_share, chance.randint(0, hands_left(table))]))
    if table.stage is Stage.NIGHT_RESULT:
        return do.Shot(chance.choice(table.alive)) if chance.random() < 0.8 else do.Miss()
    return do.DeclareWinner("red") if table.stage is Stage.WINNER_DUE else do.Next(table.speaker)


def play_out(rehearsal: Rehearsal, chance: random.Random) -> None:
    """A game as a club plays it: speeches run their time, some with a nomination or a foul."""
    rehearsal.enter(random_roles(chance))
    while (table := rehearsal.conductor.table).stage is not Stage.OVER:
        if table.stage is Stage.SPEECH:
            for _ in range(29):
                rehearsal.wait(2)
            seat = chance.choice(table.alive)
            options: list[Command] = [
                do.Nominate(seat),
                do.Nominate(seat),
                do.Foul(seat),
                do.Repeat(),
            ]
            rehearsal.give(chance.choice(options), "keyboard")
            rehearsal.wait(2)
        elif not rehearsal.advance():
            rehearsal.enter(due_command(table, chance))
