"""Play from a schedule: find where a table has got to, and seat it."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from voice_host.app.context import Context
from voice_host.app.library import stored_protocols
from voice_host.app.players import begin_register
from voice_host.errors import HostError, telling
from voice_host.evening.changes import Confirmed, TakeSchedule
from voice_host.evening.roster import Roster
from voice_host.journal.evenings import kept_evenings, last_evening
from voice_host.paper.tournament_games import placed
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import ChangeEvening
from voice_host.schedule.schedule import Fixture, Schedule

_RUNS_LOOKED_BACK = 20


class Place(NamedTuple):
    schedule: Schedule
    table: int | None = None
    """None is the one that this laptop had, or else the first."""
    round: int | None = None
    """None is that table's next."""

    def allows(self, tournament: int, table: int, round_number: int) -> bool:
        wanted = self.schedule.number, self.table or table, self.round or round_number
        return wanted == (tournament, table, round_number)


class Progress(NamedTuple):
    """What this laptop knows of a tournament."""

    schedule: Schedule
    played: list[Fixture]
    """The finished games, in order of time."""
    roster: Roster | None
    """As it was last left here."""

    @property
    def table(self) -> int:
        left_at = self.roster and self.roster.fixture
        return left_at.table if left_at else 1

    def rounds_left(self, table: int, first: int | None = None) -> tuple[int, ...]:
        """The `first` is played even if it has been before."""
        done = [fixture.round for fixture in self.played if fixture.table == table]
        left_at = self.roster and self.roster.fixture
        begun = left_at.round if left_at and left_at.table == table else done[-1] if done else 1
        rounds = self.schedule.rounds_at(table)
        return tuple(n for n in rounds if n == first or (n >= (first or begun) and n not in done))


def progress_of(context: Context, schedule: Schedule) -> Progress:
    games = [game.protocol for game in stored_protocols(context.tell) if game.protocol.winner]
    games.sort(key=lambda game: game.started or "")
    played = [fixture for fixture, _ in placed(games, schedule.number)]
    with suppress(HostError):  # A damaged evening costs only its absences and substitutes.
        for kept in islice(kept_evenings(), _RUNS_LOOKED_BACK):
            if (fixture := kept.roster.fixture) and fixture.tournament == schedule.number:
                return Progress(schedule, played, kept.roster)
    return Progress(schedule, played, None)


def last_schedule() -> Schedule:
    kept = last_evening()
    if kept is None or kept.roster.tournament is None:
        raise HostError("evening.moved_on")
    return kept.roster.tournament.schedule


def take_place(loop: Loop, context: Context, place: Place, *, is_confirmed: bool = False) -> None:
    schedule, table, first_round = place
    progress = progress_of(context, schedule)
    table = table or progress.table
    if not (rounds := schedule.rounds_at(table)):
        raise HostError("tournament.no_such_table", table=table, most=schedule.tables)
    if first_round and first_round not in rounds:
        raise HostError("tournament.no_such_round", table=table, round=first_round, last=rounds[-1])
    if not (left := progress.rounds_left(table, first_round)):
        raise HostError("tournament.none_left", table=table)
    begin_register(context)
    change = TakeSchedule(schedule, table, left, progress.roster)
    loop.ask(ChangeEvening(Confirmed(change) if is_confirmed else change))


def take_place_again(loop: Loop, context: Context, place: Place) -> None:
    """The evening has been resumed. A game of this tournament that has begun stays on the table."""
    evening = loop.view.evening
    at = evening.tournament
    if not (at and place.allows(at.number, at.table, at.round)):
        take_place(loop, context, place)
    elif evening.moment == "before_game":
        with telling(context.tell):  # An edit that would move a player who has a role is not taken.
            take_place(loop, context, Place(place.schedule, at.table, at.round))
