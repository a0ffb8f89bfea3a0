"""A disk that is full, or hangs."""

import errno
import os
import shutil
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.tools.driving import json_lines
from tests.helpers import TO_DAY_ONE
from tests.rig.command import voice_host
from tests.rig.laptop import BLACK_WIN, RED_WIN, enter
from tests.rig.waiting import until
from voice_host.app.cards import deal_decks, list_decks
from voice_host.app.protocols import list_games
from voice_host.app.transfer import files_at, import_games
from voice_host.journal import writer
from voice_host.journal.evenings import last_evening
from voice_host.journal.folder import EVENINGS, GAMES
from voice_host.journal.reader import read_game
from voice_host.runtime.requests import AskToQuit


class FullDisk:
    """The journals' writes fail, each after its first few bytes, until `is_full` is cleared."""

    def __init__(self, monkeypatch):
        self.is_full = True
        disk, really_open = self, writer.open_private

        class File:
            def __init__(self, path):
                self._file = really_open(path)

            def __getattr__(self, name):
                return getattr(self._file, name)

            def write(self, content):
                if disk.is_full:
                    self._file.write(content[:9])
                    raise OSError(errno.ENOSPC, "No space left on device")
                return self._file.write(content)

        monkeypatch.setattr(writer, "open_private", File)


def test_games_that_ended_on_a_full_disk_are_written_with_no_command(laptop, monkeypatch, clock):
    disk = FullDisk(monkeypatch)
    deal_decks(laptop.context, 1)
    with laptop.evening() as loop:
        enter(loop, *RED_WIN, "новая игра", "колода 1", *BLACK_WIN[1:], "новая игра")
        assert not loop.ask(AskToQuit())
        assert ["в памяти" in text for text in laptop.told] == [True, False]
        assert "Не сохранено игр: 2" in laptop.told[-1]
        disk.is_full = False
        clock.jump(1)
        loop.take(None)
        assert "ничего не потеряно" in laptop.told[-1]
        assert [game.winner for game in list_games(laptop.context)] == ["red", "black"]
        assert list_decks(laptop.context)[0].played


def test_at_exit_unsaved_games_go_to_the_temporary_folder(laptop, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    FullDisk(monkeypatch)
    with laptop.evening() as loop:
        enter(loop, *RED_WIN)
        assert [loop.ask(AskToQuit()), loop.ask(AskToQuit())] == [False, True]
    [folder] = tmp_path.glob("voice-host-games-*")
    assert str(folder) in laptop.told[-1]
    assert GAMES.journals() == []
    assert import_games(laptop.context, files_at([folder])).added == 1


def test_with_nowhere_to_save_the_game_goes_on_and_the_exit_says_so(write, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    write("data", "a file where the folder should be")
    done = voice_host("play", "--text", "--json", typed="начать игру\nфол 3")
    assert "foul" in [event["event"] for event in json_lines(done.stdout)]
    assert done.stderr.count("продолжается в памяти") == 1
    assert (done.returncode, "Не сохранено игр: 1" in done.stderr) == (1, True)


def test_an_arrival_on_a_full_disk_is_written_once_there_is_room(laptop, monkeypatch, clock):
    disk = FullDisk(monkeypatch)
    with laptop.evening() as loop:
        enter(loop, "пришёл Кит")
        assert (last_evening(), loop.ask(AskToQuit())) == (None, False)
        assert "Список игроков не сохранён" in laptop.told[-1]
        disk.is_full = False
        clock.jump(1)
        loop.take(None)
        assert last_evening().roster.sitting_out == ("Кит",)


def test_at_exit_an_unsaved_evening_is_copied_and_can_be_put_back(laptop, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    FullDisk(monkeypatch)
    laptop.play("пришёл Кит")
    [copy] = tmp_path.glob("voice-host-games-*/*")
    assert (str(copy) in laptop.told[-1], last_evening()) == (True, None)
    shutil.move(copy, EVENINGS.folder)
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
