"""Practice, with the microphone's takes given as recordings of tones."""

import json

import pytest

from tests.rig.tones import ToneModel
from voice_host.app import practice
from voice_host.app.context import Context, Noticeboard
from voice_host.app.practice import Practice
from voice_host.config.settings import ListeningSettings, Settings
from voice_host.recognizers import registry, results


@pytest.fixture
def practise(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("VOICE_HOST_CACHE", str(tmp_path / "cache"))
    tones, said = ToneModel(tmp_path / "models"), [""]
    monkeypatch.setattr(practice, "record", lambda *_, **__: tones.speak(f". {said[-1]} ."))

    def practised(say, *, close_mic=False):
        settings = Settings(listening=ListeningSettings(engine="vosk", close_mic=close_mic))
        with Practice(Context(settings, Noticeboard(print))) as session:
            for prompt in session.prompts:
                said.append(say(prompt.text.lower().replace(",", "").replace("ё", "е")))
                session.keep(session.take(prompt))
            return session, session.outcome()

    return practised


def test_with_a_close_microphone_only_the_first_command_has_the_wake_word(practise):
    session, outcome = practise(lambda text: text, close_mic=True)
    assert ["Ассистент" in prompt.text for prompt in session.prompts] == [True] + [False] * 4
    assert (outcome.verdict.key, *outcome.verdict.details.values()) == ("practice.good", 5, 5)
    lines = (session.folder / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["command"] for line in lines] == [
        prompt.meant.name for prompt in session.prompts
    ]


def test_a_poor_result_gets_advice_and_counts_against_the_recogniser(practise):
    _, outcome = practise(lambda _: "ассистент ставил")
    assert (outcome.is_good, outcome.advice[1].key) == (False, "practice.speak_evenly")
    assert results.stored_practice(registry.find("vosk", "ru"), "ru") == (0, 5)
