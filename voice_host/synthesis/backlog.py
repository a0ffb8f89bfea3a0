"""Rendering behind a running game, whose clock must not wait for it.

The order is fixed beforehand, and only what is about to be said aloud jumps it: so no secret
can change when anything is ready.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.synthesis.interface import Phrase, Synthesizer
from voice_host.synthesis.library import Library

_FAILURES_BEFORE_GIVING_UP = 5


class Backlog:
    def __init__(
        self,
        library: Library,
        phrases: Sequence[Phrase],
        spare: Synthesizer,
        when_done: Callable[[], None] = lambda: None,
    ) -> None:
        """`spare` works through `phrases`; the library's own stays free for what is urgent."""
        self._library = library
        self._urgent = ThreadPoolExecutor(1, "urgent phrases")
        self._requests: dict[Phrase, Future[Samples]] = {}
        self._closed = threading.Event()
        threading.Thread(
            target=self._work_through, args=(phrases, spare, when_done), name="backlog", daemon=True
        ).start()

    def ready(self, phrases: Sequence[Phrase]) -> bool:
        """Never waits. A phrase that has failed counts as ready: `sound` raises its error."""
        for phrase in phrases:
            if phrase not in self._requests and not self._library.has(phrase):
                self._requests[phrase] = self._urgent.submit(self._library.sound, phrase)
        return all(self._requests[each].done() for each in phrases if each in self._requests)

    def sound(self, phrase: Phrase) -> Samples:
        request = self._requests.pop(phrase, None)
        return request.result() if request else self._library.sound(phrase)

    def close(self) -> None:
        self._closed.set()
        self._urgent.shutdown(wait=False, cancel_futures=True)

    def _work_through(
        self, phrases: Sequence[Phrase], spare: Synthesizer, when_done: Callable[[], None]
    ) -> None:
        failures = 0
        for phrase in phrases:
            if self._closed.is_set() or failures == _FAILURES_BEFORE_GIVING_UP:
                break
            try:
                self._library.sound(phrase, spare)
            except HostError:  # The host is told if the phrase is ever needed.
                failures += 1
        when_done()
