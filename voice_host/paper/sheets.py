"""Tables with their words in them, ready for a terminal, a CSV, a workbook or a PDF."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, localcontext
from typing import NamedTuple

from voice_host.errors import Notice
from voice_host.phrases.language import Texts, notices

NO_FIGURE = "\u2013"
Cell = str | int | float | date | time
INK, STRIPE = "#22252b", "#f3f3f1"
MEDALS: dict[Cell, str] = {1: "#f6dd8c", 2: "#dcdfe4", 3: "#ebcdb0"}
_NOT_IN_CSV = ("club", "tournament", "round", "table", "judge", "ended")
"""Clubs' spreadsheets rely on the rows of a protocol's CSV."""


class Fact(NamedTuple):
    name: str
    value: Cell
    in_csv: bool = True


@dataclass
class Grid:
    title: str
    header: list[str]
    widths: list[float]
    """Relative to each other."""
    rows: list[list[Cell]]

    @property
    def figure_columns(self) -> list[int]:
        columns = range(len(self.header))
        return [n for n in columns if any(not isinstance(row[n], str) for row in self.rows)]


@dataclass
class Sheet:
    title: str
    facts: list[Fact]
    grids: list[Grid]
    notes: list[str] = field(default_factory=list)
    to_sign: bool = False


class Wording:
    """One language's words, figures and dates.

    No date goes through `strftime`, which on Windows fails on letters outside the code page.
    """

    def __init__(self, language: str) -> None:
        self.texts = Texts(language, "paper")
        self._notices = notices(language)

    def name(self, of_a_game: Notice) -> str:
        return self._notices.explain(of_a_game)

    def cell(self, value: Cell) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, date):
            return self.day(value)
        if isinstance(value, time):
            return value.isoformat("minutes")
        return self._with_decimal_point(_rounded(value, 4).rstrip("0").rstrip("."))

    def hundredths(self, value: float) -> str:
        return self._with_decimal_point(_rounded(value, 2))

    def percent(self, share: float) -> str:
        return f"{_rounded(100 * share, 0)}%"

    def day(self, day: date) -> str:
        return self.texts("date", day=day.day, month=day.month, year=day.year)

    def moment(self, iso: str | None) -> str:
        if iso is None:
            return ""
        moment = datetime.fromisoformat(iso)
        return self.texts("moment", date=self.day(moment), time=self.cell(moment.time()))

    def grid(self, title: str, columns: dict[str, float], rows: list[list[Cell]]) -> Grid:
        header = [self.texts(f"column.{name}") for name in columns]
        return Grid(self.texts(f"title.{title}"), header, list(columns.values()), rows)

    def facts(self, known: dict[str, Cell | None]) -> list[Fact]:
        return [
            Fact(self.texts(f"fact.{name}"), value, name not in _NOT_IN_CSV)
            for name, value in known.items()
            if value is not None and value != ""
        ]

    def in_a_line(self, facts: list[Fact]) -> str:
        return dotted(*(f"{name}: {self.cell(value)}" for name, value, _ in facts))

    def _with_decimal_point(self, figure: str) -> str:
        return figure.replace(".", self.texts("decimal_point"))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def span(counts: Collection[int]) -> str:
    return "\u2013".join(map(str, sorted({min(counts), max(counts)})))


def _rounded(value: float, decimals: int) -> str:
    """As Excel shows it: from 15 significant digits, with a half going away from zero."""
    with localcontext(prec=15, rounding=ROUND_HALF_UP) as excel:
        return f"{excel.create_decimal(value):z.{decimals}f}"
