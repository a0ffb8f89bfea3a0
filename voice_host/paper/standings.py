"""The standings over a few games, as plain data. This is also their JSON."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.club.names import name_key
from voice_host.engine.roles import Seat
from voice_host.paper.protocol import Protocol, SeatLine


@dataclass
class Standing:
    place: int
    name: str | None
    seat: Seat | None
    """In games without names, a seat stands for the player."""
    games: int
    wins: int
    extra: float
    points: float


def standings(protocols: Iterable[Protocol]) -> list[Standing]:
    """By points, then by wins. Players who are level share a place."""
    lines: dict[str | Seat, list[SeatLine]] = defaultdict(list)
    for each in protocols:
        for line in each.seats if each.winner else ():
            lines[name_key(line.name) if line.name else line.seat].append(line)
    table = [
        Standing(
            place=0,
            name=own[0].name,
            seat=None if own[0].name else own[0].seat,
            games=len(own),
            wins=sum(line.won for line in own),
            extra=round(sum(line.points - line.win_points for line in own), 4),
            points=round(sum(line.points for line in own), 4),
        )
        for own in lines.values()
    ]
    table.sort(key=lambda row: (-row.points, -row.wins, row.name or "", row.seat or 0))
    places: dict[tuple[float, int], int] = {}
    for n, row in enumerate(table, 1):
        row.place = places.setdefault((row.points, row.wins), n)
    return table
