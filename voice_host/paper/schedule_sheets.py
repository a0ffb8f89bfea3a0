"""A schedule put into words and tables."""

from collections.abc import Iterator

from voice_host.club.names import name_key
from voice_host.engine.roles import SEATS
from voice_host.paper.sheets import NO_FIGURE, Cell, Fact, Grid, Sheet, Wording, span
from voice_host.schedule.schedule import Schedule

_GAMES_ABREAST = {1: 4, 2: 4, 3: 3, 4: 4, 5: 5, 6: 3}
"""By the number of tables, so that a round is not broken at an odd place."""
_NAME_WIDTH, _ROUND_WIDTH, _SEAT_WIDTH = 20, 6, 4


def schedule_sheet(schedule: Schedule, wording: Wording) -> Sheet:
    grids = [players_grid(schedule, wording), *games_grids(schedule, wording)]
    return Sheet(
        wording.texts("title.schedule"),
        schedule_facts(schedule, wording),
        grids,
        [how_to_read(schedule, wording)],
    )


def schedule_facts(schedule: Schedule, wording: Wording) -> list[Fact]:
    return wording.facts(
        {
            "tournament": str(schedule.number),
            "players": len(schedule.players),
            "tables": schedule.tables,
            "rounds": len(schedule.rounds),
            "games_each": span(schedule.games_each.values()),
            "meetings": span(schedule.meetings),
            "seed": None if schedule.seed is None else str(schedule.seed),
        }
    )


def how_to_read(schedule: Schedule, wording: Wording) -> str:
    return wording.texts("schedule.table_and_seat" if schedule.tables > 1 else "schedule.seat")


def players_grid(schedule: Schedule, wording: Wording, rounds: range | None = None) -> Grid:
    """Each player's own line: where they sit in each of these rounds."""
    texts, rounds = wording.texts, rounds or range(1, len(schedule.rounds) + 1)
    places = [schedule.places_in(n) for n in rounds]
    shown = "{0}/{1}" if schedule.tables > 1 else "{1}"
    rows: list[list[Cell]] = [
        [name, *(shown.format(*each[player]) if player in each else NO_FIGURE for each in places)]
        for player, name in sorted(enumerate(schedule.players), key=lambda it: name_key(it[1]))
    ]
    header = [texts("column.name"), *(texts("schedule.round", round=n) for n in rounds)]
    return Grid(
        texts("title.by_player"), header, [_NAME_WIDTH, *[_ROUND_WIDTH] * len(rounds)], rows
    )


def games_grids(schedule: Schedule, wording: Wording) -> Iterator[Grid]:
    """A column for each game, and a row for each seat."""
    texts, abreast = wording.texts, _GAMES_ABREAST[schedule.tables]
    key = "schedule.game" if schedule.tables > 1 else "schedule.round"
    games = [(texts(key, round=n, table=table), names) for n, table, names in schedule.games]
    games += [("", [""] * len(SEATS))] * (-len(games) % abreast)
    for start in range(0, len(games), abreast):
        titles, lineups = zip(*games[start : start + abreast], strict=True)
        yield Grid(
            "" if start else texts("title.by_round"),
            [texts("column.seat"), *titles],
            [_SEAT_WIDTH, *[_NAME_WIDTH] * abreast],
            [list(row) for row in zip(SEATS, *lineups, strict=True)],
        )


def fixtures_grid(schedule: Schedule, wording: Wording) -> Grid:
    """A row for each game. This is what schedule/reading.py reads back."""
    texts = wording.texts
    return Grid(
        texts("title.by_round"),
        [texts("fact.round"), texts("fact.table"), *map(str, SEATS), texts("fact.tournament")],
        [_ROUND_WIDTH, _ROUND_WIDTH, *[_ROUND_WIDTH] * len(SEATS), 2 * _ROUND_WIDTH],
        [[n, table, *names, schedule.number] for n, table, names in schedule.games],
    )
