"""The pages' server, in a thread of its own."""

import ipaddress
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn

from voice_host.errors import HostError, cause
from voice_host.messages.signals import Signal
from voice_host.screen.web.app import LARGEST_REQUEST, web_app
from voice_host.screen.web.hub import Hub

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 10


class WebServer:
    def __init__(
        self, language: str, post: Callable[[Signal], None], port: int, *, lan: bool
    ) -> None:
        self.hub = Hub()
        self._socket = _listen("0.0.0.0" if lan else _LOOPBACK, port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{_lan_address() if lan else _LOOPBACK}:{self.port}/"
        for name in ("uvicorn.error", "asyncio", "websockets"):
            logging.getLogger(name).setLevel(
                logging.CRITICAL
            )  # Strangers' bad requests are no news.
        config = uvicorn.Config(
            web_app(self.hub, post, language, lan=lan),
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_REQUEST,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=0,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._server.run, args=([self._socket],), name="web", daemon=True
        )
        self._thread.start()

    def pairing_link(self) -> str | None:
        """The code is in the fragment, so a camera app's preview of the link cannot use it up."""
        code = self.hub.pairing.code
        return f"{self.url}remote#{code}" if code else None

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join(2)
        self._socket.close()


def _listen(address: str, first_port: int) -> socket.socket:
    for port in range(first_port, min(first_port + _PORTS_TRIED, 2**16)):
        with suppress(OSError):
            return socket.create_server((address, port))
    try:
        return socket.create_server((address, 0))
    except OSError as error:
        raise HostError("screen.no_server", cause=cause(error)) from error


def _lan_address() -> str:
    """A home network's address before a VPN's or a container's."""
    found = [
        ipaddress.ip_address(ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return min(
        usable,
        key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")),
        default=_LOOPBACK,
    )
