import csv
import subprocess
from pathlib import Path

import pytest

from scripts.tools.driving import json_lines
from tests.helpers import NAMES, ROLES, SAMPLES, require
from tests.rig.command import voice_host
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.messages.commands import COMMANDS
from voice_host.paper.sheets import Wording
from voice_host.phrases.language import languages

GAME, JOURNAL = SAMPLES / "game.txt", SAMPLES / "journal-1.jsonl"


def protocols(*arguments):
    return json_lines(voice_host("protocol", "--json", *arguments).stdout)


def points(*arguments):
    return [seat["points"] for seat in protocols(*arguments)[0]["seats"]]


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        ("{preset: club}", [1, 0, 1, 1.25, 0, 1.3, 0.5, 1, 1, 0]),
        ("{preset: fsm}", [1, 0, 1, 1.3, 0, 1.3, 0.4, 1, 1, 0]),
        ("{preset: plain, win: 2}", [2, 0, 2, 2, 0, 2.3, 2, 2, 2, 0]),
    ],
)
def test_points(write, scoring, expected):
    assert points(GAME, "--config", write("c.yaml", f"scoring: {scoring}")) == expected


def test_a_black_victims_best_move_earns_nothing_and_a_forfeit_costs(write):
    script = write("g.txt", f"{ROLES}; начать игру; ночь; убит 8; лучший ход 7 8 9; ппк 1")
    assert points(script) == [-1, 0, 0, 0, 0, 0, 1, 1, 1, 0]


def test_the_json_holds_the_whole_sheet():
    [game] = protocols(JOURNAL)
    assert game["days"][0]["nominations"] == [{"by": 1, "seat": 6}, {"by": 3, "seat": 9}]
    assert game["days"][0]["rounds"][1] == {
        "candidates": [6, 9],
        "hands": [5, 5],
        "hands_to_lift": 3,
    }
    assert game["nights"][0] == {
        "number": 1,
        "result": "shot",
        "shot": 4,
        "don_check": 4,
        "sheriff_check": 5,
    }
    assert (game["best_move"], game["seats"][6]["fouls"], game["seats"][1]["role"]) == (
        [2, 5, 8],
        4,
        "don",
    )


def test_the_csv_is_for_a_russian_excel_and_a_name_is_no_formula(tmp_path):
    voice_host("protocol", JOURNAL, "-o", "p.csv")
    text = (tmp_path / "p.csv").read_text(encoding="utf-8")
    rows = {row[1]: row for row in csv.reader(text.splitlines(), delimiter=";") if len(row) == 10}
    assert text.startswith("\ufeff")
    assert (rows["<b>Ёж"][-1], rows["Маэстро"][7]) == ("1,25", "-0,5")
    assert "'=1+1" in rows


def test_the_pdf_is_one_page_and_names_stay_text_there_and_in_the_terminal():
    require("pdftotext")
    voice_host("protocol", JOURNAL, "-o", "p.pdf")
    page = subprocess.check_output(["pdftotext", "p.pdf", "-"], encoding="utf-8")
    assert page.count("\f") == 1
    for shown in (page, voice_host("protocol", JOURNAL).stdout):
        assert all(
            words in shown for words in (*NAMES, "Победа мирных", "за подъём: 3", "№5 — чёрный")
        )


def test_an_unfinished_game_keeps_its_secrets_unless_the_host_insists(tmp_path):
    voice_host("play", "--text", typed=f"{ROLES}\nначать игру")
    done = voice_host("protocol", "-o", "p.csv")
    assert (done.returncode, done.stdout, (tmp_path / "p.csv").exists()) == (1, "", False)
    assert "--reveal" in done.stderr
    assert protocols("--reveal")[0]["seats"][6]["role"] == "don"


def test_a_file_is_replaced_only_when_that_is_asked_for(write):
    path = write("p.csv", "the host's own notes")
    done = voice_host("protocol", JOURNAL, "-o", path)
    assert (done.returncode, "--force" in done.stderr) == (1, True)
    assert path.read_text() == "the host's own notes"
    assert voice_host("protocol", JOURNAL, "-o", path, "--force").returncode == 0
    assert "Протокол" in path.read_text("utf-8")


def test_standings_follow_names_through_a_shuffled_evening(write):
    evening = [ROLES, "начать игру", "победа мирных", "новая игра"] * 3
    voice_host(
        "play",
        "--text",
        "--players",
        write("p.txt", "\n".join(NAMES)),
        "--shuffle-seats",
        typed="\n".join(evening),
    )
    seatings = [read_game(path).record.setup.names for path in GAMES.journals()]
    assert len(set(seatings)) == 3
    table = json_lines(voice_host("rating", "--json").stdout)[0]["rating"]
    wins = {name: sum(name not in seating[6:9] for seating in seatings) for name in NAMES}
    assert {row["name"]: (row["games"], row["points"]) for row in table} == {
        n: (3, wins[n]) for n in NAMES
    }
    assert [row["place"] for row in table] == [
        1 + sum(w > row["wins"] for w in wins.values()) for row in table
    ]
    voice_host("protocol", "--all", "-o", "all.csv")
    standings = Path("all.csv").read_text("utf-8-sig").partition("Итоговая таблица")[2]
    rows = [row.split(";") for row in standings.strip().splitlines()[-len(NAMES) :]]
    assert [(int(row[0]), row[1].lstrip("'"), int(row[-1])) for row in rows] == [
        (row["place"], row["name"], row["points"]) for row in table
    ]
    assert len(protocols("--last", "2")) == 2


def test_voters_technical_fouls_and_corrections_stand_in_the_protocol(write):
    script = write(
        "g.txt",
        f"{ROLES}; начать игру; слово 1; фол 2; снять фол 2; технический фол 3; принят 4; дальше;"
        "принят 5; голосование; в четвёртого голосовали 1 3 7; ночь; убит 2; поправка убит 1;"
        "ничья",
    )
    [game] = protocols(script)
    assert game["days"][0]["rounds"][0]["voters"] == {"4": [1, 3, 7], "5": [2, 4, 5, 6, 8, 9, 10]}
    assert (game["winner"], game["seats"][2]["technical_fouls"]) == ("draw", 1)
    assert game["remarks"] == [
        {"kind": "unfoul", "about": 2, "day": 1},
        {"kind": "correct_shot", "about": 1, "day": 2},
    ]
    shown = voice_host("protocol", script).stdout
    for words in ("за №4 голосовали: 1, 3, 7", "Технические фолы", "исправлен — убит №1", "Ничья"):
        assert words in shown


@pytest.mark.parametrize("language", languages())
def test_every_correction_has_its_remark(language):
    marked = {f"remark.{name}" for name, kind in COMMANDS.items() if kind.corrects}
    assert marked <= set(Wording(language).texts.all)


def test_no_date_goes_through_strftime():
    """On Windows it raises on Cyrillic, unless that is the system's code page."""
    assert Wording("ru").moment("2026-03-07T09:05:00+03:00") == "07.03.2026 в 09:05"
    sources = (SAMPLES.parents[1] / "voice_host").rglob("*.py")
    assert [path.name for path in sources if ".strftime(" in path.read_text(encoding="utf-8")] == []
