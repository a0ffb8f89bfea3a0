import csv
import io
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from scripts.tools.driving import json_lines
from tests.helpers import SAMPLES, complaint, require
from tests.rig.command import voice_host
from tests.rig.laptop import BLACK_WIN, RED_WIN, TEN, Laptop
from voice_host.app import library
from voice_host.app.cards import deal_decks, export_decks, import_decks, list_decks
from voice_host.app.corrections import Corrections, correct_game
from voice_host.app.players import club_players, merge_players, separate_player
from voice_host.app.protocols import (
    finished_protocols,
    protocol_file,
    protocol_sheets,
    stored_protocol,
)
from voice_host.app.rating import rating_file, season_rating
from voice_host.app.transfer import Brought, export_games, files_at, games_in, import_games
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import Deal, Role
from voice_host.journal.folder import GAMES, game_number, last_played_here
from voice_host.paper.protocol import protocol_json
from voice_host.paper.rating import Season
from voice_host.runtime import storage

WITH_KATE = ("=1+1", *TEN[1:6], "Кэт", *TEN[7:])


@pytest.fixture
def laptop(monkeypatch):
    """Four games: the last has no roles, and the third has two new players."""
    laptop = Laptop()
    for day, lines, names in [
        ("01-31", (*RED_WIN, "доп 2 0,5"), TEN),
        ("02-01", RED_WIN, TEN),
        ("02-28", BLACK_WIN, WITH_KATE),
        ("03-01", RED_WIN[1:], TEN),
    ]:
        monkeypatch.setattr(storage, "time_now", lambda day=day: f"2026-{day}T23:30:00+03:00")
        laptop.play(*lines, names=names)
    return laptop


def rated(laptop, **season):
    return {line.name: line for line in season_rating(laptop.context, Season(**season)).lines}


def test_the_rating_counts_games_wins_points_and_roles(laptop):
    lines = rated(laptop)
    baron, don = lines["Барон"], lines["Тихий"]
    assert (baron.place, baron.games, baron.wins, baron.points, baron.extra) == (1, 3, 2, 2.5, 0.5)
    assert (baron.average, baron.without_roles) == (0.8333, 1)
    assert (don.roles[Role.DON], don.roles[Role.CITIZEN]) == ((2, 0), (0, 0))
    assert [lines[name].place for name in ("Лиса", "Сова", "Ёж")] == [2, 3, 3]


def test_dates_include_both_ends_and_too_few_games_give_no_place(laptop):
    lines = rated(laptop, first_day=date(2026, 2, 1), last_day=date(2026, 2, 28), min_games=2)
    assert (lines["Барон"].games, lines["Барон"].points, lines["Кэт"].place) == (2, 1, None)
    assert next(iter(rated(laptop, by="average"))) == "Лиса"


def test_a_game_is_read_once_and_again_only_when_it_changes(laptop, monkeypatch):
    before, read, really_read = rated(laptop), [], library.read_game
    monkeypatch.setattr(library, "read_game", lambda path: read.append(path) or really_read(path))
    assert (rated(laptop), read) == (before, [])
    correct_game(laptop.context, GAMES.journals()[0], Corrections(bonuses={2: -0.25}))
    assert (rated(laptop)["Барон"].points, read) == (1.75, GAMES.journals()[:1])
    next(GAMES.folder.glob(".index*")).write_text("[")
    assert rated(laptop)["Барон"].points == 1.75


def test_the_index_gives_back_the_very_same_json(laptop):
    def printed():
        return json.dumps([protocol_json(game) for game in finished_protocols(laptop.context)])

    read_from_journals = printed()
    assert printed() == read_from_journals


