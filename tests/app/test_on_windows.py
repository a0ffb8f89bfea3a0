"""What only Windows does, imitated: the Store's Python, and Smart App Control."""

import json
import os
import shutil
import sys

import platformdirs
import pytest

from scripts.tools import driving
from tests.rig.command import voice_host
from tests.rig.laptop import BLACK_WIN, RED_WIN, Laptop
from voice_host.app import moving_in
from voice_host.config.loading import load_settings
from voice_host.decks.store import DeckStore
from voice_host.files import folders
from voice_host.journal.folder import GAMES
from voice_host.libraries import is_blocked

PACKAGE = "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"


class Windows:
    def __init__(self, home, monkeypatch):
        self._patch = monkeypatch
        self.usual = home / "AppData" / "Local" / "voice-host"
        self.package = self.usual.parent / "Packages" / PACKAGE
        self.in_package = self.package / "LocalCache" / "Local" / "voice-host"
        monkeypatch.setattr(folders, "_IS_WINDOWS", True)
        monkeypatch.setattr(platformdirs, "user_data_path", lambda *_: self.usual)
        monkeypatch.setattr(folders.Path, "home", lambda: home)

    def played_in(self, folder, game):
        self._patch.setenv("VOICE_HOST_DATA", str(folder))
        Laptop().play(*game)
        DeckStore().deal(1, "ru")
        self._patch.delenv("VOICE_HOST_DATA")

    def winners(self, *, from_the_store):
        """As the next start finds them, with what it says."""
        with self._patch.context() as patch:
            if from_the_store:
                patch.setattr(sys, "base_prefix", f"C:/Program Files/WindowsApps/{PACKAGE}")
            done = voice_host("games", "--json", "--lang", "en")
        return [json.loads(line)["winner"] for line in done.stdout.splitlines()], done.stderr


@pytest.fixture
def windows(tmp_path, monkeypatch):
    return Windows(tmp_path / "Иван", monkeypatch)


@pytest.mark.parametrize("from_the_store", [True, False])
def test_games_outlast_the_stores_python(windows, from_the_store):
    windows.played_in(windows.in_package, RED_WIN)
    (own := windows.in_package / "own-voice").mkdir()
    (windows.in_package / "config.yaml").write_text(f"speech: {{recordings: '{own}'}}", "utf-8")
    winners, told = windows.winners(from_the_store=from_the_store)
    assert (winners, "have been copied" in told) == (["red"], True)
    assert windows.winners(from_the_store=from_the_store) == (["red"], "")
    assert windows.usual.exists() != from_the_store

    shutil.rmtree(windows.package)
    assert windows.winners(from_the_store=False) == (["red"], "")
    assert (DeckStore().numbers(), load_settings().speech.recordings.is_dir()) == ([1], True)


def test_games_of_two_pythons_come_together_each_with_its_own_number(windows):
    windows.played_in(windows.usual, BLACK_WIN)
    windows.played_in(windows.in_package, RED_WIN)
    assert windows.winners(from_the_store=False)[0] == ["black", "red"]
    assert [path.name[:4] for path in GAMES.journals()] == ["0001", "0002"]


def test_a_move_that_the_disk_cuts_short_is_finished_at_the_next_start(windows, monkeypatch):
    def fill_up(path, *_, write=moving_in.write_whole, **options):
        if path.suffix == ".jsonl":
            raise OSError(28, "No space left on device")
        write(path, *_, **options)

    windows.played_in(windows.in_package, RED_WIN)
    with monkeypatch.context() as patch:
        patch.setattr(moving_in, "write_whole", fill_up)
        assert "do not remove Python" in windows.winners(from_the_store=True)[1]
    assert windows.winners(from_the_store=True)[0] == ["red"]


@pytest.mark.parametrize(
    ("module", "error", "arguments"),
    [
        ("soxr", "ImportError('DLL load failed: An Application Control policy has blocked')", []),
        ("sounddevice", "OSError('cannot load library libportaudio64bit.dll: error 0x11c7')", []),
        (
            "pyttsx3",
            "OSError('[WinError 4551] Файл заблокирован')",
            ["--text", "--audio-out=o.wav"],
        ),
    ],
)
def test_smart_app_control_is_named(write, monkeypatch, module, error, arguments):
    blocked = write(f"blocked/{module}.py", f"raise {error}").parent
    monkeypatch.setenv("PYTHONPATH", str(blocked), prepend=os.pathsep)
    told = driving.voice_host("play", "--lang", "en", *arguments, typed="").stderr
    assert ("Smart App Control" in told, "Traceback" in told) == (True, False)


def test_but_not_for_a_library_that_is_only_missing():
    assert not is_blocked(OSError("[WinError 126] The specified module could not be found"))
