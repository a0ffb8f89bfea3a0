"""The club's players: who is remembered, which names look alike, and merging two of them."""

import itertools
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from voice_host.app.context import Context
from voice_host.app.library import stored_protocols
from voice_host.club.names import are_alike, name_key
from voice_host.club.register import NearMatch, Register
from voice_host.club.register_file import changing_register, read_register
from voice_host.errors import HostError
from voice_host.paper.protocol import Protocol


@dataclass(frozen=True)
class ClubPlayer:
    name: str
    games: int
    merged: tuple[str, ...]
    """Other spellings, which count as this one."""
    alike: tuple[str, ...]
    """Players with nearly this name, who never sat at a table with this one."""


def club_players(context: Context) -> list[ClubPlayer]:
    """By name: everyone who is remembered, or has played in a stored game."""
    register = read_register()
    tables = _tables(context, register)
    games = Counter(name for table in tables for name in table)
    alike: dict[str, list[str]] = {name: [] for name in register.players}
    for one, other in itertools.combinations(register.players, 2):
        if are_alike(one, other) and not any({one, other} <= table for table in tables):
            alike[one].append(other)
            alike[other].append(one)
    return [
        ClubPlayer(name, games[name], tuple(register.players[name]), tuple(alike[name]))
        for name in sorted(register.players, key=name_key)
    ]


def near_matches(context: Context, names: Sequence[str]) -> list[NearMatch]:
    """For a list that has not been taken yet: its new names that look like remembered ones."""
    register = read_register()
    _tables(context, register)
    return register.near_matches(names)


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
        if len(both) > 1 and any(both <= table for table in tables):
            raise HostError("players.played_together", one=name, other=into)
        if register.usual(into) in register.players:
            register.remember([name])  # A spelling that has not played yet.
        register.merge(name, into)


def separate_player(name: str) -> None:
    with changing_register() as register:
        register.separate(name)


def under_usual_names(context: Context, games: list[Protocol]) -> list[Protocol]:
    """With merged names as the club spells them now."""
    try:
        players = read_register().players
    except HostError as problem:
        context.tell(problem)
        return games
    usual = {name_key(other): name for name, others in players.items() for other in others}
    return [_renamed(game, usual) for game in games] if usual else games


def _renamed(game: Protocol, usual: dict[str, str]) -> Protocol:
    """Two who sat at one table stay two."""
    seats = list(game.seats)
    for n, line in enumerate(seats):
        name = usual.get(name_key(line.name or ""))
        if name and name_key(name) not in {name_key(other.name or "") for other in seats}:
            seats[n] = replace(line, name=name)
    return replace(game, seats=seats)


def _tables(context: Context, register: Register) -> list[set[str]]:
    """Who sat together in each stored game. The register learns every name."""
    seatings = [
        [line.name for line in game.protocol.seats if line.name]
        for game in stored_protocols(context.tell)
    ]
    register.remember(dict.fromkeys(itertools.chain(*seatings)))
    spellings = register.spellings()
    return [{spellings[name_key(name)] for name in seating} for seating in seatings]
