import pytest

from scripts.tools.driving import json_lines
from tests.helpers import SAMPLES
from tests.rig.command import voice_host

GAME = (SAMPLES / "game.txt").read_text(encoding="utf-8")


def test_a_script_runs_to_its_winner_and_stores_nothing(tmp_path):
    events = json_lines(voice_host("replay", SAMPLES / "game.txt", "--json").stdout)
    assert [event["winner"] for event in events if event["event"] == "over"] == ["red"]
    assert not {"roles", "don_check", "sheriff_check"} & {event.get("command") for event in events}
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GAME.replace("\n", " \r\n\r\n"), "utf-16"),
        ("Команда;\n" + GAME.replace("\n", ";;\n"), "cp1251"),
        ("; ".join(line for line in GAME.splitlines() if not line.startswith("#")), "utf-8-sig"),
        (GAME.replace("фол ", "фол;").replace("ночь\n", "ночь  # все спят\n"), "utf-8"),
    ],
    ids=["crlf", "spreadsheet", "one line", "cells and comments"],
)
def test_scripts_as_people_save_them(write, text, encoding):
    clean = voice_host("replay", SAMPLES / "game.txt", "--json")
    assert voice_host("replay", write("g.csv", text, encoding), "--json").stdout == clean.stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("начать игру\n\nшериф проверл 7", "g.txt:3: Неизвестная команда"),
        ("начть игру", "g.txt:1: Неизвестная команда"),
        ("начать игру\nпринят 4\nпринят 4", "g.txt:3: Четвёртый уже выставлен."),
        ("начать игру\nтретий фол", "g.txt:2: Нужен номер игрока."),
        ("start the game", "--lang en"),
    ],
)
def test_a_bad_line_is_named_but_never_quoted(write, text, message):
    done = voice_host("replay", write("g.txt", text))
    assert done.returncode == 1
    assert message in done.stderr
    assert "проверл" not in done.stderr + done.stdout


def test_the_language_flag_wins_over_the_config(write):
    config = write("c.yaml", "language: ru")
    done = voice_host(
        "replay", write("g.txt", "start the game"), "--config", config, "--lang", "en"
    )
    assert "Player number ten, your minute." in done.stdout
