"""The one place that decides what a screen may see."""

from collections.abc import Iterator
from itertools import zip_longest

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.events import phase
from voice_host.conductor.moves import confide, play
from voice_host.conductor.setup import turn_kind
from voice_host.engine.roles import SEATS, Team
from voice_host.engine.scoring import score
from voice_host.engine.state import (
    NIGHT,
    SHOOTING_NIGHT,
    Game,
    IllegalMoveError,
    Stage,
    Table,
)
from voice_host.engine.voting import hands_left, vote_is_due
from voice_host.messages.commands import NEEDS_SEAT, Command
from voice_host.messages.view import Choices, SeatView, View


def public_view(conductor: Conductor, now: float) -> View:
    record, table, steps = conductor.record, conductor.table, conductor.steps
    deal = record.game.secrets.deal if conductor.revealed else None
    out = {departure.seat: departure.how for departure in table.departures}
    seats = tuple(
        SeatView(
            seat=seat,
            name=name,
            fouls=table.fouls_of(seat),
            out=out.get(seat),
            role=deal.role(seat) if deal else None,
            points=score(record.game, seat, record.setup.scoring).total if deal else None,
        )
        for seat, name in zip(SEATS, (*record.setup.names, *[""] * len(SEATS)), strict=False)
    )
    by_day = phase(table) == "day"
    return View(
        stage=table.stage,
        step=table.step,
        phase=phase(table),
        number=table.day,
        deck=table.deck,
        seats=seats,
        speaker=table.speaker,
        turn=turn_kind(table),
        seconds_left=steps.seconds_left(now) if table.stage is not Stage.CALL else None,
        running=bool(steps.countdown and steps.countdown.running),
        paused=steps.paused,
        nominees=table.nominees if by_day else (),
        votes=_votes(table) if by_day else (),
        candidate=table.candidate if table.stage is Stage.COUNT else None,
        vote_cancelled=by_day and table.vote_cancelled,
        question=conductor.question,
        winner=table.winner,
        revealed=deal is not None,
    )


def choices(conductor: Conductor, now: float) -> Choices:
    game, late = conductor.record.game, conductor.steps.just_after_timer(now)
    legal = [command for command in _moves(game.table) if _is_legal(game, command, late)]
    if conductor.question == "confirm":
        legal += [Command("yes"), Command("no")]
    if conductor.record.past:
        legal.append(Command("undo"))
    if conductor.steps.paused:
        legal.append(Command("resume"))
    elif conductor.record.is_unfinished:
        legal.append(Command("pause"))
    if game.table.stage is Stage.OVER or conductor.steps.paused:
        legal.append(Command("new_game"))
    if game.table.stage is Stage.CALL:
        legal.append(Command("repeat"))
    return Choices(_next_step(conductor), tuple(legal))


def needs_masking(table: Table) -> bool:
    """From "everyone sleeps" until just before the night's result is asked for."""
    return table.stage in NIGHT and table.stage is not Stage.NIGHT_RESULT


def _next_step(conductor: Conductor) -> str | None:
    table = conductor.table
    match table.stage:
        case Stage.SETUP:
            return "start"
        case Stage.OVER:
            return (
                "new_game"
                if conductor.revealed or not conductor.record.game.secrets.deal
                else "reveal"
            )
        case _ if conductor.steps.paused:
            return "resume"
        case Stage.SPEECHES_OVER | Stage.TIE_SPEECHES_OVER | Stage.EVENING:
            return "vote" if vote_is_due(table) else "night"
    waits = table.stage in SHOOTING_NIGHT or conductor.steps.countdown is None
    return None if waits else "next"


def _votes(table: Table) -> tuple[tuple[int, int | None], ...]:
    if not table.ballots or table.ballots[-1].day != table.day:
        return ()
    ballot = table.ballots[-1]
    return tuple(zip_longest(ballot.candidates, ballot.hands))


def _moves(table: Table) -> Iterator[Command]:
    yield from map(Command, ("start", "next", "vote", "night", "miss"))
    yield from (Command(name, seat=seat) for name in sorted(NEEDS_SEAT) for seat in SEATS)
    yield from (
        Command(name, count=n) for name in ("count", "lift") for n in range(hands_left(table) + 1)
    )
    yield from (Command("winner", team=team) for team in Team)
    # One example stands for each command whose arguments are too many to list.
    yield Command("best_move", seats=SEATS[:3])
    yield Command("roles", seats=SEATS[:4])
    yield from (Command(name, seat=1) for name in ("don_check", "sheriff_check"))


def _is_legal(game: Game, command: Command, late: bool) -> bool:
    try:
        confide(game, command) if command.secret else play(game, command, just_after_timer=late)
    except IllegalMoveError:
        return False
    return True
