"""How the page calls an action: POST /api/NAME, with its arguments as a JSON object."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError, validate_call
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from voice_host.app.context import Context, Noticeboard
from voice_host.app.downloads import Download
from voice_host.errors import HostError, cause
from voice_host.web.desk.desk import Desk

Action = Callable[..., object]
SomeAction = TypeVar("SomeAction", bound=Action)


class Actions:
    """Each is given the desk, and a context whose notices go back with the answer."""

    def __init__(self) -> None:
        self.by_name: dict[str, Action] = {}

    def reading(self, action: SomeAction) -> SomeAction:
        self.by_name[action.__name__] = _checked(action)
        return action

    def changing(self, action: SomeAction) -> SomeAction:
        """Every open tab reads its screen again afterwards."""
        checked = _checked(action)

        def announced(desk: Desk, context: Context, /, **arguments: object) -> object:
            try:
                return checked(desk, context, **arguments)
            finally:
                desk.changes += 1

        self.by_name[action.__name__] = announced
        return action


def action_route(
    path: str,
    desk: Desk,
    actions: Mapping[str, Action],
    accepts: Callable[[str], bool],
    largest_bytes: int,
) -> Route:
    async def endpoint(request: Request) -> Response:
        if not accepts(request.headers.get("authorization", "").removeprefix("Bearer ")):
            raise HTTPException(401)
        if (action := actions.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        arguments = await _arguments(request, largest_bytes)
        return await run_in_threadpool(_answer, desk, action, arguments)

    return Route(f"{path}/{{name}}", endpoint, methods=["POST"])


def _checked(action: Action) -> Action:
    return validate_call(config={"arbitrary_types_allowed": True, "defer_build": True})(action)


async def _arguments(request: Request, largest_bytes: int) -> dict[str, Any]:
    content = bytearray()
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > largest_bytes:
                raise HTTPException(413)
        arguments = json.loads(content or "{}")
    except (ValueError, RecursionError, ClientDisconnect):
        raise HTTPException(400) from None
    if not isinstance(arguments, dict):
        raise HTTPException(400)
    return arguments


def _answer(desk: Desk, action: Action, arguments: Mapping[str, object]) -> Response:
    notes: list[str] = []
    context = replace(desk.context, board=Noticeboard(notes.append))
    try:
        result = action(desk, context, **arguments)
    except ValidationError:
        raise HTTPException(400) from None
    except HostError as problem:
        return _json({"error": context.texts.explain(problem), "notes": notes})
    except Exception as error:
        if os.environ.get("VOICE_HOST_DEBUG"):
            raise
        unexpected = HostError("unexpected", cause=cause(error))
        return _json({"error": context.texts.explain(unexpected), "notes": notes})
    if isinstance(result, Download):
        disposition = {"content-disposition": f'attachment; filename="{result.name}"'}
        return Response(result.content, media_type=result.media_type, headers=disposition)
    return _json({"result": result, "notes": list(dict.fromkeys(notes))})


def _json(answer: object) -> Response:
    return Response(to_json(answer), media_type="application/json")
