"""What every PDF shares: embedded fonts, page sizes, and tables in which text stays text."""

import unicodedata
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
MARGIN = 15 * mm
_CELL_PADDING_POINTS = 10
_SMALLEST_FONT_POINTS = 6.5


class Document(Canvas):
    def __init__(self, file: BinaryIO, paper: str, title: str) -> None:
        register_fonts()
        self.width, self.height = PAGES[paper]
        self.text_width = self.width - 2 * MARGIN
        super().__init__(file, PAGES[paper], initialFontName=REGULAR)  # type: ignore[arg-type]
        self.setTitle(title)
        self.setAuthor("voice-host")
        self.setSubject("")

    def one_page(self, parts: Sequence[Flowable]) -> None:
        """Shrunk to fit, if need be."""
        height = self.height - 2 * MARGIN
        frame = Frame(MARGIN, MARGIN, self.text_width, height, 0, 0, 0, 0)
        frame.addFromList([KeepInFrame(self.text_width, height, list(parts), mode="shrink")], self)
        self.showPage()

    def table(
        self, rows: Sequence[Sequence[str]], shares: Sequence[float], *, centred: Sequence[int] = ()
    ) -> Table:
        """The first row is the header; `shares` are the columns' relative widths."""
        widths = [self.text_width * share / sum(shares) for share in shares]
        cells = []
        for n, row in enumerate(rows):
            size, font = (9, REGULAR) if n else (7.5, BOLD)
            cells.append(
                [
                    cell(text, widths[column], size, font, centred=column in centred)
                    for column, text in enumerate(row)
                ]
            )
        table = Table(cells, widths)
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


def cell(text: str, width: float, size: float, font: str, *, centred: bool) -> Paragraph:
    """In a smaller size, if a word would otherwise be broken in two."""
    words = without_pictures(text).split()
    longest = max((pdfmetrics.stringWidth(word, font, 1) for word in words), default=0)
    fitting = (width - _CELL_PADDING_POINTS) / longest if longest else size
    return paragraph(text, max(_SMALLEST_FONT_POINTS, min(size, fitting)), font, centred=centred)


def paragraph(
    text: str,
    size: float,
    font: str = REGULAR,
    *,
    centred: bool = False,
    above: float = 0,
    colour: colors.Color = colors.black,
) -> Paragraph:
    style = ParagraphStyle(
        "text",
        fontName=font,
        fontSize=size,
        leading=1.3 * size,
        bulletFontName=font,
        textColor=colour,
    )
    style.alignment, style.spaceBefore, style.spaceAfter = 1 if centred else 0, above, size / 3
    return Paragraph(escape(without_pictures(text)).replace("\n", "<br/>"), style)


def with_pictures_named(text: str) -> str:
    """The font has no emoji, and would draw a box for each: an owl becomes "[owl]"."""
    return "".join(_picture_name(each) if _is_picture(each) else each for each in text)


def without_pictures(text: str) -> str:
    """Unless they are all that there is to a name."""
    kept = "".join(each for each in text if not _is_picture(each)).strip(" ")
    return kept if any(map(str.isalnum, kept)) else with_pictures_named(text)


def _is_picture(letter: str) -> bool:
    is_drawn = ord(letter) in register_fonts()[REGULAR].face.charToGlyph
    return not (is_drawn or letter.isalnum() or letter.isspace())


def _picture_name(letter: str) -> str:
    """Nothing for the joiners and skin tones that an emoji is put together with."""
    is_symbol = unicodedata.category(letter) == "So"
    return f"[{unicodedata.name(letter).lower()}]" if is_symbol else ""


def font_file(name: str) -> str:
    return str(files("ttf_opensans") / "ttf" / f"{name}.ttf")


@cache
def register_fonts() -> dict[str, TTFont]:
    fonts = {name: TTFont(name, font_file(name)) for name in (REGULAR, BOLD, HEAVY)}
    for font in fonts.values():
        pdfmetrics.registerFont(font)
    return fonts
