"""Which of a tournament's games are here, and which are not yet."""

from collections.abc import Sequence
from typing import NamedTuple

from voice_host.paper.protocol import Protocol
from voice_host.schedule.schedule import Fixture


class Missing(NamedTuple):
    tournament: int
    games: list[tuple[int, int]]
    """The round and the table of each."""


def once_each(games: Sequence[Protocol], tournament: int) -> tuple[list[Protocol], list[Protocol]]:
    """The last game of each round and table; and those that were played again."""
    own = placed(games, tournament)
    last = {(fixture.round, fixture.table): game for fixture, game in own}
    counts = [(game, last[fixture.round, fixture.table] is game) for fixture, game in own]
    return [game for game, it in counts if it], [game for game, it in counts if not it]


def missing_games(newest: Protocol, games: Sequence[Protocol]) -> Missing | None:
    """Of the tournament that the `newest` game belongs to, if any."""
    if (fixture := newest.head.fixture) is None:
        return None
    here = {(each.round, each.table) for each, _ in placed(games, fixture.tournament)}
    return Missing(fixture.tournament, [game for game in fixture.all_games if game not in here])


def placed(games: Sequence[Protocol], tournament: int) -> list[tuple[Fixture, Protocol]]:
    fixtures = ((game.head.fixture, game) for game in games if game.head.round)
    return [(each, game) for each, game in fixtures if each and each.tournament == tournament]
