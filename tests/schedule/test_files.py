"""The schedule's PDF, and its workbook as hosts edit it."""

import io
import json
import subprocess
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import NAMES, SAMPLES, complaint, require
from tests.rig.command import voice_host
from tests.rig.tournaments import FIELD, quick_schedule
from voice_host.app.schedules import doubts_about, read_schedule, schedule_in_file
from voice_host.paper.schedule_files import schedule_workbook
from voice_host.paper.sheets import Wording

SCHEDULE = quick_schedule((*NAMES, "007", "1.10", *FIELD[:13]), 2)
FIRST_GAME = 4


def edited(edit, language="ru"):
    book = openpyxl.load_workbook(io.BytesIO(schedule_workbook(SCHEDULE, "", Wording(language))))
    edit(book.worksheets[0])
    book.save(file := io.BytesIO())
    return schedule_in_file(file.getvalue(), Path("s.xlsx"))


def setting(**cells):
    return lambda sheet: [sheet.__setitem__(*each) for each in cells.items()]


def first_game_last(sheet):
    sheet.move_range("A4:M4", rows=9)


def hide_a_game(sheet):
    sheet.row_dimensions[FIRST_GAME].hidden = True


def leave_open_at_the_players(sheet):
    sheet.parent.active = 1


@pytest.mark.parametrize(
    "edit",
    [
        setting(),
        first_game_last,
        hide_a_game,
        leave_open_at_the_players,
        lambda sheet: sheet.insert_cols(1),
        lambda sheet: sheet.delete_rows(1, 2),
        lambda sheet: sheet.delete_cols(13),
        setting(A12="Перерыв на обед", N4="в 12:00", A4="1", B4=1.0),
    ],
)
def test_a_workbook_gives_its_schedule_back(edit):
    read = edited(edit)
    assert (read.number, read.games) == (SCHEDULE.number, SCHEDULE.games)


def test_a_workbook_in_another_language_or_with_another_name_is_the_same_tournament():
    read = edited(setting(C4="Запасной"), "en")
    assert (read.number, read.names_in(1)[0][0]) == (SCHEDULE.number, "Запасной")
    [doubt] = doubts_about(read)
    assert doubt.details["names"] == f"Запасной 1, {SCHEDULE.names_in(1)[0][0]} 1"
    assert not list(doubts_about(SCHEDULE))


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (setting(C5=None), "s.xlsx:5: A row of the schedule needs"),
        (setting(C5=SCHEDULE.names_in(1)[0][3].upper()), "is in round 1 twice"),
        (setting(B5=1), "Round 1 at table 1 is there twice"),
        (lambda sheet: sheet.delete_rows(6), "missing before this one: round 2, table 1"),
        (lambda sheet: sheet.delete_rows(7), "missing before this one: round 2, table 2"),
        (setting(M6=5), "different numbers"),
        (lambda sheet: sheet.delete_cols(5), "There is no schedule"),
    ],
    ids=range(7),
)
def test_a_slip_in_a_workbook_is_named(edit, told):
    assert told in complaint(edited, edit)


def test_the_stored_sample_still_opens():
    schedule = read_schedule(SAMPLES / "schedule-1.xlsx")
    assert (schedule.number, schedule.tables, len(schedule.games)) == (SCHEDULE.number, 2, 5)


def test_one_command_gives_the_same_games_as_json_a_workbook_and_a_pdf():
    require("pdftotext")
    Path("list.txt").write_text("\n".join(NAMES), "utf-8")
    made = voice_host("tournament", "list.txt", "--games=2", "--json", "-os.pdf", "-os.xlsx")
    rounds = [each["tables"] for each in json.loads(made.stdout)["rounds"]]
    assert rounds == [read_schedule(Path("s.xlsx")).names_in(number) for number in (1, 2)]
    assert "--seed" in made.stderr
    text = subprocess.check_output(["pdftotext", "-raw", "s.pdf", "-"], encoding="utf-8")
    for name in NAMES:
        seats = [tables[0].index(name) + 1 for tables in rounds]
        assert f"{name} {seats[0]} {seats[1]}\n" in text
    assert "не таблица .xlsx" in voice_host("play", "--text", "--schedule", "s.pdf").stderr
