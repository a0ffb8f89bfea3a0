"""The rating as a PDF to post on a wall."""

from voice_host.paper.rating import Rating
from voice_host.paper.rating_sheets import rating_sheet, rating_subtitle
from voice_host.paper.sheets import Wording
from voice_host.paper.wall_pdf import Look, Wall

_PLACE, _NAME, _POINTS, _AVERAGE = _FIRST_COLUMNS = range(4)
_ROLES, _PARTS, _TIE_BREAKS = -4, -8, -3
"""Where they begin, counting from the last column."""


def rating_pdf(rating: Rating, wording: Wording, paper: str) -> bytes:
    sheet = rating_sheet(rating, wording)
    decisive = _POINTS if rating.season.by == "points" else _AVERAGE
    ruled_off, small = ([_PARTS, _TIE_BREAKS], 6.5) if rating.has_parts else ([_ROLES], 7.5)
    look = Look(
        [_NAME], (_PLACE, _NAME, decisive), _FIRST_COLUMNS, ruled_off, small, has_medals=True
    )
    wall = Wall(rating.club, sheet.title, rating_subtitle(rating, wording), wording, paper)
    for grid in sheet.grids:
        wall.add_table(grid, look)
    wall.add_notes(sheet.notes)
    return wall.pdf()
