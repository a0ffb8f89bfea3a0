"""What shows of a line while it is typed, and what the game is given."""

import os
import queue
import sys

import pytest
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voice_host.messages.signals import Quit, Typed
from voice_host.phrases.parser import parser
from voice_host.runtime.line_editor import LineEditor
from voice_host.terminal.keyboard import keys_in, read_lines

NEAR_SECRETS = {
    "ru": [
        "роли дон {0} мафия {1} {2} шериф {3}",
        "hjkb ljy {0} vfabz {1} {2} ithba {3}",
        "рлои дно {0} мафя {1} {2} шерф {3}",
        "roles don {0} mafia {1} {2} sheriff {3}",
        "{0} {1} {2} {3}",
        "{0} дон",
        "{0} чёрный",
        "д{0} м{1} м{2} ш{3}",
        "мафия {1} {2}",
        "проверка {0}",
        "игрок номер {0} шериф",
        "фол 3 дон {0}",
    ],
    "en": [
        "roles don {0} mafia {1} {2} sheriff {3}",
        "кщдуы вщт {0} ьфашф {1} {2}",
        "sherif checked {0}",
        "{0} is black",
        "red {0}",
    ],
}
DEALS = {
    "ru": [["7", "1", "10", "6"], ["2", "9", "4", "5"], ["семь", "один", "десять", "шесть"]],
    "en": [["7", "1", "10", "6"], ["2", "9", "4", "5"], ["seven", "one", "ten", "six"]],
}


def editor(language="ru"):
    return LineEditor(parser(language))


def frames(line_editor, keys):
    """Each different thing that shows, in order."""
    shown = []
    for key in keys:
        line_editor.press(key)
        shown.append(line_editor.visible(at_night=False))
    return list(dict.fromkeys(shown))


@pytest.mark.parametrize("language", NEAR_SECRETS)
def test_however_a_secret_is_mistyped_the_screen_is_the_same_for_any_seats(language):
    line_editor = editor(language)
    for wording in NEAR_SECRETS[language]:
        seen = [frames(line_editor, ["c-u", *wording.format(*deal)]) for deal in DEALS[language]]
        assert seen[0] == seen[1] == seen[2], wording


@pytest.mark.parametrize("line", ["фол 3", "Третьему фол", "принят 10", "дальше", "победа мафии"])
def test_a_public_command_shows_whole(line):
    assert frames(editor(), line)[-1] == line


def test_a_slip_is_hidden_until_it_is_rubbed_out():
    assert frames(editor(), [*"фол ъ", "c-h", "3"])[-2:] == ["фол …", "фол 3"]


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("ru", "Hjkb ljy 7 vfabz 1 10 ithba 6", "роли дон 7 мафия 1 10 шериф 6"),
        ("en", "ащгд 3", "foul 3"),
        ("ru", "nonsense", "nonsense"),
    ],
)
def test_a_command_in_the_wrong_layout_is_taken_as_it_was_meant(language, typed, meant):
    line_editor = editor(language)
    frames(line_editor, typed)
    assert line_editor.press("c-m") == Typed(meant)


def test_quick_typing_that_windows_takes_for_a_paste_is_not_lost():
    assert keys_in(KeyPress(Keys.BracketedPaste, "3\n")) == ["3", "c-m"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_piped_commands_are_read_however_they_were_saved(write, monkeypatch, encoding):
    script = write("in.txt", "# Игра\r\nначать игру\r\nфол третьему\r\nпобеда мирных", encoding)
    posted = queue.SimpleQueue()
    with script.open("rb") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        read_lines(posted.put, quit_at_end=True)
        lines = [signal.text for signal in iter(posted.get, Quit(final=True))]
    assert lines == ["начать игру", "фол третьему", "победа мирных"]


def test_a_piped_line_is_taken_without_waiting_for_the_next(monkeypatch):
    theirs, ours = os.pipe()
    posted = queue.SimpleQueue()
    with os.fdopen(theirs, "rb") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        read_lines(posted.put, quit_at_end=True)
        os.write(ours, "фол 3\nпау".encode()[:-1])
        assert posted.get() == Typed("фол 3")
        os.write(ours, "уза\n".encode()[1:])
        os.close(ours)
        assert [posted.get() for _ in range(2)] == [Typed("пауза"), Quit(final=True)]
