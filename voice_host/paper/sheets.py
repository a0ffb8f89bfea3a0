"""Protocols and standings put into words and tables, ready for a terminal, a CSV or a PDF."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from voice_host.engine.roles import Role, Seat
from voice_host.paper.protocol import Day, Protocol, Round, SeatLine, Standing
from voice_host.phrases.language import Texts

Cell = str | int | float


@dataclass
class Grid:
    title: str
    header: list[str]
    widths: list[float]
    rows: list[list[Cell]]


@dataclass
class Sheet:
    title: str
    facts: list[tuple[str, Cell]]
    grids: list[Grid]
    to_sign: bool = False


class Wording:
    def __init__(self, language: str) -> None:
        self.texts = Texts(language, "paper")

    def cell(self, value: Cell) -> str:
        if isinstance(value, str):
            return value
        return f"{value + 0:.4f}".rstrip("0").rstrip(".").replace(".", self.texts("decimal_point"))

    def game(self, game: Protocol) -> Sheet:
        texts = self.texts
        started = game.started and datetime.fromisoformat(game.started).strftime(
            texts("date_format")
        )
        facts: list[tuple[str, Cell | None]] = [
            (texts("fact.game"), game.game),
            (texts("fact.started"), started),
            (texts("fact.deck"), game.deck),
            (texts("fact.result"), texts(f"winner.{game.winner or 'none'}")),
            (texts("fact.best_move"), self._best_move(game)),
        ]
        seats = {"seat": 3, "name": 15, "role": 8, "fouls": 5, "left": 17, "win": 6.2,
                 "best_move": 6.6, "penalty": 6, "bonus": 5, "points": 5.6}  # fmt: skip
        nights: list[list[Cell]] = [
            [
                night.number,
                self._shot(game, night.shot) if night.shot else texts("miss") * bool(night.result),
                self._check(game, night.don_check, Role.DON),
                self._check(game, night.sheriff_check, Role.SHERIFF),
            ]
            for night in game.nights
        ]
        grids = [
            self._grid("players", seats, [self._player(game, line) for line in game.seats]),
            self._grid(
                "days",
                {"day": 4, "nominated": 22, "votes": 27, "outcome": 17},
                [*map(self._day, game.days)],
            ),
            self._grid("nights", {"night": 4, "shot": 22, "don": 22, "sheriff": 22}, nights),
        ]
        known = [(name, value) for name, value in facts if value]
        return Sheet(
            texts("title.protocol"), known, [g for g in grids if g.rows], bool(game.winner)
        )

    def standings(self, table: Sequence[Standing], games: int) -> Sheet:
        columns = {"place": 3.0, "name": 16, "games": 3, "wins": 3, "extra": 5, "points": 4}
        rows: list[list[Cell]] = [
            [
                row.place,
                row.name or self._seats([row.seat or 0]),
                row.games,
                row.wins,
                row.extra,
                row.points,
            ]
            for row in table
        ]
        facts: list[tuple[str, Cell]] = [(self.texts("fact.games"), games)]
        return Sheet(self.texts("title.standings"), facts, [self._grid("players", columns, rows)])

    def _grid(self, title: str, columns: dict[str, float], rows: list[list[Cell]]) -> Grid:
        header = [self.texts(f"column.{name}") for name in columns]
        return Grid(self.texts(f"title.{title}"), header, list(columns.values()), rows)

    def _player(self, game: Protocol, line: SeatLine) -> list[Cell]:
        when = [n.number for n in game.nights if n.shot == line.seat]
        when += [day.number for day in game.days if line.seat in day.voted_out]
        fate = [self.texts(f"left.{line.left}", number=when[0])] if when else []
        fate += [self.texts("left.removed")] * line.removed + [
            self.texts("left.forfeit")
        ] * line.forfeited
        role = self.texts(f"role.{line.role}") if line.role else ""
        parts = (line.win_points, line.best_move_points, line.penalty, line.bonus)
        return [
            line.seat,
            line.name or "",
            role,
            line.fouls,
            ", ".join(fate),
            *(p or "" for p in parts),
            line.points,
        ]

    def _day(self, day: Day) -> list[Cell]:
        texts = self.texts
        leaving = "day.lifted" if len(day.voted_out) > 1 else "day.voted"
        outcome = [texts(leaving, seats=self._seats(day.voted_out))] if day.voted_out else []
        outcome += [texts("day.cancelled")] * day.vote_cancelled
        outcome += [texts("day.removed", seats=self._seats(day.removed))] * bool(day.removed)
        votes = [
            line for n, each in enumerate(day.rounds) for line in self._round(each, is_revote=n > 0)
        ]
        return [
            day.number,
            ", ".join(texts("day.nomination", **each) for each in day.nominations),
            "\n".join(votes) or texts("day.unopposed") * bool(day.voted_out),
            "\n".join(outcome) or texts("day.nobody"),
        ]

    def _round(self, ballot: Round, *, is_revote: bool) -> Iterable[str]:
        pairs = zip(ballot.candidates, ballot.hands, strict=False)
        counts = ", ".join(self.texts("day.hands", seat=seat, hands=hands) for seat, hands in pairs)
        yield self.texts("day.revote", counts=counts) if is_revote else counts
        if ballot.hands_to_lift is not None:
            yield self.texts("day.lift", hands=ballot.hands_to_lift)

    def _shot(self, game: Protocol, seat: Seat) -> str:
        return f"{self._seats([seat])} {game.seats[seat - 1].name or ''}".strip()

    def _check(self, game: Protocol, seat: Seat | None, by: Role) -> str:
        role = game.seats[seat - 1].role if seat else None
        if role is None or seat is None:
            return self._seats([seat] if seat else [])
        answer = (
            role.team
            if by is Role.SHERIFF
            else "sheriff"
            if role is Role.SHERIFF
            else "not_sheriff"
        )
        return self.texts(f"check.{answer}", seat=self._seats([seat]))

    def _best_move(self, game: Protocol) -> str | None:
        if not game.best_move:
            return None
        return self.texts("best_move", seat=game.nights[0].shot, seats=self._seats(game.best_move))

    def _seats(self, seats: Iterable[Seat]) -> str:
        return ", ".join(self.texts("seat", seat=seat) for seat in seats)


def figure_columns(grid: Grid) -> list[int]:
    return [
        n for n in range(len(grid.header)) if any(not isinstance(row[n], str) for row in grid.rows)
    ]
