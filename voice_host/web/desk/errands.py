"""How the work behind the game stands, for every screen to show."""

from typing import Literal, TypedDict

from voice_host.app.context import Context
from voice_host.app.errand import Errand
from voice_host.app.preparation import UNDECIDED, Preparation
from voice_host.recognizers.registry import KINDS

State = Literal["working", "failed", "cancelled", "looking", "absent", "poor", "ready"]
_NO_FAILURES: dict[str, State] = {"models.cancelled": "cancelled", "voice.on_offer": "absent"}


class Offer(TypedDict):
    engine: str
    name: str
    megabytes: int


class ErrandView(TypedDict, total=False):
    state: State
    step: str
    """While it works: the key of what it is doing."""
    text: str
    percent: int | None
    findings: list[str]
    offers: list[Offer]


def errand_view(errand: Errand, context: Context) -> ErrandView:
    job, setback, explain = errand.job, errand.setback, context.texts.explain
    if job and (doing := job.doing):
        percent = None if job.share is None else int(100 * job.share)
        step = doing.key.partition(".")[2].removesuffix("_part")
        return {"state": "working", "step": step, "text": explain(doing), "percent": percent}
    if setback:
        return {"state": _NO_FAILURES.get(setback.key, "failed"), "text": explain(setback)}
    return {"state": "looking" if job else "ready"}


def hearing_view(hearing: Preparation, context: Context) -> ErrandView:
    view, choice, explain = errand_view(hearing, context), hearing.choice, context.texts.explain
    view["findings"] = [explain(each) for each in hearing.findings]
    if view["state"] == "working" or (hearing.job and choice == UNDECIDED):
        return view
    if hearing.is_content:
        return {"state": "ready"}
    if view["state"] in ("ready", "looking"):
        view["state"] = "poor" if choice.for_a_game else "absent"
    view["findings"] += filter(None, [explain(hearing.verdict)] if choice.best else [])
    view["offers"] = [
        {"engine": name, "name": KINDS[name].title, "megabytes": _size(name, context.language)}
        for name in choice.offers
    ]
    return view


def _size(name: str, language: str) -> int:
    return sum(model.megabytes for model in KINDS[name].models(language))
