"""The actions behind the host's controls, on the remote and the desk."""

import json
from concurrent.futures import Future
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, JsonValue, StrictBool, StrictInt, create_model
from starlette.exceptions import HTTPException

from voice_host.app.context import Context
from voice_host.errors import HostError, UnconfirmedError
from voice_host.evening.changes import Confirmed, Reseat
from voice_host.messages.commands import COMMANDS, SeatNumber, command_named
from voice_host.messages.signals import TalkButton
from voice_host.messages.view import TapReply
from voice_host.runtime.requests import ChangeEvening, PeekAtRoles, Tap
from voice_host.web.actions import action
from voice_host.web.site import Site

LONGEST_WAIT_SECONDS = 5
_TAPS_REMEMBERED = 500
_STRICT = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


@action("remote")
def tap(
    site: Site,
    context: Context,
    tap_id: str,
    command: str,
    step: StrictInt,
    revision: StrictInt,
    args: dict[str, JsonValue],
    replaces: StrictBool = True,
) -> TapReply:
    if command not in COMMANDS or not COMMANDS[command].tapped:
        raise HTTPException(400)
    tapped = command_named(
        command, dict(_arguments_of(command).model_validate_json(json.dumps(args)))
    )
    if tapped.lacks_seat:
        raise HTTPException(400)
    return _once(site, context, tap_id, Tap(tapped, step, revision, replaces))


@action("remote")
def reseat(
    site: Site,
    context: Context,
    tap_id: str,
    seat: SeatNumber,
    other: SeatNumber | str,
    confirmed: StrictBool = False,
) -> TapReply:
    change = Reseat(seat, other)
    return _once(site, context, tap_id, ChangeEvening(Confirmed(change) if confirmed else change))


@action("remote")
def outcome(site: Site, context: Context, tap_id: str) -> TapReply:
    """What became of a tap. One that has not arrived by now never will be taken."""
    return _once(site, context, tap_id, None)


@action("remote")
def talk(site: Site, held: StrictBool) -> None:
    site.loop.post(TalkButton(held))


@action("remote")
def roles(site: Site) -> object:
    return site.loop.ask(PeekAtRoles())


def _once(
    site: Site, context: Context, tap_id: str, request: Tap | ChangeEvening | None
) -> TapReply:
    own: Future[Any] = request.reply if request else Future()
    if (reply := site.taps.setdefault(tap_id, own)) is own:
        if request:
            site.loop.post(request)
        else:
            own.set_result(TapReply(taken=False))
        if len(site.taps) > _TAPS_REMEMBERED:
            site.taps.popitem(last=False)
    try:
        return reply.result(LONGEST_WAIT_SECONDS) or TapReply(taken=True)
    except TimeoutError:
        raise HTTPException(503) from None
    except HostError as problem:
        asks = isinstance(problem, UnconfirmedError)
        return TapReply(taken=False, asks=asks, reason=context.texts.explain(problem))


@cache
def _arguments_of(name: str) -> type[BaseModel]:
    """The command's own fields, with the ranges that they are annotated with."""
    kind = COMMANDS[name]
    hints = get_type_hints(kind, include_extras=True)
    arguments: dict[str, Any] = {
        field.name: (hints[field.name], ... if field.default is MISSING else field.default)
        for field in fields(kind)
    }
    return create_model(name, __config__=_STRICT, **arguments)
