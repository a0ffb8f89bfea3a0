"""Answers to other threads, which wait until all that led to them has been stored and shown."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from voice_host.errors import Tell, for_the_host

Result = TypeVar("Result")


class Replies:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._answers: list[Callable[[], object]] = []
        self.add_later = self._answers.append

    def send(self) -> None:
        while self._answers:
            self._answers.pop(0)()

    def add(self, reply: Future[Result], result: Result) -> None:
        self._answers.append(partial(reply.set_result, result))

    def guarded(self, reply: Future[Any], work: Callable[[], None]) -> None:
        """No failed request stops the game."""
        try:
            work()
        except Exception as error:
            self._answers.append(partial(reply.set_exception, error))

    def told(self) -> Future[None]:
        """For what was typed or said: nobody waits for its reply, so a refusal is told."""

        def tell_of(done: Future[None]) -> None:
            if isinstance(error := done.exception(), Exception):
                self._tell(for_the_host(error))

        reply = Future[None]()
        reply.add_done_callback(tell_of)
        return reply
