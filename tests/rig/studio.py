"""The real loop with real narration, on a clock that the test turns."""

import itertools
import random
from contextlib import closing

import numpy as np

from voice_host.audio.masking import Masking
from voice_host.audio.mixer import Mixer
from voice_host.conductor.setup import Setup
from voice_host.evening.evening import Evening
from voice_host.evening.state import Terms
from voice_host.listening.ears import Ears
from voice_host.listening.policy import Listener
from voice_host.messages.signals import Quit, Typed
from voice_host.messages.view import Audience
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.parser import parser
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.loop import Loop
from voice_host.runtime.playback import Playback
from voice_host.runtime.recorder import Recorder
from voice_host.runtime.requests import Equip
from voice_host.synthesis.choice import SynthesizerProcess
from voice_host.synthesis.library import Library

STEP = 0.05


class Studio(Audience):
    """`run` takes a generator that yields signals, typed lines, or None to let a moment pass."""

    def __init__(self, music=None, prompter=None):
        self.events, self.notices, self._sound = [], [], []
        self._prompter = prompter
        self.ears = Ears(recognizer=None, post=None)
        self._mixer = Mixer(Masking(0.5, music))
        self._recorder = Recorder(self._mixer, self._sound.append)
        self._ticks, self._now = itertools.count(1), 0

    def run(self, host, setup=None, onlookers=()):
        self._host = host
        narrator = Narrator("ru")
        with closing(SynthesizerProcess("system", "ru")) as synthesizer:
            library = Library(synthesizer, synthesizer.voices()[0], 1, narrator.respellings)
            playback = Playback(narrator, library, self._mixer, self.notices.append)
            listener = Listener(lambda: self.ears, playback, wake_word=True)
            evening = Evening(Terms(setup or Setup(), "ru"), random.Random(1))
            with closing(Loop(evening, self.notices.append, stores=False)) as loop:
                loop.time = self
                loop.audiences += [self, *onlookers]
                parts = playback, listener, parser("ru"), self._recorder
                loop.ask(Equip(Equipment(*parts, prompter=self._prompter)))
                loop.run()
        return self

    def until(self, **keys):
        seen = len(self.events)
        while not any(keys.items() <= event.items() for event in self.events[seen:]):
            assert self._now < 2000, f"no {keys} after {self.events[-3:]}"
            yield

    def pass_time(self, seconds):
        yield from [None] * round(seconds / STEP)

    def last(self, name):
        return [event for event in self.events if event["event"] == name][-1]

    @property
    def sound(self):
        return np.concatenate(self._sound)

    def now(self):
        return self._now

    def wait(self, _inbox):
        self._now = next(self._ticks) * STEP
        signal = next(self._host, Quit())
        return Typed(signal) if isinstance(signal, str) else signal

    def event(self, time, event):
        self.events.append(event.as_json(time))
