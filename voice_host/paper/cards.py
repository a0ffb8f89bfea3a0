"""Card sheets, a deck to a page.

A card folds as a Z of three panels: the cover, the code and a shield. The code is the middle
layer, so that it shows through from neither side.
"""

import itertools
import zlib
from collections.abc import Sequence
from typing import BinaryIO

import qrcode
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Table

from voice_host.decks.dealing import CODE_BYTES, Deck
from voice_host.paper.pdf import BOLD, HEAVY, REGULAR, Document, paragraph
from voice_host.phrases.language import Texts, phrase_file

_PANEL, _HEIGHT = 32.5 * mm, 49 * mm
_WIDTH = 3 * _PANEL
_COLUMNS, _ROWS = 2, 5
_CODE = 31.5 * mm
_QUIET_MODULES = 4


def write_cards(file: BinaryIO, decks: Sequence[Deck], paper: str, host_sheet: str | None) -> None:
    """`host_sheet` is the language of the last page, if one is wanted."""
    pdf = Document(file, paper, Texts(decks[0].language, "cards")("card.title"))
    left = (pdf.width - _COLUMNS * _WIDTH) / 2
    bottom = (pdf.height - _ROWS * _HEIGHT) / 2 - 2 * mm
    for deck in decks:
        texts, blank = Texts(deck.language, "cards"), f"blank-{deck.language}"
        if not pdf.hasForm(blank):
            pdf.beginForm(blank)
            _blank_card(pdf, texts)
            pdf.endForm()
        pdf.translate(left, bottom)
        _margins(pdf, deck, texts)
        for n, code in enumerate(deck.codes):
            row, column = divmod(n, _COLUMNS)
            pdf.saveState()
            pdf.translate(column * _WIDTH, (_ROWS - 1 - row) * _HEIGHT)
            pdf.doForm(blank)
            _centred(pdf, _PANEL / 2, 18.2 * mm, str(n + 1), HEAVY, 52)
            _centred(pdf, _PANEL / 2, 6.6 * mm, texts("card.deck", deck=deck.number), BOLD, 9)
            pdf.translate(1.5 * _PANEL - _CODE / 2, (_HEIGHT - _CODE) / 2)
            _code(pdf, code)
            pdf.restoreState()
        pdf.showPage()
    if host_sheet:
        _host_sheet(pdf, host_sheet)
    pdf.save()


def _margins(pdf: Document, deck: Deck, texts: Texts) -> None:
    width, height, reach = _COLUMNS * _WIDTH, _ROWS * _HEIGHT, 2.5 * mm
    pdf.setLineWidth(0.4)
    for column in range(_COLUMNS + 1):
        pdf.line(column * _WIDTH, -reach, column * _WIDTH, height + reach)
    for row in range(_ROWS + 1):
        pdf.line(-reach, row * _HEIGHT, width + reach, row * _HEIGHT)
    pdf.setFont(HEAVY, 13)
    pdf.drawString(0, height + 5 * mm, texts("card.deck", deck=deck.number).capitalize())
    pdf.setFont(REGULAR, 7)
    for n, line in enumerate(texts("card.how").splitlines()):
        pdf.drawRightString(width, height + (7.4 - 3.2 * n) * mm, line)


def _blank_card(pdf: Document, texts: Texts) -> None:
    pdf.setLineWidth(0.4)
    for fold, dashes in ((_PANEL, [4, 2.5]), (2 * _PANEL, [0.6, 1.8])):
        pdf.setDash(dashes)
        # Broken off beside the code, whose quiet zone must stay white.
        pdf.line(fold, 0, fold, (_HEIGHT - _CODE) / 2)
        pdf.line(fold, (_HEIGHT + _CODE) / 2, fold, _HEIGHT)
    pdf.setDash([])

    for inset, weight in ((2.4 * mm, 1.1), (3.4 * mm, 0.3)):
        pdf.setLineWidth(weight)
        pdf.roundRect(inset, inset, _PANEL - 2 * inset, _HEIGHT - 2 * inset, 4.4 * mm - inset)
    _hat(pdf, _PANEL / 2, 39.2 * mm)
    _centred(pdf, _PANEL / 2, 34.2 * mm, texts("card.seat"), BOLD, 6, spacing=1.6)
    pdf.line(9 * mm, 12.6 * mm, _PANEL - 9 * mm, 12.6 * mm)

    _centred(pdf, 1.5 * _PANEL, 42.8 * mm, texts("card.scan"), BOLD, 7)
    _centred(pdf, 1.5 * _PANEL, 4.4 * mm, texts("card.hide"), REGULAR, 6)
    _shield(pdf)


