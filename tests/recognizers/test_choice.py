"""What `auto` means: the audition, the host's practice, and what is fetched when."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import parse
from tests.rig.tones import ToneModel
from voice_host.app.context import Context, Noticeboard
from voice_host.app.hearing import recognizer_findings
from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.sound_files import read_sound
from voice_host.audio.voices import Voice
from voice_host.config.settings import Settings
from voice_host.errors import HostError
from voice_host.jobs import Job
from voice_host.messages.commands import Vote
from voice_host.phrases.language import notices, phrase_file
from voice_host.recognizers import registry, results
from voice_host.recognizers.audition import Audition, audition
from voice_host.recognizers.choice import Chooser
from voice_host.recognizers.interface import Heard, Report
from voice_host.recognizers.recordings import recording
from voice_host.recognizers.results import PracticeScore

PERFECT = Audition(10, 10, 10, talk_seconds=130, sound_seconds=200, busy_seconds=20)
FAIR = replace(PERFECT, right_over_talk=7)
DEAF = replace(PERFECT, right_in_quiet=3)
GULLIBLE = replace(PERFECT, reactions=2)
SLOW = replace(PERFECT, busy_seconds=190)
PROOFS = {
    "vosk": ["vosk-model-ru/am/final.mdl"],
    "whisper": ["whisper-tiny/decoder.onnx", "whisper-small/decoder.onnx"],
}


class Computer:
    """Its models are empty files with stored auditions, and its hub has whatever it is given."""

    def __init__(self, write, monkeypatch):
        self._write = write
        self.on_the_hub, self.fetched, self.told = {}, [], ""
        monkeypatch.setattr(registry, "obtain", self._obtain)

    def install(self, name, result, practice=None):
        for proof in PROOFS[name]:
            path = self._write("models/.keep", "").parent / proof
            path.parent.mkdir(parents=True)
            path.touch()
        installed = registry.find(name, "ru")
        if result:
            results.store_audition(installed, "ru", result)
        if practice is not None:
            results.store_practice(installed, "ru", PracticeScore(practice, 10))
        return installed

    def choose(self):
        told = []
        chosen = Chooser("ru", "ассистент", Job(told.append)).choose("auto")
        self.told = " ".join(map(notices("en").explain, told))
        return chosen.name

    def prepare(self, engine="auto", agreed=()):
        """As for a game. Returns the recognisers that the game is given, and what is offered."""
        choices = list(Chooser("ru", "ассистент", Job()).choices(engine, agreed))
        return [each.for_a_game and each.for_a_game.name for each in choices], choices[-1].offers

    def _obtain(self, name, *_):
        self.fetched.append(name)
        if name not in self.on_the_hub:
            raise HostError("models.no_download", name=name, cause="", addresses="", folder="")
        return self.install(name, self.on_the_hub[name])


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def computer(write, monkeypatch):
    return Computer(write, monkeypatch)


def test_whisper_is_not_fetched_while_vosk_will_do(computer):
    computer.on_the_hub = {"vosk": FAIR, "whisper": PERFECT}
    assert (computer.choose(), computer.choose(), computer.fetched) == ("vosk", "vosk", ["vosk"])


@pytest.mark.parametrize(
    ("result", "why"),
    [(DEAF, "it heard 3 of 10"), (GULLIBLE, "takes talk for commands"), (SLOW, "cannot keep up")],
)
def test_if_vosk_fails_whisper_is_fetched_and_the_host_is_told_why(computer, result, why):
    computer.on_the_hub = {"vosk": result, "whisper": FAIR}
    assert (computer.choose(), why in computer.told) == ("whisper", True)


def test_offline_a_failed_recogniser_is_used_with_a_warning(computer):
    computer.install("vosk", DEAF)
    assert (computer.choose(), "nothing better" in computer.told) == ("vosk", True)


@pytest.mark.parametrize(
    ("vosk", "whisper", "chosen"),
    [
        ([FAIR], [PERFECT], "whisper"),
        ([PERFECT], [FAIR], "vosk"),
        ([FAIR], [SLOW], "vosk"),
        ([DEAF, 10], [PERFECT, 8], "vosk"),
        ([PERFECT, 2], [FAIR], "whisper"),
        ([FAIR, 8], [SLOW, 10], "vosk"),
    ],
)
def test_of_two_the_better_wins_and_practice_outranks_the_audition(computer, vosk, whisper, chosen):
    computer.install("vosk", *vosk)
    computer.install("whisper", *whisper)
    assert (computer.choose(), computer.fetched) == (chosen, [])


def test_for_a_game_only_what_was_agreed_to_is_fetched(computer):
    computer.on_the_hub = {"vosk": DEAF, "whisper": FAIR}
    assert (computer.prepare(), computer.fetched) == (([None], ("vosk", "whisper")), [])
    assert computer.prepare(agreed=["vosk"]) == ([None, "vosk"], ("whisper",))
    assert computer.fetched == ["vosk"]
    assert computer.prepare(agreed=["whisper"]) == (["vosk", "whisper"], ())


def test_one_that_obeys_talk_gets_no_game_until_the_host_has_practised_with_it(computer):
    installed = computer.install("vosk", GULLIBLE)
    assert computer.prepare(agreed=["whisper"]) == ([None, None], ("whisper",))
    results.store_practice(installed, "ru", PracticeScore(5, 5))
    assert computer.prepare() == (["vosk"], ())


def test_an_installed_recogniser_stands_in_for_the_one_that_the_settings_name(computer):
    computer.install("vosk", FAIR)
    assert computer.prepare("whisper") == (["vosk"], ("whisper",))


def test_whisper_alone_is_given_to_a_game_with_no_audition(computer):
    computer.install("whisper", None)
    assert computer.prepare() == (["whisper"], ())


def test_a_result_is_forgotten_with_its_model_or_if_it_is_damaged(computer, tmp_path):
    installed = computer.install("vosk", PERFECT, 9)
    next((tmp_path / "data").rglob("practice*")).write_text("[")
    assert results.stored_practice(installed, "ru") is None
    assert results.stored_audition(installed, "ru") == PERFECT
    (installed.folders[0] / "README").touch()
    assert results.stored_audition(installed, "ru") is None


class Credulous:
    def __init__(self, seconds_a_round=0):
        self.processor_seconds = itertools.count(0, seconds_a_round).__next__

    def reset(self):
        self._heard = [Heard(0, 1, Vote())]

    def feed(self, *_):
        heard, self._heard = self._heard, []
        return Report(heard, woken=False)


def test_an_audition_counts_errors_and_stops_early_on_a_slow_computer(clock):
    whole = audition(Credulous(), "ru", lambda _: None)
    assert (whole.right_in_quiet, whole.wrong, whole.reactions) == (1, 18, 10)
    assert (whole.failing, whole.talk_seconds > 120) == ("wrong", True)
    slow = audition(Credulous(20), "ru", lambda _: clock.jump(20))
    assert (slow.failing, slow.commands) == ("slow", 2)


class Careless:
    """It hears the audition's plain commands and ignores its talk. The rest is up to the test."""

    def __init__(self, monkeypatch, slow_unless_hurried=False, **heard_as):
        self._seconds, self._is_slow = 0, slow_unless_hurried
        texts, steps = phrase_file("ru", "hearing")["audition"], phrase_file("ru", "demo")["steps"]
        said = {name: steps[name]["say"] for name in (*texts["commands"], *texts["answers"])}
        said |= texts["slips"] | {name.replace("_", "-"): it for name, it in heard_as.items()}
        self._voice = Voice(np.eye(2)[0], 0, 2)
        padded = (np.pad(read_sound(recording("ru", n), HEARING_RATE), HEARING_RATE) for n in said)
        self._by_length = dict(zip(map(len, padded), said.values(), strict=True))
        monkeypatch.setattr("voice_host.recognizers.audition.hear_blocks", self._hear)

    def processor_seconds(self):
        return self._seconds

    def _hear(self, _recognizer, blocks, _question, *, is_hurried):
        self._seconds += 10 * (self._is_slow and not is_hurried)
        text = self._by_length.get(sum(map(len, blocks)))
        return [Heard(0, 1, parse(text), voice=self._voice)] if text else []


