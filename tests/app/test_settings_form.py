"""Settings as a host types them into the form."""

from dataclasses import replace

import pytest

from tests.rig.tones import ToneModel
from voice_host.app import settings_form
from voice_host.app.context import Context, Noticeboard, Overrides
from voice_host.engine.rules import PRESETS


@pytest.fixture
def context(write, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    config = write("config.yaml", "# Ours.\nlanguage: ru\nspeech: {voice: Irina}\n")
    return Context.with_defaults(Noticeboard(print), Overrides(config, "ru")).loaded()


@pytest.mark.parametrize("typed", ["0; 0,25; 0,5", "0 0.25 0.5", "0, 0.25, 0.5", " 0;0,25;0,5 "])
def test_three_figures_however_they_are_parted(context, typed):
    saved = settings_form.save(context, {"scoring.best_move": typed})
    assert saved.settings.scoring.best_move == (0, 0.25, 0.5)


@pytest.mark.parametrize(
    ("key", "typed", "problem"),
    [
        ("timers.speech", "1:00", "desk.not_a_number"),
        ("timers.speech", "nan", "desk.not_a_number"),
        ("timers.speech", "\u22125", "config.too_small"),
        ("rules.draw_after_nights", "2,5", "config.not_whole"),
        ("scoring.best_move", "0,0.25,0.5", "desk.not_a_number"),
        ("scoring.best_move", "0; 1", "config.three_figures"),
        ("listening.wake_word", "эй", "config.wake_word"),
        ("night.music", "no such folder", "desk.no_such_path"),
        ("night.music", ".", "music.empty"),
        ("night.music", "config.yaml", "desk.not_a_folder"),
        ("speech.recordings", ".", "recordings.empty"),
        ("speech.phrases", ".", "desk.not_a_file"),
        ("speech.phrases", "x" * 5000, "desk.no_such_path"),
        ("listening.wake_word", "игрок", "phrases.wake_word"),
        ("screen.address", "192,168,1,5", "screen.bad_address"),
        ("rules.preset", "plain", "config.not_a_choice"),
        ("version", "2", "desk.no_such_setting"),
    ],
)
def test_a_bad_value_is_named(context, key, typed, problem):
    found = settings_form.problems(context, {key: typed, "club.table": "2"})
    assert {name: each.key for name, each in found.items()} == {key: problem}


def test_a_wake_word_that_the_only_recogniser_lacks_is_refused(context, tmp_path):
    ToneModel(tmp_path / "models")
    found = settings_form.problems(context, {"listening.wake_word": "бармаглот"})
    assert found["listening.wake_word"].key == "models.wake_word_unknown"


def test_a_path_is_taken_in_the_quotes_that_windows_copies_it_in(context, tmp_path):
    saved = settings_form.save(context, {"night.music": f'"{tmp_path}"'})
    assert saved.settings.night.music == tmp_path


def test_a_language_chosen_here_wins_over_the_flag_and_drops_the_old_voice(context):
    saved = settings_form.save(context, {"language": "en"})
    assert (saved.language, saved.settings.speech.voice) == ("en", None)


def test_a_broken_file_is_kept_when_the_host_starts_afresh(context, write, tmp_path):
    write("config.yaml", "timers: [")
    assert settings_form.set_broken_file_aside(context).settings.timers.speech == 60
    assert [path.read_text() for path in tmp_path.glob("config-*.yaml")] == ["timers: ["]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_chosen_preset_is_in_force_whatever_was_saved_before(context, write, preset):
    write("config.yaml", "rules: {final_last_word: false, best_move_at_night: false}")
    context = context.loaded()
    for typed in ({"rules.best_move": False}, {"rules.best_move": True}, {"rules.preset": preset}):
        context = settings_form.save(context, typed)
    shown = {field.key: field.value for field in settings_form.form(context.settings)}
    assert context.settings.setup().rules == PRESETS[preset]
    assert all(shown[f"rules.{key}"] == value for key, value in vars(PRESETS[preset]).items())


def test_a_rule_set_apart_from_its_preset_stays(context):
    context = settings_form.save(context, {"rules.best_move_at_night": True})
    context = settings_form.save(context, {"rules.preset": "classic", "rules.best_move": True})
    own = replace(PRESETS["classic"], best_move=True, best_move_at_night=True)
    assert context.settings.setup().rules == own
