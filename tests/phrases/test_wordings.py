"""The grammar: what judges say, what they say in passing, and that no phrase has two meanings."""

import itertools
import json
import random
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT, parse
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import COMMANDS, Bonus, LoadDeck, command_named
from voice_host.messages.outputs import Cue
from voice_host.phrases.automaton import Automaton
from voice_host.phrases.clashes import shared_phrase
from voice_host.phrases.echo import Echo
from voice_host.phrases.examples import some_sentence
from voice_host.phrases.language import Texts, languages, phrase_file
from voice_host.phrases.lexicon import command_name, lexicon, plain
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.parser import parser
from voice_host.phrases.sayings import spoken_form
from voice_host.phrases.spoken import example_sentences, spoken_commands

TABLES = ROOT / "tests" / "wordings"
pytestmark = pytest.mark.parametrize("language", languages())


def table(language, section):
    return yaml.safe_load((TABLES / f"{language}.yaml").read_text(encoding="utf-8"))[section]


def meant(heading):
    """The command in a heading such as `voters seat=5 seats=1,3`."""
    name, *pairs = heading.split()
    values = dict(pair.split("=") for pair in pairs)
    args = {
        key: yaml.safe_load(f"[{text}]" if key == "seats" else text) for key, text in values.items()
    }
    return command_named(name, args)


def examples(language):
    rows = table(language, "commands").items()
    return [(text, meant(heading)) for heading, texts in rows for text in texts]


def test_judges_are_understood(language):
    read = parser(language).parse
    assert [
        (text, read(text)) for text, command in examples(language) if read(text) != command
    ] == []


def test_every_command_has_examples(language):
    assert {command.name for _, command in examples(language)} == set(COMMANDS)


def test_remarks_are_no_commands(language):
    remarks = itertools.chain(*table(language, "remarks").values())
    assert [text for text in remarks if parser(language).parse(text)] == []


def test_phrases_of_the_first_release_keep_their_meaning(language):
    """A seeded sample of all that it accepted, with what it made of each."""
    lines = (TABLES / f"released-{language}.jsonl").read_text(encoding="utf-8").splitlines()
    for text, name, args in map(json.loads, lines):
        assert parser(language).parse(text) == command_named(name, args), text


def test_no_two_commands_share_a_phrase(language):
    commands = lexicon(language).grammar.commands
    clashes = {
        (one, other): phrase
        for one, other in itertools.combinations(commands, 2)
        if (phrase := shared_phrase(commands[one], commands[other]))
    }
    assert clashes == {("count", "seat"): "1"}  # The question that was asked tells them apart.


def test_every_template_has_one_meaning(language):
    chance = random.Random(1)
    for key, phrase in lexicon(language).grammar.commands.items():
        if key not in (
            "seat",
            "add_time",
            "bonus",
        ):  # These also draw counts and numbers too large.
            for text in (some_sentence(phrase, chance) for _ in range(40)):
                assert parse(text, language).name == command_name(key), text


def test_vosk_is_given_every_word_in_sentences_with_one_meaning(language):
    sentences = example_sentences(lexicon(language))
    assert [text for text in sentences if not parser(language).parse(text)] == []
    given_words = set(plain(" ".join(sentences).replace("'", "")).split())
    for _, (phrase,) in spoken_commands(lexicon(language), None):
        endings_of_figures = {word for word in phrase.vocabulary if len(word) <= 3}
        assert phrase.vocabulary - endings_of_figures <= given_words


def test_secrets_cannot_be_heard(language):
    assert all(COMMANDS[name].spoken for name, _ in spoken_commands(lexicon(language), None))


def test_no_word_for_a_role_or_a_seat_shows_while_it_is_typed(language):
    echo = Echo(parser(language))
    assert [word for word in table(language, "telling") if echo.shown(word) == word] == []


def test_what_is_typed_in_words_is_heard_letter_by_letter(language):
    automaton = Automaton(lexicon(language), lambda word: [word])
    start = automaton.start(spoken_commands(lexicon(language), None))
    for text, command in examples(language):
        letters = "".join(plain(text).split())
        if command.spoken and command.name != "seat" and letters.isalpha() and "Асс" not in text:
            places = start
            for letter in letters:
                places = automaton.step(places, letter)
            assert command in automaton.sayings(places), text


def test_a_command_is_written_back_in_words_that_mean_it(language):
    texts = Texts(language, "wording")
    for _, command in examples(language):
        if command.name != "roles":
            assert parse(spoken_form(texts, command), language) == command


def test_a_deck_can_be_said_as_it_is_read_out(language):
    narrator, deck = Narrator(language), Texts(language, "wording")("say.deck")
    for number in [*range(1, 1100), *random.Random(1).sample(range(1100, 99_999), 300), 99_999]:
        read_out = " ".join(phrase.text for phrase in narrator.phrases(Cue("number", number)))
        for said in (read_out, number):
            assert parse(f"{deck} {said}", language) == LoadDeck(number)


def test_a_deck_can_be_said_as_a_whole_number(language):
    narrator, deck = Narrator(language), Texts(language, "wording")("say.deck")
    thousand = {"ru": "тысяч", "en": "thousand"}[language]
    for number in random.Random(2).sample(range(1000, 100_000), 300):
        thousands, rest = (
            narrator.text([Cue("number", n)] * bool(n)) for n in divmod(number, 1000)
        )
        assert parse(f"{deck} {thousands} {thousand} {rest}", language) == LoadDeck(number)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    sign=st.sampled_from(["", "+", "-", "- ", "\u2013", "\u2014 ", "\u2212"]),
    whole=st.sampled_from(["", "0", "1", "9"]),
    point=st.sampled_from(".,"),
    fraction=st.text("0123456789", min_size=1, max_size=2),
)
def test_typed_points_are_read_exactly(language, sign, whole, point, fraction):
    bonus = Texts(language, "wording")("say.bonus")
    points = float(f"{whole}.{fraction}") * (1 if sign in "+" else -1)
    assert parse(f"{bonus} 5 {sign}{whole}{point}{fraction}", language) == Bonus(5, points)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_text_is_either_nothing_or_a_command_with_real_seats(language, data):
    verbs = [Texts(language, "wording")(f"say.{name}") for name in COMMANDS]
    pieces = st.sampled_from([*verbs, "0", "1", "10", "11", "-", ",", ".", "²", "٣", "_1"])
    text = data.draw(st.text() | st.lists(pieces, max_size=5).map(" ".join))
    for command in filter(None, commands_in(parser(language).parse(text))):
        args = command.args
        assert {args.get("seat"), *args.get("seats", ())} <= {None, *range(1, 11)}
        assert args.get("count") in (None, *range(11))


def test_the_printed_sheet_the_practice_and_the_demo_hold_real_commands(language):
    demo = phrase_file(language, "demo")
    rows = phrase_file(language, "cards")["host_sheet"]["rows"]
    said = [step["say"] for step in demo["steps"].values() if step.get("by") != "table"]
    for text in [*(text for row, _ in rows for text in row.split("/")), *demo["practice"], *said]:
        assert not parse(text, language).lacks_seat


def test_the_manual_lists_every_command_in_words_that_mean_it(language):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    listed = set()
    for names, *columns in re.findall(r"^\| (`[a-z].*?) \| (.*?) \| (.*?) \|", manual, re.M):
        keys = re.findall(r"`(.*?)`", names)
        said = columns[["ru", "en"].index(language)].split(";")
        assert {parse(text, language).name for text in said} == set(map(command_name, keys))
        listed.update(keys)
    assert listed == set(lexicon(language).grammar.commands) - {"seat"}
