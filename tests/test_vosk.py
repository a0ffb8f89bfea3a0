"""The Vosk adapter through the real library, on a model whose words are tones."""

import importlib.util
import re
import shutil

import numpy as np
import pytest
import soundfile

from scripts.driving import json_lines, voice_host
from tests.helpers import complaint, parse
from voice_host.messages.commands import Command
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.spoken import example_sentences
from voice_host.recognizers.recordings import hear_blocks, in_blocks
from voice_host.recognizers.vosk import VoskRecognizer

FOUL = parse("фол 3")


class ToneModel:
    """It spells ё as е and lacks «пэ», as a real model may."""

    def __init__(self, shared, folder):
        spec = importlib.util.spec_from_file_location(
            "tones", shared / "tools" / "toy_vosk_model.py"
        )
        self._tool = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self._tool)
        text = " ".join([*example_sentences(lexicon("ru")), "ассистент система шериф проверил"])
        self._words = sorted(set(text.replace("ё", "е").split()) - {"пэ"})
        self.folder = folder / "vosk-model-tones-ru"
        self._tool.build(self.folder, self._words)

    def speak(self, sentence):
        """A dot is a second of silence."""
        parts = [
            np.zeros(16_000) if part == "." else self._tool.speak(self._words, part) / 2**15
            for part in re.split(r"(\.)", f". {sentence}")
            if part.strip()
        ]
        return np.concatenate(parts).astype(np.float32)


@pytest.fixture(scope="module")
def model(shared, tmp_path_factory):
    return ToneModel(shared, tmp_path_factory.mktemp("модели"))


@pytest.fixture(scope="module")
def hear(model):
    recognizer = VoskRecognizer(model.folder, "ru", "ассистент")
    return lambda sentence, question=None: list(
        hear_blocks(recognizer, in_blocks(model.speak(sentence)), question)
    )


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("ассистент фол третьему", [FOUL]),
        ("ассистент принят четвертый", [parse("принят 4")]),
        ("ассистент лучший ход два пять семь", [parse("лучший ход 2 5 7")]),
        ("ассистент . фол третьему", [FOUL]),
        ("[unk] [unk] ассистент фол третьему [unk] [unk] [unk]", [FOUL]),
        ("ассистент фол третьему ассистент дальше", [FOUL, parse("дальше")]),
        ("ассистент фол", [Command("foul")]),
        ("фол третьему", []),
        ("система фол третьему", []),
        ("ассистент", []),
        ("ассистент [unk] фол третьему", []),
        ("ассистент фол [unk] [unk]", []),
        ("ассистент фол три четыре", []),
        ("ассистент шериф проверил семь", []),
        ("три", []),
    ],
)
def test_sentences(hear, sentence, meant):
    assert [heard.command for heard in hear(sentence)] == meant


@pytest.mark.parametrize(
    ("question", "sentence", "meant"),
    [
        ("count", "три голоса", ["3"]),
        ("seat", "три", ["третий"]),
        ("confirm", "да", ["да"]),
        ("night_result", "убит второй", ["убит 2"]),
        ("count", "[unk] три [unk]", []),
        ("count", "ночь", []),
    ],
)
def test_answers(hear, question, sentence, meant):
    assert [heard.command for heard in hear(sentence, question)] == list(map(parse, meant))


def test_times_hold_over_several_utterances(hear):
    first, second = hear("ассистент дальше . . . ассистент дальше")
    assert (first.start, second.start - first.end) == pytest.approx((1.1, 3.2), abs=0.2)


def test_a_wake_word_that_the_model_lacks_is_explained(model):
    assert 'lacks the word "секретарь"' in complaint(
        VoskRecognizer, model.folder, "ru", "секретарь"
    )


def test_a_zip_brought_by_hand_is_installed_and_preferred(model, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    archive = tmp_path / "models" / "vosk-model-small-ru-0.22"
    shutil.make_archive(archive, "zip", model.folder.parent, model.folder.name)
    soundfile.write(
        "said.wav",
        model.speak("ассистент начать игру . . . . . . . . . ассистент фол третьему"),
        16_000,
    )
    done = voice_host("play", "--audio-in", "said.wav", "--audio-out", "out.wav", "--json")
    assert "Распознаёт Vosk" in done.stderr
    assert [event["command"] for event in json_lines(done.stdout) if event["event"] == "heard"] == [
        "start",
        "foul",
    ]
