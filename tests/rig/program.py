"""A running `voice-host`, as a test drives it. Its time passes only when the test says so."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from multiprocessing.connection import Listener
from pathlib import Path

from websockets.sync.client import connect

from scripts.tools.desk_driving import DeskClient
from tests.helpers import ROOT
from tests.rig.waiting import HUNG_AFTER_SECONDS, until
from voice_host.audio.samples import HEARING_RATE

_GLANCE_SECONDS = 0.25
_LONGEST_GAME_SECONDS = 600
_BREATH_SECONDS = 0.7
_PRINTED = tempfile.TemporaryDirectory()


class Program:
    """`stand_ins` may hold "room", for the sound card; "headset 8000"; and "scripted", for Vosk.

    `terminal` is a descriptor for all three of its streams, and `variables` join its environment.
    """

    def __init__(self, *arguments, stand_ins=(), terminal=None, **variables):
        self.now = 0.0
        self._events, self._passed_over = [], 0
        paths = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
        environment = os.environ | variables | {"PYTHONPATH": paths}
        with ExitStack() as stack, Listener() as listener:
            # Unlike a pipe, a file holds all that was printed by the time the program is still.
            folder = Path(tempfile.mkdtemp(dir=_PRINTED.name))
            self._output, self._errors = folder / "output", folder / "errors"
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.rig", listener.address, *map(str, arguments)],
                stdin=terminal or subprocess.PIPE,
                stdout=terminal or stack.enter_context(self._output.open("wb")),
                stderr=terminal or stack.enter_context(self._errors.open("wb")),
                encoding="utf-8",
                env=environment,
            )
            stack.enter_context(self.process)
            stack.callback(self.process.kill)
            self._world = stack.enter_context(listener.accept())
            self._world.send(stand_ins)
            self._stack = stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(BrokenPipeError):
            self._stack.close()

    @property
    def output(self):
        return self._output.read_text("utf-8", "replace")

    @property
    def notices(self):
        return self._errors.read_text("utf-8", "replace")

    @property
    def events(self):
        """Each has `seen`, the time on the test's clock when it was first read."""
        for line in self.output.split("\n")[len(self._events) : -1]:
            self._events.append(json.loads(line) | {"seen": self.now})
        return self._events

    def named(self, name):
        return [event for event in self.events if event["event"] == name]

    def expect(self, **keys):
        """The next event with these keys, which must come with no time passing."""
        return self._awaited(lambda: self._next_of([keys]), keys)

    def run_until(self, **keys):
        """The same, while time passes."""
        event = self.first_of([keys], _LONGEST_GAME_SECONDS)
        assert event, self._never(keys)
        return event

    def first_of(self, wanted, seconds):
        end = self.pass_time(0) + seconds
        while not (event := self._next_of(wanted)) and self.now < end:
            self.pass_time(_GLANCE_SECONDS)
        return event

    def run_while(self, is_awaited):
        def is_over():
            if awaited := is_awaited():
                self.pass_time(_GLANCE_SECONDS)
            return not awaited

        until(is_over, self._never)

    def run_to_the_end(self):
        """Its exit status."""
        with suppress(EOFError):
            self.run_while(lambda: True)
        return self.process.wait(HUNG_AFTER_SECONDS)

    def notice(self, pattern):
        """The last match of `pattern` on the error stream, once there is one."""
        return self._awaited(lambda: re.findall(pattern, self.notices), pattern)[-1]

    def pairing_link(self):
        return self.notice(r"https?://\S+#\S+(?=\s)")

    def type(self, *lines):
        """Returns once each has been answered, and all that follows from it is done."""
        for line in lines:
            self.settle()
            printed = self._printed()
            print(line, file=self.process.stdin, flush=True)
            self._awaited(lambda before=printed: self._printed() > before, "answer")
        self.settle()

    def settle(self):
        self.pass_time(0)

    def pass_time(self, seconds):
        self.now = self.world("pass_time", seconds)
        return self.now

    def say(self, samples):
        """Into the microphone. Returns when, and with the time at which, the sound has ended."""
        self.world("say", samples)
        return self.pass_time(len(samples) / HEARING_RATE)

    def wait_for_quiet(self):
        def quiet_at():
            return max(said["seen"] + said["seconds"] for said in self.named("said"))

        self.pass_time(_BREATH_SECONDS)
        self.run_while(lambda: self.now < quiet_at() + _BREATH_SECONDS)

    def world(self, name, *arguments):
        """Call a method of the program's `World`, `Room` or `MovedClock`."""
        try:
            self._world.send((name, arguments))
            assert self._world.poll(HUNG_AFTER_SECONDS), self._never("coming to rest")
            return self._world.recv()
        except (EOFError, OSError):
            raise EOFError(self._never("program left")) from None

    def _awaited(self, find, what):
        def found():
            is_running, result = self.process.poll() is None, find()
            assert result or is_running, self._never(what)
            return result

        return until(found, lambda: self._never(what))

    def _next_of(self, wanted):
        for event in self.events[self._passed_over :]:
            self._passed_over += 1
            if any(keys.items() <= event.items() for keys in wanted):
                return event
        return None

    def _printed(self):
        return self._output.stat().st_size + self._errors.stat().st_size

    def _never(self, what="answer"):
        return f"no {what} after:\n{self.output[-800:]}\n{self.notices}"


class Game(Program):
    def __init__(self, *arguments, **options):
        super().__init__("play", "--json", *arguments, **options)


class Desk(DeskClient, Program):
    def __init__(self, *arguments, **options):
        Program.__init__(self, "desk", "--json", "--no-browser", *arguments, **options)
        DeskClient.__init__(self, self.expect(event="desk")["url"])

    def type(self, *lines):
        super().type(*lines)
        self.settle()

    def status(self):
        """What its pages are sent."""
        url = self.address.replace("http", "ws") + "live/desk"
        with connect(url, proxy=None, open_timeout=HUNG_AFTER_SECONDS) as feed:
            feed.send(self.key)
            return json.loads(feed.recv())
