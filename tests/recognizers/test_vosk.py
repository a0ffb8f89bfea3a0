"""What only Vosk does, through the real library, on a model whose words are tones."""

import shutil

import pytest
import soundfile

from scripts.tools.driving import json_lines
from tests.helpers import complaint, parse
from tests.rig.command import voice_host
from tests.rig.tones import ToneModel
from voice_host.audio.samples import HEARING_RATE
from voice_host.messages.breath import Breath
from voice_host.messages.commands import Foul
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.interface import Attention
from voice_host.recognizers.recordings import hear_blocks, in_blocks
from voice_host.recognizers.vosk.model import Decoder
from voice_host.recognizers.vosk.recognizer import load

FOUL = Foul(3)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return ToneModel(tmp_path_factory.mktemp("модели"))


@pytest.fixture(scope="module")
def recognizer(model):
    return load((model.folder,), lexicon("ru"), "ассистент")


@pytest.fixture
def hear(model, recognizer):
    return lambda sentence, question=None: list(
        hear_blocks(recognizer, in_blocks(model.speak(f". {sentence}")), question)
    )


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("ассистент принят четвертый", [parse("принят 4")]),
        ("ассистент в городе ночь", [parse("ночь")]),
        ("[unk] [unk] ассистент фол третьему [unk] [unk] [unk]", [FOUL]),
        ("ассистент фол третьему ассистент дальше", [FOUL, parse("дальше")]),
        ("ассистент фол третьему , за что", [FOUL]),
        ("ассистент фол третьему , нет", [Foul()]),
        ("ассистент фол третьему и пятому", [parse("фол 3 и 5")]),
        ("ассистент фол третьему , , дальше", [FOUL, Breath((parse("дальше"),), follows=FOUL)]),
        ("ассистент дальше , за что", [parse("дальше")]),
        ("система фол третьему", []),
        ("ассистент [unk] фол третьему", []),
        ("ассистент фол [unk] [unk]", []),
        ("ассистент фол три четыре", []),
        ("ассистент , [unk] [unk]", [None]),
    ],
)
def test_sentences(hear, sentence, meant):
    assert [heard.command for heard in hear(sentence)] == meant


@pytest.mark.parametrize("sentence", ["[unk] три [unk]", "ночь"])
def test_talk_is_no_answer(hear, sentence):
    assert hear(sentence, "count") == []


def test_talk_that_the_grammar_forces_into_a_command_is_caught(model, recognizer, monkeypatch):
    """On a real model [unk] hardly ever comes out: any word becomes one of the grammar's."""
    decoder = recognizer._interpreter._with_grammar
    honest, forced = decoder.hear, {"[unk]": "голосование", "десять": "девять"}
    monkeypatch.setattr(
        decoder,
        "hear",
        lambda sound: [
            word._replace(text=forced.get(word.text, word.text)) for word in honest(sound)
        ],
    )

    def heard(sentence):
        return [each.command for each in hear_blocks(recognizer, in_blocks(model.speak(sentence)))]

    assert heard(". ассистент ставил") == [None]
    assert heard(". ассистент фол десять") == [Foul()]
    assert heard(". ассистент фол третьему фол десять") == [Breath((FOUL, Foul()))]
    assert heard(". ассистент фол третьему ставил") == [Breath((FOUL, None))]


def test_a_word_that_the_grammar_makes_the_wake_word_of_is_caught(hear, recognizer, monkeypatch):
    honest = Decoder.finish

    def forced(decoder):
        words = honest(decoder)
        if decoder is recognizer._interpreter._free:
            return words
        return [word._replace(text=word.text.removesuffix("ка")) for word in words]

    monkeypatch.setattr(Decoder, "finish", forced)
    monkeypatch.setattr(Decoder, "so_far", lambda decoder: "ассистент" * (decoder.now > 0))
    assert [len(hear(f"{word} фол третьему")) for word in ("ассистент", "ассистентка")] == [1, 0]


@pytest.mark.parametrize(
    ("sentence", "attention", "meant"),
    [
        ("фол третьему", Attention(button=(2.9, 8), wake_word=False), FOUL),
        ("три голоса", Attention("count", answer_window=(2.9, 11)), parse("3")),
    ],
)
def test_a_talking_table_does_not_delay_the_result(model, recognizer, sentence, attention, meant):
    sound = model.speak("[unk] " * 40) / 4
    said = model.speak(f". . . {sentence}")
    sound[: len(said)] += said
    recognizer.reset()
    results = [
        (heard.command, n * len(block) / HEARING_RATE)
        for n, block in enumerate(in_blocks(sound), 1)
        for heard in recognizer.feed(block, attention).heard
    ]
    [(command, time)] = results
    assert command == meant
    assert time - len(said) / HEARING_RATE < 1


def test_times_hold_over_several_utterances(hear):
    first, second = hear("ассистент дальше . . . ассистент дальше")
    assert (first.start, second.start - first.end) == pytest.approx((1, 3.1), abs=0.2)


def test_words_that_the_model_lacks_are_named(model, recognizer):
    missing = recognizer.missing_words("секретарь")
    assert ({"пэ", "секретарь"} <= set(missing), "четвёртый" in missing) == (True, False)
    assert 'lacks the word "секретарь"' in complaint(
        load, (model.folder,), lexicon("ru"), "секретарь"
    )


def test_a_hosts_own_wording_is_heard(model):
    recognizer = load((model.folder,), lexicon("ru", (("next", "садитесь быстро"),)), "ассистент")
    heard = hear_blocks(recognizer, in_blocks(model.speak(". ассистент садитесь быстро")))
    assert [each.command for each in heard] == [parse("дальше")]


def test_a_zip_brought_by_hand_is_installed_in_a_cyrillic_folder(model, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "Иван"))
    archive = tmp_path / "Иван" / "vosk-model-small-ru-0.22"
    shutil.make_archive(archive, "zip", model.folder.parent, model.folder.name)
    sound = model.speak(". ассистент начать игру . . ассистент фол третьему")
    soundfile.write("said.wav", sound, HEARING_RATE)
    done = voice_host("hear", "said.wav", "--engine", "vosk", "--json")
    assert [line["command"] for line in json_lines(done.stdout)] == ["start", "foul"], done.stderr
