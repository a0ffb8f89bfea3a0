import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.sound_files import read_sound
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import Setup
from voice_host.engine.rules import Rules
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError
from voice_host.messages.events import Event
from voice_host.messages.outputs import Refusal, Say
from voice_host.phrases.language import notices
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.parser import parser
from voice_host.recognizers.recordings import recording

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
SAMPLES = ROOT / "tests" / "samples"
ROLES = "роли дон 7 мафия 8 9 шериф 6"
TO_DAY_ONE = (ROLES, "начать игру", "дальше", "дальше", "дальше")
NAMES = ("Лиса", "Барон", "=1+1", "<b>Ёж", "Сова", "Комета", "Маэстро", "Тихий", "Шляпник", "Пума")


def unavailable(reason):
    """CI installs everything, so there a missing piece is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            unavailable(f"{program} is not installed")


def parse(text, language="ru"):
    command = parser(language).parse(text)
    assert command, f"not a command: {text}"
    return command


def complaint(function, *arguments):
    """What the host would read, in English."""
    with pytest.raises(HostError) as raised:
        function(*arguments)
    return notices("en").explain(raised.value)


def onsets(samples, rate):
    """When each sound begins that follows at least 0.2 s of silence."""
    loud = np.flatnonzero(np.abs(samples) > 0.03 * np.abs(samples).max())
    return loud[np.diff(loud, prepend=-rate) > 0.2 * rate] / rate


def sound(name):
    """One of the tests' own synthetic recordings, or of the Russian demo's."""
    own = ROOT / "tests" / "recordings" / f"{name}.ogg"
    return read_sound(own if own.exists() else recording("ru", name), HEARING_RATE)


class ScriptedGame:
    """A game on the virtual clock, and all that its table has seen and heard."""

    def __init__(self, find_deck=lambda _: None, language="ru", **rules):
        self.outputs = []
        self.language = language
        self.rehearsal = Rehearsal(
            Setup(Rules(**rules)), find_deck, lambda _, out: self.outputs.append(out)
        )
        self.wait = self.rehearsal.wait

    def begin(self):
        return self.say(*TO_DAY_ONE)

    def say(self, *lines):
        """As in a script: each line waits until it can be accepted."""
        for line in lines:
            self.rehearsal.enter(parse(line, self.language))
        return self

    def aloud(self, *lines):
        for line in lines:
            self.rehearsal.give(parse(line, self.language), "voice")

    def type(self, *lines):
        for line in lines:
            self.rehearsal.give(parse(line, self.language), "keyboard")

    def nominate(self, *seats):
        for seat in seats:
            self.say(f"принят {seat}", "дальше")
        return self

    def refusal(self, line):
        with pytest.raises(IllegalMoveError) as raised:
            self.say(line)
        return raised.value.reason

    def events(self, name):
        return [out.fields for out in self.outputs if isinstance(out, Event) and out.name == name]

    def run_out(self):
        self.rehearsal.run_out()
        return self

    @property
    def conductor(self):
        return self.rehearsal.conductor

    @property
    def table(self):
        return self.conductor.table

    @property
    def turns(self):
        return [(turn["seat"], turn["kind"], turn["seconds"]) for turn in self.events("floor")]

    @property
    def gone(self):
        return [(each.seat, each.how) for each in self.table.departures]

    @property
    def said(self):
        narrator = Narrator(self.language)
        return [narrator.text(out.lines) for out in self.outputs if isinstance(out, Say)]

    @property
    def refusals(self):
        return [
            out.reason.key.removeprefix("refused.")
            for out in self.outputs
            if isinstance(out, Refusal)
        ]
