"""What the assistant says, and that it has the words for it."""

import ast
import string
import sys
from itertools import permutations
from pathlib import Path
from typing import get_args

import pytest

from tests.helpers import ROOT
from tests.rig.studio import Studio
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.engine.reasons import Reason
from voice_host.messages.commands import COMMANDS, BaseCommand, Move
from voice_host.messages.cues import FixedKey, refused, undone
from voice_host.messages.outputs import Cue, Hands, Say
from voice_host.phrases.language import Texts, flattened, languages, notices, phrase_file
from voice_host.phrases.lexicon import plain
from voice_host.phrases.narrator import Narrator, Style
from voice_host.runtime.playback import Playback
from voice_host.synthesis.library import Library
from voice_host.synthesis.tones import TONES, ToneSynthesizer

PHRASES = ROOT / "voice_host" / "phrases"
GRAMMAR = ("breath", "commands", "names", "seats")
WRITTEN_TEXTS = [
    path.relative_to(PHRASES / "ru").with_suffix("").as_posix()
    for path in sorted((PHRASES / "ru").rglob("*.yaml"))
    if path.stem not in ("demo", "hearing", "lists", "narration", *GRAMMAR)
]
EVERY_KEY = {*get_args(FixedKey), *map(refused, get_args(Reason)), *map(undone, get_args(Move))}
NEVER_SAID = {"refused.incomplete", "refused.too_late_for_roles"}


def messages_in_the_source():
    for path in Path(ROOT, "voice_host").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "HostError",
                "Notice",
            ):
                key = node.args[0]
                keys = [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]
                details = {keyword.arg for keyword in node.keywords}
                yield from ((k.value, details) for k in keys if isinstance(k, ast.Constant))


def placeholders(text):
    return {part[1] for part in string.Formatter().parse(text)} - {None}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_command_record_is_in_the_table():
    named = {kind for kind in descendants(BaseCommand) if "name" in vars(kind)}
    assert {kind for kind in named if kind.__module__ == BaseCommand.__module__} == set(
        COMMANDS.values()
    )


@pytest.mark.parametrize("language", languages())
class TestEveryLanguage:
    def test_it_has_a_line_for_every_cue_and_no_other(self, language):
        lines = flattened(phrase_file(language, "narration")["lines"])
        assert lines.keys() - NEVER_SAID == EVERY_KEY

    def test_it_has_every_message_and_is_given_its_details(self, language):
        texts = notices(language).all
        for key, details in messages_in_the_source():
            assert None in details or placeholders(texts[key]) <= details, key

    @pytest.mark.parametrize("name", WRITTEN_TEXTS)
    def test_it_has_every_text_with_the_same_placeholders(self, language, name):
        def fields(code):
            texts = Texts(code, name).all.items()
            return {key: placeholders(text) for key, text in texts if isinstance(text, str)}

        assert fields(language) == fields("ru")

    def test_no_message_sends_a_host_to_the_docs(self, language):
        texts = Texts(language, *WRITTEN_TEXTS).all
        assert not [key for key, text in texts.items() if ".md" in str(text)]


@pytest.mark.parametrize(
    ("style", "read_back", "warning"),
    [
        (Style(), "Третьему: первый фол.", "Десять."),
        (Style("words", "tone"), "Игрок номер три, фол.", "♪"),
        (Style("tone", "words"), "♪", "Десять секунд."),
        (Style(recorded=frozenset({"ten_seconds"})), "Третьему: первый фол.", "Десять секунд."),
        (Style(recorded=frozenset({"short.foul_1"})), "Третьему:", "Десять."),
        (
            Style(recorded=frozenset({"short.foul_1", "short.foul_count"})),
            "Третьему: первый фол.",
            "Десять.",
        ),
    ],
)
def test_what_is_said_over_a_speech_has_a_setting(style, read_back, warning):
    narrator = Narrator("ru", style)
    assert narrator.text([Cue("short.foul_1", 3)]) == read_back
    assert narrator.text([Cue("short.ten_seconds")]) == warning


def test_a_read_back_is_short_only_while_somebody_speaks(game):
    game.say("фол 3", "принят 5")
    assert game.said[-2:] == ["Третьему: первый фол.", "Принят пятый."]
    assert game.run_out().say("фол 4").said[-1] == "Игрок номер четыре, фол."


