"""Driving the installed product from outside, for tests, benchmarks and pictures."""

import json
import queue
import re
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from playwright.sync_api import Browser

Event = dict[str, Any]
PRODUCT = [sys.executable, "-m", "voice_host"]


def voice_host(*arguments: object, typed: str = "") -> subprocess.CompletedProcess[str]:
    command = [*PRODUCT, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=900)


def json_lines(text: str) -> list[Event]:
    return [json.loads(line) for line in text.splitlines()]


def in_milliseconds(delays: list[float]) -> str:
    return f"median {1000 * statistics.median(delays):.0f} ms, worst {1000 * max(delays):.0f} ms"


class LiveGame:
    """A running `voice-host play --json`. Each event gains `seen`, when it was read."""

    subcommand = "play"

    def __init__(self, *arguments: object) -> None:
        pipe = subprocess.PIPE
        command = [*PRODUCT, self.subcommand, "--json", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8"
        )
        self.events: list[Event] = []
        self.notices = ""
        self._unread: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._readers = [
            threading.Thread(target=read) for read in (self._read_events, self._read_notices)
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        for reader in self._readers:
            reader.join()
        with suppress(BrokenPipeError), self.process:
            pass

    def type(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def expect(self, timeout_seconds: float = 60, **keys: object) -> Event:
        """The next event with these keys; those before it are passed over."""
        if event := self.first_of([keys], timeout_seconds):
            return event
        raise TimeoutError(f"no event {keys} after {self.events[-4:]}\n{self.notices}")

    def first_of(self, wanted: list[Event], timeout_seconds: float) -> Event | None:
        deadline = time.monotonic() + timeout_seconds
        with suppress(queue.Empty):
            while True:
                event = self._unread.get(timeout=max(0, deadline - time.monotonic()))
                if any(keys.items() <= event.items() for keys in wanted):
                    return event
        return None

    def notice(self, pattern: str, timeout_seconds: float = 60) -> str:
        """The last match of `pattern` on the error stream, once there is one."""
        deadline = time.monotonic() + timeout_seconds
        while not (found := re.findall(pattern, self.notices)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"no {pattern} in:\n{self.notices}")
            time.sleep(0.02)
        return str(found[-1])

    def pairing_link(self) -> str:
        return self.notice(r"http://\S+#\S+")

    def wait_for_quiet(self) -> None:
        time.sleep(0.5)
        while any(
            e["seen"] + e["seconds"] + 0.7 > time.monotonic()
            for e in self.events
            if e["event"] == "said"
        ):
            time.sleep(0.05)

    def _read_events(self) -> None:
        for line in self.process.stdout or ():
            if line.endswith("\n"):
                event = json.loads(line) | {"seen": time.monotonic()}
                self.events.append(event)
                self._unread.put(event)

    def _read_notices(self) -> None:
        for line in self.process.stderr or ():
            self.notices += line


def chromium_path() -> str | None:
    return next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-quic"])
