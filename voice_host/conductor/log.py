"""The game's public moves for the host to look through, each with what would put it right."""

from collections.abc import Iterable
from dataclasses import replace

from voice_host.conductor.events import phase
from voice_host.conductor.record import Record
from voice_host.conductor.setup import turn_kind
from voice_host.engine.state import Stage, Table
from voice_host.engine.voting import vote_is_due
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Move
from voice_host.messages.view import LogEntry, Offer


def log(record: Record, offers: Iterable[Offer]) -> tuple[LogEntry, ...]:
    now = record.game.table
    tables = [*(moment.game.table for moment in record.past), now]
    offered = {_purpose(offer.command): offer for offer in offers}
    entries = []
    for moment, before, after in zip(record.past, tables, tables[1:], strict=False):
        move = _in_full(moment.move, before, after)
        remedies = (offered[each] for each in _remedies(move, before, now) if each in offered)
        entries.append(_entry(move, before, tuple(remedies)))
    return tuple(entries)


def undone_entry(record: Record) -> LogEntry | None:
    """What `redo` would bring back."""
    if not record.undone:
        return None
    moment, table = record.undone[-1], record.game.table
    return _entry(_in_full(moment.move, table, moment.game.table), table, ())


def _entry(move: Move, table: Table, remedies: tuple[Offer, ...]) -> LogEntry:
    return LogEntry(
        move, phase(table), table.day, table.stage, table.speaker, turn_kind(table), remedies
    )


def _in_full(move: Move, before: Table, after: Table) -> Move:
    match move, before.stage:
        case do.Next(), Stage.SETUP:
            return do.Start()
        case do.Next(), Stage.SPEECHES_OVER | Stage.TIE_SPEECHES_OVER | Stage.EVENING:
            return do.Vote() if vote_is_due(before) else do.Night()
        case do.Next(), _:
            return do.Next(before.speaker)
        case do.Count() as count, Stage.COUNT:
            return replace(count, seat=before.candidate)
        case do.Nominate(seat), _:
            made = (n for n in after.nominations if (n.day, n.seat) == (before.day, seat))
            return do.Nominate(seat, next((nomination.by for nomination in made), None))
    return move


Purpose = tuple[type[Command], int | None]
"""A kind of command, and the seat that it puts right, if the entry settles that."""
_OPPOSITES: dict[type[Command], type[Command]] = {
    do.Foul: do.Unfoul,
    do.Unfoul: do.Foul,
    do.TechnicalFoul: do.CancelTechnicalFoul,
    do.CancelTechnicalFoul: do.TechnicalFoul,
    do.Remove: do.Reinstate,
    do.Reinstate: do.Remove,
}


def _purpose(command: Command) -> Purpose:
    seat = command.args.get("instead_of") or command.args.get("seat")
    return type(command), None if isinstance(command, do.CorrectShot) else seat


def _remedies(move: Move, then: Table, now: Table) -> list[Purpose]:
    is_today, seat = then.day == now.day, move.args.get("seat")
    match move:
        case _ if type(move) in _OPPOSITES:
            return [(_OPPOSITES[type(move)], seat)]
        case do.Nominate() | do.CorrectNominee() if is_today:
            return [(do.Withdraw, seat), (do.CorrectNominee, seat)]
        case do.Withdraw() if is_today:
            return [(do.Nominate, seat)]
        case do.Next() | do.Floor() if is_today and then.stage is Stage.SPEECH:
            return [(do.Floor, then.speaker)]
        case do.Count() | do.Voters() | do.Lift() | do.CorrectCount() if is_today:
            named = [(do.Voters, seat)] * (len(then.ballots) == len(now.ballots))
            is_latest = not any(later.hands for later in now.ballots[len(then.ballots) :])
            return [*named, (do.CorrectCount, seat)] if is_latest else []
        case do.Shot() | do.Miss() if then.day == len(now.shots):
            return [(do.CorrectShot, None)]
        case do.CorrectShot() if len(then.shots) == len(now.shots):
            return [(do.CorrectShot, None)]
        case do.LoadDeck() | do.BestMove() | do.Bonus():
            return [_purpose(move)]
    return []
