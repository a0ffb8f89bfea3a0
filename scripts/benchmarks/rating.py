"""How long `voice-host rating` takes over many stored games: the first time, and after that."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from voice_host.journal.folder import GAMES, SUFFIX
from voice_host.journal.format import parse_entry
from voice_host.journal.reader import read_game
from voice_host.journal.writer import Journal

_SAMPLE = Path(__file__).parents[2] / "tests" / "samples" / "journal-1.jsonl"
_PLAYERS = [f"Player {number}" for number in range(200)]


def store_games(numbers: range) -> None:
    """The sample's play, each time with other players and on another hour."""
    header = read_game(_SAMPLE).header
    entries = [parse_entry(line) for line in _SAMPLE.read_bytes().splitlines()[1:]]
    GAMES.folder.mkdir(exist_ok=True)
    for number in numbers:
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        setup = replace(header.setup, names=tuple(random.Random(number).sample(_PLAYERS, 10)))
        changes = {"id": str(number), "started": started.isoformat(), "setup": setup}
        journal = Journal.begin(header.model_copy(update=changes))
        for entry in entries:
            journal.add(entry)
        (GAMES.folder / f"{number:04}_game{SUFFIX}").write_bytes(journal.content)


def rating_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "voice_host", "rating"], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    games, stored = parser.parse_args().games, 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICE_HOST_DATA"] = folder
        for count in (games // 4, games // 2, games):
            store_games(range(stored + 1, count + 1))
            first, again = rating_seconds(), rating_seconds()
            print(f"{count} games: {first:.2f} s with {count - stored} unread, then {again:.2f} s")
            stored = count


if __name__ == "__main__":
    main()
