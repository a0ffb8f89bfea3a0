"""The routes of the table page and the remote."""

import mimetypes
from collections.abc import Callable, Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from voice_host.messages.signals import Signal
from voice_host.phrases.language import Texts
from voice_host.web.controls import control_routes
from voice_host.web.guard import Guard
from voice_host.web.hub import Hub
from voice_host.web.transport import Body, read, stream

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _Pair(Body):
    code: str


def asset_routes() -> list[BaseRoute]:
    """The scripts, styles and fonts, for any page that mounts the controls."""
    # Windows takes these from its registry, where any program may have changed them.
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    return [
        Mount("/fonts", StaticFiles(packages=[("ttf_opensans", "ttf")])),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]


def page_texts(language: str) -> dict[str, str]:
    """What the pages fetch from /texts."""
    return Texts(language, "screen").all | {"language": language}


def web_app(
    hub: Hub,
    post: Callable[[Signal], None],
    language: str,
    *,
    lan: bool,
    name: str | None = None,
    extra_routes: Sequence[BaseRoute] = (),
) -> ASGIApp:
    """`name` is one more by which this computer may be called."""
    texts = page_texts(language)

    def serving(make: Callable[[], Response]) -> Callable[[Request], object]:
        async def endpoint(_request: Request) -> Response:
            return make()

        return endpoint

    def table_state() -> Response:
        return Response(hub.table.current(), media_type="application/json")

    async def follow_table(socket: WebSocket) -> None:
        await socket.accept()
        await stream(socket, hub.table, lambda: True)

    async def pair(request: Request) -> Response:
        key = hub.pairing.redeem((await read(request, _Pair)).code)
        if key is None:
            raise HTTPException(401)
        return JSONResponse({"key": key})

    routes = [
        Route("/", serving(lambda: FileResponse(_STATIC / "table.html"))),
        Route("/remote", serving(lambda: FileResponse(_STATIC / "remote.html"))),
        Route("/texts", serving(lambda: JSONResponse(texts))),
        Route("/state", serving(table_state)),
        WebSocketRoute("/live", follow_table),
        Route("/remote/pair", pair, methods=["POST"]),
        Mount("/remote", routes=control_routes(hub.remote, post, hub.pairing.accepts)),
        *extra_routes,
        *asset_routes(),
    ]
    return Guard(Starlette(routes=routes), lan=lan, name=name)
