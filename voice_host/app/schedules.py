"""Make a tournament's schedule, save it, and read it back."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.downloads import Download, Form
from voice_host.club.lists.workbook import LARGEST_WORKBOOK_BYTES
from voice_host.club.names import tidy
from voice_host.errors import Notice
from voice_host.files.reading import read_bytes
from voice_host.paper.sheets import Wording
from voice_host.phrases.language import languages
from voice_host.schedule.making import Wishes, fair_schedule
from voice_host.schedule.reading import schedule_in
from voice_host.schedule.schedule import Schedule

SCHEDULE_FORMS: tuple[Form, ...] = ("pdf", "xlsx")
_SEEDS_DRAWN = range(1, 10_000)


def make_schedule(wishes: Wishes, seed: int | None) -> Schedule:
    seed = random.SystemRandom().choice(_SEEDS_DRAWN) if seed is None else seed
    return replace(fair_schedule(wishes, random.Random(seed).random), seed=seed)


def schedule_file(context: Context, schedule: Schedule, form: Form, paper: str = "a4") -> Download:
    from voice_host.paper.schedule_files import schedule_pdf, schedule_workbook

    about = schedule, tidy(context.settings.club.name or ""), Wording(context.language)
    content = schedule_pdf(*about, paper) if form == "pdf" else schedule_workbook(*about)
    return Download(f"schedule-{schedule.number}.{form}", content)


def doubts_about(schedule: Schedule) -> Iterator[Notice]:
    """A name that was mistyped in the workbook shows as two players with too few games."""
    games = schedule.games_each
    [(usual, _)] = Counter(games.values()).most_common(1)
    if odd := [f"{name} {count}" for name, count in games.items() if count != usual]:
        yield Notice("schedule.uneven", usual=usual, names=", ".join(odd))


def read_schedule(path: Path) -> Schedule:
    return schedule_in_file(read_bytes(path, LARGEST_WORKBOOK_BYTES), path)


def schedule_in_file(content: bytes, path: Path) -> Schedule:
    sheets = [Wording(language).texts("title.by_round") for language in languages()]
    return schedule_in(content, path, sheets)
