"""Sheets in the terminal."""

import re
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voice_host.paper.sheets import Sheet, Wording


def print_sheets(sheets: Iterable[Sheet], wording: Wording) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 200
    for sheet in sheets:
        console.print(Text(sheet.title, "bold underline"))
        for name, value, _ in sheet.facts:
            console.print(Text.assemble((f"{name}: ", "dim"), _printable(wording.cell(value))))
        for grid in sheet.grids:
            if grid.title:
                console.print(Text(grid.title, "bold"))
            table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
            figures = grid.figure_columns
            for n, name in enumerate(grid.header):
                table.add_column(name, justify="right" if n in figures else "left", overflow="fold")
            for row in grid.rows:
                table.add_row(*(Text(_printable(wording.cell(value))) for value in row))
            console.print(table)
        for note in sheet.notes:
            console.print(Text(_printable(note)))


def _printable(text: str) -> str:
    """A journal from elsewhere must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "", text)
