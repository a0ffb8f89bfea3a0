"""The rules that are explained are those in force."""

from dataclasses import replace

import pytest

from tests.helpers import parse
from voice_host.conductor.lecture import lecture
from voice_host.conductor.setup import Setup, Timers
from voice_host.engine.rules import PRESETS, Rules
from voice_host.messages.outputs import Say
from voice_host.phrases.narrator import Narrator


def told(setup, language="en"):
    return Narrator(language).text(lecture(setup))


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("third_foul_silences", "The third costs a speech"),
        ("removal_cancels_vote", "cancels the vote"),
        ("best_move", "three suspects"),
        ("best_move_at_night", "before dawn"),
        ("victim_nominates", "victim may nominate"),
        ("sheriff_looks", "looks at the table"),
        ("draw_after_nights", "a draw"),
    ],
)
def test_an_option_is_told_only_if_it_is_on(key, words):
    on, off = (told(Setup(replace(Rules(), **{key: value}))) for value in (True, False))
    assert (words in on, words in off) == (True, False)


@pytest.mark.parametrize(("preset", "stays"), [("tournament", True), ("classic", False)])
def test_a_lone_nominee_is_told_of_only_as_an_exception(preset, stays):
    assert ("lone nominee stays" in told(Setup(PRESETS[preset]))) == stays


def test_the_figures_are_the_clubs_own():
    setup = Setup(Rules(draw_after_nights=2), Timers(speech=90, last_word=41))
    assert "На речь — одна минута. Тридцать секунд." in told(setup, "ru")
    assert "На последнее слово — сорок одна секунда." in told(setup, "ru")
    assert "две ночи подряд" in told(setup, "ru")


def test_the_plain_game_is_the_shortest_to_tell():
    assert min(PRESETS, key=lambda name: len(told(Setup(PRESETS[name])))) == "classic"


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_it_costs_a_speaker_no_time(game, is_cut_short):
    game.wait(20)
    conductor = game.conductor
    outputs = conductor.command(parse("объясни правила"), 20, "voice")
    conductor.tick(70)
    if is_cut_short:
        outputs = conductor.command(parse("спасибо"), 70, "voice")
    conductor.spoken([out for out in outputs if isinstance(out, Say)][-1].ticket, 75)
    assert (game.table.speaker, conductor.steps.seconds_left(76)) == (1, 39)
