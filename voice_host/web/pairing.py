"""Who the host's remote is: a code that works once is swapped for a key."""

import secrets
import threading

from voice_host import timing


class Pairing:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._code: str | None = None
        self._key: str | None = None
        self._expires: float | None = None
        self._outlives_the_start = False
        self.renew()

    @property
    def code(self) -> str | None:
        expired = self._expires is not None and timing.now() > self._expires
        return None if expired else self._code

    def renew(self, seconds: float | None = None) -> None:
        """A new code. The remote that was paired no longer is."""
        with self._lock:
            self._code, self._key = secrets.token_urlsafe(12), None
            self._expires = None if seconds is None else timing.now() + seconds
            self._outlives_the_start = seconds is not None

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
        with self._lock:
            if not _same(code, self.code):
                return None
            self._code, self._key = None, secrets.token_urlsafe(24)
            return self._key

    def accepts(self, key: str) -> bool:
        return _same(key, self._key)


def _same(given: str, secret: str | None) -> bool:
    return secret is not None and secrets.compare_digest(
        given.encode(errors="replace"), secret.encode()
    )
