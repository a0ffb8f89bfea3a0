"""The players that the club remembers, and the other spellings of their names."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel

from voice_host.club.lookalikes import MOST_LOOKALIKES, Lookalikes
from voice_host.club.names import checked_name, name_key
from voice_host.errors import HostError

VERSION = 1


class NearMatch(NamedTuple):
    name: str
    known: str


class Register(BaseModel):
    format: Literal["voice-host players"] = "voice-host players"
    version: int = VERSION
    players: dict[str, list[str]] = {}
    """Each name, and the names merged into it. Journals keep the spelling of their day."""

    def spellings(self) -> dict[str, str]:
        """From the key of every spelling to the player's name."""
        return {
            name_key(spelling): name
            for name, merged in self.players.items()
            for spelling in (name, *merged)
        }

    def usual(self, name: str) -> str:
        return self.spellings().get(name_key(name), name)

    def near_matches(self, names: Iterable[str]) -> list[NearMatch]:
        """New names that are like a remembered one. Two who came together are two people."""
        spellings, names = self.spellings(), list(names)
        here = {spellings.get(name_key(name)) for name in names}
        alike: dict[str, list[str]] = {n: [] for n in names if name_key(n) not in spellings}
        newcomers = Lookalikes(alike)
        for known in self.players:
            if alike and known not in here:
                for name in newcomers.of(known):
                    alike[name].append(known)
        return [NearMatch(name, known) for name in alike for known in alike[name][:MOST_LOOKALIKES]]

    def remember(self, names: Iterable[str]) -> None:
        spellings = self.spellings()
        for name in filter(None, names):
            if spellings.setdefault(name_key(name), name) == name:
                self.players.setdefault(name, [])

    def merge(self, name: str, into: str) -> None:
        """`into` may be new, which renames the player."""
        name, into = self.usual(name), checked_name(into)
        if name not in self.players:
            raise HostError("players.unknown", name=name)
        if self.usual(into) != name:
            into = self.usual(into)
        spellings = [*self.players.pop(name), name, *self.players.get(into, [])]
        self.players[into] = [each for each in spellings if name_key(each) != name_key(into)]

    def separate(self, name: str) -> None:
        """Take a merge back."""
        merged = self.players.get(self.usual(name), [])
        spelling = next((each for each in merged if name_key(each) == name_key(name)), None)
        if spelling is None:
            raise HostError("players.not_merged", name=name)
        merged.remove(spelling)
        self.players[spelling] = []