@pytest.mark.parametrize(
    ("heard_as", "failing"),
    [
        ({}, None),
        ({"slip_1": "фол 3"}, "wrong"),
        ({"count_7": "8"}, "wrong"),
        ({"count_7": "", "shot_1": "", "slip_2": ""}, "deaf"),
        ({"alike_1": "слово 2"}, "gullible"),
    ],
)
def test_the_audition_tries_slips_answers_and_sound_alikes(monkeypatch, heard_as, failing):
    assert audition(Careless(monkeypatch, **heard_as), "ru", lambda _: None).failing == failing


def test_the_audition_fails_a_recogniser_that_obeys_another_voice(monkeypatch):
    monkeypatch.setattr("voice_host.recognizers.audition._OTHER_VOICE_PACES", [1])
    assert audition(Careless(monkeypatch), "ru", lambda _: None).failing == "gullible"


def test_a_slow_computer_is_auditioned_in_the_lighter_set_up(monkeypatch, clock):
    recognizer = Careless(monkeypatch, slow_unless_hurried=True)
    assert audition(recognizer, "ru", lambda _: clock.jump(30)).failing is None


def test_a_computer_that_is_busy_with_other_work_is_not_taken_for_slow(clock):
    result = audition(Credulous(2), "ru", lambda _: clock.jump(40))
    assert (result.busy_share < 0.2, result.commands) == (True, 5)


def test_doctor_is_given_the_audition_and_the_words_that_a_model_lacks(tmp_path):
    ToneModel(tmp_path / "models")
    results.store_audition(registry.find("vosk", "ru"), "ru", DEAF)
    context = Context(Settings(), Noticeboard(print))
    figures, lacks, fault, verdict = recognizer_findings(context)
    assert "верно 3 из 10 в тишине" in context.texts.explain(figures)
    assert (lacks.key, lacks.details["count"] > 100) == ("recognizer.lacks", True)
    assert (fault.key, type(verdict)) == ("recognizer.deaf", HostError)
