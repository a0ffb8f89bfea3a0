"""The desk's routes. It listens on this computer alone, and all but its files need the key."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.web.app import asset_routes
from voice_host.web.controls import control_routes
from voice_host.web.desk.actions import dealing, evening, game, results, settings, sound
from voice_host.web.desk.calls import action_route
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.wording import desk_texts
from voice_host.web.guard import Guard
from voice_host.web.server import LOOPBACK, Serving
from voice_host.web.transport import LARGEST_REQUEST_BYTES, LONGEST_WAIT_SECONDS, Body, read

_FIRST_PORT = 8700
_LARGEST_CALL_BYTES = 48 * 2**20  # The page's limit for a file, 32 MB, in base 64.
_STATUS_FRAME_SECONDS = 0.05
_HEARTBEAT_SECONDS = 2
_WRONG_KEY = 4401
_STATIC = Path(__file__).with_name("static")
_DEALING = Path(__file__).with_name("dealing_page")
_ACTIONS = {
    **dealing.passing.by_name,
    **{
        name: action
        for screen in (dealing, evening, game, results, settings, sound)
        for name, action in screen.actions.by_name.items()
    },
}


class _Code(Body):
    code: str


class DeskServer(Serving):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._key = secrets.token_urlsafe(24)
        controls = control_routes(desk.hub.remote, desk.running.post, self._accepts)
        routes = [
            Route("/", _page(_STATIC / "desk.html")),
            Route("/texts", self._texts),
            WebSocketRoute("/status", self._follow),
            action_route("/api", desk, _ACTIONS, self._accepts, _LARGEST_CALL_BYTES),
            Mount("/game", routes=controls),
            Mount("/desk", StaticFiles(directory=_STATIC)),
            Mount("/deal", StaticFiles(directory=_DEALING)),
            *asset_routes(),
        ]
        desk.phones.extra_routes = self._routes_for_the_dealing_phone()
        super().__init__(Guard(Starlette(routes=routes), lan=False), LOOPBACK, _FIRST_PORT)
        self.url = f"http://{LOOPBACK}:{self.port}/#{self._key}"

    def _routes_for_the_dealing_phone(self) -> list[BaseRoute]:
        desk, pairing = self._desk, self._desk.dealer.pairing

        async def pair(request: Request) -> Response:
            key = pairing.redeem((await read(request, _Code)).code)
            if key is None:
                raise HTTPException(401)
            return JSONResponse({"key": key})

        passing = dealing.passing.by_name
        return [
            Route("/deal", _page(_DEALING / "phone.html")),
            Route("/deal/texts", self._texts),
            Route("/deal/pair", pair, methods=["POST"]),
            action_route("/deal/api", desk, passing, pairing.accepts, LARGEST_REQUEST_BYTES),
            Mount("/deal", StaticFiles(directory=_DEALING)),
        ]

    def _accepts(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self._key.encode())

    async def _texts(self, _request: Request) -> Response:
        return JSONResponse(desk_texts(self._desk.context.language))

    async def _follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(TimeoutError, KeyError, WebSocketDisconnect, RuntimeError):
            key = await asyncio.wait_for(socket.receive_text(), LONGEST_WAIT_SECONDS)
            if not self._accepts(key):
                await socket.close(_WRONG_KEY)
                return
            sent, sent_at, now = "", 0.0, asyncio.get_running_loop().time
            while True:
                status = to_json(self._desk.status()).decode()
                if status != sent or now() - sent_at > _HEARTBEAT_SECONDS:
                    await asyncio.wait_for(socket.send_text(status), LONGEST_WAIT_SECONDS)
                    sent, sent_at = status, now()
                await asyncio.sleep(_STATUS_FRAME_SECONDS)


def _page(path: Path) -> Callable[[Request], Response]:
    return lambda _request: FileResponse(path)
