"""The views as the pages' JSON. What a view holds is decided in conductor/views.py."""

import json
from typing import Any

from voice_host.messages.commands import BaseCommand
from voice_host.messages.view import HostView, NightView, Offer, View

Shown = View | NightView | HostView
_ROOM_FOR_A_RESULT = 64


def page_state(shown: Shown, caption: str, seconds_since: float) -> str:
    if isinstance(shown, NightView):
        return json.dumps(vars(shown))
    view = shown.view if isinstance(shown, HostView) else shown
    state = vars(view) | {"caption": caption}
    if view.running and view.seconds_left is not None:
        state["seconds_left"] = round(max(0, view.seconds_left - seconds_since), 2)
    if not isinstance(shown, HostView):
        return _json(state)
    # Encryption hides no length, so the night's result takes the same room whatever it is.
    padding = " " * (_ROOM_FOR_A_RESULT - len(_json(shown.held_result)))
    return _json(state | _for_the_host(shown)) + padding


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _for_the_host(host: HostView) -> dict[str, Any]:
    at = host.evening.tournament
    return {
        "next_step": host.choices.next_step,
        "offers": host.choices.offers,
        "authors": host.choices.authors,
        "previous_speaker": host.choices.previous_speaker,
        "log": host.log,
        "redo": host.redo,
        "revision": host.revision,
        "knows_roles": host.knows_roles,
        "held_result": host.held_result,
        "unfinished": host.evening.unfinished,
        "unfinished_title": host.evening.unfinished_title,
        "tournament": at and {"round": at.round, "table": at.table},
        "dealt_on": host.evening.dealt_on,
        "is_dealing": bool(host.evening.dealing and host.evening.dealing.seat),
    }


def _plain(value: object) -> dict[str, Any]:
    match value:
        case BaseCommand():
            return {"name": value.name, "args": value.args}
        case Offer(command, caution):
            traits = [
                name for name in ("needs_seat", "corrects", "secret") if getattr(command, name)
            ]
            return _plain(command) | {"caution": caution} | dict.fromkeys(traits, True)
    return vars(value)
