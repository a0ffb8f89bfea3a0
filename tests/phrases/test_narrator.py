"""Cue to text: numbers in their forms, and a host's own lines."""

import re

import pytest

from tests.helpers import complaint
from voice_host.messages.outputs import Cue
from voice_host.phrases.language import languages
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.narrator import Narrator


@pytest.mark.parametrize("language", languages())
class TestEveryLanguage:
    def test_the_assistant_never_says_the_wake_word(self, language):
        spoken = " ".join(phrase.text for phrase in Narrator(language).repertoire()).lower()
        assert lexicon(language).wake_word not in spoken
        assert not re.search(r"[\d{}]", spoken)


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        (Cue("hands", 1), "Один голос."),
        (Cue("hands", 2), "Два голоса."),
        (Cue("hands", 5), "Пять голосов."),
        (Cue("seconds", 11), "Одиннадцать секунд."),
        (Cue("seconds", 21), "Двадцать одна секунда."),
        (Cue("seconds", 42), "Сорок две секунды."),
        (Cue("foul_1", 3), "Игрок номер три, фол."),
    ],
)
def test_numbers_agree_with_their_nouns(cue, text):
    assert Narrator("ru").text([cue]) == text


def test_any_deck_number_is_made_of_prepared_phrases():
    narrator = Narrator("ru")
    needed = {
        phrase for number in range(1, 1200) for phrase in narrator.phrases(Cue("number", number))
    }
    assert needed <= set(narrator.repertoire())


@pytest.mark.parametrize(
    ("key", "text", "advice"),
    [
        ("shot", "Убит {sit}.", "{seat}"),
        ("shot", "Убит.", "{seat}"),
        ("shot", "Убит {seat", "{seat}"),
        ("shot", "{seat.__class__}", "{seat}"),
        ("miss", "Мимо {seat}", "no placeholder"),
        ("mis", "Мимо", "Did you mean miss?"),
        ("miss", "…", "must be text"),
    ],
)
def test_a_bad_rewording_is_explained(key, text, advice):
    assert advice in complaint(Narrator("ru").reword, key, text)