def test_a_copy_counts_once_whatever_its_version_and_the_corrected_one_wins(laptop):
    shutil.copy(GAMES.journals()[0], GAMES.folder / "0009_copy.jsonl")
    for name in ("0010_old.jsonl", "0011_old.jsonl"):
        shutil.copy(SAMPLES / "journal-1.jsonl", GAMES.folder / name)
    correct_game(laptop.context, GAMES.journals()[-1], Corrections(names={1: "Гость"}))
    lines = rated(laptop)
    assert (lines["Барон"].games, lines["Гость"].games, lines["Лиса"].games) == (4, 1, 2)
    assert laptop.was_told("№9 (стол 2, ")
    assert laptop.was_told(") — копия игры №1 (стол 2, ")


def test_two_names_are_merged_and_parted_again(laptop):
    laptop.play(*BLACK_WIN, names=("Кет", *TEN[1:]))
    assert {p.name: p.alike for p in club_players(laptop.context) if p.alike} == {
        "Кет": ("Кэт",),
        "Кэт": ("Кет",),
    }
    merge_players(laptop.context, "кет", "Кэт")
    assert (rated(laptop)["Кэт"].games, "Кет" in rated(laptop)) == (2, False)
    separate_player("Кет")
    assert rated(laptop)["Кэт"].games == 1
    assert "two people" in complaint(merge_players, laptop.context, "Лиса", "Сова")


@pytest.mark.parametrize(("old", "new"), [("Барон", "БАРОН"), ("Ёж", "Еж")])
def test_a_change_of_the_letter_case_reaches_the_rating_and_the_protocols(laptop, old, new):
    merge_players(laptop.context, old, new)
    for names in (
        rated(laptop),
        [seat.name for seat in stored_protocol(laptop.context, "1").seats],
    ):
        assert (new in names, old in names) == (True, False)


def test_the_clubs_list_counts_the_games_that_the_rating_does(laptop):
    laptop.play(*RED_WIN[:2])
    listed = {player.name: player.games for player in club_players(laptop.context)}
    assert listed == {name: line.games for name, line in rated(laptop).items()}
    assert listed["Барон"] == 3


def test_games_travel_to_another_laptop_once_and_their_corrections_follow(laptop, monkeypatch):
    context, first = laptop.context, GAMES.journals()[0]
    export = Brought(Path("games.zip"), export_games(context).content)
    correct_game(context, first, Corrections(bonuses={1: 1}))
    expected = rated(laptop)
    monkeypatch.setenv("VOICE_HOST_DATA", "other")
    brought = games_in(context, [export, *files_at([first.parent])])
    assert season_rating(context, Season(), brought).lines == list(expected.values())

    assert import_games(context, [export]).added == 4
    again = import_games(context, [export, *files_at([first])])
    assert (again.added, again.updated, len(again.left_out), again.has_errors) == (0, 1, 4, False)
    assert (rated(laptop), last_played_here()) == (expected, None)

    correct_game(context, GAMES.journals()[0], Corrections(bonuses={1: 2}))
    correct_game(context, first, Corrections(bonuses={1: 3}))
    broken = [export._replace(content=export.content[:-30]), Brought(Path("x.jsonl"), b"names")]
    report = import_games(context, [*files_at([first]), *broken])
    keys = ["games.diverged", "games.damaged_archive", "file.at_line"]
    assert [message.key for message in report.left_out] == keys
    assert stored_protocol(context, "1").seats[0].bonus == 2


def test_a_rating_says_which_of_two_differing_copies_it_counts(laptop):
    context, ours, theirs = laptop.context, GAMES.journals()[0], Path("theirs.jsonl")
    shutil.copy(ours, theirs)

    def foxs_points():
        rating = season_rating(context, Season(), games_in(context, files_at([theirs])))
        return next(line.points for line in rating.lines if line.name == "Лиса")

    correct_game(context, theirs, Corrections(bonuses={1: 0.25, 2: 0.25}))
    assert foxs_points() == 2.25
    assert laptop.told[-1].startswith("theirs.jsonl — та же игра")
    correct_game(context, ours, Corrections(bonuses={1: 0.5}))
    assert foxs_points() == 2.5
    assert "исправили её по-разному" in laptop.told[-1]


