"""Files stored by released versions. They never change: every later version must open them."""

import shutil
from itertools import groupby

import pytest

from scripts.benchmarks.hearing.trials import practice_trials
from tests.helpers import NAMES, SAMPLES, complaint, parse
from tests.rig.command import voice_host
from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.sound_files import read_sound
from voice_host.audio.voiceprint import Voiceprint
from voice_host.audio.voices import nearest_voice
from voice_host.config.loading import load_settings
from voice_host.config.own_phrases import load_narrator
from voice_host.decks.store import DeckStore, read_decks
from voice_host.journal.format import sealed
from voice_host.journal.reader import parse_game, read_game
from voice_host.listening import stored_voice
from voice_host.messages.outputs import Cue, Entry
from voice_host.recognizers.recordings import recording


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


def turns(path):
    """The stage, the speaker and whether a third foul took the turn, after each line."""
    lines = path.read_bytes().splitlines(keepends=True)
    games = (parse_game(b"".join(lines[: n + 1]), path) for n in range(len(lines)))
    tables = (game.record.game.table for game in games)
    spoken = ((each.stage, each.speaker, each.penalised) for each in tables if each.speaker)
    return [turn for turn, _ in groupby(spoken)]


def test_a_journal_of_version_2_is_read_under_the_rules_that_it_was_played_by():
    """Since then, the floor passes over a speech that has been had, a silent turn that it was
    taken from comes round silent, and a best move ends its turn."""
    assert turns(SAMPLES / "journal-2-mended-rules.jsonl") == [
        *(("speech", seat, False) for seat in (1, 3, 4, 2, 3)),
        *(("speech", 9, True), ("speech", 8, False), ("speech", 9, False)),
        *(("best_move", 10, False), ("victim_word", 10, False), ("speech", 2, False)),
    ]


def test_a_journal_that_went_on_under_version_2_keeps_those_rules_and_then_takes_todays(write):
    path = write("old.jsonl", (SAMPLES / "journal-1-upgraded-to-2.jsonl").read_bytes())
    voice_host("play", "--text", "--game", path, typed="слово 4\nспасибо, игрок номер семь")
    assert [seat for _, seat, _ in turns(path)][-6:] == [6, 7, 5, 6, 4, 7]


def test_journal_version_3():
    path = SAMPLES / "journal-3.jsonl"
    table = read_game(path).record.game.table
    assert [seat for _, seat, _ in turns(path)] == [1, 3, 4, 2, 4, 5, 7, 10, 10, 2, 8, 3, 9]
    assert [each.seat for each in table.departures] == [1, 7, 10, 8, 9]
    assert (table.winner, table.best_move, table.ballots[0].hands) == ("red", (7, 8, 9), (2, 7))


def test_a_journal_that_went_on_under_a_later_version_is_told_from_damage(write):
    line, _ = sealed(Entry("upgrade", version=9), read_game(MENDED).checksum)
    assert "newer version" in complaint(read_game, write("later.jsonl", MENDED.read_bytes() + line))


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


def test_voiceprint_version_1(write):
    write("data/voiceprint.json", (SAMPLES / "voiceprint-1.json").read_bytes())
    host = Voiceprint(stored_voice.load())
    voices = (nearest_voice(read_sound(recording(it, "vote"), HEARING_RATE)) for it in ("ru", "en"))
    assert [host.match(voice, has_wake_word=True) for voice in voices] == ["host", "other"]
