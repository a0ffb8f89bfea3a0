"""The port for the table page and the phones. It is opened only once the host asks for it."""

import threading

from voice_host.app.addresses import lan_addresses, named_address
from voice_host.app.context import Context
from voice_host.errors import Notice
from voice_host.web.guard import Guard
from voice_host.web.routes import Routes
from voice_host.web.server import LOOPBACK, Server
from voice_host.web.site import Site

_PAGES = {"/": "table", "/remote": "remote", "/deal": "dealer"}


class Phones:
    def __init__(self, site: Site, server: Server) -> None:
        self._site, self._server = site, server
        self._url, self._port, self._lan = "", 0, False
        self._served_as: object = None
        self._one_at_a_time = threading.Lock()

    @property
    def links(self) -> dict[str, object]:
        return {"table": self._url, "remote": self.pairing_link(), "lan": self._lan}

    def pairing_link(self) -> str | None:
        """The code is in the fragment, so a camera app's preview of the link cannot use it up."""
        code = self._site.pairings["remote"].code
        return f"{self._url}remote#{code}" if code else None

    def serve(self, context: Context, *, lan: bool) -> str:
        """The table page's address. Pages on the network stay there, with their phone paired."""
        with self._one_at_a_time:
            screen, lan = context.settings.screen, lan or self._lan
            named = named_address(screen.address) if screen.address and lan else None
            own = lan_addresses() if lan else []  # The laptop may have joined a network.
            if (screen, lan, own[:1]) != self._served_as:
                if self._url:
                    self._url, self._served_as = "", None
                    self._server.stop_listening(self._port)
                app = Guard(Routes(self._site, _PAGES).app, lan=lan, name=named)
                self._port = self._server.listen(app, "0.0.0.0" if lan else LOOPBACK, screen.port)
                self._site.pairings["remote"].renew()
                self._served_as, self._lan = (screen, lan, own[:1]), lan
                self._url = f"http://{named or next(iter(own), LOOPBACK)}:{self._port}/"
        if screen.port not in (0, self._port):
            context.tell(Notice("screen.port_busy", wanted=screen.port, port=self._port))
        if lan and (advice := _advice_on(named, own)):
            context.tell(advice)
        context.tell(Notice("screen.on_lan" if lan else "screen.on_loopback", url=self._url))
        return self._url


def _advice_on(address: str | None, own: list[str]) -> Notice | None:
    if not own:
        return Notice("screen.no_network")
    if address is None and own[1:]:
        return Notice("screen.other_addresses", others=", ".join(own[1:]))
    if address and address.replace(".", "").isdigit() and address not in (*own, LOOPBACK):
        return Notice("screen.foreign_address", address=address, own=", ".join(own))
    return None
