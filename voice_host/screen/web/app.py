"""The routes. All that changes the game or reads a secret needs the remote's key."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.messages.commands import Command
from voice_host.messages.signals import Peek, Reply, Signal, TalkButton, Tapped
from voice_host.phrases.language import Texts
from voice_host.phrases.lexicon import lexicon
from voice_host.screen.web.guard import Guard
from voice_host.screen.web.hub import Feed, Hub

LARGEST_REQUEST = 2048
_STATIC = Path(__file__).with_name("static")
_PATIENCE = 5
_TAPS_REMEMBERED = 500
_UNPAIRED = 4401


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class _Pair(_Body):
    code: str


class _Talk(_Body):
    held: bool


class _Args(_Body):
    seat: int | None = Field(default=None, ge=1, le=10)
    count: int | None = Field(default=None, ge=0, le=10)
    number: int | None = Field(default=None, ge=1, le=99_999)
    seats: tuple[int, ...] | None = Field(default=None, max_length=4)
    team: Literal["red", "black"] | None = None
    points: float | None = None


class _Tap(_Body):
    id: str
    command: str
    args: _Args = _Args()
    step: int
    revision: int


Body = TypeVar("Body", bound=_Body)


def web_app(hub: Hub, post: Callable[[Signal], None], language: str, *, lan: bool) -> ASGIApp:
    remote = _Remote(hub, post, set(lexicon(language).patterns) - {"pair", "beat"})
    texts = Texts(language, "screen").all | {"language": language}

    def serving(make: Callable[[], Response]) -> Callable[[Request], object]:
        async def endpoint(_request: Request) -> Response:
            return make()

        return endpoint

    async def follow_table(socket: WebSocket) -> None:
        await socket.accept()
        await _stream(socket, hub.table, lambda: True)

    routes = [
        Route("/", serving(lambda: FileResponse(_STATIC / "table.html"))),
        Route("/remote", serving(lambda: FileResponse(_STATIC / "remote.html"))),
        Route("/texts", serving(lambda: JSONResponse(texts))),
        Route(
            "/state", serving(lambda: Response(hub.table.current(), media_type="application/json"))
        ),
        WebSocketRoute("/live", follow_table),
        WebSocketRoute("/remote/live", remote.follow),
        *(
            Route(f"/remote/{endpoint.__name__}", endpoint, methods=["POST"])
            for endpoint in (remote.pair, remote.tap, remote.talk, remote.roles)
        ),
        Mount("/fonts", StaticFiles(packages=[("ttf_opensans", "ttf")])),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
    return Guard(Starlette(routes=routes), lan=lan)


class _Remote:
    def __init__(self, hub: Hub, post: Callable[[Signal], None], commands: set[str]) -> None:
        self._hub = hub
        self._post = post
        self._commands = commands
        self._taps: OrderedDict[str, Reply] = OrderedDict()

    async def pair(self, request: Request) -> Response:
        key = self._hub.pairing.redeem((await _read(request, _Pair)).code)
        if key is None:
            raise HTTPException(401)
        return JSONResponse({"key": key})

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(TimeoutError, KeyError, WebSocketDisconnect):
            key = await asyncio.wait_for(socket.receive_text(), _PATIENCE)
            await _stream(socket, self._hub.remote, lambda: self._hub.pairing.accepts(key))

    async def tap(self, request: Request) -> Response:
        self._require_key(request)
        body = await _read(request, _Tap)
        if body.command not in self._commands:
            raise HTTPException(400)
        if body.id not in self._taps:  # A retry gets the first answer again.
            tap = Tapped(Command(body.command, **body.args.model_dump()), body.step, body.revision)
            self._taps[body.id] = tap.reply
            self._post(tap)
            if len(self._taps) > _TAPS_REMEMBERED:
                self._taps.popitem(last=False)
        return await _answer(self._taps[body.id])

    async def talk(self, request: Request) -> Response:
        self._require_key(request)
        self._post(TalkButton((await _read(request, _Talk)).held))
        return JSONResponse({})

    async def roles(self, request: Request) -> Response:
        self._require_key(request)
        peek = Peek()
        self._post(peek)
        return await _answer(peek.reply)

    def _require_key(self, request: Request) -> None:
        if not self._hub.pairing.accepts(
            request.headers.get("authorization", "").removeprefix("Bearer ")
        ):
            raise HTTPException(401)


async def _read(request: Request, model: type[Body]) -> Body:
    content = b""
    try:
        async with asyncio.timeout(_PATIENCE):
            async for chunk in request.stream():
                content += chunk
                if len(content) > LARGEST_REQUEST:
                    raise HTTPException(413)
        return model.model_validate_json(content)
    except (ValidationError, TimeoutError, ClientDisconnect):
        raise HTTPException(400) from None


async def _answer(reply: Reply) -> Response:
    try:
        return JSONResponse(
            await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(reply)), _PATIENCE)
        )
    except TimeoutError:
        raise HTTPException(503) from None


async def _stream(socket: WebSocket, feed: Feed, is_allowed: Callable[[], bool]) -> None:
    """A client that stops reading is dropped."""
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        async with aclosing(feed.follow()) as states:
            async for state in states:
                if not is_allowed():
                    await socket.close(_UNPAIRED)
                    return
                await asyncio.wait_for(socket.send_text(state), _PATIENCE)
