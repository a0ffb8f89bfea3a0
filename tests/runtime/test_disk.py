"""A disk that is full, or hangs."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.tools.driving import json_lines
from tests.helpers import SAMPLES, TO_DAY_ONE, complaint
from tests.rig.command import voice_host
from tests.rig.full_disk import FullDisk
from tests.rig.laptop import BLACK_WIN, PEOPLE, RED_WIN, enter
from tests.rig.waiting import until
from voice_host.app.cards import deal_decks, list_decks
from voice_host.app.corrections import Corrections, correct_game
from voice_host.app.protocols import list_games
from voice_host.journal.evenings import last_evening
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.runtime.requests import AskToQuit


def test_games_that_ended_on_a_full_disk_are_written_with_no_command(laptop, monkeypatch, clock):
    deal_decks(laptop.context, 1)
    disk = FullDisk(monkeypatch)
    with laptop.evening() as loop:
        enter(loop, *RED_WIN, "новая игра", "колода 1", *BLACK_WIN[1:], "новая игра")
        assert not loop.ask(AskToQuit())
        assert ["в памяти" in text for text in laptop.told] == [True, False]
        assert "Не всё сохранено" in laptop.told[-1]
        disk.is_full = False
        clock.jump(1)
        loop.take(None)
        assert "ничего не потеряно" in laptop.told[-1]
        assert [game.winner for game in list_games(laptop.context)] == ["red", "black"]
        assert list_decks(laptop.context)[0].played


@pytest.mark.parametrize("saved_before", [0, 2])
def test_games_in_the_spare_folder_are_listed_resumed_and_brought_back(
    laptop, monkeypatch, saved_before
):
    disk, lines = FullDisk(monkeypatch, has_spare=True), (*RED_WIN, "новая игра", *TO_DAY_ONE)
    disk.is_full = not saved_before
    with laptop.evening(PEOPLE) as loop:
        enter(loop, *lines[:saved_before])
        disk.is_full = True
        enter(loop, *lines[saved_before:], "пришла Зоя")
        assert loop.ask(AskToQuit())
    assert loop.left_unsaved.key == "journal.rescued"
    assert [game.state for game in list_games(laptop.context)] == ["finished", "unfinished"]

    with laptop.resumed() as loop:
        assert laptop.was_told("по-прежнему нельзя писать")
        enter(loop, "фол 3")
    disk.is_full = False
    with laptop.resumed() as loop:
        assert laptop.was_told("Возвращено игр из запасной папки: 2")
        assert (loop.view.view.seats[2].fouls, "Зоя" in loop.view.evening.present) == (1, True)
    assert (GAMES.copies(), [game.number for game in list_games(laptop.context)]) == ([], [1, 2])


def test_with_no_data_folder_the_exit_says_where_the_game_is_and_it_comes_back(laptop, write):
    in_the_way = write("data", "a file where the folder should be")
    done = voice_host("play", "--text", "--json", typed="начать игру\nфол 3")
    assert "foul" in [event["event"] for event in json_lines(done.stdout)]
    [copy] = GAMES.copies()
    assert (done.returncode, str(copy.parents[1]) in done.stderr.splitlines()[-1]) == (1, True)
    in_the_way.unlink()
    write("data/x", "")
    write(f"data/games/{copy.name}", (SAMPLES / "journal-2.jsonl").read_bytes())
    with laptop.resumed() as loop:
        assert loop.view.view.seats[2].fouls == 1
    assert [game.state for game in list_games(laptop.context)] == ["finished", "unfinished"]


def test_with_nowhere_to_save_the_exit_says_what_is_lost(laptop, monkeypatch):
    FullDisk(monkeypatch)
    with laptop.evening() as loop:
        enter(loop, *RED_WIN)
        assert [loop.ask(AskToQuit()), loop.ask(AskToQuit())] == [False, True]
    assert (loop.left_unsaved.key, GAMES.journals()) == ("journal.lost", [])


@pytest.mark.skipif(os.name != "posix", reason="it limits the size of files")
def test_corrections_on_a_filling_disk_are_made_all_or_none(laptop):
    import resource

    laptop.play(*RED_WIN)
    [path] = GAMES.journals()
    before, usual = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    corrections = Corrections(bonuses={1: 0.3, 2: 0.4}, names={3: "Филин"})
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 200, usual[1]))
    try:
        refusal = complaint(correct_game, laptop.context, path, corrections)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (path.read_bytes(), "too large" in refusal) == (before, True)


def test_an_arrival_on_a_full_disk_is_written_once_there_is_room(laptop, monkeypatch, clock):
    disk = FullDisk(monkeypatch)
    with laptop.evening() as loop:
        enter(loop, "пришёл Кит")
        assert (last_evening(), loop.ask(AskToQuit())) == (None, False)
        assert "Не всё сохранено" in laptop.told[-1]
        disk.is_full = False
        clock.jump(1)
        loop.take(None)
        assert last_evening().roster.sitting_out == ("Кит",)


@pytest.mark.parametrize("seconds", [1, 3])
def test_a_foul_waits_for_a_slow_disk_but_not_for_one_that_hangs(
    laptop, monkeypatch, clock, seconds
):
    reached, answers, turns = threading.Event(), threading.Event(), []
    with ThreadPoolExecutor(1) as host, laptop.evening() as loop:
        enter(loop, *TO_DAY_ONE)
        monkeypatch.setattr(os, "fsync", lambda _: (reached.set(), answers.wait()))
        monkeypatch.setattr(laptop, "refresh", lambda now, _meter: turns.append(now))
        try:
            typing = host.submit(enter, loop, "фол 3")
            until(reached.is_set)
            end = clock.now() + seconds
            until(lambda: clock.jump(0.01) or clock.now() >= end)
            if is_hung := seconds > 2:
                until(typing.done)
                enter(loop, "фол 4")
            assert turns  # The loop goes on turning meanwhile.
            fouls = [event["seat"] for event in laptop.events if event["event"] == "foul"]
            assert (fouls, laptop.was_told("в памяти")) == ([3, 4] if is_hung else [], is_hung)
        finally:
            answers.set()
        typing.result()
        until(lambda: loop.take(None) or loop.is_saved)
        assert laptop.was_told("ничего не потеряно") == is_hung
        assert read_game(GAMES.journals()[0]).record.game.table.fouls[2:4] == (1, is_hung)