@pytest.mark.parametrize("language", languages())
def test_read_backs_over_a_speech_are_short_and_differ_in_their_words(language):
    keys = ("short.nominate", "short.foul_1", "short.foul_2", "short.foul_3")
    said = [Narrator(language).text([Cue(key, 10)]) for key in keys]
    words = [frozenset(plain(text).split()) for text in said]
    assert max(map(len, words)) <= 3
    assert all(one - other for one, other in permutations(words, 2))


def test_a_third_foul_is_never_a_mere_tone():
    said = Narrator("ru", Style("tone")).text([Cue("short.foul_3", 5)])
    assert said == "Третий фол пятому."


def test_a_fouls_count_that_the_laptop_says_is_not_believed_as_a_seat():
    narrator = Narrator("ru")
    playback = Playback(narrator, Library(ToneSynthesizer(), TONES, 1, {}), Mixer(), print)
    playback.add(Say((Cue("short.foul_2", 7),), ticket=1))
    seconds = playback.poll(1.0, 0.0).seconds
    assert playback.numbers_said(1.0, 1.0 + seconds) == {7, 2}


@pytest.mark.parametrize(
    ("key", "text", "cue", "said"),
    [
        ("short.foul_2", "Второй {to_seat}!", Cue("short.foul_2", 5), "Второй пятому!"),
        ("turn.speech", "Слово {to_seat}!", Cue("turn.minute", 2), "Слово второму!"),
        ("foul_1", "Замечание, {numbered}.", Cue("short.foul_1", 5), "Замечание, номер пять."),
        ("shot", "Убит номер {number}.", Cue("shot", 5), "Убит номер пять."),
    ],
)
def test_a_hosts_own_line_is_the_one_said(key, text, cue, said):
    narrator = Narrator("ru")
    narrator.reword(key, text)
    assert narrator.text([cue]) == said


def test_a_turn_that_is_not_a_minute_says_its_length(game):
    game.nominate(2, 3).say("голосование", "5")
    assert game.said[-1] == "Игрок номер два, ваша оправдательная речь. Тридцать секунд."


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ("-0,5", "минус ноль пять"),
        ("0,05", "плюс ноль ноль пять"),
        ("1", "плюс один"),
        ("1,5", "плюс один запятая пять"),
    ],
)
def test_points_are_read_back_with_their_amount(game, points, words):
    game.say("победа мирных", f"доп 5 {points}")
    assert game.said[-1] == f"Баллы игроку номер пять: {words}."


def test_the_last_candidate_is_called_too_unless_no_hand_is_left(game):
    def windows():
        said = [line for out in game.outputs if isinstance(out, Say) for line in out.lines]
        return sum(isinstance(line, Hands) for line in said)

    game.nominate(2, 3).say("голосование", "6")
    assert windows() == 2
    game.say("отмена", "10")
    assert windows() == 3


def test_hands_have_exactly_the_window_between_the_question_and_the_thanks():
    studio = Studio()

    def host():
        yield from ("начать игру", *["дальше"] * 3, "принят 2", "дальше", "принят 3", "голосование")
        yield from studio.until(event="asks")

    studio.run(host())
    said = studio.last("said")
    track = studio.sound[round(said["t"] * SPEAKING_RATE) :]
    sounding = (abs(track) > 1e-3).nonzero()[0]
    assert (sounding[1:] - sounding[:-1]).max() / SPEAKING_RATE == pytest.approx(2, abs=0.05)


def test_help_says_what_can_be_said_now(game):
    assert "«принят»" in game.say("помощь").said[-1]
    assert "«промах»" in game.say("ночь").run_out().say("помощь").said[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="the length is eSpeak's")
def test_the_rules_take_under_a_minute_and_next_only_cuts_them_short():
    studio = Studio()

    def host():
        yield "объясни правила"
        yield from studio.pass_time(8)
        yield "спасибо"
        yield from studio.pass_time(3)

    studio.run(host())
    assert 20 < studio.last("said")["seconds"] < 60
    assert not [event for event in studio.events if event["event"] == "phase"]
    assert abs(studio.sound[-SPEAKING_RATE:]).max() < 1e-3
