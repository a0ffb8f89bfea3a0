"""What each screen is given, and whether the pages have words and means for all of it."""

import random
import re
from typing import get_args

import pytest

from tests.helpers import ROOT, TO_DAY_ONE, ScriptedGame
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.views import host_view
from voice_host.engine.roles import Deal
from voice_host.engine.state import Stage
from voice_host.messages.commands import COMMANDS, Move
from voice_host.messages.outputs import Mark, Refusal
from voice_host.messages.view import Caution, EveningView, NextStep
from voice_host.web.app import page_texts
from voice_host.web.states import page_state

STATIC = ROOT / "voice_host" / "screen" / "web" / "static"
RELEASED_KEYS = (
    "stage step phase number deck seats speaker turn seconds_left running paused nominees votes "
    "candidate vote_cancelled question winner revealed"
)
TOO_NEW_FOR_SAFARI_14 = (
    r"AbortSignal\.|color-mix|\binset:|aspect-ratio|:has\(|:focus-visible|\ddvh|@container|@layer"
    r"|\.at\(|findLast|hasOwn\(|structuredClone|randomUUID|\(\?<[=!]|^await |this\.#|ariaLabel"
    r"|display: flex;[^}]*\bgap:"
)


def seen(game):
    return host_view(game.conductor, game.rehearsal.now, 0, EveningView())


def test_no_screen_depends_on_the_roles_or_the_checks():
    """In one game the next removal would decide it."""
    views = []
    for roles in ("роли дон 1 мафия 2 3 шериф 4", "роли дон 8 мафия 9 10 шериф 5"):
        game = ScriptedGame().say(roles, *TO_DAY_ONE[1:], "удаление 1", "удаление 2", "ночь")
        game.say(f"шериф проверил {roles[-1]}")
        views.append([seen(game), seen(game.say("убит 6"))])
    assert views[0] == views[1]


def test_the_table_keeps_its_released_keys(game):
    assert set(RELEASED_KEYS.split()) <= set(vars(seen(game).table))


def test_each_command_that_can_be_tapped_is_offered_at_some_moment():
    game, offered = ScriptedGame(), set()
    story = (
        *(*TO_DAY_ONE, "фол 1", "технический фол 1", "принят 2", "дальше", "принят 3"),
        *("голосование", "5", "голосование", "5", "0", "ночь", "убит 4", "удаление 5", "фол 2"),
        *("отмена", "пауза", "победа мирных"),
    )
    for line in story:
        offered |= {offer.command.name for offer in seen(game.say(line)).choices.offers}
    only_answers = {"yes", "no", "seat"}
    assert offered == {name for name, kind in COMMANDS.items() if kind.tapped} - only_answers


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_is_taken(seed):
    chance = random.Random(seed)
    options = ("victim_nominates", "final_last_word", "best_move_at_night", "floor_waits")
    rules = {option: chance.random() < 0.4 for option in options}
    game = ScriptedGame(lambda _: KnownDeck(Deal(7, 8, 9, 6), played=False), **rules)
    for _ in range(120):
        view = seen(game)
        assert page_state(view, "", 0)
        offers = [each for each in view.choices.offers if each.command.name != "new_game"]
        if chance.random() < 0.9:
            offers = [each for each in offers if not each.caution] or offers
        name = chance.choice(sorted({each.command.name for each in offers}))
        command = chance.choice([each.command for each in offers if each.command.name == name])
        game.outputs.clear()
        game.rehearsal.give(command, "remote")
        reasons = [out.reason for out in game.outputs if isinstance(out, Refusal | Mark)]
        assert not any(reasons), command
        game.wait(chance.choice([0, 1, 20, 70]))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_pages_have_words_for_all_that_they_show(language):
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    turns = {"speech", "tie_speech", "last_word", "victim_word", "best_move", "over"}
    wanted = {
        *(f"page.do.{name}" for name, kind in COMMANDS.items() if kind.tapped),
        *(f"log.{kind.name}" for kind in get_args(Move)),
        *(f"page.caution.{caution}" for caution in get_args(Caution)),
        *(f"next_step.{step}" for step in get_args(NextStep)),
        *(f"stage.{stage}" for stage in Stage if stage not in turns),
        *(f"page.{key}" for key in re.findall(r'\blabel\("([^"]+)"', scripts)),
        *re.findall(r'\btext\("([^"]+)"', scripts),
    }
    assert wanted - set(page_texts(language)) == set()


def test_the_pages_use_nothing_that_an_old_iphone_lacks():
    for path in STATIC.iterdir():
        source = path.read_text(encoding="utf-8")
        assert re.findall(TOO_NEW_FOR_SAFARI_14, source, re.MULTILINE) == [], path.name
