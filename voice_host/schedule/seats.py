"""Give every player each seat equally often, by colouring the edges of a bipartite graph.

On one side are the games. On the other is each player's every run of ten games, in which no seat
comes twice. By König's theorem, ten seats always suffice.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from voice_host.engine.roles import SEATS, Seat
from voice_host.schedule.meetings import Chance, Table, shuffled
from voice_host.schedule.schedule import Lineup, Rounds

_Node = tuple[str, int, int]
"""("game", round, table) or ("run", player, which of their runs)."""
_Edges = dict[_Node, dict[Seat, _Node]]


def seated(rounds: Sequence[Sequence[Table]], chance: Chance) -> Rounds:
    edges: _Edges = defaultdict(dict)
    played: Counter[int] = Counter()
    for number, tables in enumerate(rounds):
        for place, table in enumerate(tables):
            for player in table:
                run = "run", player, played[player] // len(SEATS)
                _join(edges, ("game", number, place), run, shuffled(SEATS, chance))
                played[player] += 1

    def lineup(game: _Node) -> Lineup:
        return tuple(edges[game][seat][1] for seat in SEATS)

    return tuple(
        tuple(lineup(("game", number, place)) for place in range(len(tables)))
        for number, tables in enumerate(rounds)
    )


def _join(edges: _Edges, game: _Node, run: _Node, seats: list[Seat]) -> None:
    """The run is freed of a seat that the game has free, by trading two seats along a path."""
    wanted, spare = (next(s for s in seats if s not in edges[node]) for node in (game, run))
    path, seat = [run], wanted
    while seat in edges[path[-1]]:
        path.append(edges[path[-1]][seat])
        seat = spare if seat == wanted else wanted
    traded = {wanted: spare, spare: wanted}
    for node in path:
        edges[node] = {traded.get(seat, seat): other for seat, other in edges[node].items()}
    edges[game][wanted], edges[run][wanted] = run, game
