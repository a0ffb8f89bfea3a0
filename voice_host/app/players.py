"""The club's players: who is remembered, which names look alike, and merging two of them."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_host.app.context import Context
from voice_host.app.library import stored_protocols
from voice_host.club.lookalikes import MOST_LOOKALIKES, Lookalikes
from voice_host.club.names import name_key
from voice_host.club.register import NearMatch, Register
from voice_host.club.register_file import changing_register, has_register, read_register
from voice_host.errors import HostError
from voice_host.paper.protocol import Protocol


@dataclass(frozen=True)
class ClubPlayer:
    name: str
    games: int
    """Those that the rating counts: finished, and with the roles known."""
    merged: tuple[str, ...]
    """Other spellings, which count as this one."""
    alike: tuple[str, ...]
    """Players with nearly this name, who never sat at a table with this one."""


class _Table(NamedTuple):
    names: set[str]
    is_rated: bool


def club_players(context: Context) -> list[ClubPlayer]:
    """By name: everyone who is remembered, or has played in a stored game."""
    register = read_register()
    games: Counter[str] = Counter()
    met: dict[str, set[str]] = defaultdict(set)
    for table in _tables(context, register):
        for name in table.names:
            games[name] += table.is_rated
            met[name] |= table.names
    lookalikes = Lookalikes(register.players)

    def alike(name: str) -> tuple[str, ...]:
        strangers = (other for other in lookalikes.of(name) if other not in met[name])
        return tuple(itertools.islice(strangers, MOST_LOOKALIKES))

    return [
        ClubPlayer(name, games[name], tuple(register.players[name]), alike(name))
        for name in sorted(register.players, key=name_key)
    ]


def near_matches(context: Context, names: Sequence[str]) -> list[NearMatch]:
    """For a list that has not been taken yet: its new names that look like remembered ones."""
    register = read_register()
    _tables(context, register)
    return register.near_matches(names)


def begin_register(context: Context) -> None:
    """From the stored games, if there is none yet."""
    if not has_register():
        remember_stored_players(context)


def remember_stored_players(context: Context) -> None:
    """For games that were not played here, or were played before there was a register."""
    names = (line.name for game in stored_protocols(context.tell) for line in game.protocol.seats)
    known = dict.fromkeys(filter(None, names))
    with suppress(HostError), changing_register() as register:  # A game will report the trouble.
        register.remember(known)


def merge_players(context: Context, name: str, into: str) -> None:
    """Count every game of `name` as `into`'s, who may be new. No journal is changed."""
    with changing_register() as register:
        tables = _tables(context, register)
        both = {register.usual(name), register.usual(into)}
        if len(both) > 1 and any(both <= table.names for table in tables):
            raise HostError("players.played_together", one=name, other=into)
        if register.usual(into) in register.players:
            register.remember([name])  # A spelling that has not played yet.
        register.merge(name, into)


def separate_player(name: str) -> None:
    with changing_register() as register:
        register.separate(name)


def under_usual_names(context: Context, games: list[Protocol]) -> list[Protocol]:
    """With the names as the club spells them now."""
    try:
        usual = read_register().spellings()
    except HostError as problem:
        context.tell(problem)
        return games
    return [_renamed(game, usual) for game in games] if usual else games


def _renamed(game: Protocol, usual: dict[str, str]) -> Protocol:
    """Two who sat at one table stay two."""
    seats = list(game.seats)
    for n, line in enumerate(seats):
        name = usual.get(name_key(line.name or ""))
        if name is None or name == line.name:
            continue
        if all(name_key(name) != name_key(other.name or "") for other in seats if other != line):
            seats[n] = replace(line, name=name)
    return replace(game, seats=seats)


def _tables(context: Context, register: Register) -> list[_Table]:
    """Who sat together in each stored game. The register learns every name."""
    games = [game.protocol for game in stored_protocols(context.tell)]
    register.remember(line.name for game in games for line in game.seats if line.name)
    spellings = register.spellings()
    return [
        _Table(
            {spellings[name_key(line.name)] for line in game.seats if line.name},
            is_rated=bool(game.winner) and game.knows_roles,
        )
        for game in games
    ]
