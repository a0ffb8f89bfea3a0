"""Rendering in order of need, behind a game that never waits for it."""

import threading
from contextlib import closing

import pytest

from tests.rig.waiting import until
from voice_host.app.speech_order import speech_order
from voice_host.audio.mixer import Mixer
from voice_host.conductor.setup import Setup
from voice_host.engine.rules import Rules
from voice_host.errors import HostError
from voice_host.messages.outputs import Cue, Say
from voice_host.phrases.narrator import Narrator
from voice_host.runtime.playback import Began, Playback
from voice_host.synthesis.backlog import Backlog
from voice_host.synthesis.library import Library
from voice_host.synthesis.tones import TONES, beep

NARRATOR = Narrator("ru")
SHOT, MISS = NARRATOR.text([Cue("shot", 3)]), NARRATOR.text([Cue("miss")])


class HeldSynthesizer:
    """It renders only once it is let go."""

    def __init__(self):
        self.let_go = threading.Event()
        self.texts = []

    def render(self, text, voice, rate):
        self.let_go.wait()
        self.texts.append(text)
        if text == MISS:
            raise HostError("voice.crashed", cause="test")
        return beep()


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def held():
    synthesizer = HeldSynthesizer()
    yield synthesizer
    synthesizer.let_go.set()


@pytest.fixture
def told():
    return []


@pytest.fixture
def playback(held, told):
    """Its backlog is stuck on the first phrase for good."""
    stuck = HeldSynthesizer()
    with closing(Backlog(Library(held, TONES, 1, {}), [("rare", "Редко.")], stuck)) as backlog:
        yield Playback(NARRATOR, backlog, Mixer(), told.append)
    stuck.let_go.set()


def begun(playback, now):
    return until(lambda: playback.poll(now, 0.0))


@pytest.mark.parametrize("rules", [Rules(), Rules(sheriff_looks=True, draw_after_nights=1)])
def test_a_game_begins_with_every_night_ready_and_little_else(rules):
    order = speech_order(NARRATOR, Setup(rules))
    first = {phrase.name for phrase in order.first}
    sheriff = "step.sheriff_looks" if rules.sheriff_looks else "step.sheriff_signal"
    assert {"game_begins", sheriff, "night_falls", "step.don", "step.night_result"} <= first
    assert set(NARRATOR.call()) <= set(order.first)
    assert len(first) < 40
    assert {*order.first, *order.later} == set(NARRATOR.repertoire())


def test_a_usual_round_is_rendered_for_every_seat_before_rare_lines():
    names = [phrase.name for phrase in speech_order(NARRATOR, Setup()).later]
    assert names.index("turn.minute-10") < names.index("shot-10") < names.index("forfeit-1")


def test_the_rules_in_force_are_rendered_before_the_day():
    names = [phrase.name for phrase in speech_order(NARRATOR, Setup()).later]
    assert names.index("rules.draw-3") < names.index("turn.minute-1") < names.index("rules.draw-2")


def test_the_backlog_goes_on_past_a_phrase_that_fails(held):
    phrases, done = [("a", "Раз."), ("miss", MISS), ("b", "Два.")], threading.Event()
    library = Library(HeldSynthesizer(), TONES, 1, {})
    held.let_go.set()
    with closing(Backlog(library, phrases, held, done.set)):
        done.wait()
    assert [library.has(phrase) for phrase in phrases] == [True, False, True]


def test_a_phrase_that_is_needed_jumps_the_backlog_and_the_game_does_not_wait(playback, held):
    playback.add(Say((Cue("shot", 3),), ticket=1))
    assert playback.poll(0.0, 0.0) is None
    assert not playback.is_idle
    held.let_go.set()
    assert begun(playback, 0.1).seconds > 0
    assert (held.texts, playback.mixer.is_speaking) == ([SHOT], True)


def test_a_phrase_that_never_comes_is_shown_and_the_game_goes_on(playback):
    playback.add(Say((Cue("shot", 3),), ticket=1))
    assert playback.poll(0.0, 0.0) is None
    assert playback.poll(10.0, 0.0) == Began(SHOT, 0)


def test_a_phrase_that_fails_is_shown_and_the_host_is_told(playback, held, told):
    held.let_go.set()
    playback.add(Say((Cue("miss"),), ticket=1))
    assert begun(playback, 0.0) == Began(MISS, 0)
    assert [problem.key for problem in told] == ["voice.crashed"]
