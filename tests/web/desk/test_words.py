"""The desk has words for everything, and never sends a host to the terminal."""

import re
import string
from pathlib import Path

import pytest

import voice_host
from voice_host.app.settings_form import form
from voice_host.config.settings import Settings
from voice_host.phrases.language import Texts, languages, notices
from voice_host.web.desk.wording import desk_notices
from voice_host.web.routes import page_texts

PACKAGE = Path(voice_host.__file__).parent
FOR_A_TERMINAL = re.compile(
    r"voice-host [a-z]|(?<!\w)--[a-z]|sudo |pip |VOICE_HOST|README"
    r"|\b(speech|listening|night|screen)\.[a-z]"
)
every_language = pytest.mark.parametrize("language", languages())


def source_of(pattern, *, without=()):
    files = [path for path in PACKAGE.glob(pattern) if path.parent.name not in without]
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@every_language
def test_no_notice_that_the_desk_can_show_asks_for_a_typed_command(language):
    reachable = set(
        re.findall(r'"([a-z_.]+)"', source_of("**/*.py", without=["cli", "terminal", "paper"]))
    )
    only_in_replay_and_demo = ("script.", "demo.")
    asking = [
        key
        for key, text in desk_notices(language).all.items()
        if key in reachable and FOR_A_TERMINAL.search(text)
    ]
    assert [key for key in asking if not key.startswith(only_in_replay_and_demo)] == []


@every_language
def test_each_reworded_notice_exists_and_needs_no_more_details(language):
    usual = notices(language).all
    for key, text in Texts(language, "desk-notices").all.items():
        assert placeholders(text) <= placeholders(usual[key]), key


@every_language
def test_each_setting_is_explained(language):
    wanted = {
        f"setting.{field.key}.{what}"
        for field in form(Settings())
        for what in ("name", "help", *field.choices)
    }
    assert wanted - page_texts(language).keys() == set()
