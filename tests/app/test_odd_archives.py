"""Games that come from another computer, in a file that may be anything."""

import io
import struct
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import SAMPLES
from tests.rig.laptop import TEN, Laptop
from voice_host.app.players import club_players
from voice_host.app.transfer import Brought, import_games
from voice_host.evening.outputs import Note
from voice_host.journal.format import sealed
from voice_host.journal.reader import parse_game, read_game

GAME = (SAMPLES / "journal-1.jsonl").read_bytes()
HEADER = read_game(SAMPLES / "journal-1.jsonl").header
MEGABYTE = 2**20


def zipped(content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr("1.jsonl", content)
    return file.getvalue()


def refusals(content, name="games.zip"):
    report = import_games(Laptop().context, [Brought(Path(name), content)])
    return [message.key for message in report.left_out]


def with_peak_memory(function, *arguments):
    tracemalloc.start()
    try:
        return function(*arguments), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_an_archive_is_taken_whole_and_refused_damaged(method):
    whole = zipped(GAME, method)
    assert refusals(whole[:120] + b"\xff" * 8 + whole[128:]) == ["games.damaged_archive"]
    assert refusals(whole) == []


def test_bzip2_is_named_as_the_cause():
    assert refusals(zipped(GAME, zipfile.ZIP_BZIP2)) == ["file.bzip2"]


def test_no_more_is_unpacked_than_an_archive_states():
    size = 40 * MEGABYTE
    lying = zipped(bytes(size)).replace(struct.pack("<I", size), struct.pack("<I", 100))
    keys, peak = with_peak_memory(refusals, lying)
    assert keys == ["games.damaged_archive"]
    assert peak < size / 4


@pytest.mark.parametrize("filler", [b"\n", b"ab\n", b"{},"], ids=["blank", "short", "long"])
@pytest.mark.parametrize("start", [b"[", GAME + b"["], ids=["alone", "after a game"])
def test_a_journal_of_filler_is_refused_without_being_taken_apart(start, filler):
    content = start + filler * (4 * MEGABYTE) + b"{}]\n{}"
    keys, peak = with_peak_memory(refusals, content, "1.jsonl")
    assert keys == ["file.at_line"]
    assert peak < 5 * len(content)


def test_control_characters_are_left_out_of_what_a_journal_names():
    names = ("Ли\x1bса\x07", *TEN[1:])
    changes = {"setup": replace(HEADER.setup, names=names), "judge": "\x9bКит"}
    game = parse_game(sealed(HEADER.model_copy(update=changes))[0], Path("1.jsonl"))
    assert (game.record.setup.names[0], game.header.judge) == ("Лиса", "Кит")

    note, _ = sealed(Note(names=names), parse_game(GAME, Path("1.jsonl")).checksum)
    assert refusals(GAME + note, "1.jsonl") == []
    assert {player.name for player in club_players(Laptop().context)} == {"Лиса", *TEN[1:]}


def test_a_journal_with_too_few_names_is_damaged():
    header = HEADER.model_copy(update={"setup": replace(HEADER.setup, names=TEN[:3])})
    assert refusals(sealed(header)[0], "1.jsonl") == ["file.at_line"]
