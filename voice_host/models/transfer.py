"""One answer from a server, in pieces. Whatever the network does, its reader is never stuck."""

import os
import queue
import threading
from collections.abc import Generator, Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

from voice_host.errors import HostError
from voice_host.jobs import Job

_STALL_SECONDS = 20
_PIECE_BYTES = 16 * 1024
_PIECES_WAITING = 1024
_ABANDONED_SECONDS = 3600


class Piece(NamedTuple):
    start: int
    """Its place in the file. A server that cannot resume begins at 0."""
    content: bytes
    sha256: str | None
    """Of the whole file, if the hub states it."""


def pieces(address: str, start: int, job: Job) -> Generator[Piece, None, None]:
    """A thread asks, since no timeout covers a name's look-up, and none can be cut short."""
    server = urlsplit(address).hostname or address
    arrived: queue.Queue[Piece | str | None] = queue.Queue(_PIECES_WAITING)
    is_abandoned, patience = threading.Event(), _stall_seconds()

    def receive() -> None:
        for each in _answer(address, start):
            arrived.put(each)
            if is_abandoned.is_set():
                return

    threading.Thread(target=receive, name="download", daemon=True).start()
    try:
        while job.wait_until(lambda: not arrived.empty(), patience):
            if (each := arrived.get()) is None:
                return
            if isinstance(each, str):
                raise HostError(f"download.{each}", server=server)
            yield each
        raise HostError("download.stalled", server=server, seconds=patience)
    finally:
        is_abandoned.set()
        with suppress(queue.Empty):
            arrived.get_nowait()  # The thread may be waiting for room.


def _answer(address: str, start: int) -> Iterator[Piece | str | None]:
    """It ends with None, or else with the name of what went wrong."""
    import requests

    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        yield "unreachable"
        return
    headers = {"accept-encoding": "identity"} | ({"range": f"bytes={start}-"} if start else {})
    failure = "unreachable"
    try:
        with requests.get(address, headers=headers, stream=True, timeout=_ABANDONED_SECONDS) as got:
            if got.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                yield "wrong_bytes"
            elif not got.ok:
                yield "refused"
            elif "text/html" in got.headers.get("content-type", ""):
                yield "web_page"
            else:
                failure = "cut_off"
                start = start if got.status_code == HTTPStatus.PARTIAL_CONTENT else 0
                stated = [*got.history, got][0].headers.get("x-linked-etag", "").strip('"')
                for content in got.iter_content(_PIECE_BYTES):
                    yield Piece(start, content, stated if len(stated) == 64 else None)
                    start += len(content)
                yield None
    except requests.exceptions.SSLError:
        yield "not_secure" if failure == "unreachable" else failure
    except (OSError, ValueError):
        yield failure


def _stall_seconds() -> int:
    """The variable is the one that the hub's own client obeys."""
    given = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return int(given) if given.isdecimal() else _STALL_SECONDS
