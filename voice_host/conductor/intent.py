"""What the host means at this moment, and what has to be asked before it is done."""

from dataclasses import replace

from voice_host.conductor import lines
from voice_host.conductor.dialogue import Aside
from voice_host.conductor.moves import play
from voice_host.conductor.setup import KnownDeck
from voice_host.engine.state import SHOOTING_NIGHT, Game, IllegalMoveError, Stage, Table
from voice_host.messages.commands import Command
from voice_host.messages.outputs import Cue, Line


def in_context(command: Command, table: Table, aside: Aside | None) -> Command:
    """A bare number, as the answer to whatever was asked."""
    is_bare = command.name == "seat" or (command.name == "count" and command.seat is None)
    if not is_bare:
        return command
    number = command.seat or command.count
    if number and aside and aside.question == "seat":
        return replace(aside.command, seat=number)
    if number and table.stage is Stage.NIGHT_RESULT:
        return Command("shot", seat=number)
    if command.name == "count" and table.stage is Stage.LIFT:
        return Command("lift", count=command.count)
    return command


def is_early_result(command: Command, table: Table) -> bool:
    is_result = command.name in ("shot", "miss") and not command.lacks_seat
    return is_result and table.stage in SHOOTING_NIGHT - {Stage.NIGHT_RESULT}


def require_some_seat(game: Game, command: Command, *, late: bool) -> None:
    """There is no point in asking for a seat if none would do."""
    refusals = []
    for seat in game.table.alive:
        try:
            play(game, replace(command, seat=seat), just_after_timer=late)
        except IllegalMoveError as error:
            refusals.append(error)
        else:
            return
    raise min(refusals, key=lambda error: len(error.details))


def doubts(game: Game, command: Command, deck: KnownDeck | None, *, late: bool) -> tuple[Line, ...]:
    """What to read back for confirmation; nothing, for a move that does no great harm."""
    before = game.table
    after = play(game, command, deck and deck.deal, just_after_timer=late).table
    if deck and deck.played:
        return Cue("deck"), Cue("number", command.number), Cue("confirm.deck")
    if (
        after.alive != before.alive
        or after.removed != before.removed
        or after.winner != before.winner
    ):
        return tuple(lines.confirmation(command, before, after))
    return ()
