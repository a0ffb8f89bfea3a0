"""The one way to pair: a code that works once is swapped for a key."""

import secrets
import threading
from collections.abc import Callable
from typing import Literal

from voice_host import timing

Holder = Literal["desk", "remote", "dealer"]
"""Whose key it is. The dealer is the phone that goes round with the cards."""


class Pairing:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._code: str | None = None
        self.key: str | None = None
        self.on_new_key: Callable[[], object] = lambda: None
        self._expires: float | None = None
        self._outlives_the_start = False
        self.renew()

    @property
    def code(self) -> str | None:
        expired = self._expires is not None and timing.now() > self._expires
        return None if expired else self._code

    def renew(self, seconds: float | None = None) -> None:
        """A new code. The page that was paired no longer is."""
        with self._lock:
            self._code, self.key = secrets.token_urlsafe(12), None
            self._expires = None if seconds is None else timing.now() + seconds
            self._outlives_the_start = seconds is not None
        self.on_new_key()

    def expire_in(self, seconds: float) -> None:
        """A game that is taken up again has its players at the table already."""
        with self._lock:
            self._expires = self._expires or timing.now() + seconds

    def play_begins(self) -> None:
        """A code that nobody has used must not wait on the screen for a player."""
        with self._lock:
            if not self._outlives_the_start:
                self._code = None

    def redeem(self, code: str) -> str | None:
        """The desk's address holds its key, which is good for as many tabs as are opened."""
        with self._lock:
            if self.accepts(code):
                return code
            return self.new_key() if _same(code, self.code) else None

    def new_key(self) -> str:
        self._code, self.key = None, secrets.token_urlsafe(24)
        self.on_new_key()
        return self.key

    def accepts(self, key: str) -> bool:
        return _same(key, self.key)


def _same(given: str, secret: str | None) -> bool:
    return secret is not None and secrets.compare_digest(
        given.encode(errors="replace"), secret.encode()
    )
