"""A schedule as a PDF for the wall, and as the workbook that the tables play from."""

from math import ceil

from voice_host.paper import schedule_sheets as worded
from voice_host.paper.sheets import Wording, dotted
from voice_host.paper.wall_pdf import Look, Wall
from voice_host.paper.workbook import Page, workbook
from voice_host.schedule.schedule import Schedule

_MOST_ROUNDS_ABREAST = 12


def schedule_pdf(schedule: Schedule, club: str, wording: Wording, paper: str) -> bytes:
    facts = wording.in_a_line(worded.schedule_facts(schedule, wording))
    facts += "\n" + worded.how_to_read(schedule, wording)
    wall = Wall(club, wording.texts("title.schedule"), facts, wording, paper)
    rounds = range(1, len(schedule.rounds) + 1)
    abreast = ceil(len(rounds) / ceil(len(rounds) / _MOST_ROUNDS_ABREAST))
    for start in range(0, len(rounds), abreast):
        grid = worded.players_grid(schedule, wording, rounds[start : start + abreast])
        columns = range(len(grid.header))
        wall.add_table(grid, Look([0], bold=[0], large=columns, ruled_off=columns[1:]))
    for grid in worded.games_grids(schedule, wording):
        columns = range(len(grid.header))
        wall.add_table(grid, Look(columns[1:], bold=[0], large=columns, ruled_off=columns[1:]))
    return wall.pdf()


def schedule_workbook(schedule: Schedule, club: str, wording: Wording) -> bytes:
    title = dotted(club, wording.texts("title.schedule"))
    facts = wording.in_a_line(worded.schedule_facts(schedule, wording))
    games = Page(worded.fixtures_grid(schedule, wording), (title, facts), first_scrolled_column="C")
    players = Page(
        worded.players_grid(schedule, wording),
        (title, worded.how_to_read(schedule, wording)),
        notes=[wording.texts("schedule.edit_the_games")],
        first_scrolled_column="B",
    )
    return workbook([games, players], wording)
