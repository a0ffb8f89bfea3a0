"""The pages have words for all that they show, and means on an old phone."""

import re
from typing import get_args

import pytest

from tests.helpers import ROOT
from voice_host.engine.state import Stage
from voice_host.messages.commands import COMMANDS, Move
from voice_host.messages.view import Caution, NextStep
from voice_host.web.routes import page_texts

STATIC = ROOT / "voice_host" / "web" / "static"
TOO_NEW_FOR_SAFARI_14 = (
    r"AbortSignal\.|color-mix|\binset:|(?<!-)aspect-ratio|:has\(|:focus-visible|\ddvh|@container"
    r"|@layer|\.at\(|findLast|hasOwn\(|structuredClone|randomUUID|\(\?<[=!]|^await |this\.#"
    r"|ariaLabel|display: flex;[^}]*\bgap:"
)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_pages_have_words_for_all_that_they_show(language):
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*/*.js"))
    turns = {"speech", "tie_speech", "last_word", "victim_word", "best_move", "over"}
    wanted = {
        *(f"page.do.{name}" for name, kind in COMMANDS.items() if kind.tapped),
        *(f"log.{kind.name}" for kind in get_args(Move)),
        *(f"page.caution.{caution}" for caution in get_args(Caution)),
        *(f"next_step.{step}" for step in get_args(NextStep)),
        *(f"stage.{stage}" for stage in Stage if stage not in turns),
        *re.findall(r'\btext\("([^"]+)"', scripts),
    }
    assert len(wanted) > 300
    assert wanted - set(page_texts(language)) == set()


def test_the_pages_use_nothing_that_an_old_iphone_lacks():
    for path in STATIC.glob("*/*"):
        if path.parent.name == "desk":  # It runs on the laptop.
            continue
        source = path.read_text(encoding="utf-8")
        assert re.findall(TOO_NEW_FOR_SAFARI_14, source, re.MULTILINE) == [], path.name
