"""Slow work behind the game, which waits for none of it."""

from collections.abc import Callable

from voice_host.background import Worker
from voice_host.errors import Message, Notice, Tell, for_the_host
from voice_host.jobs import CancelledError, Job


class Errand:
    """It has one job at a time: a new one calls off the last."""

    def __init__(self) -> None:
        self.job: Job | None = None
        """While it runs."""
        self.setback: Message | None = None
        """Why the work was left undone."""
        self._worker = Worker("errand")

    def begin(self, tell: Tell, work: Callable[[Job], object]) -> None:
        self._call_off()
        job = self.job = Job(tell)
        self._worker.submit(lambda: self._run(job, work))

    def cancel(self) -> None:
        if self._call_off():
            self.setback = Notice("models.cancelled")

    def close(self) -> None:
        self._call_off()
        self._worker.close()

    def _call_off(self) -> bool:
        job, self.job = self.job, None
        if job:
            job.is_cancelled = True
        return job is not None

    def _run(self, job: Job, work: Callable[[Job], object]) -> None:
        try:
            job.require_wanted()
            work(job)
        except CancelledError:
            pass
        except Exception as error:
            if not job.is_cancelled:
                self.setback = for_the_host(error)
                job.tell(self.setback)
        finally:
            if self.job is job:
                self.job = None
