"""The one way to ask: POST /api/NAME calls a function, whose annotations check the JSON."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from inspect import signature
from typing import Any, TypeVar

from pydantic import ValidationError, validate_call
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response

from voice_host.app.context import Noticeboard
from voice_host.app.downloads import Download
from voice_host.errors import HostError, UnconfirmedError, for_the_host
from voice_host.web.pairing import Holder
from voice_host.web.site import Site

_SHORTEST_ANSWER_BYTES = 512
Function = TypeVar("Function", bound=Callable[..., object])


class Upload:
    """A request's body, too large to be held. No JSON can pass for one."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self.pieces = pieces


@dataclass(frozen=True)
class Action:
    """It may take the `site` (or `desk`), and a `context` whose notices go back with the answer."""

    function: Callable[..., object]
    holders: tuple[Holder, ...]
    changes: bool

    def answer(self, site: Site, arguments: Mapping[str, Any]) -> Response:
        notes: list[str] = []
        context = replace(site.context, board=Noticeboard(notes.append))
        offered, names = {"site": site, "desk": site, "context": context}, signature(self.function)
        given = [offered[name] for name in names.parameters if name in offered]
        try:
            result = self.function(*given, **arguments)
        except ValidationError:
            raise HTTPException(400) from None
        except HTTPException:
            raise
        except Exception as error:
            if os.environ.get("VOICE_HOST_DEBUG") and not isinstance(error, HostError):
                raise
            problem = for_the_host(error)
            about = {"key": problem.key, "asks": isinstance(error, UnconfirmedError)}
            return _json({"error": context.texts.explain(problem), **about, "notes": notes})
        finally:
            site.changes += self.changes
        if isinstance(result, Download):
            disposition = {"content-disposition": f'attachment; filename="{result.name}"'}
            return Response(
                result.content, media_type="application/octet-stream", headers=disposition
            )
        return _json({"result": result, "notes": list(dict.fromkeys(notes))})


ACTIONS: dict[str, Action] = {}


def action(*others: Holder, changes: bool = False) -> Callable[[Function], Function]:
    """For the desk and these `others`. After one that `changes` something, every tab reloads."""

    def register(function: Function) -> Function:
        checked = validate_call(config={"arbitrary_types_allowed": True, "defer_build": True})
        ACTIONS[function.__name__] = Action(checked(function), ("desk", *others), changes)
        return function

    return register


def _json(answer: object) -> Response:
    """Encryption hides no length, so every answer that holds a secret has the same one."""
    return Response(to_json(answer).ljust(_SHORTEST_ANSWER_BYTES), media_type="application/json")
