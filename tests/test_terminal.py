"""The terminal view, in a real pseudo-terminal."""

import os
import select
import subprocess
import time

import pytest

from scripts.driving import PRODUCT
from tests.helpers import NAMES, ROLES
from voice_host.journal.folder import stored_games
from voice_host.journal.reader import read_game

termios = pytest.importorskip("termios")


class Screen:
    def __init__(self, terminal, programs_end):
        self.programs_end = programs_end
        self._terminal = terminal
        self.written = b""

    def press(self, keys):
        for key in [keys] if keys.startswith("\x1b") else keys:
            os.write(self._terminal, key.encode())
            self._read(0.025)

    def expect(self, text):
        deadline = time.monotonic() + 30
        while text.encode() not in self.written:
            assert time.monotonic() < deadline, f"{text} never showed"
            self._read(0.1)

    def _read(self, seconds):
        while select.select([self._terminal], [], [], seconds)[0]:
            self.written += os.read(self._terminal, 65536)


@pytest.fixture
def screen(write):
    ours, theirs = os.openpty()
    command = [
        *PRODUCT,
        "play",
        "--text",
        "--players",
        write("p.txt", "\n".join(NAMES).replace("Пума", "[red]Пума")),
    ]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "LANG": "C.UTF-8"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        screen = Screen(ours, theirs)
        try:
            screen.expect("Можно сказать")
            yield screen
        finally:
            process.kill()
    os.close(ours)
    os.close(theirs)


def test_the_view_follows_the_game_and_keys_work_in_mid_line(screen):
    screen.press("начать игру\rдальше\rдальше\rдальше\rфол 3\rпринят 4\rфо")
    for shown in ("Речь · Игрок 1", "●", "Выставлены", "[red]Пума", "принят 4"):
        screen.expect(shown)
    screen.press("\x1b")
    screen.expect("ПАУЗА")
    screen.press("\x1b[6~")
    screen.expect("СЛУШАЮ")
    screen.press("\x03")
    screen.expect("--resume")


@pytest.mark.parametrize("opening", ["\t", ""], ids=["after the secret key", "without it"])
def test_typed_roles_never_reach_the_screen(screen, opening):
    screen.press(f"{opening}{ROLES}\r")
    screen.expect("принято")
    assert read_game(stored_games()[0]).record.game.secrets.deal == (7, 8, 9, 6)
    assert not any(word in screen.written.decode().lower() for word in ("дон", "мафия", "шериф"))
    screen.press("\x12")
    screen.expect("Шериф")


def test_nothing_typed_at_night_is_shown(screen):
    screen.press("начать игру\r")
    screen.expect("Договорка")
    screen.press("убит 2")
    screen.expect("тайный ввод …")
    assert "убит".encode() not in screen.written


def test_the_game_goes_on_while_the_terminal_takes_no_output(screen):
    termios.tcflow(screen.programs_end, termios.TCOOFF)  # As a click does in Windows' console.
    screen.press("начать игру\rфол 3\r")
    deadline = time.monotonic() + 30
    while not (stored_games() and "foul" in stored_games()[0].read_text("utf-8")):
        assert time.monotonic() < deadline, "the game stood still"
        time.sleep(0.05)
    assert "●".encode() not in screen.written
    termios.tcflow(screen.programs_end, termios.TCOON)
    screen.expect("●")
