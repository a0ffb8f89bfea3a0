"""The pages' server, in a thread of its own."""

import logging
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from voice_host.app.addresses import lan_addresses, named_address
from voice_host.errors import HostError, Notice, cause
from voice_host.messages.signals import Signal
from voice_host.web.app import web_app
from voice_host.web.hub import Hub
from voice_host.web.transport import LARGEST_REQUEST_BYTES

LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 10
_CLOSING_SECONDS = 2


class Serving:
    """An application on `first_port`, or on the next free one."""

    def __init__(self, app: ASGIApp, interface: str, first_port: int) -> None:
        self._socket = _listen(interface, first_port)
        self.port: int = self._socket.getsockname()[1]
        for name in ("uvicorn.error", "asyncio", "websockets"):  # Bad requests are no news.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_REQUEST_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=0,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._server.run, args=([self._socket],), name="web", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join(_CLOSING_SECONDS)
        self._socket.close()


class WebServer(Serving):
    """The table page and the remote. With `lan`, `address` is put in their links."""

    def __init__(
        self,
        language: str,
        post: Callable[[Signal], None],
        port: int,
        *,
        lan: bool,
        address: str | None = None,
        extra_routes: Sequence[BaseRoute] = (),
    ) -> None:
        address = named_address(address) if address and lan else None
        own = lan_addresses() if lan else []
        self.hub = Hub()
        app = web_app(self.hub, post, language, lan=lan, name=address, extra_routes=extra_routes)
        super().__init__(app, "0.0.0.0" if lan else LOOPBACK, port)
        self.url = f"http://{address or next(iter(own), LOOPBACK)}:{self.port}/"
        self.notices = [
            *[Notice("screen.port_busy", wanted=port, port=self.port)]
            * (port not in (0, self.port)),
            *(_advice_on(address, own) if lan else []),
            Notice("screen.on_lan" if lan else "screen.on_loopback", url=self.url),
        ]

    def pairing_link(self) -> str | None:
        """The code is in the fragment, so a camera app's preview of the link cannot use it up."""
        code = self.hub.pairing.code
        return f"{self.url}remote#{code}" if code else None


def _advice_on(address: str | None, own: list[str]) -> list[Notice]:
    if not own:
        return [Notice("screen.no_network")]
    if address is None:
        return [Notice("screen.other_addresses", others=", ".join(own[1:]))] if own[1:] else []
    is_stale = address.replace(".", "").isdigit() and address not in (*own, LOOPBACK)
    return [Notice("screen.foreign_address", address=address, own=", ".join(own))] * is_stale


def _listen(interface: str, first_port: int) -> socket.socket:
    for port in range(first_port, min(first_port + _PORTS_TRIED, 2**16)):
        with suppress(OSError):
            return socket.create_server((interface, port))
    try:
        return socket.create_server((interface, 0))
    except OSError as error:
        raise HostError("screen.no_server", cause=cause(error)) from error
