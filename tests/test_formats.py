"""Files stored by released versions. They never change: every later version must open them."""

import shutil

import pytest

from scripts.benchmarks.hearing.trials import practice_trials
from tests.helpers import NAMES, SAMPLES, complaint, parse
from tests.rig.command import voice_host
from voice_host.config.loading import load_settings
from voice_host.config.own_phrases import load_narrator
from voice_host.decks.store import DeckStore, read_decks
from voice_host.journal.reader import read_game
from voice_host.messages.outputs import Cue


def test_journal_version_1():
    record = read_game(SAMPLES / "journal-1.jsonl").record
    table = record.game.table
    assert (table.winner, table.deck, table.bonuses, record.beat) == ("red", 1, ((6, 0.3),), 1.25)
    assert [each.seat for each in table.departures] == [4, 5, 7, 1, 2, 3, 10]
    assert (record.game.secrets.deal, len(record.game.secrets.checks)) == ((2, 5, 10, 4), 3)
    assert record.setup.names == NAMES


MENDED = SAMPLES / "journal-1-mended-rules.jsonl"


def test_a_journal_of_version_1_is_read_under_the_rules_that_it_was_played_by():
    """Since then, undo keeps the order of speeches and drops an undone deck's roles, and a
    third foul that is taken back and given again costs a speech again."""
    game = read_game(MENDED).record.game
    assert [(each.by, each.seat) for each in game.table.nominations] == [(3, 5), (4, 7)]
    assert (game.table.deck, game.secrets.deal) == (None, (7, 8, 9, 6))
    assert (game.table.speaker, game.table.penalised) == (4, False)


def test_it_goes_on_under_todays_rules(write):
    path = write("old.jsonl", MENDED.read_bytes())
    voice_host("play", "--text", "--game", path, typed="снять фол 4\nфол 4\nслово 5\nслово 4")
    table = read_game(path).record.game.table
    assert (table.penalised, len(table.nominations)) == (True, 2)


def test_decks_version_1():
    store = DeckStore()
    assert store.take_in(read_decks(SAMPLES / "decks-1.json")).added == [1, 2]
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
    later = text.replace('"version":1', '"version":9').replace('"version": 1', '"version": 9')
    assert "newer version" in complaint(read, write(name, later))
