"""The terminal view, in a real pseudo-terminal."""

import os
import select

import pytest

from tests.helpers import NAMES, ROLES
from tests.rig.program import Program
from tests.rig.waiting import until
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.messages.commands import Shot

termios = pytest.importorskip("termios")


class Screen:
    def __init__(self, program, terminal, programs_end):
        self._program = program
        self.programs_end = programs_end
        self._terminal = terminal
        self.written = b""

    def press(self, keys):
        os.write(self._terminal, keys.encode())

    def expect(self, text):
        until(lambda: text.encode() in self.read(), lambda: f"{text} never showed")

    def expect_typed(self, text):
        """Keys do not wake the game, so the line is drawn at its next tick."""
        until(lambda: text.encode() in self.read() or self._program.world("jump", 0.02))

    def read(self):
        while select.select([self._terminal], [], [], 0)[0]:
            self.written += os.read(self._terminal, 65536)
        return self.written


@pytest.fixture
def screen(write):
    ours, theirs = os.openpty()
    players = write("p.txt", "\n".join(NAMES).replace("Пума", "[red]Пума"))
    variables = {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "LANG": "C.UTF-8"}
    with Program("play", "--text", "--players", players, terminal=theirs, **variables) as game:
        screen = Screen(game, ours, theirs)
        screen.expect("Можно сказать")
        yield screen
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


@pytest.mark.parametrize(
    ("opening", "mark"),
    [("\t", "тайный ввод …"), ("", "> …")],
    ids=["after the secret key", "without it"],
)
def test_typed_roles_never_reach_the_screen(screen, opening, mark):
    screen.press(f"{opening}{ROLES}")
    screen.expect_typed(mark)
    screen.press("\r")
    screen.expect("принято")
    assert read_game(GAMES.journals()[0]).record.game.secrets.deal == (7, 8, 9, 6)
    assert not any(
        word in screen.written.decode(errors="ignore").lower() for word in ("дон", "мафия", "шериф")
    )
    screen.press("\x12")
    screen.expect("Шериф")


def test_nothing_typed_at_night_is_shown(screen):
    screen.press("начать игру\r")
    screen.expect("Договорка")
    screen.press("убит 2")
    screen.expect_typed("тайный ввод …")
    assert "убит".encode() not in screen.written


def test_the_game_goes_on_while_the_terminal_takes_no_output(screen):
    termios.tcflow(screen.programs_end, termios.TCOOFF)  # As a click does in Windows' console.
    screen.press("начать игру\rфол 3\r")
    until(lambda: GAMES.journals() and "foul" in GAMES.journals()[0].read_text("utf-8"))
    assert "●".encode() not in screen.read()
    termios.tcflow(screen.programs_end, termios.TCOON)
    screen.expect("●")


def test_a_number_pad_enters_a_night_and_shows_nothing(screen):
    screen.press("начать игру\rдальше\rдальше\rдальше\rночь\r")
    screen.expect("Ночь 1")
    screen.press("0\r3/4*")
    until(lambda: "sheriff_check" in GAMES.journals()[0].read_text("utf-8"))
    screen.press("\x1b")
    screen.expect("ПАУЗА")
    record = read_game(GAMES.journals()[0]).record
    assert record.early_result == Shot(10)
    assert record.game.secrets.checks == ((1, "don", 3), (1, "sheriff", 4))
    assert not any(
        word in screen.written.decode(errors="ignore") for word in ("принято", "тайный ввод …")
    )
