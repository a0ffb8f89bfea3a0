"""The microphone's sound through the recogniser, on the game's clock."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.child import CrashError
from voice_host.errors import HostError
from voice_host.messages.signals import Signal, Spoken, Trouble
from voice_host.recognizers.protocol import Attention, Recognizer, Span

STALE_SECONDS = 3.0
_ZEROS_SECONDS = 3
_BLOCKS_KEPT = 400
_WARN_EVERY = 20.0
FALLING_BEHIND = Trouble(HostError("live.falling_behind"), "falling_behind")


class Ears:
    def __init__(self, recognizer: Recognizer, post: Callable[[Signal], None]) -> None:
        self._recognizer = recognizer
        self._post = post
        self._fed = 0.0
        self._zeros = 0.0
        self._warned_of_zeros = False
        self.attention = Attention()
        self.level = 0.0

    def hear(self, samples: Samples, captured: float) -> None:
        """`captured` is the game's time at the last sample."""
        seconds = len(samples) / HEARING_RATE
        self._fed += seconds
        offset = captured - self._fed

        def shifted(span: Span | None) -> Span | None:
            return (span[0] - offset, span[1] - offset) if span else None

        attention = self.attention
        attention = attention._replace(
            answer_window=shifted(attention.answer_window), button=shifted(attention.button)
        )
        try:
            for heard in self._recognizer.feed(samples, attention):
                self._post(Spoken(heard.command, heard.start + offset, heard.end + offset))
        except CrashError:
            self._fed = 0.0
            self._post(Trouble(HostError("live.recognizer_restarted")))

    def forget(self) -> None:
        self._fed = 0.0
        with suppress(CrashError):
            self._recognizer.reset()

    def meter(self, samples: Samples) -> None:
        self.level = max(float(np.abs(samples).max()), 0.85 * self.level)
        self._zeros = 0 if samples.any() else self._zeros + len(samples) / HEARING_RATE
        if self._zeros >= _ZEROS_SECONDS and not self._warned_of_zeros:
            self._warned_of_zeros = True  # A headset with a noise gate would repeat it all game.
            self._post(Trouble(HostError("live.only_zeros")))


class ListeningThread:
    """Keeps recognition off the microphone's thread and the game's."""

    def __init__(
        self, ears: Ears, now: Callable[[], float], post: Callable[[Signal], None]
    ) -> None:
        self._ears = ears
        self._now = now
        self._post = post
        self._blocks: queue.Queue[tuple[Samples, float]] = queue.Queue(_BLOCKS_KEPT)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listening", daemon=True)
        self._thread.start()

    def receive(self, samples: Samples) -> None:
        if len(samples):
            self._ears.meter(samples)
            with suppress(queue.Full):
                self._blocks.put_nowait((samples, self._now()))

    def close(self) -> None:
        self._stopped.set()
        self._thread.join(3)

    def _listen(self) -> None:
        last_capture = warned = float("-inf")
        while not self._stopped.is_set():
            try:
                blocks = [self._blocks.get(timeout=0.1)]
            except queue.Empty:
                continue
            while not self._blocks.empty():
                blocks.append(self._blocks.get())
            behind = self._now() - blocks[0][1] > STALE_SECONDS
            if behind or blocks[0][1] - last_capture > 1:
                self._ears.forget()
            last_capture = blocks[-1][1]
            if not behind:
                self._ears.hear(np.concatenate([samples for samples, _ in blocks]), last_capture)
            elif last_capture - warned > _WARN_EVERY:
                warned = last_capture
                self._post(FALLING_BEHIND)
