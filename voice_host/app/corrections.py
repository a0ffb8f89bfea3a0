"""Put a finished, stored game right. Its journal only grows, and its protocol marks the change."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from voice_host.app.context import Context
from voice_host.club.names import checked_name, name_key
from voice_host.conductor.lines import refusal
from voice_host.conductor.record import VERSION, Record
from voice_host.conductor.views import roles
from voice_host.config.own_phrases import load_narrator
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import SEATS, Deal, Seat
from voice_host.engine.scoring import DECIMALS, Entered, entered
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, Notice
from voice_host.evening.changes import Amend
from voice_host.evening.current_game import of_awards
from voice_host.evening.outputs import Corrected, Note
from voice_host.evening.roster import VACANT
from voice_host.files.writing import write_whole
from voice_host.journal.reader import StoredGame, read_game
from voice_host.journal.writer import Journal
from voice_host.messages.commands import (
    Bonus,
    Command,
    DonCheck,
    EnterRoles,
    LoadDeck,
    SheriffCheck,
)
from voice_host.messages.outputs import Entry
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import ChangeEvening


@dataclass(frozen=True)
class Corrections:
    roles: Deal | None = None
    deck: int | None = None
    names: Mapping[Seat, str] = field(default_factory=dict)
    don_checks: Mapping[int, Seat] = field(default_factory=dict)
    """By night."""
    sheriff_checks: Mapping[int, Seat] = field(default_factory=dict)
    bonuses: Mapping[Seat, float] = field(default_factory=dict)
    fines: Mapping[Seat, float] = field(default_factory=dict)
    """Below zero. A seat's bonus and fine together replace all of its extra points."""
    round: int | None = None
    """In its tournament; 0 strikes it from the standings."""
    table: int | None = None


def correct_game(context: Context, path: Path, corrections: Corrections) -> Notice:
    """Make all the corrections, or raise `HostError` and make none. Returns the game's title."""
    journal, stored = Journal.reopen(path)
    with closing(journal), _corrected(context, stored, corrections) as lines:
        for line in lines:
            journal.add(line)
        write_whole(path, journal.content, private=True)
    return read_game(path).title


def correct_during(loop: Loop, context: Context, path: Path, corrections: Corrections) -> None:
    """While an evening runs, and the game may be the one that has just ended at its table."""
    state, stored, deck = loop.view, read_game(path), corrections.deck
    if deck and deck == state.view.deck and state.evening.moment != "after_game":
        raise HostError("desk.deck_in_play", number=deck)  # Its roles would be shown.
    if stored.header.game != state.evening.game:
        correct_game(context, path, corrections)
    elif not loop.is_saved:
        raise HostError("desk.not_saved")
    else:
        with _corrected(context, stored, corrections) as lines:
            loop.ask(ChangeEvening(Amend(state.evening.game, tuple(lines))))


@contextmanager
def _corrected(
    context: Context, stored: StoredGame, corrections: Corrections
) -> Iterator[list[Entry | Note]]:
    """The lines to write; and what follows, once they are written."""
    record, winner = stored.record, stored.record.game.table.winner
    if not winner:
        raise HostError("correct.unfinished", name=stored.title)
    try:
        lines = [*_applied(record, corrections), *_moved(stored, corrections)]
    except IllegalMoveError as error:
        reason = load_narrator(context.settings).text([refusal(error)])
        raise HostError("correct.refused", reason=reason) from None
    if not record.game.table.winner:
        raise HostError("correct.undecided", name=stored.title)
    if corrections.deck:
        DeckStore().mark_played(corrections.deck)
    yield lines
    if record.game.table.winner != winner:
        context.tell(Notice("correct.other_winner"))
    for warning in of_awards(record.game, record.setup.scoring):
        context.tell(warning)


def _applied(record: Record, corrections: Corrections) -> list[Entry | Note]:
    """The journal's new lines, each of which the record has taken."""
    lines: list[Entry | Note] = []

    def enter(what: Corrected, command: Command, deal: Deal | None = None) -> None:
        entries = [Entry("upgrade")] * (record.version < VERSION)
        entries.append(Entry("command", command, deal=deal))
        for entry in entries:
            record.apply(entry)
        lines.extend([*entries, Note(corrected=what)])

    checked = [*corrections.don_checks.values(), *corrections.sheriff_checks.values()]
    if not {*corrections.names, *corrections.bonuses, *corrections.fines, *checked} <= set(SEATS):
        raise HostError("correct.no_such_seat")
    if corrections.deck:
        enter("roles", LoadDeck(corrections.deck), DeckStore().get(corrections.deck).deal)
    if corrections.roles and list(map(corrections.roles.role, SEATS)) != roles(record):
        enter("roles", EnterRoles(tuple(corrections.roles)))
    for night, seat in corrections.don_checks.items():
        enter("checks", DonCheck(seat, _night(night)))
    for night, seat in corrections.sheriff_checks.items():
        enter("checks", SheriffCheck(seat, _night(night)))
    for seat in {**corrections.bonuses, **corrections.fines}:
        wanted = corrections.bonuses.get(seat, 0), corrections.fines.get(seat, 0)
        for bonus in _bonuses(seat, entered(record.game.table, seat), *wanted):
            enter("bonus", bonus)
    names = _names(record.setup.names, corrections.names)
    if any(names) and names != record.setup.names:
        lines.append(Note(names=names, corrected="names"))
    return lines


def _moved(stored: StoredGame, corrections: Corrections) -> Iterator[Note]:
    if corrections.round is None and corrections.table is None:
        return
    if (was := stored.header.fixture) is None:
        raise HostError("correct.no_tournament", name=stored.title)
    number = was.round if corrections.round is None else corrections.round
    now = replace(was, round=number, table=corrections.table or was.table)
    if (now.round or 1, now.table) not in now.all_games:
        raise HostError("correct.no_such_place", round=now.round, table=now.table)
    if now != was:
        yield Note(fixture=now, corrected="place")


def _bonuses(seat: Seat, so_far: Entered, points: float, fine: float) -> Iterator[Bonus]:
    if not abs(points + fine) < float("inf"):
        raise IllegalMoveError("bonus_too_large")
    if so_far != (max(points, 0), round(min(points, 0) + fine, DECIMALS)):
        yield Bonus(seat, round(points - so_far.net, DECIMALS), nets=True)
        if fine:
            yield Bonus(seat, fine)


def _night(night: int) -> int:
    if night < 1:
        raise HostError("correct.no_such_night")
    return night


def _names(old: tuple[str, ...], new: Mapping[Seat, str]) -> tuple[str, ...]:
    names = tuple(
        checked_name(new[seat]) if seat in new else old[seat - 1] if old else VACANT
        for seat in SEATS
    )
    keys = [name_key(name) for name in names if name]
    if twice := [name for name in names if keys.count(name_key(name)) > 1]:
        raise HostError("correct.name_twice", name=twice[0])
    return names
