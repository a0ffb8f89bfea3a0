"""Striped tables under a large title, over as many pages as they need."""

import io
from collections.abc import Container, Sequence
from typing import NamedTuple

from reportlab.lib import colors
from reportlab.platypus import CondPageBreak, Flowable, SimpleDocTemplate, Spacer, Table

from voice_host.paper.pdf import (
    BOLD,
    HEAVY,
    MARGIN,
    PAGES,
    REGULAR,
    cell,
    paragraph,
    register_fonts,
    with_pictures_named,
)
from voice_host.paper.sheets import INK, MEDALS, STRIPE, Grid, Wording

_ROOM_FOR_A_HEADING_POINTS = 90
_FRAME_PADDING_POINTS = 12
_ROWS_NEVER_SPLIT = 10


class Look(NamedTuple):
    """How a table is set, by the numbers of its columns."""

    names: Sequence[int]
    bold: Container[int]
    large: Container[int]
    ruled_off: Sequence[int] = ()
    header_size: float = 9
    has_medals: bool = False


class Wall:
    def __init__(self, club: str, title: str, facts: str, wording: Wording, paper: str) -> None:
        register_fonts()
        self._file, self._wording = io.BytesIO(), wording
        self._document = SimpleDocTemplate(
            self._file,
            pagesize=PAGES[paper],
            title=title,
            author="voice-host",
            subject="",
            leftMargin=MARGIN,
            rightMargin=MARGIN,
            topMargin=MARGIN,
            bottomMargin=MARGIN,
            initialFontName=REGULAR,
        )
        self._parts: list[Flowable] = [paragraph(club, 13, BOLD)] if club else []
        self._parts += [paragraph(title, 26, HEAVY), paragraph(facts, 9.5)]

    def add_table(self, grid: Grid, look: Look) -> None:
        width = self._document.width - _FRAME_PADDING_POINTS
        table = self._table(grid, look, [width * each / sum(grid.widths) for each in grid.widths])
        kept = table.wrap(width, 0)[1] if len(grid.rows) <= _ROWS_NEVER_SPLIT else 0
        self._parts.append(CondPageBreak(max(_ROOM_FOR_A_HEADING_POINTS, kept + 40)))
        heading = paragraph(grid.title, 11, BOLD, above=14) if grid.title else Spacer(0, 8)
        self._parts += [heading, table]

    def add_notes(self, notes: Sequence[str]) -> None:
        self._parts += [Spacer(0, 10), *(paragraph(with_pictures_named(it), 8) for it in notes)]

    def pdf(self) -> bytes:
        self._document.build(self._parts)
        return self._file.getvalue()

    def _table(self, grid: Grid, look: Look, widths: list[float]) -> Table:
        header = [
            paragraph(
                text, look.header_size, BOLD, centred=n not in look.names, colour=colors.white
            )
            for n, text in enumerate(grid.header)
        ]
        rows = [
            [
                cell(
                    self._wording.cell(value),
                    widths[column],
                    10 if column in look.large else 9,
                    BOLD if column in look.bold else REGULAR,
                    centred=column not in look.names,
                )
                for column, value in enumerate(row)
            ]
            for row in grid.rows
        ]
        table = Table([header, *rows], widths, repeatRows=1)
        table.setStyle(
            [
                ("FONTNAME", (0, 0), (-1, -1), REGULAR),
                ("BACKGROUND", (0, 0), (-1, 0), colors.HexColor(INK)),
                ("ROWBACKGROUNDS", (0, 1), (-1, -1), [colors.white, colors.HexColor(STRIPE)]),
                ("LINEBELOW", (0, -1), (-1, -1), 0.7, colors.HexColor(INK)),
                ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
                ("LEFTPADDING", (0, 0), (-1, -1), 2),
                ("RIGHTPADDING", (0, 0), (-1, -1), 2),
            ]
        )
        table.setStyle([("LINEBEFORE", (n, 1), (n, -1), 0.4, colors.grey) for n in look.ruled_off])
        table.setStyle([("LEFTPADDING", (n, 0), (n, -1), 7) for n in look.names])
        for n, row in enumerate(grid.rows, 1):
            if look.has_medals and (medal := MEDALS.get(row[0])):
                table.setStyle([("BACKGROUND", (0, n), (0, n), colors.HexColor(medal))])
        return table
