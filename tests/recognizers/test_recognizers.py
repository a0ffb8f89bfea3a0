"""One suite for every recogniser.

Whisper hears synthetic recordings. Vosk, which has no Russian model here, hears the same words as
tones, and so does the scripted one that stands in for both in other tests.
"""

import pkgutil

import numpy as np
import pytest

from tests.helpers import parse, sound
from tests.rig import scripted
from tests.rig.tones import ToneModel
from voice_host.audio.samples import HEARING_RATE, silence
from voice_host.messages.commands import Foul, Vote
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.interface import Attention
from voice_host.recognizers.recordings import hear_blocks, in_blocks, then_silence
from voice_host.recognizers.registry import KINDS

FOUL = Foul(6)
WORDS = {
    "foul-6": "ассистент замечание шестому",
    "vote": "ассистент голосование",
    "deck": "ассистент колода сорок два",
    "best-move": "ассистент лучший ход четыре пять девять",
    "seatless": "ассистент замечание",
    "no-wake": "замечание шестому и [unk] в ночь",
    "remark": "замечание шестому [unk] [unk]",
    "chain": "ассистент принят четвертый замечание шестому",
    "corrected": "ассистент замечание шестому нет седьмому",
    "name": "ассистент замечание барону",
    "wake-alone": "ассистент",
    "wake-in-sentence": "[unk] ассистент голосование ведет [unk] быстро",
    "secret": "ассистент шериф проверил семь",
    "bare-command": "замечание шестому",
    "four": "четыре",
    "fourteen": "четырнадцать",
    "ninth": "девятый",
}


class Subject:
    def __init__(self, recognizer, say):
        self.recognizer = recognizer
        self._say = say

    def sound(self, *parts):
        """Each part is a recording's name, or seconds of silence."""
        return np.concatenate(
            [
                self._say(p) if isinstance(p, str) else silence(p, HEARING_RATE)
                for p in (0.5, *parts)
            ]
        )

    def hear(self, *parts, question=None, names=()):
        sound = in_blocks(self.sound(*parts))
        heard = hear_blocks(self.recognizer, sound, question, names=names)
        return [each.command for each in heard]

    def reports(self, name, attention):
        self.recognizer.reset()
        blocks = then_silence(in_blocks(self.sound(name)))
        return [self.recognizer.feed(block, attention) for block in blocks]


@pytest.fixture(scope="module", params=[*KINDS, "scripted"])
def subject(request, tmp_path_factory):
    if request.param == "whisper":
        return Subject(request.getfixturevalue("russian_whisper"), sound)
    if request.param == "vosk":
        tones = ToneModel(tmp_path_factory.mktemp("tones"))
        kind, folders, speak = KINDS["vosk"], (tones.folder,), tones.speak
    else:
        assert request.param == "scripted", "a new recogniser needs its sounds here"
        kind, folders, speak = scripted.AS_VOSK, (), scripted.speak
    recognizer = pkgutil.resolve_name(kind.factory)(folders, lexicon("ru"), "ассистент")
    return Subject(recognizer, lambda name: speak(WORDS[name]))


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("foul-6", FOUL),
        ("deck", parse("колода 42")),
        ("best-move", parse("лучший ход 4 5 9")),
        ("seatless", Foul()),
        ("chain", parse("принят 4, фол 6")),
        ("corrected", parse("фол 6, нет, 7")),
    ],
)
def test_commands(subject, name, meant):
    assert subject.hear(name) == [meant]


@pytest.mark.parametrize("name", ["no-wake", "wake-alone", "wake-in-sentence", "four"])
def test_nothing_else_draws_a_reaction(subject, name):
    assert subject.hear(name) == []


def test_a_name_stands_for_its_seat_unless_another_sounds_like_it(subject):
    assert subject.hear("name", names=("Лиса", "Барон")) == [Foul(2)]
    assert subject.hear("name", names=("Барон", "Ворон")) == [Foul()]


def test_a_secret_said_aloud_is_never_taken(subject):
    assert not any(subject.hear("secret"))


def test_an_answer_needs_no_wake_word_but_must_be_one(subject):
    assert subject.hear("four", question="count") == [parse("4")]
    assert subject.hear("ninth", question="seat") == [parse("девятый")]
    assert not any(subject.hear("fourteen", question="count"))


def test_the_host_may_pause_after_the_wake_word(subject):
    assert subject.hear("wake-alone", 1.0, "bare-command") == [FOUL]


def test_commands_in_a_row_all_count_even_the_same_one(subject):
    assert subject.hear("foul-6", "foul-6", "vote") == [FOUL, FOUL, Vote()]


def test_the_talk_button_replaces_the_wake_word(subject):
    def heard(name, attention):
        return [each.command for found, *_ in subject.reports(name, attention) for each in found]

    assert heard("bare-command", Attention(button=(0.2, 5), wake_word=False)) == [FOUL]
    assert heard("foul-6", Attention(wake_word=False)) == []


def test_the_wake_word_is_reported_before_its_command(subject):
    reports = subject.reports("best-move", Attention())
    woken = [n for n, report in enumerate(reports) if report.woken]
    [heard] = [n for n, report in enumerate(reports) if report.heard]
    assert len(woken) > 10
    assert woken[-1] == heard - 1


def test_with_no_wake_word_the_whole_sound_must_be_the_command(subject):
    def whole(name):
        return subject.recognizer.hear_whole(subject.sound(name, 0.3), None).command

    assert (whole("bare-command"), whole("remark")) == (FOUL, None)


def test_silence_noise_and_music_invent_nothing_even_after_a_question(subject):
    time = np.arange(HEARING_RATE // 2) / HEARING_RATE
    tune = [0.3 * np.sin(2 * np.pi * hertz * time) * np.exp(-6 * time) for hertz in (220, 277, 330)]
    bursts = np.random.default_rng(1).normal(0, 0.1, 3 * len(time)) * np.tile(np.exp(-9 * time), 3)
    noises = np.concatenate([silence(1, HEARING_RATE), *tune, bursts]).astype(np.float32)
    heard = hear_blocks(subject.recognizer, in_blocks(noises), "confirm")
    assert not any(each.command for each in heard)
