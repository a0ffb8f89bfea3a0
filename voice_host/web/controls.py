"""The routes behind the host's controls. They change the game or read secrets: all need a key."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import MISSING, asdict, fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import JsonValue, ValidationError, create_model
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.messages.commands import COMMANDS, Command, SeatNumber, command_named
from voice_host.messages.signals import Peek, Reseat, Signal, TalkButton, Tapped
from voice_host.messages.view import TapReply
from voice_host.web.hub import Feed
from voice_host.web.transport import LONGEST_WAIT_SECONDS, Body, awaited, read, stream

_TAPS_REMEMBERED = 500


class _Talk(Body):
    held: bool


class _Inquiry(Body):
    id: str


class _Tap(Body):
    id: str
    command: str
    args: dict[str, JsonValue] | None = None
    step: int
    revision: int


class _Reseating(Body):
    id: str
    seat: SeatNumber
    other: SeatNumber | str


def control_routes(
    feed: Feed, post: Callable[[Signal], None], accepts: Callable[[str], bool]
) -> list[BaseRoute]:
    """To be mounted under the prefix that `mountControls` is given. `feed` is a `Hub.remote`."""
    controls = _Controls(feed, post, accepts)
    endpoints = controls.tap, controls.reseat, controls.outcome, controls.talk, controls.roles
    return [
        WebSocketRoute("/live", controls.follow),
        *(Route(f"/{each.__name__}", each, methods=["POST"]) for each in endpoints),
    ]


class _Controls:
    def __init__(
        self, feed: Feed, post: Callable[[Signal], None], accepts: Callable[[str], bool]
    ) -> None:
        self._feed = feed
        self._post = post
        self._accepts = accepts
        self._replies: OrderedDict[str, Future[TapReply]] = OrderedDict()

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(TimeoutError, KeyError, WebSocketDisconnect):
            key = await asyncio.wait_for(socket.receive_text(), LONGEST_WAIT_SECONDS)
            await stream(socket, self._feed, lambda: self._accepts(key))

    async def tap(self, request: Request) -> Response:
        self._require_key(request)
        body = await read(request, _Tap)
        return await self._once(body.id, Tapped(_command(body), body.step, body.revision))

    async def reseat(self, request: Request) -> Response:
        self._require_key(request)
        body = await read(request, _Reseating)
        return await self._once(body.id, Reseat(body.seat, body.other))

    async def outcome(self, request: Request) -> Response:
        """What became of a tap. One that has not arrived by now never will be taken."""
        self._require_key(request)
        tap_id = (await read(request, _Inquiry)).id
        if tap_id not in self._replies:
            self._remember(tap_id, Future())
            self._replies[tap_id].set_result(TapReply(taken=False))
        return JSONResponse(asdict(await awaited(self._replies[tap_id])))

    async def talk(self, request: Request) -> Response:
        self._require_key(request)
        self._post(TalkButton((await read(request, _Talk)).held))
        return JSONResponse({})

    async def roles(self, request: Request) -> Response:
        self._require_key(request)
        peek = Peek()
        self._post(peek)
        return JSONResponse({"roles": await awaited(peek.reply)})

    async def _once(self, tap_id: str, signal: Tapped | Reseat) -> Response:
        """A retry gets the first answer again."""
        if tap_id not in self._replies:
            self._remember(tap_id, signal.reply)
            self._post(signal)
        return JSONResponse(asdict(await awaited(self._replies[tap_id])))

    def _remember(self, tap_id: str, reply: Future[TapReply]) -> None:
        self._replies[tap_id] = reply
        if len(self._replies) > _TAPS_REMEMBERED:
            self._replies.popitem(last=False)

    def _require_key(self, request: Request) -> None:
        if not self._accepts(request.headers.get("authorization", "").removeprefix("Bearer ")):
            raise HTTPException(401)


def _command(tap: _Tap) -> Command:
    kind = COMMANDS.get(tap.command)
    if kind is None or not kind.tapped:
        raise HTTPException(400)
    try:
        args = _arguments_of(kind.name).model_validate_json(json.dumps(tap.args or {}))
    except ValidationError:
        raise HTTPException(400) from None
    command = command_named(kind.name, dict(args))
    if command.lacks_seat:
        raise HTTPException(400)
    return command


@cache
def _arguments_of(name: str) -> type[Body]:
    """The command's own fields, with the ranges that they are annotated with."""
    kind = COMMANDS[name]
    hints = get_type_hints(kind, include_extras=True)
    arguments: dict[str, Any] = {
        field.name: (hints[field.name], ... if field.default is MISSING else field.default)
        for field in fields(kind)
    }
    return create_model(name, __base__=Body, **arguments)
