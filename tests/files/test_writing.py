"""Files that cannot be written, as Windows refuses them."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.helpers import complaint
from voice_host.cli.cards import cards
from voice_host.decks.store import DeckStore
from voice_host.errors import HostError
from voice_host.files import writing
from voice_host.files.writing import write_whole


@pytest.fixture
def held(write, monkeypatch):
    """A file that another program has open."""
    path, replace = write("out/рейтинг.pdf", "old"), Path.replace

    def refusing(draft, target):
        if target == path:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return path


def test_a_held_file_is_kept_and_the_host_is_told_to_close_it(held):
    with pytest.raises(HostError, match="file_in_use"):
        write_whole(held, b"new")
    assert [each.read_text() for each in held.parent.iterdir()] == ["old"]


def test_decks_whose_cards_could_not_be_written_are_named(held):
    done = CliRunner().invoke(cards, ["--games", "2", "--force", "-o", str(held)])
    assert (done.exit_code, "--reprint 1 --reprint 2" in done.stderr) == (1, True)


@pytest.mark.parametrize("name", ["кто мафия?.pdf", "игра 19:30.pdf", "con.pdf"])
def test_a_name_that_windows_forbids_uses_up_no_deck(name, monkeypatch):
    monkeypatch.setattr(writing, "_IS_WINDOWS", True)
    done = CliRunner().invoke(cards, ["--lang", "en", "-o", name])
    assert (done.exit_code, "Windows does not allow" in done.stderr) == (1, True)
    assert not DeckStore().numbers()


def test_a_missing_folder_is_named(tmp_path):
    assert "There is no folder" in complaint(write_whole, tmp_path / "stick" / "a.pdf", b"")
