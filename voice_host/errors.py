"""The one kind of error that a host is shown."""

from collections.abc import Callable


class HostError(Exception):
    """`key` names a message in the phrase files' notices.yaml; `details` fill it in."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details


Tell = Callable[[HostError], None]
"""Shows the host a message without stopping anything."""


def at_line(path: object, line: int, problem: HostError) -> HostError:
    return HostError("file.at_line", path=path, line=line, problem=problem)


def cause(error: BaseException) -> str:
    """A library's own words for a failure, on one short line."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.strip().splitlines()[0][:200]
