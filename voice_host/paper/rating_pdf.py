"""The rating as a PDF to post on a wall or in a chat."""

import io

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
from voice_host.paper.rating import Rating
from voice_host.paper.rating_sheets import rating_sheet, rating_subtitle
from voice_host.paper.sheets import Grid, Wording

_PLACE, _NAME, _POINTS, _AVERAGE = range(4)
_INK, _STRIPE = colors.HexColor("#22252b"), colors.HexColor("#f3f3f1")
_MEDALS: dict[object, colors.Color] = {
    1: colors.HexColor("#f6dd8c"),
    2: colors.HexColor("#dcdfe4"),
    3: colors.HexColor("#ebcdb0"),
}
_ROOM_FOR_A_HEADING_POINTS = 90
_FRAME_PADDING_POINTS = 12


def rating_pdf(rating: Rating, wording: Wording, paper: str) -> bytes:
    register_fonts()
    sheet, file = rating_sheet(rating, wording), io.BytesIO()
    document = SimpleDocTemplate(
        file,
        pagesize=PAGES[paper],
        title=sheet.title,
        author="voice-host",
        subject="",
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN,
        bottomMargin=MARGIN,
        initialFontName=REGULAR,
    )
    subtitle = rating_subtitle(rating, wording)
    parts: list[Flowable] = [paragraph(rating.club, 13, BOLD)] if rating.club else []
    parts += [paragraph(sheet.title, 26, HEAVY), paragraph(subtitle, 9.5), Spacer(0, 8)]
    decisive = _POINTS if rating.season.by == "points" else _AVERAGE
    for grid in sheet.grids:
        if grid.title:
            parts.append(CondPageBreak(_ROOM_FOR_A_HEADING_POINTS))
            parts.append(paragraph(grid.title, 11, BOLD, above=14))
        parts.append(_table(grid, wording, document.width - _FRAME_PADDING_POINTS, decisive))
    parts += [Spacer(0, 10), *(paragraph(with_pictures_named(note), 8) for note in sheet.notes)]
    document.build(parts)
    return file.getvalue()


def _table(grid: Grid, wording: Wording, width: float, decisive: int) -> Table:
    widths = [width * share / sum(grid.widths) for share in grid.widths]
    header = [
        paragraph(text, 7.5, BOLD, centred=column != _NAME, colour=colors.white)
        for column, text in enumerate(grid.header)
    ]
    rows = [
        [
            cell(
                wording.cell(value),
                widths[column],
                10 if column <= _AVERAGE else 9,
                BOLD if column in (_PLACE, _NAME, decisive) else REGULAR,
                centred=column != _NAME,
            )
            for column, value in enumerate(row)
        ]
        for row in grid.rows
    ]
    table = Table([header, *rows], widths, repeatRows=1)
    table.setStyle(
        [
            ("FONTNAME", (0, 0), (-1, -1), REGULAR),
            ("BACKGROUND", (0, 0), (-1, 0), _INK),
            ("ROWBACKGROUNDS", (0, 1), (-1, -1), [colors.white, _STRIPE]),
            ("LINEBELOW", (0, -1), (-1, -1), 0.7, _INK),
            ("LINEBEFORE", (-4, 1), (-4, -1), 0.4, colors.grey),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LEFTPADDING", (0, 0), (-1, -1), 2),
            ("RIGHTPADDING", (0, 0), (-1, -1), 2),
            ("LEFTPADDING", (_NAME, 0), (_NAME, -1), 7),
        ]
    )
    for n, row in enumerate(grid.rows, 1):
        if medal := _MEDALS.get(row[_PLACE]):
            table.setStyle([("BACKGROUND", (_PLACE, n), (_PLACE, n), medal)])
    return table
