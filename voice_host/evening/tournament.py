"""One table's way through a schedule."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_host.schedule.schedule import Fixture, Lineup, Schedule


@dataclass(frozen=True)
class Tournament:
    schedule: Schedule
    table: int
    rounds_left: tuple[int, ...]
    """The first is the one on the table."""
    holders: tuple[str, ...]
    """Who plays the games of each of the schedule's players: they themselves, or a substitute."""

    @property
    def fixture(self) -> Fixture:
        return self.schedule.fixture(self.rounds_left[0], self.table)

    @property
    def seating(self) -> tuple[str, ...]:
        return tuple(self.holders[player] for player in self._lineup)

    @property
    def at_other_tables(self) -> dict[str, int]:
        places = self.schedule.places_in(self.rounds_left[0]).items()
        return {self.holders[player]: table for player, (table, _) in places if table != self.table}

    @property
    def substitutes(self) -> dict[str, str]:
        """By the player that each stands for."""
        pairs = zip(self.schedule.players, self.holders, strict=True)
        return {player: holder for player, holder in pairs if player != holder}

    def with_reserves(self, present: Sequence[str]) -> "Tournament":
        """Reserves get the games of those who are away, paired alike on every table's laptop.

        While there are too few for all, it is for the host to say who stands in for whom.
        """
        rounds = self.schedule.rounds[self.rounds_left[0] - 1 :]
        due = {self.holders[player] for tables in rounds for each in tables for player in each}
        away = sorted(due.difference(present))
        reserves = [name for name in present if name not in self.holders + self.schedule.players]
        if len(reserves) < len(away):
            return self
        standing_in = dict(zip(away, sorted(reserves[: len(away)]), strict=True))
        return replace(self, holders=tuple(standing_in.get(name, name) for name in self.holders))

    def after_round(self) -> "Tournament | None":
        return replace(self, rounds_left=self.rounds_left[1:]) if self.rounds_left[1:] else None

    def after_reseating(self, before: Sequence[str], after: Sequence[str]) -> "Tournament":
        """Whoever had no games takes over those of the player who made way.

        One who has games of their own helps out in this game alone.
        """
        holders = list(self.holders)
        for own, was, now in zip(self._lineup, before, after, strict=True):
            if now and now not in before and now not in holders:
                unseated = [player for player in self._lineup if holders[player] not in after]
                likeliest = [player for player in unseated if holders[player] == was]
                holders[(likeliest or [own] * (own in unseated) or unseated)[0]] = now
        return replace(self, holders=tuple(holders))

    def with_players_back(self, names: Collection[str]) -> "Tournament":
        """Their substitutes give the games back."""
        pairs = zip(self.schedule.players, self.holders, strict=True)
        back = set(names) - set(self.holders)
        return replace(self, holders=tuple(own if own in back else other for own, other in pairs))

    def with_name_changed(self, old: str, new: str) -> "Tournament":
        return replace(self, holders=tuple(new if name == old else name for name in self.holders))

    @property
    def _lineup(self) -> Lineup:
        return self.schedule.rounds[self.rounds_left[0] - 1][self.table - 1]