def test_roles_and_names_entered_later_make_a_game_count(laptop):
    path = GAMES.journals()[3]
    before = path.read_bytes()
    done = voice_host(
        "correct", "4", "--roles", 1, 2, 3, 4, "--name", 5, "Кит", "--bonus", 5, "-0,3"
    )
    assert (done.returncode, path.read_bytes().startswith(before)) == (0, True)
    game = stored_protocol(laptop.context, "4")
    assert [seat.points for seat in game.seats[:6]] == [0, 0, 0, 1, 0.7, 1]
    assert rated(laptop)["Кит"].points == 0.7
    assert len(protocol_sheets(laptop.context, [game])[0].notes) == 3


def test_a_check_is_corrected_in_a_journal_of_the_first_version(write):
    laptop, path = Laptop(), write("data/x", "").parent / "games" / "0001_old.jsonl"
    write("data/games/0001_old.jsonl", (SAMPLES / "journal-1.jsonl").read_bytes())
    correct_game(laptop.context, path, Corrections(sheriff_checks={1: 2}))
    night = stored_protocol(laptop.context, "1").nights[0]
    assert (night.don_check, night.sheriff_check) == (4, 2)


@pytest.mark.parametrize(
    "wrong",
    [
        {"roles": Deal(1, 1, 2, 3)},
        {"deck": 9},
        {"names": {1: "сова"}},
        {"names": {11: "Кит"}},
        {"don_checks": {5: 1}},
        {"bonuses": {3: 1, 2: float("nan")}},
    ],
    ids=ascii,
)
def test_a_wrong_correction_changes_nothing(wrong):
    laptop = Laptop()
    laptop.play(*RED_WIN)
    [path] = GAMES.journals()
    before = path.read_bytes()
    assert complaint(correct_game, laptop.context, path, Corrections(**{"bonuses": {1: 1}} | wrong))
    assert path.read_bytes() == before


