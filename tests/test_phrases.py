import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT, complaint, parse
from voice_host.messages.commands import SECRET
from voice_host.messages.outputs import Cue
from voice_host.phrases.language import Texts, flattened, languages, phrase_file
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.parser import parser
from voice_host.phrases.spoken import example_sentences, spoken_commands


@pytest.mark.parametrize(
    ("text", "name", "args"),
    [
        ("Ассистент, ФОЛ — третьему!", "foul", {"seat": 3}),
        ("замечание игроку номер 10", "foul", {"seat": 10}),
        ("тройке фол", "foul", {"seat": 3}),
        ("фол 3-му", "foul", {"seat": 3}),
        ("фол №7", "foul", {"seat": 7}),
        ("второй фол восьмому", "foul", {"seat": 8}),
        ("второй фол", "foul", {}),
        ("выставлена четверка", "nominate", {"seat": 4}),
        ("убита седьмая", "shot", {"seat": 7}),
        ("никого", "count", {"count": 0}),
        ("за 1 10", "count", {"seat": 1, "count": 10}),
        ("за десятого один голос", "count", {"seat": 10, "count": 1}),
        ("пятый", "seat", {"seat": 5}),
        ("колода двести сорок", "deck", {"number": 240}),
        ("колода 1024", "deck", {"number": 1024}),
        ("лучший ход 1,7 и 10", "best_move", {"seats": [1, 7, 10]}),
        ("роли шериф 6, дон 7, мафия 1 и 10", "roles", {"seats": [7, 1, 10, 6]}),
        ("доп 5 0,3", "bonus", {"seat": 5, "points": 0.3}),
        ("доп 5 -0.25", "bonus", {"seat": 5, "points": -0.25}),
        ("доп пятому минус 1", "bonus", {"seat": 5, "points": -1}),
    ],
)
def test_russian_commands(text, name, args):
    assert (parse(text).name, parse(text).args) == (name, args)


@pytest.mark.parametrize(
    ("english", "russian"),
    [
        ("floor to 3", "слово 3"),
        ("cancel foul three", "снять фол 3"),
        ("for 4 3", "за 4 3"),
        ("for all 6", "за подъём 6"),
        ("Black wins!", "победа мафии"),
        ("bonus 5 0.3", "доп 5 0,3"),
        ("deck one hundred and five", "колода 105"),
        ("who is playing", "кто в игре"),
    ],
)
def test_english_means_the_same(english, russian):
    assert parse(english, "en") == parse(russian)


@pytest.mark.parametrize(
    "text", ["", "фол 11", "фол 0", "фол 3 4", "колода 1 2", "дайте фол 3", "ночь была", "за 4"]
)
def test_what_is_no_command(text):
    assert parser("ru").parse(text) is None


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(
    st.text()
    | st.lists(
        st.sampled_from(
            [
                "фол",
                "доп",
                "за",
                "колода",
                "роли",
                "дон",
                "лучший",
                "ход",
                "0",
                "1",
                "10",
                "11",
                "-",
                ",",
                "²",
                "٣",
                "третий",
            ]
        )
    ).map(" ".join)
)
def test_any_text_is_either_nothing_or_a_command_with_real_seats(text):
    if command := parser("ru").parse(text):
        assert {command.seat, *(command.seats or ())} <= {None, *range(1, 11)}
        assert command.count in (None, *range(11))


@pytest.mark.parametrize("language", languages())
class TestEveryLanguage:
    def test_every_example_sentence_has_one_meaning(self, language):
        assert [
            text
            for text in example_sentences(lexicon(language))
            if not parser(language).parse(text)
        ] == []

    def test_secrets_cannot_be_heard(self, language):
        assert not SECRET & {name for name, _ in spoken_commands(lexicon(language), None)}

    def test_the_printed_sheet_and_the_practice_hold_real_commands(self, language):
        rows = phrase_file(language, "paper")["host_sheet"]["rows"]
        for text in [
            *(t for row, _ in rows for t in row.split("/")),
            *phrase_file(language, "demo")["practice"],
        ]:
            assert not parse(text, language).lacks_seat

    def test_the_assistant_never_says_the_wake_word(self, language):
        spoken = " ".join(phrase.text for phrase in Narrator(language).repertoire()).lower()
        assert lexicon(language).wake_word not in spoken
        assert not re.search(r"[\d{}]", spoken)

    @pytest.mark.parametrize("name", ["notices", "screen", "paper"])
    def test_it_has_every_text_with_the_same_placeholders(self, language, name):
        def fields(code):
            texts = {
                key: text for key, text in Texts(code, name).all.items() if isinstance(text, str)
            }
            return {
                key: {part[1] for part in string.Formatter().parse(text)} - {None}
                for key, text in texts.items()
            }

        assert fields(language) == fields("ru")

    def test_it_has_a_line_for_every_refusal(self, language):
        source = "".join(
            path.read_text(encoding="utf-8") for path in (ROOT / "voice_host").rglob("*.py")
        )
        lines = flattened(phrase_file(language, "narration")["lines"])
        assert lines.keys() == flattened(phrase_file("ru", "narration")["lines"]).keys()
        assert {
            f"refused.{key}" for key in re.findall(r'IllegalMoveError\(\s*"(\w+)"', source)
        } <= lines.keys()
        assert (
            set(re.findall(r'HostError\(\s*"([\w.]+)"', source))
            <= Texts(language, "notices").all.keys()
        )


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        (Cue("hands", 1), "Один голос."),
        (Cue("hands", 2), "Два голоса."),
        (Cue("hands", 5), "Пять голосов."),
        (Cue("seconds", 11), "Одиннадцать секунд."),
        (Cue("seconds", 21), "Двадцать одна секунда."),
        (Cue("seconds", 42), "Сорок две секунды."),
        (Cue("foul_1", 3), "Фол третьему."),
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


def test_a_host_may_reword_a_phrase_in_another_case():
    narrator = Narrator("ru")
    narrator.reword("turn.speech", "Слово {to_seat}!")
    assert narrator.text([Cue("turn.speech", 2)]) == "Слово второму!"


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
