"""What the host means at this moment, and what has to be asked before it is done."""

from voice_host.conductor import readbacks
from voice_host.conductor.dialogue import Aside
from voice_host.conductor.record import Record
from voice_host.engine.ending import unjudged
from voice_host.engine.game import Game
from voice_host.engine.roles import SEATS, Seat
from voice_host.engine.state import SHOOTING_NIGHT, IllegalMoveError, Stage, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Move, SeatCommand, Source
from voice_host.messages.outputs import Cue, Entry, Line


def in_context(command: Command, table: Table, aside: Aside | None) -> Command:
    """A bare number, as the answer to whatever was asked."""
    match command:
        case do.BareSeat(number) | do.Count(number, None):
            if number and aside and aside.question == "seat":
                return with_seat(aside.command, number)
            if number and table.stage is Stage.NIGHT_RESULT:
                return do.Shot(number)
            if isinstance(command, do.Count) and table.stage is Stage.LIFT:
                return do.Lift(number)
    return command


def with_seat(command: Command, seat: Seat) -> Command:
    return command.with_seat(seat) if isinstance(command, SeatCommand) else command


def is_early_result(command: Command, table: Table) -> bool:
    is_result = isinstance(command, do.Shot | do.Miss) and not command.lacks_seat
    return is_result and table.stage in SHOOTING_NIGHT and table.stage is not Stage.NIGHT_RESULT


def require_some_seat(record: Record, command: Command, *, late: bool) -> None:
    """There is no point in asking for a seat if none would do."""
    refusals = []
    for seat in SEATS:
        try:
            record.preview(Entry("command", with_seat(command, seat), late=late))
        except IllegalMoveError as error:
            refusals.append(error)
        else:
            return
    raise min(refusals, key=lambda error: len(error.details))


def replaces_roles(game: Game, command: Command) -> bool:
    """Whether a deck would push out entered roles, or the deck of a game that has begun."""
    if not isinstance(command, do.LoadDeck) or game.secrets.deal is None:
        return False
    return game.secrets.deck is None or game.table.stage is not Stage.SETUP


def doubts(record: Record, entry: Entry, source: Source, *, deck_was_played: bool) -> list[Line]:
    """What to read back for confirmation; nothing, for a command that does no great harm."""
    command, game = entry.command, record.game
    if command is None or source in ("script", "remote"):
        return []
    if source == "keyboard" and not replaces_roles(game, command):
        return []
    after = record.preview(entry).table
    if isinstance(command, do.LoadDeck):
        deck: list[Line] = [Cue("deck"), Cue("number", command.number)]
        if replaces_roles(game, command):
            return [*deck, Cue("confirm.replace_roles")]
        if deck_was_played:
            return [*deck, Cue("confirm.deck")]
        return [*deck, Cue("confirm.ask")] if game.table.stage is not Stage.SETUP else []
    if isinstance(command, do.Undo) and record.undo_loses_turns:
        return [Cue("confirm.undo")]
    if command.confirmed or _is_grave(game.table, after, is_undo=not isinstance(command, Move)):
        return list(readbacks.confirmation(command, unjudged(game.table), after))
    return []


def _is_grave(before: Table, after: Table, *, is_undo: bool) -> bool:
    """Whether a seat goes out, or the game ends, or a move other than undo reopens it."""
    was, now = unjudged(before), unjudged(after)
    takes_a_seat = not (set(was.alive) <= set(now.alive) and now.removed <= was.removed)
    if takes_a_seat or now.forfeited not in (None, was.forfeited):
        return True
    # A last word that ends in the verdict must be cut short like any other: asking would tell.
    is_public_end = after.winner == "draw" or now.winner is not None
    return after.winner != before.winner and (is_public_end or bool(before.winner and not is_undo))