def _hat(pdf: Document, x: float, y: float) -> None:
    crown = pdf.beginPath()
    crown.moveTo(x - 3 * mm, y + 1.3 * mm)
    crown.curveTo(x - 2.6 * mm, y + 5.4 * mm, x - 1.4 * mm, y + 4.2 * mm, x, y + 3.7 * mm)
    crown.curveTo(x + 1.4 * mm, y + 4.2 * mm, x + 2.6 * mm, y + 5.4 * mm, x + 3 * mm, y + 1.3 * mm)
    pdf.drawPath(crown, stroke=0, fill=1)
    brim = pdf.beginPath()
    brim.moveTo(x - 5.8 * mm, y + 1 * mm)
    brim.curveTo(x - 3 * mm, y + 0.5 * mm, x + 3 * mm, y + 0.5 * mm, x + 5.8 * mm, y + 1 * mm)
    brim.curveTo(x + 4 * mm, y - 1.4 * mm, x - 4 * mm, y - 1.4 * mm, x - 5.8 * mm, y + 1 * mm)
    pdf.drawPath(brim, stroke=0, fill=1)


def _shield(pdf: Document) -> None:
    """A dense lattice, which hides the code when the card is held up to a lamp."""
    inset, step = 2.8 * mm, 1.5 * mm
    pdf.saveState()
    pdf.translate(2 * _PANEL, 0)
    outline = pdf.beginPath()
    outline.roundRect(inset, inset, _PANEL - 2 * inset, _HEIGHT - 2 * inset, 2 * mm)
    pdf.setLineWidth(1.1)
    pdf.clipPath(outline, stroke=1)
    pdf.setLineWidth(0.7)
    for n in range(-round(_HEIGHT / step), round(_PANEL / step) + 1):
        pdf.line(n * step, 0, n * step + _HEIGHT, _HEIGHT)
        pdf.line(n * step, _HEIGHT, n * step + _HEIGHT, 0)
    pdf.restoreState()


def _code(pdf: Canvas, text: str) -> None:
    """With its lower left corner at the origin."""
    data = text.encode()
    # The filler picks the mask, so that a role's first letters do not always look the same.
    code = qrcode.QRCode(
        4, qrcode.ERROR_CORRECT_M, border=_QUIET_MODULES, mask_pattern=zlib.crc32(data) % 8
    )
    code.add_data(data, optimize=0)
    code.make(fit=False)
    rows = code.get_matrix()
    pdf.translate(0, _CODE)
    pdf.scale(_CODE / len(rows), -_CODE / len(rows))
    shapes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in itertools.groupby(row):
            length = len(list(run))
            if dark:
                shapes.append(f"{x} {y} {length} 1 re")
            x += length
    pdf.addLiteral(" ".join(shapes) + " f")  # One path, or viewers show seams between the rows.


def _centred(
    pdf: Document, x: float, y: float, text: str, font: str, size: float, spacing: float = 0
) -> None:
    pdf.setFont(font, size)
    pdf.drawCentredString(x, y, text, charSpace=spacing)


def _host_sheet(pdf: Document, language: str) -> None:
    sheet = phrase_file(language, "cards")["host_sheet"]
    rows = [sheet["header"], *sheet["rows"]]
    pdf.one_page(
        [
            paragraph(sheet["title"], 18, HEAVY),
            paragraph(sheet["intro"], 10),
            pdf.table(rows, [1, 1.15]),
            paragraph(sheet["keys"], 9, above=8),
            _trial(pdf, sheet["trial"]),
        ]
    )


def _trial(pdf: Document, words: dict[str, str]) -> Table:
    """A code like a card's. Phones have to guess that it is UTF-8, and may guess wrong."""
    filler = "x" * (CODE_BYTES - len(words["code"].encode()))
    advice = [
        paragraph(words["title"], 11, BOLD),
        paragraph(words["how"].format(code=words["code"].strip(" ·-")), 9),
    ]
    row = [_Code(words["code"] + filler), advice]
    table = Table([row], [_CODE + 4 * mm, pdf.text_width - _CODE - 4 * mm])
    table.setStyle(
        [
            ("FONTNAME", (0, 0), (-1, -1), REGULAR),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ]
    )
    return table


class _Code(Flowable):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text
        self.width = self.height = _CODE

    def draw(self) -> None:
        _code(self.canv, self._text)
