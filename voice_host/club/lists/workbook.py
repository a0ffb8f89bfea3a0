"""The cells of a workbook's open sheet. Calamine reads them, but does not say what is hidden."""

import io
import re
import zipfile
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from voice_host.club.lists.rows import MOST_COLUMNS, MOST_ROWS, Row, tidied
from voice_host.errors import HostError
from voice_host.files.archives import opened_archive, unpacked
from voice_host.files.reading import KILOBYTE

LARGEST_WORKBOOK_BYTES = 2048 * KILOBYTE
_LARGEST_UNPACKED_BYTES = 16 * 2**20
_MOST_TAGS = 500_000
_MOST_LETTERS = 2**20
_MOST_REPEATED_BYTES = 128 * 2**20

_Tags = list[tuple[str, dict[str, str]]]


class _TooLargeError(Exception):
    pass


class _Survey(NamedTuple):
    hidden_rows: set[int]
    hidden_columns: list[range]
    filled_cells: int


def workbook_rows(content: bytes, source: object, wanted: Collection[str] = ()) -> list[Row]:
    """Of a `wanted` sheet, or else of the one that was open. A formula gives its last value."""
    from python_calamine import CalamineError

    damaged = HostError("players.damaged_workbook", path=source)
    try:
        with opened_archive(content, damaged) as archive:
            _require(sum(part.file_size for part in archive.infolist()) <= _LARGEST_UNPACKED_BYTES)
            parts = {part.filename: unpacked(archive, part) for part in archive.infolist()}
            return _rows(parts, wanted)
    except (CalamineError, expat.ExpatError, LookupError, OverflowError) as error:
        raise damaged from error
    except _TooLargeError:
        raise HostError(
            "players.huge_workbook", path=source, rows=MOST_ROWS, columns=MOST_COLUMNS
        ) from None


def _rows(parts: dict[str, bytes], wanted: Collection[str]) -> list[Row]:
    from python_calamine import load_workbook

    name, sheet = _open_sheet(parts, wanted)
    survey = _survey(_tags(sheet))
    shared = _part(parts, "sharedStrings.xml")
    _require(shared.count(b"<") + _part(parts, "styles.xml").count(b"<") <= _MOST_TAGS)
    # A shared text is stored once, and copied into every cell that uses it.
    texts = re.split(rb"</(?:\w+:)?si>", shared)
    _require(survey.filled_cells * max(map(len, texts)) <= _MOST_REPEATED_BYTES)

    book = load_workbook(_packed(parts))
    values = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
    cells = [[_text(value) for value in row] for row in values]
    _require(sum(len(cell) for row in cells for cell in row) <= _MOST_LETTERS)
    shown = [
        n for n in range(MOST_COLUMNS) if not any(n + 1 in each for each in survey.hidden_columns)
    ]
    return tidied(
        Row(line, [row[n] for n in shown if n < len(row)], is_hidden=line in survey.hidden_rows)
        for line, row in enumerate(cells, 1)
    )


def _open_sheet(parts: dict[str, bytes], wanted: Collection[str]) -> tuple[str, bytes]:
    """Its name and its part; if a chart was open, the first visible sheet of cells."""
    book = _tags(_part(parts, "workbook.xml"))
    links = {link.get("Id"): link for _, link in _tags(_part(parts, "workbook.xml.rels"))}
    sheets = [sheet for tag, sheet in book if tag == "sheet"]
    active = next((int(view.get("activeTab", 0)) for tag, view in book if tag == "workbookView"), 0)
    named = [sheet for sheet in sheets if sheet["name"] in wanted]
    for sheet in named + sheets[active : active + 1] + sheets:
        link = links[sheet["id"]]
        if link["Type"].endswith("/worksheet") and sheet.get("state", "visible") == "visible":
            return sheet["name"], _part(parts, PurePosixPath(link["Target"]).name)
    raise LookupError("no sheet of cells")


def _survey(sheet: _Tags) -> _Survey:
    """Calamine sets aside memory for every cell up to the farthest, so that is checked first."""
    hidden_rows, hidden_columns = set(), []
    row = column = filled = 0
    for tag, attributes in sheet:
        is_hidden = attributes.get("hidden") in ("1", "true")
        if tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
            if is_hidden:
                hidden_rows.add(row)
        elif tag == "col" and is_hidden:
            hidden_columns.append(range(int(attributes["min"]), int(attributes["max"]) + 1))
        elif tag == "c":
            row, column = _place(attributes["r"]) if "r" in attributes else (row, column + 1)
        elif tag in ("v", "is"):
            _require(row <= MOST_ROWS and column <= MOST_COLUMNS)
            filled += 1
    return _Survey(hidden_rows, hidden_columns[:MOST_COLUMNS], filled)


def _place(reference: str) -> tuple[int, int]:
    """«AB3» is row 3, column 28."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters[:4]:
        column = 26 * column + int(letter, 36) - 9
    return int(reference[len(letters) :]), column


def _tags(xml: bytes) -> _Tags:
    """Names come without their prefixes, which differ from one program to the next."""
    _require(xml.count(b"<") <= _MOST_TAGS)
    tags: _Tags = []

    def keep(tag: str, attributes: dict[str, str]) -> None:
        bare = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        tags.append((tag.rpartition(":")[2], bare))

    def refuse_entities(*_: object) -> NoReturn:
        raise ValueError("a workbook has no DTD")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = keep, refuse_entities
    parser.Parse(xml, True)
    return tags


def _part(parts: dict[str, bytes], name: str) -> bytes:
    ending = f"/{name.lower()}"
    found = (
        part for path, part in parts.items() if path.replace("\\", "/").lower().endswith(ending)
    )
    return next(found, b"")


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """Calamine gets the very bytes that were measured, whatever sizes the archive stated."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return io.BytesIO(file.getvalue())


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _require(is_within_limits: bool) -> None:
    if not is_within_limits:
        raise _TooLargeError
