"""Speaking to the host alone. It shares no sound, voice or clock with the table's playback."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice_host.audio.devices import WAKING_SECONDS
from voice_host.audio.earpiece import Earpiece
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE, Samples, silence
from voice_host.errors import HostError, Notice, Tell
from voice_host.messages.outputs import EarKey, EarLine
from voice_host.runtime.recorder import Recorder
from voice_host.synthesis.tones import soft_tone

_PAUSE_SECONDS = 0.08
_WORKS = "works"
_ANSWERS: tuple[EarKey, ...] = ("is_sheriff", "not_sheriff", "black", "red")


class Prompter:
    def __init__(
        self,
        sounds: Mapping[EarLine, Samples],
        mixer: Mixer,
        output: Earpiece | Recorder,
        tell: Tell,
    ) -> None:
        self._sounds = dict(sounds)
        longest = max(len(sounds[EarLine(key)]) for key in _ANSWERS)
        for answer in map(EarLine, _ANSWERS):  # Each ends at the same moment.
            self._sounds[answer] = np.pad(sounds[answer], (longest - len(sounds[answer]), 0))
        self._mixer = mixer
        self._output = output
        self._tell = tell
        self._last: Sequence[EarLine] = ()
        self._known: str | None = None
        """What the host last learnt of the device: that it works, or the key of its trouble."""

    @property
    def is_heard(self) -> bool:
        return isinstance(self._output, Recorder) or self._output.is_alive

    def say(self, lines: Sequence[EarLine]) -> None:
        """It cuts short what it makes untrue or idle, but waits for another's entry."""
        if not (lines and self.is_heard):
            return
        last, self._last = self._last, lines
        # A dozing earpiece swallows the tone and no word. A clicker's steps cannot wait for it.
        pieces = [] if lines[0].key in ("seat", "miss") else [soft_tone()]
        for line in lines:
            pieces += [self._sounds[line], silence(_PAUSE_SECONDS, SPEAKING_RATE)]
        waits = _is_entry(last) and _is_entry(lines) and last[0] != lines[0]
        (self._mixer.speak_next if waits else self._mixer.speak)(np.concatenate(pieces))

    def night_falls(self) -> None:
        """A host who does not hear this knows that the earpiece is gone."""
        self.say([EarLine("here")])
        if isinstance(self._output, Earpiece) and isinstance(why := self._output.state, HostError):
            self._tell(why)

    def catch_up(self, now: float) -> None:
        if isinstance(self._output, Recorder):
            self._output.catch_up(now)
        elif state := self._output.state:
            known, self._known = self._known, state.key if isinstance(state, HostError) else _WORKS
            if known == self._known:
                return
            if isinstance(state, HostError):
                self._tell(state)
            else:
                waking, self._last = silence(WAKING_SECONDS, SPEAKING_RATE), ()
                self._mixer.speak(np.concatenate([waking, self._sounds[EarLine("here")]]))
                if known:
                    self._tell(Notice("earpiece.back"))


def _is_entry(lines: Sequence[EarLine]) -> bool:
    return len(lines) > 2
