"""The host's own file: wordings for commands, and what is said about a mistake in it."""

import json
import pickle

import pytest

from tests.helpers import complaint
from tests.rig.command import voice_host
from voice_host.config.own_phrases import load_lexicon, load_narrator, load_parser
from voice_host.config.settings import Settings, Speech
from voice_host.messages.commands import AddTime, Bonus, DeclareWinner, Foul, Night, Nominate
from voice_host.phrases.automaton import Automaton
from voice_host.phrases.spoken import example_sentences, spoken_commands

OWN = """\
shot: Нас покинул {seat}.
commands:
  foul:
    - (жёлтая|желтуха) [карточка] {seat}
    - "{seat}, не шумим!"
  night: всем спать
  nominate: "{by} тянет {seat}"
  winner: {red: город спасён}
  bonus: премия {seat} {points}
  add_time: накиньте {seconds} секундочек
"""


@pytest.fixture
def settings_with(tmp_path):
    def write(text):
        path = tmp_path / "mine.yaml"
        path.write_text(text, encoding="utf-8")
        return Settings(speech=Speech(phrases=path))

    return write


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Желтая карточка игроку номер пять", Foul(5)),
        ("так, третий, не шумим, пожалуйста", Foul(3)),
        ("Ассистент, всем спать", Night()),
        ("2 тянет седьмого", Nominate(7, by=2)),
        ("город спасен", DeclareWinner("red")),
        ("премия 5 -0,25", Bonus(5, -0.25)),
        ("накиньте двадцать секундочек", AddTime(20)),
        ("фол 3", Foul(3)),
        ("жёлтая карточка", None),
        ("всем спать?", None),
    ],
)
def test_own_wordings_are_understood_beside_ours(settings_with, text, command):
    assert load_parser(settings_with(OWN)).parse(text) == command


def test_an_own_wording_wins_over_one_that_a_later_version_has_added(settings_with):
    own = "commands: {pause: [стоп, так ночь], vote: город уходит в ночь}"
    read = load_parser(settings_with(own)).parse
    said = ["стоп", "так, ночь", "город уходит в ночь", "стоп, спасибо", "ночь"]
    assert [read(text).name for text in said] == ["pause", "pause", "vote", "next", "night"]


def test_they_reach_both_recognisers_in_another_process(settings_with):
    words = pickle.loads(pickle.dumps(load_lexicon(settings_with(OWN))))
    assert "всем спать" in example_sentences(words)
    automaton = Automaton(words, lambda word: [word])
    places = automaton.start(spoken_commands(words, None))
    for letter in "желтухапятому":
        places = automaton.step(places, letter)
    assert automaton.sayings(places) == {Foul(5)}


@pytest.mark.parametrize(
    ("lines", "line", "advice"),
    [
        ("foul:\n    - ай {seat}\n    - {seat} шумит", 4, '- "{seat} шумит"'),
        ("foul: {seat} шумит  # часто", 2, 'foul: "{seat} шумит"'),
        ("night: [всем] спать", 2, 'night: "[всем] спать"'),
        ("foul: [ай {seat}, ой {seat}]", 2, 'foul: ["ай {seat}", "ой {seat}"]'),
        ("foul: {seat}", 2, "in quotes"),
        ("foul: карточка", 2, "{seat}"),
        ("foul: карточка {sit}", 2, "{seat}"),
        ("night: спать {seat}", 2, "no placeholder"),
        ("foul: карточка [{seat}]", 2, "outside brackets"),
        ("foul: ай {seat}|ой", 2, "outside brackets"),
        ("foul: (ай|ой {seat}", 2, "brackets"),
        ("foul: ай {seat}му", 2, "spaces around"),
        ("night: " + "(а|б|в)" * 20, 2, "brackets"),
        ("night: " + "а" * 200, 2, "Shorten"),
        ("faul: карточка {seat}", 2, "Use: foul."),
        ("winner: ура", 2, "winner.red, winner.black, winner.draw"),
        ("don_check: глянул {seat}", 2, "secret"),
        ("night: ассистент спать", 2, "wake word"),
        ('night: "\\e[2Jспать"', 2, "control character"),
        ("foul: принят {seat}", 2, "for foul clashes with the built-in command nominate"),
        ("pause: (ночь|тьма)", 2, "built-in command night"),
        ("foul: дон проверил {seat}", 2, "built-in command don_check"),
        ('nominate: "{seat} выставил {by}"', 2, "built-in command nominate"),
        ("night: спать\n  pause: (есть|спать)", 3, 'for pause clashes with your "спать" for night'),
    ],
)
def test_a_mistake_gets_its_line_and_the_fix(settings_with, lines, line, advice):
    settings = settings_with(f"commands:\n  {lines}\n")
    for load in (load_parser, load_narrator):
        message = complaint(load, settings)
        assert f"mine.yaml:{line}:" in message
        assert advice in message


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("shot: {seat} убит.", 'shot: "{seat} убит."'),
        ('miss: "Мимо\\e]0;x\\a"', "control character"),
        ('"\\e[31m": Мимо', "control character"),
        ("commands: спать", "indent"),
    ],
)
def test_so_does_one_outside_the_wordings(settings_with, text, advice):
    message = complaint(load_parser, settings_with(text))
    assert "mine.yaml:1:" in message
    assert advice in message
    assert "\x1b" not in message


def test_hear_and_replay_use_them(settings_with, tmp_path):
    phrases = settings_with(OWN).speech.phrases
    config, script = tmp_path / "own.yaml", tmp_path / "game.txt"
    config.write_text(f"speech: {{phrases: {phrases.name}}}", encoding="utf-8")
    script.write_text("начать игру\n\nжелтуха пятому\n", encoding="utf-8")
    assert '"event": "foul"' in voice_host("replay", script, "--config", config, "--json").stdout

    script.write_text("у пятого три фола\n\nжелтуха пятому\nфол\n", encoding="utf-8")
    heard = voice_host("hear", "--text", script, "--config", config, "--json").stdout.splitlines()
    assert list(map(json.loads, heard)) == [
        {"file": str(script), "at": 3, "command": "foul", "args": {"seat": 5}},
        {"file": str(script), "at": 4, "command": "unsure", "args": {}},
    ]


def test_hear_goes_on_after_a_file_that_it_cannot_read(tmp_path):
    lines = tmp_path / "lines.txt"
    lines.write_text("player three, foul\nthat was not a foul\n", encoding="utf-8")
    done = voice_host("hear", "--text", "absent.txt", lines, "--lang", "en")
    assert (done.returncode, "absent.txt" in done.stderr) == (1, True)
    assert done.stdout.splitlines() == [f"{lines}  1  foul 3", f"{lines}  2  no command"]
