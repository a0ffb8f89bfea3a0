import re
from dataclasses import replace

import pytest

from tests.helpers import ROOT, complaint
from voice_host.config.editing import set_values
from voice_host.config.loading import load_settings
from voice_host.config.own_phrases import load_narrator
from voice_host.config.settings import Settings
from voice_host.engine.rules import PRESETS
from voice_host.files.reading import decode

TYPED = """# мой стол
language: RU
rules:
  victim_nominates: да
timers:
  speech: '45'
  call_beat: 1,25
"""


def test_the_shipped_config_states_the_defaults():
    assert load_settings(ROOT / "config.yaml") == Settings()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]
)
def test_a_config_as_people_type_it(write, encoding):
    settings = load_settings(write("c.yaml", TYPED.replace("\n", "\r\n"), encoding))
    assert (settings.rules.victim_nominates, settings.timers.speech, settings.timers.call_beat) == (
        True,
        45,
        1.25,
    )


@pytest.mark.parametrize("text", ["", "# nothing\n", "timers:\n", "---\n", "{}"])
def test_an_empty_config_gives_the_defaults(write, text):
    assert load_settings(write("c.yaml", text)) == Settings()


def test_a_decimal_comma_inside_braces(write):
    timers = load_settings(write("c.yaml", "timers: {call_beat: 1,75, speech: 30}")).timers
    assert (timers.call_beat, timers.speech) == (1.75, 30)


@pytest.mark.parametrize(
    ("preset", "switched_on"),
    [
        ("tournament", {"third_foul_silences", "removal_cancels_vote", "best_move"}),
        ("classic", {"first_lone_nominee_leaves", "final_last_word"}),
        (
            "fsm",
            {"third_foul_silences", "removal_cancels_vote", "best_move"}
            | {"best_move_at_night", "final_last_word"},
        ),
    ],
)
def test_a_preset_named_in_the_shipped_config_is_in_force(write, preset, switched_on):
    shipped = (ROOT / "config.yaml").read_text(encoding="utf-8")
    path = write("c.yaml", shipped.replace("preset: tournament", f"preset: {preset}"))
    rules = vars(load_settings(path).setup().rules)
    assert {key for key, value in rules.items() if value is True} == {
        *switched_on,
        "lift_two_of_four",
    }


def test_a_written_rule_wins_over_its_preset(write):
    text = "rules: {final_last_word: нет, preset: Classic, best_move: true}"
    rules = load_settings(write("c.yaml", text)).setup().rules
    assert rules == replace(PRESETS["classic"], final_last_word=False, best_move=True)


def test_every_rule_is_a_key():
    assert vars(Settings().rules).keys() == {"preset", *vars(Settings().setup().rules)}


