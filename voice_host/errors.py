"""What a host is told in writing. `key` names a message in the phrase files' notices."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Notice:
    """News or advice. Nothing has failed."""

    def __init__(self, key: str, /, **details: object) -> None:
        self.key = key
        self.details = details


class HostError(Exception):
    """A failure, with its cause and its fix. It is the only kind that a host is shown."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details


class UnconfirmedError(HostError):
    """Nothing was done. The message is a question, and names the danger."""


Message = Notice | HostError
Tell = Callable[[Message], None]
"""Shows the host a message without stopping anything."""


@contextmanager
def telling(tell: Tell) -> Iterator[None]:
    """A failure in the block is told, and the program goes on after it."""
    try:
        yield
    except HostError as problem:
        tell(problem)


def at_line(path: object, line: int, problem: HostError) -> HostError:
    return HostError("file.at_line", path=path, line=line, problem=problem)


def for_the_host(error: Exception) -> HostError:
    return error if isinstance(error, HostError) else HostError("unexpected", cause=cause(error))


def cause(error: BaseException) -> str:
    """A library's own words for a failure, on one short line."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.strip().splitlines()[0][:200]
