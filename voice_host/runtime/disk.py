"""The storage in a thread of its own. A disk that hangs is treated like one that refuses."""

import queue
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from voice_host import timing
from voice_host.background import Worker
from voice_host.errors import HostError, Notice, Tell
from voice_host.journal.folder import GAMES
from voice_host.runtime.storage import Storage

Result = TypeVar("Result")
_GLANCE_SECONDS = 0.02
_HUNG_AFTER_SECONDS = 2
_RETRY_SECONDS = 1


class Disk:
    """Only the loop calls it, and `tell` and each `then` are called in the loop's thread."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._landed = queue.SimpleQueue[Callable[[], object]]()
        self._storage = Storage(lambda message: self._landed.put(partial(tell, message)))
        self._worker = Worker("disk")
        self._begun: deque[float] = deque()
        """When each job that has not landed was given."""
        self._is_hung = False
        self._next_retry = 0.0

    @property
    def trouble(self) -> HostError | None:
        return _hung() if self._is_hung else self._storage.trouble

    @property
    def is_saved(self) -> bool:
        return self.trouble is None

    @property
    def is_on_some_disk(self) -> bool:
        """If only in a spare folder."""
        return (trouble := self.trouble) is None or trouble.key == "journal.in_spare_folder"

    def do(
        self,
        job: Callable[[Storage], Result],
        then: Callable[[Future[Result]], object] = Future.result,
    ) -> None:
        def land(done: Future[Result]) -> None:
            self._begun.popleft()
            then(done)

        self._begun.append(timing.now())
        done = self._worker.submit(partial(job, self._storage))
        done.add_done_callback(lambda _: self._landed.put(partial(land, done)))

    def has_caught_up(self) -> bool:
        """After a glance at most. One that hangs counts as caught up: the game goes on."""
        while landed := timing.take(self._landed, _GLANCE_SECONDS if self._is_awaited else 0):
            landed()
        if self._is_awaited and timing.now() - self._begun[0] > _HUNG_AFTER_SECONDS:
            self._is_hung = True
            self._tell(_hung())
        elif self._is_hung and not self._begun:
            self._is_hung = False
            if self.is_saved:
                self._tell(Notice("journal.saved_again"))
        return not self._is_awaited

    def retry_if_due(self) -> None:
        if not (self.is_saved or self._begun) and timing.now() >= self._next_retry:
            self._next_retry = timing.now() + _RETRY_SECONDS
            self.do(Storage.store)

    def close(self) -> None:
        """The loop has ended, so this waits for as long as it takes."""
        self._worker.submit(self._storage.close).result()
        self._worker.close()
        self.has_caught_up()

    @property
    def _is_awaited(self) -> bool:
        return bool(self._begun) and not self._is_hung


def _hung() -> HostError:
    return HostError("journal.unwritable", folder=GAMES.folder, cause="timeout")
