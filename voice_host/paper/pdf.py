"""What every PDF shares: embedded fonts, page sizes, and tables in which text stays text."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib import colors, pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

REGULAR, BOLD, HEAVY = "OpenSans-Regular", "OpenSans-SemiBold", "OpenSans-ExtraBold"
PAGES = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_MARGIN = 15 * mm


class Document(Canvas):
    def __init__(self, file: BinaryIO, paper: str, title: str) -> None:
        _register_fonts()
        self.width, self.height = PAGES[paper]
        self.text_width = self.width - 2 * _MARGIN
        super().__init__(file, PAGES[paper], initialFontName=REGULAR)  # type: ignore[arg-type]
        self.setTitle(title)
        self.setAuthor("voice-host")
        self.setSubject("")

    def one_page(self, parts: Sequence[Flowable]) -> None:
        """Shrunk to fit, if need be."""
        height = self.height - 2 * _MARGIN
        frame = Frame(_MARGIN, _MARGIN, self.text_width, height, 0, 0, 0, 0)
        frame.addFromList([KeepInFrame(self.text_width, height, list(parts), mode="shrink")], self)
        self.showPage()

    def table(
        self, rows: Sequence[Sequence[str]], shares: Sequence[float], *, centred: Sequence[int] = ()
    ) -> Table:
        """The first row is the header; `shares` are the columns' relative widths."""
        cells = [
            [
                paragraph(text, 9 if n else 7.5, REGULAR if n else BOLD, centred=column in centred)
                for column, text in enumerate(row)
            ]
            for n, row in enumerate(rows)
        ]
        table = Table(cells, [self.text_width * share / sum(shares) for share in shares])
        table.setStyle(
            [
                ("FONTNAME", (0, 0), (-1, -1), REGULAR),
                ("BACKGROUND", (0, 0), (-1, 0), colors.Color(0.92, 0.92, 0.92)),
                ("INNERGRID", (0, 0), (-1, -1), 0.25, colors.grey),
                ("BOX", (0, 0), (-1, -1), 0.7, colors.black),
                ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
                ("LEFTPADDING", (0, 0), (-1, -1), 4),
                ("RIGHTPADDING", (0, 0), (-1, -1), 4),
            ]
        )
        return table


def paragraph(
    text: str, size: float, font: str = REGULAR, *, centred: bool = False, above: float = 0
) -> Paragraph:
    style = ParagraphStyle(
        "text", fontName=font, fontSize=size, leading=1.3 * size, bulletFontName=font
    )
    style.alignment, style.spaceBefore, style.spaceAfter = 1 if centred else 0, above, size / 3
    return Paragraph(escape(text).replace("\n", "<br/>"), style)


@cache
def _register_fonts() -> None:
    for name in (REGULAR, BOLD, HEAVY):
        pdfmetrics.registerFont(TTFont(name, str(files("ttf_opensans") / "ttf" / f"{name}.ttf")))
