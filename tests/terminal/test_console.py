"""The terminal's picture and its output, with no terminal."""

import io
import sys
import threading

import pytest
from rich.console import Console

from tests.helpers import NAMES, ScriptedGame
from voice_host.conductor.views import host_view
from voice_host.messages.view import EveningView
from voice_host.phrases.language import Texts
from voice_host.terminal.console import printing_never_blocks
from voice_host.terminal.layout import Picture, draw


def drawn(game, language="ru", **picture):
    """On the smallest terminal that is supported."""
    state = host_view(game.conductor, game.rehearsal.now, 0, EveningView(sitting_out=NAMES[:2]))
    console = Console(file=io.StringIO(), width=80, height=24, legacy_windows=False)
    texts = Texts(language, "screen", "wording", "terminal")
    console.print(draw(state, Picture("ассистент", **picture), texts))
    return console.file.getvalue()


def test_the_view_shows_both_kinds_of_foul_and_who_sits_out(game):
    shown = drawn(game.say("фол 3", "технический фол 3"))
    assert "●···Т" in shown
    assert "Лиса, Барон" in shown


@pytest.mark.parametrize("heard", [False, True])
def test_the_view_shows_that_the_wake_word_was_heard(game, heard):
    assert ("СЛУШАЮ" in drawn(game, awaits_command=heard)) == heard


def test_between_games_a_long_list_shows_whole_and_in_a_game_its_cut_is_marked(game):
    notices = ("Александра Иванова, " * 50, "За столом: Лиса")
    assert notices[1] in drawn(ScriptedGame(), notices=notices)
    lines = drawn(game, notices=notices).splitlines()
    assert (lines[1].startswith("▶"), lines[-3].strip()) == (True, "…")


def test_the_view_shows_each_round_of_a_tied_vote_and_the_lift(game):
    game.nominate(4, 5, 6).say("голосование", "5", "5", "голосование", "5", "за подъём 6")
    shown = drawn(game)
    for line in ("Голоса: 4:5  5:5  6:0", "Переголосование: 4:5  5:5", "Подъём: 6"):
        assert line in shown


class ClickedConsole(io.StringIO):
    def __init__(self):
        super().__init__()
        self.released = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        self.released.wait()
        return super().write(text)


def test_printing_to_a_blocked_console_returns_at_once_and_loses_nothing(monkeypatch):
    console = ClickedConsole()
    monkeypatch.setattr(sys, "stdout", console)
    with printing_never_blocks():
        print("один", flush=True)
        print("два", flush=True)
        assert console.getvalue() == ""
        console.released.set()
    assert console.getvalue() == "один\nдва\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_log_on_a_full_disk_stops_nothing(monkeypatch):
    with io.TextIOWrapper(io.FileIO("/dev/full", "w"), write_through=True) as log:
        monkeypatch.setattr(sys, "stderr", log)
        with pytest.raises(OSError, match="No space"):
            print("a notice", file=sys.stderr, flush=True)
        with printing_never_blocks():
            print("a notice", file=sys.stderr, flush=True)
