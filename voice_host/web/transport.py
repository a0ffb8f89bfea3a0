"""Reading a request, waiting for the game's thread, and streaming a feed: all within limits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import aclosing, suppress
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.web.hub import Feed

LARGEST_REQUEST_BYTES = 2048
LONGEST_WAIT_SECONDS = 5
_UNPAIRED = 4401


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


Result = TypeVar("Result")
SomeBody = TypeVar("SomeBody", bound=Body)


async def read(request: Request, model: type[SomeBody]) -> SomeBody:
    content = b""
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            async for chunk in request.stream():
                content += chunk
                if len(content) > LARGEST_REQUEST_BYTES:
                    raise HTTPException(413)
        return model.model_validate_json(content)
    except (ValidationError, TimeoutError, ClientDisconnect):
        raise HTTPException(400) from None


async def awaited(reply: Future[Result]) -> Result:
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            return await asyncio.shield(asyncio.wrap_future(reply))
    except TimeoutError:
        raise HTTPException(503) from None


async def stream(socket: WebSocket, feed: Feed, is_allowed: Callable[[], bool]) -> None:
    """A client that stops reading is dropped."""
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        async with aclosing(feed.follow()) as states:
            async for state in states:
                if not is_allowed():
                    await socket.close(_UNPAIRED)
                    return
                await asyncio.wait_for(socket.send_text(state), LONGEST_WAIT_SECONDS)
