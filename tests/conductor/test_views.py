"""What each screen is given."""

import random

import pytest

from tests.helpers import TO_DAY_ONE, ScriptedGame
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.views import host_view
from voice_host.engine.roles import Deal
from voice_host.messages.commands import COMMANDS
from voice_host.messages.outputs import Mark, Refusal
from voice_host.messages.view import EveningView
from voice_host.web.states import page_state

RELEASED_KEYS = (
    "stage step phase number deck seats speaker turn seconds_left running paused nominees votes "
    "candidate vote_cancelled question winner revealed"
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
