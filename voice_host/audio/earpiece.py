"""The host's earpiece: an output that is known not to be the table's, or else none at all."""

import re
import threading
from collections.abc import Container, Sequence
from contextlib import ExitStack, closing

import numpy as np

from voice_host import timing
from voice_host.audio.devices import OPENING_SECONDS, STALL_SECONDS, play_out
from voice_host.audio.fixed_output import FixedOutputs, Output
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import Samples
from voice_host.background import meanwhile
from voice_host.errors import HostError, for_the_host

_NAMES_OF_THE_DEFAULT = ("sysdefault", "pulse", "pipewire")
_WATCH_SECONDS, _RETRY_SECONDS = 0.25, 1
_CLOSING_SECONDS = 2
_HISS = 3e-4  # Bluetooth earbuds doze off in pure silence, and then swallow a word.


def tables_outputs(outputs: Sequence[Output], speaker: str | None) -> list[Output]:
    """All that the table's speaker may be. PortAudio's name for it may be none of theirs."""
    part = re.sub(r" #\d+$", "", speaker or "").casefold()
    named = [each for each in outputs if part in each.name.casefold()]
    if named and not any(part in name for name in _NAMES_OF_THE_DEFAULT):
        return named
    return [each for each in outputs if each.is_default] or list(outputs)


def earpiece_among(outputs: Sequence[Output], wanted: str, tables: Container[bytes]) -> Output:
    """By its name, or a part that only its name has. There is no second best."""
    partial = [each for each in outputs if wanted.casefold() in each.name.casefold()]
    found = [each for each in partial if wanted.casefold() == each.name.casefold()] or partial
    if not found:
        raise HostError("earpiece.missing", name=wanted)
    if len(found) > 1:
        raise HostError("earpiece.ambiguous", name=wanted)
    if found[0].identity in tables:
        raise HostError("earpiece.is_the_speaker", name=found[0].name)
    return found[0]


def possible_earpieces(speaker: str | None) -> list[str]:
    outputs = FixedOutputs().listed()
    tables = tables_outputs(outputs, speaker)
    return list(dict.fromkeys(each.name for each in outputs if each not in tables))


class Earpiece:
    """A thread of its own opens it whenever it is there, and touches no other device."""

    latency = 0.2

    def __init__(self, name: str, speaker: str | None, mixer: Mixer) -> None:
        self.state: Output | HostError | None = None
        """What plays, or why nothing does. None until that is known."""
        self._name, self._speaker, self._mixer = name, speaker, mixer
        self._outputs: FixedOutputs | None = None
        self._tables_at_first: set[bytes] = set()
        self._last_call: float | None = None
        self._noise = np.random.default_rng()
        self._stream, self._thread = ExitStack(), ExitStack()
        self._thread.enter_context(meanwhile("devices", self._keep_open, _CLOSING_SECONDS))

    @property
    def is_alive(self) -> bool:
        return isinstance(self.state, Output)

    def close(self) -> None:
        self._thread.close()

    def _keep_open(self, stopped: threading.Event) -> None:
        while not stopped.is_set():
            try:
                self._connect(self._find())
            except Exception as error:  # No stream is left to play unwatched.
                self.state, self._outputs = for_the_host(error), None
                self._disconnect()
            timing.wait_until(stopped.is_set, _WATCH_SECONDS if self.is_alive else _RETRY_SECONDS)
        self._disconnect()

    def _find(self) -> Output:
        self._outputs = self._outputs or FixedOutputs()
        outputs = self._outputs.listed()
        tables = {each.identity for each in tables_outputs(outputs, self._speaker)}
        # The table's stream may stay where it began when the system's default moves on.
        self._tables_at_first = self._tables_at_first or tables
        found = earpiece_among(outputs, self._name, tables | self._tables_at_first)
        self._name = found.name  # Once it is gone, a part of its name may fit another.
        return found

    def _connect(self, output: Output) -> None:
        if self._outputs and not self.is_alive:
            self._mixer.hush()  # An answer that came late would be taken for another's.
            self._stream = self._outputs.play(output, self._render)
            timing.wait_until(self._is_flowing, OPENING_SECONDS)
        if not self._is_flowing():
            raise HostError("earpiece.silent", name=output.name)
        self.state = output

    def _disconnect(self) -> None:
        self._stream.close()
        self._last_call = None

    def _is_flowing(self) -> bool:
        return self._last_call is not None and timing.now() - self._last_call < STALL_SECONDS

    def _render(self, count: int) -> Samples:
        self._last_call = timing.now()
        return self._mixer.render(count) + _HISS * self._noise.standard_normal(count, np.float32)


def play_in_earpiece(name: str, speaker: str | None, samples: Samples) -> str:
    """Play one sound to its end. Returns the device's whole name."""
    mixer = Mixer()
    with closing(Earpiece(name, speaker, mixer)) as earpiece:
        timing.wait_until(lambda: earpiece.state is not None, 2 * OPENING_SECONDS)
        play_out(mixer, samples, lambda: earpiece.is_alive, earpiece.latency)
        if not isinstance(state := earpiece.state, Output):
            raise state or HostError("earpiece.silent", name=name)
        return state.name
