"""Who shares a table with whom: simulated annealing towards equal meetings.

It counts steps and not seconds, draws only by `random()`, which Python keeps the same in every
version, and uses no `exp`, which differs between systems. So a seed gives one result everywhere.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, repeat
from operator import mul

from voice_host.engine.roles import SEATS

Chance = Callable[[], float]
Table = list[int]
Pair = tuple[int, int]

_STAGES = 40
_FIRST_ODDS, _COOLING = 0.45, 0.9
"""The odds of taking a swap that is worse by one, and what each stage leaves of them."""
_WORST_TAKEN = 30
_TRIES_FOR_ONE_TABLE = 3
"""A small field settles early and not always well, so fresh starts do more for it than time."""
_AS_IF_MET = 200
"""Two who must stay apart begin as if they had met this often."""


def even_tables(
    players: int, games: int, tables: int, apart: Sequence[Pair], chance: Chance, steps: int
) -> list[list[Table]]:
    """By round. If not all pairs can be kept `apart`, the last ones give way."""

    def annealed(steps: int) -> _Plan:
        plan = _Plan(_in_turn(shuffled(range(players), chance), games, tables), players, apart)
        odds = _FIRST_ODDS
        for _ in range(_STAGES):
            by_how_much_worse = list(accumulate(repeat(odds, _WORST_TAKEN), mul))
            plan.improve(steps // _STAGES, by_how_much_worse, chance)
            odds *= _COOLING
        return plan

    tries = _TRIES_FOR_ONE_TABLE if players < 2 * len(SEATS) else 1
    return min((annealed(steps // tries) for _ in range(tries)), key=_Plan.cost).rounds


def shuffled(items: Sequence[int], chance: Chance) -> list[int]:
    return sorted(items, key=lambda _: chance())


def _in_turn(queue: list[int], games: int, tables: int) -> list[list[Table]]:
    """Nobody falls two games behind, and as few as possible rest twice running."""
    turns, size = queue * games, len(SEATS)
    lineups = [turns[start : start + size] for start in range(0, len(turns), size)]
    return [lineups[start : start + tables] for start in range(0, len(lineups), tables)]


class _Plan:
    """No swap makes the rests unfair."""

    def __init__(self, rounds: list[list[Table]], players: int, apart: Sequence[Pair]) -> None:
        self.rounds = rounds
        self._met = [[0] * players for _ in range(players)]
        self._table_of: list[list[Table | None]] = [[None] * len(rounds) for _ in range(players)]
        # With exactly half resting, the halves would take turns and never meet.
        self._may_rest_twice = players == 2 * len(SEATS) * len(rounds[0])
        for weight, (one, other) in enumerate(reversed(apart), 1):
            self._meet(one, other, weight * _AS_IF_MET)
        for number, tables in enumerate(rounds):
            for table in tables:
                for player in table:
                    self._table_of[player][number] = table
                for one, other in combinations(table, 2):
                    self._meet(one, other, 1)

    def cost(self) -> int:
        return sum(times * times for row in self._met for times in row) // 2

    def improve(self, steps: int, odds: list[float], chance: Chance) -> None:
        """`odds` are those of taking a swap that is worse by 1, by 2 and so on."""
        met, table_of = self._met, self._table_of
        players, rounds, neighbours = len(met), len(self.rounds), len(SEATS) - 1
        for _ in range(steps):
            one, other = int(chance() * players), int(chance() * players)
            first = second = int(chance() * rounds)
            ours, theirs = table_of[one][first], table_of[other][first]
            if ours is None or ours is theirs:
                continue
            shared = 0
            if theirs is None:
                second = self._round_in_return(one, other, first)
                theirs = table_of[other][second]
                if theirs is None or not self._rests_allow(one, other, first, second):
                    continue
                shared = len(set(ours).intersection(theirs))
            of_one, of_other = met[one], met[other]
            worse_by = 2 * (neighbours - shared - of_one[other])
            for left, joined in zip(ours, theirs, strict=True):
                worse_by += of_one[joined] - of_one[left] + of_other[left] - of_other[joined]
            if worse_by <= 0 or (worse_by <= len(odds) and chance() < odds[worse_by - 1]):
                self._replace(one, other, ours)
                self._replace(other, one, theirs)
                for number in {first, second}:
                    at_one, at_other = table_of[one], table_of[other]
                    at_one[number], at_other[number] = at_other[number], at_one[number]

    def _round_in_return(self, player: int, resting: int, number: int) -> int:
        """The round in which the two draw level again, or in which they parted.

        If they trade both rounds, each only has the other's count of games in between.
        """
        ours, theirs = self._table_of[player], self._table_of[resting]
        were_level = ours[:number].count(None) == theirs[:number].count(None)
        others = range(number + 1, len(ours)) if were_level else range(number - 1, -1, -1)
        return next(each for each in others if (ours[each] is None) != (theirs[each] is None))

    def _rests_allow(self, one: int, other: int, first: int, second: int) -> bool:
        """Whether trading these rounds leaves no more second rests running than there are."""
        more = 0
        for player, given, taken in ((one, first, second), (other, second, first)):
            tables = self._table_of[player]
            for near, change in ((given - 1, 1), (given + 1, 1), (taken - 1, -1), (taken + 1, -1)):
                if 0 <= near < len(tables) and near != taken and tables[near] is None:
                    more += change
        return more <= 0 or self._may_rest_twice

    def _replace(self, leaving: int, coming: int, table: Table) -> None:
        table.remove(leaving)
        for neighbour in table:
            self._meet(leaving, neighbour, -1)
            self._meet(coming, neighbour, 1)
        table.append(coming)

    def _meet(self, one: int, other: int, times: int) -> None:
        self._met[one][other] += times
        self._met[other][one] += times
