"""Keeps recognition off the microphone's thread and the game's."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from voice_host import timing
from voice_host.audio.samples import Samples
from voice_host.listening.ears import FALLING_BEHIND, STALE_SECONDS, Ears
from voice_host.messages.signals import Signal

_BLOCKS_KEPT = 400
_WARN_EVERY_SECONDS = 20.0
_LONGEST_GAP_SECONDS = 1.0


class TimedSound(NamedTuple):
    samples: Samples
    captured: float
    """The game's time at the last sample."""
    played: Samples
    """What went to the speaker since the block before."""


class ListeningThread:
    def __init__(
        self,
        ears: Ears,
        now: Callable[[], float],
        post: Callable[[Signal], None],
        take_played: Callable[[], Samples],
    ) -> None:
        self._ears = ears
        self._now = now
        self._post = post
        self._take_played = take_played
        self._blocks: queue.Queue[TimedSound | None] = queue.Queue(_BLOCKS_KEPT)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listening", daemon=True)
        self._thread.start()

    def receive(self, samples: Samples) -> None:
        """Called by the microphone."""
        if len(samples):
            self._ears.meter(samples)
            with suppress(queue.Full):
                self._blocks.put_nowait(TimedSound(samples, self._now(), self._take_played()))

    def close(self) -> None:
        self._stopped.set()
        with suppress(queue.Full):
            self._blocks.put_nowait(None)  # Wakes the thread, if it has nothing to hear.
        self._thread.join(3)

    def _listen(self) -> None:
        last_capture = warned = float("-inf")
        while not self._stopped.is_set():
            if not (blocks := self._arrived()):
                continue
            is_behind = self._now() - blocks[0].captured > STALE_SECONDS
            if is_behind or blocks[0].captured - last_capture > _LONGEST_GAP_SECONDS:
                self._ears.forget()
            last_capture = blocks[-1].captured
            if not is_behind:
                samples = np.concatenate([block.samples for block in blocks])
                played = np.concatenate([block.played for block in blocks])
                self._ears.hear(samples, last_capture, played)
            elif last_capture - warned > _WARN_EVERY_SECONDS:
                warned = last_capture
                self._post(FALLING_BEHIND)

    def _arrived(self) -> list[TimedSound]:
        blocks = [timing.take(self._blocks, None)]
        while not self._blocks.empty():
            blocks.append(self._blocks.get())
        return [block for block in blocks if block is not None]
