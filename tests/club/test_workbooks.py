import io
import zipfile
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart

from tests.club.test_players import MIXED, MORE, NAMES
from tests.helpers import complaint
from voice_host.club.lists.reading import players_in_file

TABLE = [["№", "Ник"], *([n, name] for n, name in enumerate(NAMES, 1))]
PATH = Path("p.xlsx")


def workbook(table=TABLE):
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    for cell in (cell for row in book.active for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    return book


def saved(book, replacing=()):
    """With each pair of `replacing` applied to its XML."""
    plain, changed = io.BytesIO(), io.BytesIO()
    book.save(plain)
    with zipfile.ZipFile(plain) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in replacing:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    with zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return changed.getvalue()


def read(book, replacing=()):
    return players_in_file(saved(book, replacing), PATH)


def test_a_forms_answers():
    table = [[None, datetime(2026, 2, 1, 10, n), NAMES[n], n + 1.0] for n in MIXED]
    assert read(workbook([["Запись"], [], [None, "Время", "Ник", "Место"], *table])).names == NAMES


def test_a_date_above_the_header():
    assert read(workbook([["Когда", date(2026, 2, 1)], *TABLE])).names == NAMES


def test_what_is_hidden_is_not_read_and_hidden_rows_are_reported():
    everyone = enumerate((MORE[0], *NAMES[:4], MORE[1], *NAMES[4:]), 1)
    book = workbook([["№", "Ник", "Имя"], *([n, f"Прежний{n}", name] for n, name in everyone)])
    book.active.row_dimensions[2].hidden = book.active.row_dimensions[7].hidden = True
    book.active.column_dimensions["B"].hidden = True
    listed = read(book)
    assert listed.names == NAMES
    assert [row.text for row in listed.skipped] == ["№ Имя", "1 Кит", "6 Искра"]


def test_the_open_sheet_is_read_or_else_the_first_with_cells():
    book = workbook()
    book.create_sheet("Взносы", 0).append(["Касса"])
    book.active = 1
    assert read(book).names == NAMES
    book.worksheets[0].sheet_state = "hidden"
    book.create_chartsheet("График").add_chart(BarChart())
    book.active = 2
    assert read(book).names == NAMES


@pytest.mark.parametrize(
    "replacing",
    [
        [("Барон", "Барон_x000D_\n")],
        [
            ("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
            (
                "schemas.openxmlformats.org/officeDocument/2006",
                "purl.oclc.org/ooxml/officeDocument",
            ),
        ],
        [("</sheetData>", '<row r="900000"><c r="XFD900000" s="0"/></row></sheetData>')],
    ],
    ids=["an escaped line break", "Strict Open XML", "a far cell with only a style"],
)
def test_workbooks_as_other_programs_write_them(replacing):
    assert read(workbook(), replacing).names == NAMES


@pytest.mark.parametrize("place", ["A2001", "GS1", "BZ1000000"])
def test_a_value_past_the_limits_is_not_passed_over(place):
    book = workbook()
    book.active[place] = "Кит"
    assert "too large" in complaint(read, book)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("Барон", " " * 17_000_000, "too large"),
        ("Барон", "ы" * 2_000_000, "too large"),
        ("</sheetData>", "<row/>" * 500_000 + "</sheetData>", "too large"),
        ("</cellXfs>", "<xf/>" * 500_000 + "</cellXfs>", "too large"),
        ("</sheetData>", "", "does not open"),
        ('r="B3"', 'r="?"', "does not open"),
        ("<worksheet ", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet ', "does not open"),
    ],
    ids=range(7),
)
def test_huge_and_damaged_parts(old, new, advice):
    assert advice in complaint(read, workbook(), [(old, new)])


def test_what_is_no_workbook():
    for content in (saved(workbook())[:-40], b"Ann\nBob"):
        assert "p.xlsx does not open" in complaint(players_in_file, content, PATH)
