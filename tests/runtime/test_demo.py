"""The demo, and its host before a recogniser that is hard of hearing."""

from collections import Counter

import pytest
import soundfile

from scripts.tools.driving import json_lines
from tests.helpers import parse
from tests.rig.command import voice_host
from tests.rig.scripted import speak
from tests.rig.studio import Studio
from voice_host.audio.samples import HEARING_RATE
from voice_host.conductor.setup import Setup
from voice_host.errors import HostError
from voice_host.messages.signals import Spoken
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.interface import within
from voice_host.recognizers.recordings import in_blocks
from voice_host.runtime import demo_host
from voice_host.runtime.demo_host import TIMERS, DemoHost

SCRIPT = phrase_file("ru", "demo")


def play(hear):
    """`hear` turns a phrase, and how often it has been said, into what is heard, or None."""
    studio, tries, on_their_way = Studio(), Counter(), []

    def caption(now, who, text):
        tries[text] += 1
        is_awaited = within(studio.ears.attention.answer_window, now)
        if who == "host" and (text.startswith("Ассистент") or is_awaited):
            heard = hear(text, tries[text])
            on_their_way.extend([Spoken(parse(heard), now, now + 4)] if heard else [])

    host = DemoHost("ru", caption)

    def signals():
        yield SCRIPT["roles"]
        seconds = 0
        for block in host.sound():
            seconds += len(block) / HEARING_RATE
            while studio.now() < seconds:
                is_due = on_their_way and on_their_way[0].end < seconds
                yield on_their_way.pop(0) if is_due else None

    return studio.run(signals(), Setup(timers=TIMERS), [host])


def test_the_english_demo_plays_to_its_winner_and_saves_the_narration(scripted_model, monkeypatch):
    script = phrase_file("en", "demo")
    texts = {name: step["say"] for name, step in script["steps"].items()} | {"yes": script["yes"]}

    def in_tones(path, *_):
        assert path.is_file()
        return in_blocks(speak(texts[path.stem]))

    monkeypatch.setattr(demo_host, "blocks", in_tones)
    done = voice_host("demo", "--lang", "en", "--engine", "vosk", "--audio-out", "d.wav", "--json")
    winners = [event["winner"] for event in json_lines(done.stdout) if event["event"] == "over"]
    assert (done.returncode, winners) == (0, ["red"]), done.stdout + done.stderr
    assert soundfile.info("d.wav").duration > 120


def test_the_game_is_won_though_every_phrase_takes_three_tries():
    studio = play(lambda text, tries: None if tries % 3 else text)
    assert studio.last("over")["winner"] == "red"


@pytest.mark.parametrize(
    ("heard", "problem"), [(None, "demo.not_understood"), ("фол 8", "demo.went_astray")]
)
def test_a_phrase_that_is_not_heard_is_told_from_one_that_is_misheard(heard, problem):
    nomination = SCRIPT["steps"]["nominate-8"]["say"]
    with pytest.raises(HostError) as stopped:
        play(lambda text, _: heard if text == nomination else text)
    assert stopped.value.key == problem
