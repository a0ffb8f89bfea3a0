"""Ten spoken games in one process, on the recording's fast clock: python -m scripts.benchmarks.soak

Exits with 1 if memory, threads or open files grow after the second game.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import psutil

from voice_host.app.context import Context, Noticeboard
from voice_host.app.equipping import EquipmentBuilder
from voice_host.app.opening import new_loop
from voice_host.audio.samples import Samples
from voice_host.config.settings import Settings
from voice_host.messages.events import Event, Over
from voice_host.messages.signals import Typed
from voice_host.messages.view import Audience
from voice_host.phrases.language import phrase_file
from voice_host.runtime.demo_host import DemoHost
from voice_host.runtime.requests import Equip

GAMES = 10
_SLACK_MEGABYTES = 40


class Usage(NamedTuple):
    megabytes: int
    threads: int
    files: int


def usage() -> Usage:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return Usage(
        round(sum(each.memory_info().rss for each in family) / 1e6),
        sum(each.num_threads() for each in family),
        sum(each.num_fds() for each in family),
    )


class Winners(Audience):
    def __init__(self) -> None:
        self.count = 0

    def event(self, time: float, event: Event) -> None:
        self.count += isinstance(event, Over)


def main() -> int:
    host, winners, after = DemoHost("ru", lambda *_: None), Winners(), []
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        os.environ["VOICE_HOST_DATA"] = folder
        context = Context(Settings(), Noticeboard(print))
        loop = stack.enter_context(closing(new_loop(context)))
        builder = EquipmentBuilder(context, stack, loop, Path(folder, "evening.wav"))

        def evening_sound() -> Iterator[Samples]:
            for number in range(1, GAMES + 1):
                loop.post(Typed(phrase_file("ru", "demo")["roles"]))
                yield from host.sound()
                after.append(usage())
                print(f"after game {number}: {after[-1]}", flush=True)
                loop.post(Typed("новая игра"))

        loop.audiences += [host, winners]
        loop.ask(Equip(builder.recorded(evening_sound())))
        loop.run()
        print(f"{winners.count} games won in {loop.time.now() / 60:.0f} minutes of sound")
    warm, last = after[1], after[-1]
    grew = (
        last.megabytes > warm.megabytes + _SLACK_MEGABYTES
        or last.threads > warm.threads
        or last.files > warm.files
    )
    return int(grew or winners.count != GAMES)


if __name__ == "__main__":
    sys.exit(main())
