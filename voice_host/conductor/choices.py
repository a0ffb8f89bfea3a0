"""What the host may do now: each command that can be tapped, tried against the rules.

No move is judged here, so nothing that is offered depends on who holds which role.
"""

from collections.abc import Iterator
from dataclasses import MISSING, fields
from functools import cache
from itertools import product, starmap
from typing import Any, assert_never, get_args, get_type_hints

from voice_host.conductor import intent
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.moves import confide, play
from voice_host.conductor.record import Record
from voice_host.engine.ending import unjudged
from voice_host.engine.game import Game
from voice_host.engine.roles import SEATS, Deal, Seats
from voice_host.engine.state import SHOOTING_NIGHT, VOTING, IllegalMoveError, Stage, Table
from voice_host.engine.voting import vote_is_due
from voice_host.messages import commands as do
from voice_host.messages.commands import COMMANDS, Command, Move, Request, Secret
from voice_host.messages.view import Caution, Choices, NextStep, Offer

_ANY_DEAL = Deal(*SEATS[:4])
_EXAMPLES: dict[type[Command], Command] = {
    do.LoadDeck: do.LoadDeck(1),
    do.EnterRoles: do.EnterRoles(tuple(_ANY_DEAL)),
    do.AddTime: do.AddTime(1),
    do.BestMove: do.BestMove(SEATS[:1]),
}
"""One stands for each command whose arguments are too many to list."""
_RARELY_SAID = (
    do.TechnicalFoul
    | do.Voters
    | do.AddTime
    | do.Bonus
    | do.Redo
    | do.Status
    | do.Help
    | do.ExplainRules
    | do.NewHost
)


def choices(conductor: Conductor, *, can_go_back: bool) -> Choices:
    """`can_go_back`: a stored game waits to be resumed."""
    game, table = conductor.record.game, conductor.table
    authors = _authors(game)
    offers = [
        Offer(command, _caution(conductor.record, command))
        for kind in COMMANDS.values()
        if kind.tapped
        for command in _forms(kind, table, authors)
        if _is_possible(conductor, command) or (can_go_back and isinstance(command, do.Resume))
    ]
    return Choices(
        next_step=_next_step(conductor),
        offers=tuple(offers),
        commands=tuple(each.command for each in offers if _is_worth_saying(each.command, table)),
        authors=authors,
        previous_speaker=table.previous_speaker,
    )


def _forms(kind: type[Command], table: Table, authors: Seats) -> Iterator[Command]:
    if kind is do.Nominate:
        yield from (do.Nominate(seat, author) for seat in SEATS for author in authors[:1])
    elif kind is do.Voters:
        yield from _possible_voters(table)
    elif kind is do.DonCheck or kind is do.SheriffCheck:
        yield from (kind(SEATS[0], night) for night in range(1, table.day + 1))
    elif kind is do.Bonus:
        yield from (do.Bonus(seat, 0) for seat in SEATS)
    elif kind is do.CorrectShot:
        yield from map(do.CorrectShot, (None, *SEATS))
    elif kind is do.CorrectCount:
        for ballot in [each for each in table.ballots if each.day == table.day and each.hands][-1:]:
            counts = range(len(ballot.electorate) + 1)
            yield from starmap(do.CorrectCount, product(counts, (*ballot.candidates, None)))
    elif kind is do.CorrectNominee:
        yield from starmap(do.CorrectNominee, product(table.alive, table.nominees))
    elif kind in _EXAMPLES:
        yield _EXAMPLES[kind]
    else:
        yield from _every_form(kind.name)


@cache
def _every_form(name: str) -> list[Command]:
    """With each value that its required arguments are annotated to have."""
    kind = COMMANDS[name]
    hints = get_type_hints(kind, include_extras=True)
    values: dict[str, Any] = {
        field.name: _values(hints[field.name]) for field in fields(kind) if field.default is MISSING
    }
    if kind.needs_seat:
        values["seat"] = SEATS
    forms = product(*values.values())
    return [do.command_named(name, dict(zip(values, form, strict=True))) for form in forms]


def _values(annotation: object) -> tuple[object, ...]:
    """Of a whole number in an `Interval`, or of a `Literal`."""
    first, *rest = get_args(annotation)
    return tuple(range(rest[0].ge, rest[0].le + 1)) if first is int else (first, *rest)


def _possible_voters(table: Table) -> Iterator[do.Voters]:
    for ballot in table.ballots[-1:]:
        if ballot.day != table.day or table.stage in SHOOTING_NIGHT:
            return
        # One more than has been counted: the count that is due.
        for candidate, hands in zip(ballot.candidates, (*ballot.hands, 1), strict=False):
            taken = {voter for seat, named in ballot.voters if seat != candidate for voter in named}
            if free := tuple(seat for seat in ballot.electorate if seat not in taken)[:hands]:
                yield do.Voters(candidate, free)


