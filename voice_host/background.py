"""Work in other threads. Unlike an executor's, these never hold up the program's exit."""

import queue
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar

from voice_host import timing

Result = TypeVar("Result")


@contextmanager
def meanwhile(
    name: str, work: Callable[[threading.Event], None], closing_seconds: float | None = None
) -> Iterator[None]:
    """`work` runs beside the block, and is to return once its event is set."""
    stopped = threading.Event()
    thread = threading.Thread(target=work, args=(stopped,), name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(closing_seconds)


class Worker:
    """Slow jobs, done in turn."""

    def __init__(self, name: str) -> None:
        self._jobs = queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]()
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        done = Future[Result]()
        self._jobs.put((job, done))
        return done

    def close(self) -> None:
        """The thread ends after the jobs that it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while taken := timing.take(self._jobs, None):
            job, done = taken
            try:
                done.set_result(job())
            except Exception as error:
                done.set_exception(error)
