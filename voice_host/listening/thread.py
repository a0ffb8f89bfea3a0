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

_BLOCKS_KEPT = 1000
_WARN_EVERY_SECONDS = 20.0
_LONGEST_GAP_SECONDS = _LONGEST_PIECE_SECONDS = 1.0
_LAGGING_SECONDS = 3.0
"""A quick computer, too, may take two over a long command that a player talks over."""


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
            if not (blocks := self._next_piece()):
                continue
            lag = self._now() - blocks[0].captured
            if lag > _LAGGING_SECONDS:
                self._ears.hurry()
            while lag > STALE_SECONDS and not self._blocks.empty():
                blocks += self._next_piece()
            if lag > STALE_SECONDS or blocks[0].captured - last_capture > _LONGEST_GAP_SECONDS:
                self._ears.forget()
            last_capture = blocks[-1].captured
            if lag <= STALE_SECONDS:
                samples = np.concatenate([block.samples for block in blocks])
                played = np.concatenate([block.played for block in blocks])
                self._ears.hear(samples, last_capture, played)
            elif last_capture - warned > _WARN_EVERY_SECONDS:
                warned = last_capture
                self._post(FALLING_BEHIND)

    def _next_piece(self) -> list[TimedSound]:
        """Not all that has piled up: a pause in the middle of it would be missed."""
        first = timing.take(self._blocks, None)
        blocks = [first] if first else []
        while blocks and blocks[-1].captured - blocks[0].captured < _LONGEST_PIECE_SECONDS:
            if self._blocks.empty() or not (block := self._blocks.get()):
                break
            blocks.append(block)
        return blocks
