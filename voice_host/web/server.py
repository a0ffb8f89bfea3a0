"""The one server, in a thread of its own. It can listen on several ports, each with its routes."""

import asyncio
import logging
import socket
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from voice_host.errors import HostError, cause

LOOPBACK = "127.0.0.1"
LARGEST_MESSAGE_BYTES = 2048
_PORTS_TRIED = 10
_CLOSING_SECONDS = 2


class Server:
    def __init__(self) -> None:
        for name in ("uvicorn.error", "asyncio", "websockets"):  # Bad requests are no news.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # On Windows' usual loop, one failed `accept` closes the port for good.
        self._events = asyncio.SelectorEventLoop()
        self._ports: dict[int, tuple[uvicorn.Server, Future[None]]] = {}
        threading.Thread(target=self._run, name="web", daemon=True).start()

    def listen(
        self, app: ASGIApp, interface: str, first_port: int, certificate: Path | None = None
    ) -> int:
        """On `first_port`, or on the next free one, which is returned."""
        listener = _bound(interface, first_port)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=0,
            ssl_certfile=certificate,
        )
        port: int = listener.getsockname()[1]
        server = uvicorn.Server(config)
        serving = asyncio.run_coroutine_threadsafe(server.serve([listener]), self._events)
        self._ports[port] = server, serving
        return port

    def stop_listening(self, *ports: int) -> None:
        stopping = [self._ports.pop(port) for port in ports]
        for server, _ in stopping:
            server.should_exit = True
        wait([serving for _, serving in stopping], _CLOSING_SECONDS)

    def close(self) -> None:
        self.stop_listening(*self._ports)
        self._events.call_soon_threadsafe(self._events.stop)

    def _run(self) -> None:
        self._events.run_forever()
        self._events.close()


def _bound(interface: str, first_port: int) -> socket.socket:
    for port in range(first_port, min(first_port + _PORTS_TRIED, 2**16)):
        with suppress(OSError):
            return socket.create_server((interface, port))
    try:
        return socket.create_server((interface, 0))
    except OSError as error:
        raise HostError("screen.no_server", cause=cause(error)) from error