def _authors(game: Game) -> Seats:
    free = [seat for seat in game.table.alive if seat not in game.table.nominees]
    return tuple(by for by in SEATS if free and _after(game, do.Nominate(free[0], by)))


def _after(game: Game, move: Move) -> Table | None:
    try:
        return play(game, move, _ANY_DEAL).table
    except IllegalMoveError:
        return None


def _is_possible(conductor: Conductor, command: Command) -> bool:
    record, table = conductor.record, conductor.table
    if isinstance(command, Secret):
        try:
            confide(record.game, command)
        except IllegalMoveError:
            return False
        return True
    if intent.is_early_result(command, table):
        return not isinstance(command, do.Shot) or command.seat in table.alive
    if isinstance(command, Move):
        return _after(record.game, command) is not None
    if isinstance(command, Request):
        return _is_of_use(conductor, command)
    match command:
        case do.Undo():
            return bool(record.past)
        case do.Redo():
            return bool(record.undone)
        case do.Yes() | do.No():
            return conductor.question == "confirm"
        case do.BareSeat():
            return False  # A tap always names its seat.
    assert_never(command)


def _is_of_use(conductor: Conductor, request: Request) -> bool:
    stage, paused = conductor.table.stage, conductor.paused
    match request:
        case do.Pause():
            return conductor.record.is_unfinished and not paused
        case do.Resume():
            return paused
        case do.NewGame():
            return stage is Stage.OVER or paused
        case do.Status():
            return conductor.record.is_unfinished and stage not in SHOOTING_NIGHT
        case do.ExplainRules():
            return stage is Stage.SETUP
        case do.Help():
            return stage not in SHOOTING_NIGHT
    return True


def _caution(record: Record, command: Command) -> Caution | None:
    game, secrets = record.game, record.game.secrets
    match command:
        case do.Undo() if record.undo_loses_turns and not record.early_result:
            was_day = record.past[-1].game.table.stage not in SHOOTING_NIGHT
            is_night = game.table.stage in SHOOTING_NIGHT
            return "wakes_the_town" if was_day and is_night else "loses_turns"
        case do.Vote() | do.Night() if game.table.speaker:
            return "skips_speeches"
        case do.Redo() if not record.undone[-1].keeps_turns:
            return "returns_to_a_turn"
        case do.Start() | do.Next() if game.table.stage is Stage.SETUP and not secrets.deal:
            return "has_no_roles"
        case do.NewHost():
            return "forgets_the_voice"
        case do.NewGame() if game.table.winner and not secrets.deal:
            return "closes_without_roles"
        case do.NewGame():
            return "abandons_the_game" if record.is_unfinished else "closes_the_game"
        case do.Forfeit() | do.DeclareWinner():
            return "ends_the_game"
        case do.CorrectShot():
            return "changes_the_victim"
        case do.CorrectCount():
            return "changes_a_count"
        case do.CorrectNominee() | do.Withdraw() if game.table.stage in VOTING:
            return "counts_again"
        case do.EnterRoles() if secrets.deal:
            return "replaces_deck" if secrets.deck else "replaces_roles"
        case do.LoadDeck() if intent.replaces_roles(game, command):
            return "replaces_deck" if secrets.deck else "replaces_roles"
        case do.Foul() | do.TechnicalFoul() | do.Remove():
            after = _after(game, command)
            if after and after.removed != unjudged(game.table).removed:
                return "takes_a_seat"
    return None


def _is_worth_saying(command: Command, table: Table) -> bool:
    if isinstance(command, do.Repeat):
        return table.stage is Stage.CALL
    if isinstance(command, do.Withdraw):
        return table.stage not in VOTING
    is_rare = command.secret or command.corrects or isinstance(command, _RARELY_SAID)
    return not is_rare and not intent.is_early_result(command, table)


def _next_step(conductor: Conductor) -> NextStep | None:
    record, table = conductor.record, conductor.table
    match table.stage:
        case Stage.SETUP:
            return "start"
        case Stage.OVER:
            return "new_game" if record.revealed or not record.game.secrets.deal else "reveal"
        case _ if conductor.paused:
            return "resume"
        case Stage.SPEECHES_OVER | Stage.TIE_SPEECHES_OVER | Stage.EVENING:
            return "vote" if vote_is_due(table) else "night"
    waits = table.stage in SHOOTING_NIGHT or conductor.steps.countdown is None
    return None if waits else "next"
