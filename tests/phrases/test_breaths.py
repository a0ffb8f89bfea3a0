"""Several commands in a breath, slips that are put right, and names for seats."""

import random
from functools import partial

import pytest
import yaml

from tests.helpers import ROOT, parse
from voice_host.messages.breath import Breath, commands_in
from voice_host.messages.commands import BareSeat, Foul, Pause, Shot
from voice_host.phrases.automaton import Automaton
from voice_host.phrases.echo import Echo
from voice_host.phrases.examples import some_sentence
from voice_host.phrases.language import languages
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.parser import Parser, parser
from voice_host.phrases.spoken import spoken_commands
from voice_host.phrases.turns import Turns

TABLE = yaml.safe_load((ROOT / "tests" / "wordings" / "breaths.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", ["chains", "slips", "names", "remarks"])
def test_a_breath_gives_what_was_meant(language, kind):
    read, cases = (
        partial(parser(language).parse_among, tuple(TABLE[language]["players"])),
        TABLE[language][kind],
    )
    meant = {text: [parse(each, language) for each in plain] for text, plain in cases.items()}
    assert {text: list(commands_in(read(text))) if read(text) else [] for text in cases} == meant


@pytest.mark.parametrize(("language", "joint"), [("ru", ", а затем "), ("en", ", and then ")])
def test_any_two_commands_are_read_as_said_or_not_at_all(language, joint):
    chance, read, commands = (
        random.Random(1),
        parser(language).parse,
        lexicon(language).grammar.commands,
    )
    kinds = ["nominate", "foul", "technical_foul", "remove", "unfoul", "shot", "vote", "pause"]
    taken = 0
    for _ in range(150):
        texts = [some_sentence(commands[kind], chance) for kind in chance.sample(kinds, 2)]
        texts = [text.replace(" ой", "-ой") for text in texts]
        meant = tuple(map(read, texts))
        if not any(each.lacks_seat for each in meant) and (heard := read(joint.join(texts))):
            assert heard == Breath(meant), texts
            taken += 1
    assert taken > 100


@pytest.mark.parametrize(
    ("players", "text", "typed", "by_ear"),
    [
        (("Лиса", "Лиза"), "фол Лисе", Foul(), Foul()),
        (("Лиса", "Лиза"), "спасибо, Лиса", Breath((None,)), Breath((None,))),
        (("Fox", "Фокс"), "фол Фоксу", Foul(), Foul()),
        (("Маша", "Даша"), "фол Даше", Foul(2), Foul()),
        (("Анна К.", "Анна М."), "фол Анне", Foul(), Foul()),
        (("Анна К.", "Анна М."), "фол Анне М", Foul(2), Foul()),
        (("Пауза",), "убита Пауза", Shot(), Shot()),
        (("Пауза",), "пауза", Pause(), Pause()),
        (("Шестой",), "фол шестому", Foul(), Foul()),
        (("Шестой",), "шестой", BareSeat(6), BareSeat(6)),
        (("Док",), "Док, фол", Foul(1), None),  # It sounds like «так, фол».
        (("Док",), "фол Доку", Foul(1), Foul(1)),
        (("Игрок 2", "Игрок 1", "🦊", "7", ""), "фол игроку 2", Foul(2), Foul(2)),
        (("(Кит|{seat}) <x>",), "фол Киту", Foul(1), Foul(1)),
    ],
)
def test_a_name_that_could_be_mistaken_is_asked_about(players, text, typed, by_ear):
    assert parser("ru").parse_among(players, text) == typed
    assert Parser(lexicon("ru").seated(players, by_ear=True)).parse(text) == by_ear


def test_by_letters_a_breath_turns_only_between_words():
    words = lexicon("ru")
    automaton = Automaton(words, lambda word: [words.sound_of(word)])
    start = automaton.start(
        spoken_commands(words, None), Turns(words.grammar, {"nominate", "vote"})
    )

    def heard(text):
        places = start
        for word in text.split():
            places = automaton.at_a_gap(places)
            for letter in words.sound_of(word):
                places = automaton.step(places, letter)
        return automaton.sayings(places)

    assert heard("принят шестой голосуем") == {parse("принят 6, голосуем")}
    assert heard("принят шесть ой голосуем") >= {parse("принят 6, ой, голосуем")}


@pytest.mark.parametrize(
    ("line", "shown"),
    [("фол 3, дон проверил 5", "фол 3, …"), ("7, нет, 6", "…"), ("фол 3 и 5", "фол 3 и 5")],
)
def test_a_secret_does_not_show_inside_a_breath(line, shown):
    assert Echo(parser("ru")).shown(line) == shown
