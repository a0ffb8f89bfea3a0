"""Make a fair schedule, or refuse with the nearest one that can be made."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.club.names import name_key, not_among, tidy
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.schedule.meetings import Chance, Pair, even_tables
from voice_host.schedule.schedule import Rounds, Schedule, number_for
from voice_host.schedule.seats import seated

MOST_GAMES = 60
MOST_PAIRS_APART = 200
_STEPS_A_TURN, _MOST_STEPS = 10_000, 1_200_000


@dataclass(frozen=True)
class Wishes:
    players: tuple[str, ...]
    games: int
    """For each player."""
    tables: int | None = None
    """None is as many as the players fill."""
    apart: tuple[tuple[str, str], ...] = ()
    """Pairs who must never share a table."""


def possible_games(players: int) -> list[int]:
    return [games for games in range(1, MOST_GAMES + 1) if players * games % len(SEATS) == 0]


def fair_schedule(wishes: Wishes, chance: Chance, most_steps: int = _MOST_STEPS) -> Schedule:
    players, games = len(wishes.players), wishes.games
    tables, apart = _tables(wishes), _pairs(wishes)
    _require_full_tables(players, games)
    steps = min(most_steps, _STEPS_A_TURN * players * games)
    rounds = seated(even_tables(players, games, tables, apart, chance, steps), chance)
    _require_apart(wishes.players, rounds, apart)
    return Schedule(number_for(wishes.players, rounds), wishes.players, rounds)


def _tables(wishes: Wishes) -> int:
    most = len(wishes.players) // len(SEATS)
    tables = most if wishes.tables is None else wishes.tables
    if not 0 < tables <= most:
        raise HostError("schedule.tables", players=len(wishes.players), most=most)
    return tables


def _require_full_tables(players: int, games: int) -> None:
    possible = possible_games(players)
    if games in possible:
        return
    if not 0 < games <= MOST_GAMES:
        nearest = possible[0] if games < 1 else possible[-1]
        raise HostError("schedule.games_limit", most=MOST_GAMES, nearest=nearest)
    fewer = max((each for each in possible if each < games), default=None)
    more = min(each for each in possible if each > games)
    key = "schedule.games_either" if fewer else "schedule.games_more"
    raise HostError(key, players=players, games=games, fewer=fewer, more=more)


def _pairs(wishes: Wishes) -> list[Pair]:
    places = {name_key(name): place for place, name in enumerate(wishes.players)}

    def place(name: str) -> int:
        if name_key(name) in places:
            return places[name_key(name)]
        raise not_among(name, wishes.players)

    if len(wishes.apart) > MOST_PAIRS_APART:
        raise HostError("schedule.many_pairs", most=MOST_PAIRS_APART)
    pairs = [sorted(place(tidy(name)) for name in pair) for pair in wishes.apart]
    for one, other in pairs:
        if one == other:
            raise HostError("schedule.pair_of_one", name=wishes.players[one])
    return list(dict.fromkeys((one, other) for one, other in pairs))


def _require_apart(players: Sequence[str], rounds: Rounds, apart: Sequence[Pair]) -> None:
    lineups = [set(lineup) for tables in rounds for lineup in tables]
    together = [pair for pair in apart if any(lineup.issuperset(pair) for lineup in lineups)]
    if not together:
        return
    pairs = "; ".join(f"{players[one]} \u2014 {players[other]}" for one, other in together)
    if len(players) < 2 * len(SEATS):  # Each plays in more than half of the games.
        raise HostError("schedule.too_few_to_part", pairs=pairs, least=2 * len(SEATS))
    raise HostError("schedule.not_apart", pairs=pairs)