def test_the_workbook_has_real_numbers_and_dates_and_no_formula(laptop):
    rating = season_rating(laptop.context, Season())
    file = rating_file(laptop.context, rating, "xlsx")
    table, results = openpyxl.load_workbook(io.BytesIO(file.content)).worksheets
    assert [cell.value for cell in table[4]][:6] == [1, "Барон", 2.5, 0.8333, 3, 2]
    assert table["A1"].value == "Феникс · Рейтинг игроков"
    assert table["A2"].value.startswith("Период: 31.01.2026")
    assert (table.freeze_panes, table.auto_filter.ref[:3]) == ("C4", "A3:")
    rows = list(results.values)
    assert (len(rows), rows[1][0], rows[2][-1]) == (41, datetime(2026, 1, 31), 1.5)
    assert (rows[-1][8], rows[-1][-1]) == ("неизвестна", None)
    cells = [cell for sheet in (table, results) for row in sheet for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s", "s"]


def test_the_flat_csv_has_a_row_for_each_player_in_each_game(laptop):
    file = rating_file(laptop.context, season_rating(laptop.context, Season()), "csv")
    rows = list(csv.DictReader(file.content.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert (len(rows), rows[1]["Дата"], rows[1]["Итого"]) == (40, "31.01.2026", "1,5")
    assert rows[1]["Стол"] == "2"
    assert (rows[20]["Игрок"], rows[-1]["Итого"]) == ("'=1+1", "")


def test_both_pdfs_name_the_club_and_the_csv_keeps_its_form(laptop):
    require("pdftotext")
    context = laptop.context
    games = [stored_protocol(context, "1")]

    def text(file):
        return subprocess.check_output(["pdftotext", "-", "-"], input=file.content).decode()

    poster = text(rating_file(context, season_rating(context, Season(min_games=2)), "pdf"))
    for words in ("Феникс", "31.01.2026", "=1+1", "Барон *", "2,50", "Вне зачёта", "роли: 1"):
        assert words in poster
    sheet = text(protocol_file(context, games, "pdf"))
    assert all(words in sheet for words in ("Феникс", "Стол", "Конец", "31.01.2026 в 23:30"))
    assert "Феникс" not in protocol_file(context, games, "csv").content.decode()


def test_a_long_name_stays_whole_and_a_picture_for_a_name_is_spelt_out():
    require("pdftotext")
    laptop = Laptop()
    laptop.play(
        *RED_WIN, names=("Александра Константинопольская", "🦉", "Ёж 🦔", *TEN[:2], *TEN[5:])
    )
    sheet = protocol_file(laptop.context, finished_protocols(laptop.context), "pdf")
    text = subprocess.check_output(["pdftotext", "-", "-"], input=sheet.content).decode()
    assert {"Константинопольская", "[owl]", "Ёж"} <= set(text.split())
    assert "hedgehog" not in text


def test_a_rating_replaces_no_file_unasked_and_explains_a_bad_date(laptop, write):
    names = write("keep.csv", "Лиса")
    assert "--force" in voice_host("rating", "-o", names).stderr
    assert names.read_text(encoding="utf-8") == "Лиса"
    voice_host("rating", "-o", names, "--force")
    assert "Барон" in names.read_text(encoding="utf-8")
    assert "«31.02.2026» — не дата" in voice_host("games", "--to", "31.02.2026").stderr


def test_the_command_line(laptop):
    done = voice_host("rating", "--from", "1.02.26", "--min-games", 2, "--json")
    [rating] = json_lines(done.stdout)
    assert (rating["games"], len(rating["without_roles"])) == (2, 1)
    assert rating["rating"][0]["roles"]["citizen"] == {"games": 2, "wins": 1}
    assert voice_host("protocol", "--all", "1").returncode == 2
    assert "(роли неизвестны)" in voice_host("games").stdout.splitlines()[3]


def test_a_damaged_deck_blocks_no_export_and_an_export_restores_it():
    context = Laptop().context
    deal_decks(context, 3)
    export, path = export_decks(context)[0], DeckStore().folder / "0002.json"
    whole = path.read_bytes()
    path.write_bytes(whole[:400])
    assert export_decks(context)[1] == 2
    assert import_decks(context, export.content, Path("e.json")) == 1
    assert (path.read_bytes(), len(list_decks(context))) == (whole, 3)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_damaged_deck_is_not_replaced_by_another_with_its_number(monkeypatch, language):
    laptop = Laptop()
    context = laptop.context.preferring(language)
    deal_decks(context, 1)
    export = export_decks(context)[0]
    monkeypatch.setenv("VOICE_HOST_DATA", "other")
    deal_decks(context, 1)
    path = DeckStore().folder / "0001.json"
    path.write_bytes(remains := path.read_bytes()[:400])
    assert import_decks(context, export.content, Path("e.json")) == 0
    assert path.read_bytes() == remains
    assert laptop.told[-1].startswith(("Не добавлены колоды: 1.", "Decks not added: 1."))


def test_an_export_of_empty_decks_or_with_terminal_escapes_is_refused():
    context = Laptop().context
    deal_decks(context, 1)
    export = json.loads(export_decks(context)[0].content)
    export["decks"][0]["created"] = "\x1b[2J"
    for content in (
        json.dumps(export).encode(),
        b'{"version":1,"decks":[%b{}]}' % (b"{}," * 10**7),
    ):
        assert "damaged" in complaint(import_decks, context, content, Path("e.json"))


def test_imports_at_once_give_each_game_a_number_of_its_own(laptop, monkeypatch, tmp_path):
    exports, before = [], GAMES.highest_number()
    for other in ("one", "two", "three"):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("VOICE_HOST_DATA", str(tmp_path / other))
            laptop.play(*(*RED_WIN, "новая игра") * 4)
            exports.append([Brought(Path("games.zip"), export_games(laptop.context).content)])
    with ThreadPoolExecutor(3) as pool:
        reports = list(pool.map(lambda files: import_games(laptop.context, files), exports))
    assert [report.added for report in reports] == [4] * 3
    assert [game_number(path) for path in GAMES.journals()] == [*range(1, before + 13)]
