"""Files stored by released versions. They never change: every later version must open them."""

import shutil

import pytest

from scripts.hearing.trials import practice_trials
from tests.helpers import NAMES, SAMPLES, complaint, parse
from voice_host.config.loading import load_narrator, load_settings
from voice_host.journal.reader import read_game
from voice_host.messages.outputs import Cue
from voice_host.paper.decks import DeckStore, read_decks


def test_journal_version_1():
    record = read_game(SAMPLES / "journal-1.jsonl").record
    table = record.game.table
    assert (table.winner, table.deck, table.bonuses, record.beat) == ("red", 1, ((6, 0.3),), 1.25)
    assert [each.seat for each in table.departures] == [4, 5, 7, 1, 2, 3, 10]
    assert (record.game.secrets.deal, len(record.game.secrets.checks)) == ((2, 5, 10, 4), 3)
    assert record.setup.names == NAMES


def test_decks_version_1():
    store = DeckStore()
    assert store.take_in(read_decks(SAMPLES / "decks-1.json")) == 2
    assert (store.get(1).deal, store.get(1).played, store.get(2).language) == (
        (2, 5, 10, 4),
        True,
        "en",
    )


def test_config_and_phrases_version_1():
    settings = load_settings(SAMPLES / "config-1.yaml")
    assert (settings.timers.speech, settings.scoring.figures().win, settings.night.music.name) == (
        45,
        2,
        "music",
    )
    assert load_narrator(settings).text([Cue("shot", 3)]) == "Нас покинул третий."


def test_practice_set_version_1(tmp_path):
    shutil.copy(SAMPLES / "practice-1.jsonl", tmp_path / "manifest.jsonl")
    shutil.copy(SAMPLES.parent / "recordings" / "deck.ogg", tmp_path / "01.wav")
    assert [trial.meant for trial in practice_trials(tmp_path, "ru")] == [[parse("колода 42")]]


@pytest.mark.parametrize(
    ("name", "read"), [("journal-1.jsonl", read_game), ("decks-1.json", read_decks)]
)
def test_a_later_version_is_told_from_damage(write, name, read):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    later = text.replace('"version":1', '"version":2').replace('"version": 1', '"version": 2')
    assert "newer version" in complaint(read, write(name, later))
