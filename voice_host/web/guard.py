"""Turn away requests that another site's page could have made through the host's browser."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class Guard:
    def __init__(self, app: ASGIApp, *, lan: bool, name: str | None = None) -> None:
        self._app = app
        self._lan = lan
        own = socket.gethostname().lower().removesuffix(".local")
        self._names = {"localhost", own, f"{own}.local", name} if lan else {"localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        origin = f"{'https' if scope['scheme'] in ('https', 'wss') else 'http'}://{host}"
        if not self._is_ours(host) or headers.get("origin", origin) != origin:
            refusal = (
                PlainTextResponse("Forbidden", 403) if scope["type"] == "http" else WebSocketClose()
            )
            await refusal(scope, receive, send)
            return

        policy = f"default-src 'self' ws://{host}; frame-ancestors 'none'"

        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {
                        "content-security-policy": policy,
                        "x-content-type-options": "nosniff",
                        "cache-control": "no-store",
                    }
                )
            await send(message)

        await self._app(scope, receive, with_policy)

    def _is_ours(self, host: str) -> bool:
        """An address cannot be rebound to us; a name can, unless it is this computer's own."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or self._lan
        except ValueError:
            return False