def test_a_figure_overrides_its_preset(write):
    figures = load_settings(write("c.yaml", "scoring: {preset: fsm, removal: 0}")).scoring.figures()
    assert (figures.removal, figures.forfeit, figures.best_move) == (0, -1.5, (0.1, 0.3, 0.6))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("timers:\n  speach: 5", ":2: Unknown key timers.speach. Did you mean timers.speech?"),
        ("\nspeech_timer: 5", ":2: Unknown key speech_timer"),
        ("rules:\n  preset: plain", "'tournament', 'classic', 'fsm'"),
        ("rules:\n  call_beat: 2", "Did you mean timers.call_beat?"),
        ("timers:\n\tspeech: 5", ":2: There is a tab"),
        ("timers:\n  speech: 5\n  speech: 6", ":3: speech is already set on line 2"),
        (
            "timers:\n  check: 5\n  call_beat: 3",
            ":3: timers.call_beat: 3 is too large. It must be at most 2.5",
        ),
        ("timers: {speech: 0}", "at least 0.1"),
        ("timers: {speech: nan}", "timers.speech"),
        ("timers: {speech: minute}", "write a number"),
        ("timers: 5", "is a section"),
        ("rules: {sheriff_looks: maybe}", "true or false"),
        ("scoring: {preset: fiim}", "'club', 'fsm', 'fsm-2024', 'plain'"),
        ("scoring: {best_move: [0, 1]}", "three numbers"),
        ("language: de", "Choose from: en, ru"),
        ("language:ru", "key: value"),
        ("version: 2", "update voice-host"),
        ("listening: {wake_word: эй}", "at least four"),
        ("a: [1\nb: 2", "not valid YAML"),
        ("a: " + "[" * 5000, "too complex"),
        ("a: &a [*a]", "too complex"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(8)),
            "too complex",
        ),
        ("#" * 300_000, "too large"),
        ("\0\1\2" * 7, "not a text file"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_its_line_and_its_fix(write, text, advice):
    assert advice in complaint(load_settings, write("c.yaml", text))


def test_reworded_phrases_are_found_beside_the_config_and_checked(write):
    settings = load_settings(write("club/c.yaml", "speech: {phrases: mine.yaml}"))
    write("club/mine.yaml", "miss: Мимо!\nturn:\n  speech: Говорит {set}.", "cp1251")
    assert "mine.yaml:3: The phrase turn.speech" in complaint(load_narrator, settings)
    write("club/mine.yaml", "miss: Ассистент говорит, мимо!")
    assert "would hear itself" in complaint(load_narrator, settings)


@pytest.mark.parametrize(
    "text",
    ["# kept\n", "# kept\nspeech:\n  engine: system\nlistening:\n  engine: auto  # ok\n",
     "# kept\nlistening:\n    device: Headset\n", "# kept\nlistening: {device: Headset}"],
)  # fmt: skip
def test_choosing_an_engine_keeps_the_rest_of_the_file(write, text):
    path = write("c.yaml", text)
    set_values(path, {"listening.engine": "whisper"})
    assert load_settings(path).listening.engine == "whisper"
    assert path.read_text().startswith("# kept")


def test_settings_are_saved_with_every_comment_kept(write):
    text = (ROOT / "config.yaml").read_text(encoding="utf-8")
    path = write("c.yaml", text)
    set_values(path, {"timers.speech": 45, "club.name": "no: Лиса", "night.volume": None})
    settings, saved = load_settings(path), path.read_text(encoding="utf-8")
    assert (settings.timers.speech, settings.club.name) == (45, "no: Лиса")
    assert re.findall("#.*", saved) == re.findall("#.*", text)


def test_a_bad_value_is_not_saved(write):
    path = write("c.yaml", "timers: {speech: 45}")
    assert "too small" in complaint(set_values, path, {"timers.speech": 0})
    assert path.read_text() == "timers: {speech: 45}"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("José\nZoë\nBob\nAnn\nTom\nMax\nLee\nKim\nSam\nRenée", "cp1252"),
        ("Лиса\nБарон\nFox", "cp1251"),
        ("Fox\nКэт\nRen\nBob\nAnn\nTom\nMax\nLee\nKim\nSam", "cp1251"),
        ("Fox\nЯна\nRen\nЭдик\nAnn\nTom\nMax\nLee\nKim\nSam", "cp1251"),
        ("Їжак\nЄва\nЛисиця\nБарон\nКомета", "cp1251"),
        ("Fox\nКэт\nRen\nBob\nAnn\nTom\nMax\nLee\nKim\nSam", "utf-8"),
        ("«ё»—№ 🦊", "utf-8-sig"),
        ("Лиса\nБарон", "utf-16-be"),
        ("дальше", "cp1251"),
        ("Саша\nJoker\nGhost\nViper", "cp866"),
        ("Лиса\nБарон\nСова\nКомета\nШляпник", "cp866"),
        ("Лиса\nБарон\nСова\nКомета\nШляпник", "mac-cyrillic"),
        ("Fox\nДоцент\nRen\nВолк\nAnn\nTom", "mac-cyrillic"),
    ],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("José\nZoë\nBob\nAnn", "cp1252"),
        ("Ёж\nJoker\nGhost\nViper", "cp1251"),
        ("Яна\nJoker\nGhost\nViper", "cp1251"),
        ("Искра\nJoker\nGhost\nViper", "mac-cyrillic"),
    ],
)
def test_a_file_whose_encoding_cannot_be_told_is_refused_not_garbled(text, encoding):
    assert "in UTF-8" in complaint(decode, text.encode(encoding))


@pytest.mark.parametrize("typed", [r"C:\Users\Иван\Rock'n'roll", r"D:\new\tracks", r"D:\\new"])
def test_a_path_in_the_quotes_that_windows_copies_it_in(write, typed):
    path = write("c.yaml", f'night:\n  music: "{typed}"  # ours\n')
    assert str(load_settings(path).night.music).endswith(typed.replace("\\\\", "\\"))
    set_values(path, {"timers.speech": 45})
    assert str(load_settings(path).night.music).endswith(typed.replace("\\\\", "\\"))
