"""The table page and the remote, served only once the host asks for them."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from starlette.routing import BaseRoute

from voice_host.app.addresses import lan_addresses
from voice_host.app.context import Context
from voice_host.messages.events import Event
from voice_host.messages.signals import Errand, Signal
from voice_host.messages.view import Audience, HostView
from voice_host.web.server import WebServer


@dataclass(frozen=True)
class Links:
    table: str
    remote: str | None
    """None once its code has been used, or has lapsed."""
    lan: bool


class Phones(Audience):
    def __init__(self, post: Callable[[Signal], None]) -> None:
        self.extra_routes: Sequence[BaseRoute] = ()
        self._post = post
        self._server: WebServer | None = None
        self._served_as: object = None
        self._lan = False
        self._lock = threading.Lock()

    @property
    def links(self) -> Links | None:
        server = self._server
        return Links(server.url, server.pairing_link(), self._lan) if server else None

    def serve(self, context: Context, *, lan: bool) -> str:
        """The table page's address. Pages on the network stay there, with their phone paired."""
        screen = context.settings.screen
        with self._lock:
            lan |= self._lan
            addresses = lan_addresses() if lan else []  # The laptop may have joined a network.
            wanted = context.language, screen, lan, addresses[:1]
            if self._server is None or wanted != self._served_as:
                self.close()
                self._server = WebServer(
                    context.language,
                    self._post,
                    screen.port,
                    lan=lan,
                    address=screen.address,
                    extra_routes=self.extra_routes,
                )
                self._served_as, self._lan = wanted, lan
                self._post(Errand(lambda: None))  # The game shows itself after any errand.
            for notice in self._server.notices:
                context.tell(notice)
            return self._server.url

    def close(self) -> None:
        server, self._server = self._server, None
        if server:
            server.close()

    def event(self, time: float, event: Event) -> None:
        if server := self._server:
            server.hub.event(time, event)

    def show(self, state: HostView, *, public: bool) -> None:
        if server := self._server:
            server.hub.show(state, public=public)

    def pair_again(self) -> None:
        if server := self._server:
            server.hub.pair_again()
