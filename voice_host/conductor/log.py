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
    offered = {_purpose(offer.command): offer.command for offer in offers}
    entries = []
    for moment, before, after in zip(record.past, tables, tables[1:], strict=False):
        move = _in_full(moment.move, before, after)
        wanted = _remedy(move, before, now)
        entries.append(_entry(move, before, offered.get(wanted) if wanted else None))
    return tuple(entries)


def undone_entry(record: Record) -> LogEntry | None:
    """What `redo` would bring back."""
    if not record.undone:
        return None
    moment, table = record.undone[-1], record.game.table
    return _entry(_in_full(moment.move, table, moment.game.table), table, None)


def _entry(move: Move, table: Table, remedy: Command | None) -> LogEntry:
    return LogEntry(
        move, phase(table), table.day, table.stage, table.speaker, turn_kind(table), remedy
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


Purpose = tuple[str, int | None]
"""A command's name, and its seat if the entry settles that."""


def _purpose(command: Command) -> Purpose:
    return command.name, None if isinstance(command, do.CorrectShot) else command.args.get("seat")


def _remedy(move: Move, then: Table, now: Table) -> Purpose | None:
    is_today = then.day == now.day
    match move:
        case do.Foul(seat):
            return do.Unfoul.name, seat
        case do.TechnicalFoul(seat):
            return do.CancelTechnicalFoul.name, seat
        case do.Remove(seat):
            return do.Reinstate.name, seat
        case do.Nominate(seat) if is_today:
            return do.Withdraw.name, seat
        case do.Count(seat=seat) | do.Voters(seat) if len(then.ballots) == len(now.ballots):
            return do.Voters.name, seat
        case do.Shot() | do.Miss() if then.day == len(now.shots):
            return do.CorrectShot.name, None
        case do.CorrectShot() if len(then.shots) == len(now.shots):
            return do.CorrectShot.name, None
        case do.LoadDeck() | do.BestMove() | do.Bonus():
            return _purpose(move)
    return None
