"""The routes. A port offers some pages, and takes the keys of only those who hold them."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncGenerator, Callable, Collection, Iterator, Mapping
from contextlib import aclosing, suppress
from functools import cache
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.phrases.language import Texts
from voice_host.web.actions import ACTIONS, Action, Upload
from voice_host.web.controls import LONGEST_WAIT_SECONDS
from voice_host.web.feed import Feed
from voice_host.web.one_script import as_one_script
from voice_host.web.pairing import Holder
from voice_host.web.server import LARGEST_MESSAGE_BYTES
from voice_host.web.site import Site

_STATIC = Path(__file__).with_name("static")
_SHARED_FOLDERS = ("common", "controls", "dealer")
_LARGEST_UPLOAD_BYTES = 48 * 2**20  # The desk's limit for a file, 32 MB, in base 64.
_UNPAIRED = "null"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class Routes:
    def __init__(self, site: Site, pages: Mapping[str, str], moved: Mapping[str, int] = {}) -> None:
        """`pages` gives each path its folder in static/, which is named after the page's holder.

        `moved` gives other paths the encrypted port that they are on.
        """
        # Windows takes these from its registry, where any program may have changed them.
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        self._site, self._pages, self._moved = site, pages, moved
        self._pairings = {who: each for who, each in site.pairings.items() if who in pages.values()}
        self.app = Starlette(
            routes=[
                *(Route(path, self._page) for path in pages),
                *(Route(path, self._redirect) for path in moved),
                Route("/table.js", self._table_script),
                Route("/texts", self._texts),
                Route("/state", self._state),
                WebSocketRoute("/live", self._follow_table),
                WebSocketRoute("/live/{feed}", self._follow),
                Route("/live/{feed}", self._follow_without_a_socket),
                Route("/pair", self._pair, methods=["POST"]),
                Route("/api/{action}", self._call, methods=["POST"]),
                Mount("/fonts", StaticFiles(packages=[("ttf_opensans", "ttf")])),
                *(
                    Mount(f"/static/{folder}", StaticFiles(directory=_STATIC / folder))
                    for folder in {*_SHARED_FOLDERS, *pages.values()}
                ),
            ]
        )

    async def _page(self, request: Request) -> Response:
        return FileResponse(_STATIC / self._pages[request.url.path] / "page.html")

    async def _redirect(self, request: Request) -> Response:
        port = self._moved[request.url.path]
        return RedirectResponse(request.url.replace(scheme="https", port=port))

    def _table_script(self, _request: Request) -> Response:
        return Response(as_one_script(_STATIC / "table" / "table.js"), media_type="text/javascript")

    async def _texts(self, _request: Request) -> Response:
        return JSONResponse(page_texts(self._site.context.language))

    async def _state(self, _request: Request) -> Response:
        return Response(self._site.table.current(), media_type="application/json")

    async def _pair(self, request: Request) -> Response:
        code = str((await _arguments(request, LARGEST_MESSAGE_BYTES)).get("code"))
        for pairing in self._pairings.values():
            if key := pairing.redeem(code):
                return JSONResponse({"result": key})
        raise HTTPException(401)

    async def _call(self, request: Request) -> Response:
        key = request.headers.get("authorization", "").removeprefix("Bearer ")
        action = ACTIONS.get(request.path_params["action"])
        if not (action and self._opens(key, action.holders)):
            raise HTTPException(401)
        is_desk = self._opens(key, ["desk"])
        if is_desk and request.query_params:
            return await self._call_with_upload(request, action)
        largest = _LARGEST_UPLOAD_BYTES if is_desk else LARGEST_MESSAGE_BYTES
        arguments = await _arguments(request, largest)
        return await run_in_threadpool(action.answer, self._site, arguments)

    async def _call_with_upload(self, request: Request, action: Action) -> Response:
        """The arguments are in the address, and the body is a file."""
        body, events = request.stream(), asyncio.get_running_loop()

        async def next_piece() -> bytes | None:
            return await anext(body, None)

        def pieces() -> Iterator[bytes]:
            while piece := asyncio.run_coroutine_threadsafe(next_piece(), events).result():
                yield piece

        arguments = {**request.query_params, "upload": Upload(pieces())}
        answer = await run_in_threadpool(action.answer, self._site, arguments)
        while await next_piece():  # A browser reads no answer until it has sent everything.
            pass
        return answer

    async def _follow_table(self, socket: WebSocket) -> None:
        await socket.accept()
        await self._stream(socket, self._site.table, lambda: True)

    async def _follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(TimeoutError, KeyError, WebSocketDisconnect):
            feed, holders = self._site.feeds[socket.path_params["feed"]]
            key = await asyncio.wait_for(socket.receive_text(), LONGEST_WAIT_SECONDS)
            await self._stream(socket, feed, lambda: self._opens(key, holders))

    async def _follow_without_a_socket(self, request: Request) -> Response:
        """An iPhone opens no WebSocket to a certificate that its owner has only clicked through."""
        if (name := request.path_params["feed"]) not in self._site.feeds:
            raise HTTPException(404)
        (feed, holders), key = self._site.feeds[name], request.query_params.get("key", "")
        states = self._states(feed, lambda: self._opens(key, holders))
        events = (f"data: {state}\n\n" async for state in states)
        return StreamingResponse(events, media_type="text/event-stream")

    async def _stream(self, socket: WebSocket, feed: Feed, is_allowed: Callable[[], bool]) -> None:
        """A client that stops reading is dropped."""
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with aclosing(self._states(feed, is_allowed)) as states:
                async for state in states:
                    await asyncio.wait_for(socket.send_text(state), LONGEST_WAIT_SECONDS)
            await socket.close()

    async def _states(
        self, feed: Feed, is_allowed: Callable[[], bool]
    ) -> AsyncGenerator[str, None]:
        """Until the page is shut out, or must fetch other words."""
        language = self._site.context.language
        async with aclosing(feed.follow()) as states:
            async for state in states:
                yield state if (may_follow := is_allowed()) else _UNPAIRED
                if not may_follow or self._site.context.language != language:
                    return

    def _opens(self, key: str, holders: Collection[Holder]) -> bool:
        return any(each.accepts(key) for who, each in self._pairings.items() if who in holders)


@cache
def page_texts(language: str) -> dict[str, str]:
    return Texts(language, "screen", "desk", "desk-settings").all | {"language": language}


async def _arguments(request: Request, largest_bytes: int) -> dict[str, Any]:
    content = bytearray()
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            async for chunk in request.stream():
                content += chunk
                if len(content) > largest_bytes:
                    raise HTTPException(413)
        arguments = json.loads(content or "{}")
    except (ValueError, RecursionError, TimeoutError, ClientDisconnect):
        raise HTTPException(400) from None
    if not isinstance(arguments, dict):
        raise HTTPException(400)
    return arguments
