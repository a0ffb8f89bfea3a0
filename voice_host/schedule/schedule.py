"""Who plays at which table and seat in each round."""

import json
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

from annotated_types import Interval, Len

from voice_host.engine.roles import SEATS, Seat

Lineup = tuple[int, ...]
"""A game's players by seat, each as a place in the list of players."""
Rounds = tuple[tuple[Lineup, ...], ...]
MOST_ROUNDS, MOST_TABLES = 360, 6
_FIRST_NUMBER, _NUMBERS = 100_000, 900_000
_Tables = Annotated[int, Interval(ge=1, le=MOST_TABLES)]


@dataclass(frozen=True)
class Fixture:
    """A game's place in its tournament. Rounds and tables count from 1."""

    tournament: int
    round: int
    """0 for a game that has been struck from the standings."""
    table: int
    tables_by_round: Annotated[tuple[_Tables, ...], Len(1, MOST_ROUNDS)]
    """So that any one game tells which others there should be."""

    @property
    def all_games(self) -> list[tuple[int, int]]:
        """The round and the table of each."""
        sizes = enumerate(self.tables_by_round, 1)
        return [(number, table) for number, size in sizes for table in range(1, size + 1)]


@dataclass(frozen=True)
class Schedule:
    number: int
    """What the tournament is known by on every laptop."""
    players: tuple[str, ...]
    rounds: Rounds
    seed: int | None = None
    """None for one that was read from a file."""

    @property
    def tables(self) -> int:
        return max(map(len, self.rounds))

    @property
    def games(self) -> list[tuple[int, int, list[str]]]:
        """The round, the table and the names by seat."""
        rounds = range(1, len(self.rounds) + 1)
        return [
            (n, table, names) for n in rounds for table, names in enumerate(self.names_in(n), 1)
        ]

    @property
    def games_each(self) -> Counter[str]:
        return Counter(name for *_, names in self.games for name in names)

    @property
    def meetings(self) -> list[int]:
        """How often each pair shares a table."""
        lineups = (lineup for tables in self.rounds for lineup in tables)
        met = Counter(pair for lineup in lineups for pair in combinations(sorted(lineup), 2))
        return [met[pair] for pair in combinations(range(len(self.players)), 2)]

    def rounds_at(self, table: int) -> tuple[int, ...]:
        return tuple(n for n, tables in enumerate(self.rounds, 1) if 0 < table <= len(tables))

    def fixture(self, round_number: int, table: int) -> Fixture:
        return Fixture(self.number, round_number, table, tuple(map(len, self.rounds)))

    def names_in(self, round_number: int) -> list[list[str]]:
        """By table and seat."""
        return [[self.players[n] for n in lineup] for lineup in self.rounds[round_number - 1]]

    def places_in(self, round_number: int) -> dict[int, tuple[int, Seat]]:
        """The table and the seat of each who plays."""
        return {
            player: (table, seat)
            for table, lineup in enumerate(self.rounds[round_number - 1], 1)
            for seat, player in zip(SEATS, lineup, strict=True)
        }

    def out_of(self, round_number: int) -> list[str]:
        playing = self.places_in(round_number)
        return [name for player, name in enumerate(self.players) if player not in playing]


def number_for(players: Sequence[str], rounds: Rounds) -> int:
    """Six digits from its games, so that laptops which make the same schedule agree on it."""
    names = [[[players[n] for n in lineup] for lineup in tables] for tables in rounds]
    return _FIRST_NUMBER + zlib.crc32(json.dumps(names).encode()) % _NUMBERS
