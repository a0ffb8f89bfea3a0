"""The ports for the table page and the phones. They are opened only once the host asks.

On the network, the table page is plain, for any TV. What has a secret or a key is encrypted.
"""

import threading
from dataclasses import replace

from voice_host.app.addresses import lan_addresses, named_address
from voice_host.app.context import Context
from voice_host.background import Worker
from voice_host.config.settings import Screen
from voice_host.errors import Notice
from voice_host.web.certificate import certificate
from voice_host.web.guard import Guard
from voice_host.web.left_open import LeftOpen, forget_pages, left_open
from voice_host.web.routes import Routes
from voice_host.web.server import LOOPBACK, Server
from voice_host.web.site import Site

_TABLE = {"/": "table"}
_PRIVATE = {"/remote": "remote", "/deal": "dealer"}
_EVERY_INTERFACE = "0.0.0.0"


class Phones:
    def __init__(self, site: Site, server: Server) -> None:
        self._site, self._server = site, server
        self._pairings = {who: each for who, each in site.pairings.items() if who != "desk"}
        self._url = self._private_url = ""
        self._served: LeftOpen | None = None
        self._served_as: object = None
        self._one_at_a_time = threading.Lock()
        self._notes = Worker("pages")
        self.left_open = left_open()
        """By a run that was killed, or was quit in mid-game."""

    @property
    def links(self) -> dict[str, object]:
        lan = bool(self._served and self._served.lan)
        deal = f"{self._private_url}deal"
        return {"table": self._url, "remote": self.pairing_link(), "deal": deal, "lan": lan}

    def pairing_link(self) -> str | None:
        """The code is in the fragment, so a camera app's preview of the link cannot use it up."""
        code = self._site.pairings["remote"].code
        return f"{self._private_url}remote#{code}" if code else None

    def serve(self, context: Context, *, lan: bool) -> str:
        """The table page's address. Pages on the network stay there, with their phone paired."""
        with self._one_at_a_time:
            screen, before = context.settings.screen, self._served or self.left_open
            address = screen.address or (before.address if before and not lan else None)
            lan = lan or bool(before and before.lan)
            named = named_address(address) if address and lan else None
            own = lan_addresses() if lan else []  # The laptop may have joined a network.
            if (screen, lan, own[:1]) != self._served_as:
                self._open(screen.port, named or next(iter(own), LOOPBACK), named, lan=lan)
                self._served_as = screen, lan, own[:1]
        if self._served and not before and screen.port not in (0, self._served.port):
            context.tell(Notice("screen.port_busy", wanted=screen.port, port=self._served.port))
        if lan and (advice := _advice_on(named, own)):
            context.tell(advice)
        context.tell(Notice("screen.on_lan" if lan else "screen.on_loopback", url=self._url))
        return self._url

    def close(self) -> None:
        """The pages come back at the next start only for a game that is still to be finished."""
        evening = self._site.loop.view.evening
        is_over = evening.moment != "in_game" and not (evening.dealing or evening.unfinished)
        self._notes.submit(forget_pages if is_over else self._note).result()
        self._notes.close()

    def _open(self, port: int, host: str, named: str | None, *, lan: bool) -> None:
        site, server, secure_port = self._site, self._server, 0
        own_certificate = certificate() if lan else None
        earlier, self.left_open = self.left_open, None
        if served := self._served:
            self._url, self._served, self._served_as = "", None, None
            server.stop_listening(*filter(None, (served.port, served.secure_port)))
        if earlier and port in (0, Screen().port):  # Unless another has been asked for.
            port = earlier.port
        if lan:
            first = (earlier and earlier.secure_port) or (port and port + 1)
            app = Guard(Routes(site, _PRIVATE).app, lan=True, name=named)
            secure_port = server.listen(app, _EVERY_INTERFACE, first, own_certificate)
            routes = Routes(site, _TABLE, moved=dict.fromkeys(_PRIVATE, secure_port))
        else:
            routes = Routes(site, _TABLE | _PRIVATE)
        app = Guard(routes.app, lan=lan, name=named)
        port = server.listen(app, _EVERY_INTERFACE if lan else LOOPBACK, port)
        self._url = f"http://{host}:{port}/"
        self._private_url = f"https://{host}:{secure_port}/" if lan else self._url
        self._served = LeftOpen(lan, named, port, secure_port, {})
        self._pairings["remote"].renew()
        for who, pairing in self._pairings.items():
            if earlier and earlier.lan == lan:
                pairing.key = earlier.keys.get(who)
            pairing.on_new_key = lambda: self._notes.submit(self._note)
        self._notes.submit(self._note)

    def _note(self) -> None:
        if served := self._served:
            replace(served, keys={who: each.key for who, each in self._pairings.items()}).keep()


def _advice_on(address: str | None, own: list[str]) -> Notice | None:
    if not own:
        return Notice("screen.no_network")
    if address is None and own[1:]:
        return Notice("screen.other_addresses", others=", ".join(own[1:]))
    if address and address.replace(".", "").isdigit() and address not in (*own, LOOPBACK):
        return Notice("screen.foreign_address", address=address, own=", ".join(own))
    return None
