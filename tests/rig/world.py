"""The product in a process whose time and sound a test controls. See program.py."""

import sys
import threading
from contextlib import suppress

from tests.rig.clock import MovedClock
from tests.rig.hub import ON_OUR_HUB
from tests.rig.room import Room
from tests.rig.scripted import AS_VOSK
from tests.rig.whisper import ON_ONE_THREAD
from voice_host.audio import earpiece
from voice_host.cli.main import main
from voice_host.models.catalog import VOSK
from voice_host.recognizers.registry import KINDS
from voice_host.synthesis.backlog import Backlog

_THREADS = ("MainThread", "disk", "sound", "listening", "devices", "errand", "ears")
_STEP_SECONDS, _STEP_WITH_SOUND_SECONDS = 1 / 4, 1 / 16


class World:
    def __init__(self):
        self.clock = MovedClock(_THREADS)
        self.room = Room(self.clock.now)

    def pass_time(self, seconds):
        self.clock.settle()
        end = self.clock.now() + seconds
        while self.clock.now() < end:
            self.clock.jump(_STEP_WITH_SOUND_SECONDS if self.room.streams else _STEP_SECONDS)
            self.room.catch_up()
            self.clock.settle()
        return self.clock.now()

    def set_echo(self, share):
        self.room.echo = share

    def serve(self, test):
        with suppress(EOFError, OSError):
            while True:
                name, arguments = test.recv()
                part = next(each for each in (self, self.room, self.clock) if hasattr(each, name))
                test.send(getattr(part, name)(*arguments))


def run(test):
    stand_ins, world = test.recv(), World()
    if "room" in stand_ins:
        sys.modules["sounddevice"] = world.room
        earpiece.FixedOutputs = lambda: world.room
    for rate in (8000, 16000):
        if f"headset {rate}" in stand_ins:
            world.room.headset_rate = rate
    KINDS["whisper"] = ON_ONE_THREAD
    if "scripted" in stand_ins:
        KINDS["vosk"] = AS_VOSK
        VOSK.update(ON_OUR_HUB)
    Backlog.ready = lambda *_: True  # A phrase is then rendered while the clock stands.
    with world.clock.installed():
        threading.Thread(target=world.serve, args=(test,), daemon=True).start()
        main()
