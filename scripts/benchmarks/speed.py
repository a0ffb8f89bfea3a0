"""The speed of everything but listening: python -m scripts.benchmarks.speed"""

import os
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from websockets.sync.client import connect

from scripts.setup.environment import ROOT
from scripts.tools.driving import LiveGame, in_milliseconds, voice_host
from scripts.tools.random_games import play_out
from voice_host.app.context import Context, Noticeboard
from voice_host.app.scripts import run_script
from voice_host.conductor.record import Record
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import Setup
from voice_host.config.settings import Settings
from voice_host.journal.folder import GAMES
from voice_host.journal.format import Header, sealed
from voice_host.messages.outputs import Entry

SCRIPT = ROOT / "tests" / "samples" / "game.txt"
PAGES = 50


def seconds(work: Callable[[], object], times: int = 3) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(times))


def command_seconds(*arguments: object, times: int = 3) -> float:
    return seconds(lambda: voice_host(*arguments).check_returncode(), times)


def club_game(seed: int) -> list[Entry]:
    outputs: list[object] = []
    play_out(
        Rehearsal(Setup(), watch=lambda _, output: outputs.append(output)), random.Random(seed)
    )
    return [output for output in outputs if isinstance(output, Entry)]


def games_a_second(games: list[list[Entry]]) -> float:
    moves = [[entry for entry in game if entry.kind != "clock"] for game in games]

    def replay_all() -> None:
        for game in moves:
            record = Record(Setup())
            for entry in game:
                record.apply(entry)

    return len(games) / seconds(replay_all)


def store(games: list[list[Entry]]) -> None:
    GAMES.folder.mkdir(parents=True)
    for number, game in enumerate(games, 1):
        names = tuple(f"Player {n}" for n in random.Random(number).sample(range(60), 10))
        line, checksum = sealed(
            Header(started="2026-01-01T19:00", language="ru", setup=Setup(names=names))
        )
        lines = [line]
        for entry in game:
            line, checksum = sealed(entry, checksum)
            lines.append(line)
        (GAMES.folder / f"{number:04}_benchmark.jsonl").write_bytes(b"".join(lines))


def page_delays() -> list[float]:
    """From typing a command until the last of the pages' sockets has it."""
    with LiveGame("--text", "--screen", "--port", 0) as game, ExitStack() as stack:
        url = game.expect(event="screen")["url"].replace("http", "ws") + "live"
        game.type("начать игру", "дальше", "дальше", "дальше")
        feeds = [stack.enter_context(connect(url, proxy=None)) for _ in range(PAGES)]
        delays = []
        for line, sign in [("фол 1", '"fouls": 1'), ("отмена", "Фол отменён")] * 50:
            time.sleep(0.05)
            began = time.perf_counter()
            game.type(line)
            for feed in feeds:
                while sign not in str(feed.recv(10)):
                    pass
            delays.append(time.perf_counter() - began)
    return delays


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        mock.patch.dict(os.environ, VOICE_HOST_DATA=f"{name}/data"),
    ):
        folder, context = Path(name), Context(Settings(), Noticeboard(print))
        print(f"replay, start-up included: {command_seconds('replay', SCRIPT, '--json'):.2f} s")
        scripted = seconds(lambda: run_script(context, SCRIPT), 200)
        print(f"a script through parser, conductor and engine: {1 / scripted:.0f} games a second")
        games = [club_game(seed) for seed in range(1000)]
        print(f"journal entries through the engine: {games_a_second(games):.0f} games a second")
        store(games)
        rating = command_seconds("rating", times=1)
        lines = statistics.mean(map(len, games))
        print(f"a rating over 1,000 games of {lines:.0f} lines: {rating:.1f} s")
        shutil.rmtree(GAMES.folder)
        for decks in (12, 120):
            printing = command_seconds("cards", "--games", decks, "-o", folder / "c.pdf", "--force")
            print(f"{decks} decks: {printing:.2f} s")
        delays = page_delays()
        print(f"command to {PAGES} pages: {in_milliseconds(delays)}")


if __name__ == "__main__":
    main()
