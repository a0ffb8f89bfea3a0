"""Sheets in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voice_host.paper.sheets import Sheet, Wording, figure_columns


def print_sheets(sheets: Iterable[Sheet], wording: Wording) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 200
    for sheet in sheets:
        console.print(Text(sheet.title, "bold underline"))
        for name, value in sheet.facts:
            console.print(Text.assemble((f"{name}: ", "dim"), wording.cell(value)))
        for grid in sheet.grids:
            table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
            figures = figure_columns(grid)
            for n, name in enumerate(grid.header):
                table.add_column(name, justify="right" if n in figures else "left", overflow="fold")
            for row in grid.rows:
                table.add_row(*(Text(wording.cell(value)) for value in row))
            console.print(table)
