"""The version, and how the checks of a release report."""

import re

from scripts.release.__main__ import main
from scripts.release.checking import hold, need_programs
from tests.helpers import ROOT
from tests.rig.command import voice_host

CHECKS = {
    "broken": lambda _: hold(False, "too slow\nthe details"),
    "absent": lambda _: need_programs("no-such-program"),
    "sound": lambda _: "0.5 s",
}


def versions_in(name):
    return re.findall(r"^## (\d+\.\d+\.\d+)", (ROOT / name).read_text("utf-8"), re.MULTILINE)


def test_the_version_is_the_newest_in_the_changelog_and_in_its_russian_twin():
    versions = versions_in("CHANGELOG.md")
    assert voice_host("--version").stdout == f"voice-host, version {versions[0]}\n"
    assert versions_in("docs/ru/changelog.md") == versions


def test_each_check_gets_a_line_and_a_failure_stops_no_other(capsys):
    assert main([], CHECKS) == 1
    assert [line.split(maxsplit=2) for line in capsys.readouterr().out.splitlines()] == [
        ["FAILED", "broken", "too slow"],
        ["skipped", "absent", "no-such-program is not installed"],
        ["ok", "sound", "0.5 s"],
    ]


def test_a_skip_is_no_failure_and_a_wrong_name_is_told_the_right_ones(capsys):
    assert (main(["absent", "sound"], CHECKS), main(["suond"], CHECKS)) == (0, 2)
    assert "broken, absent, sound" in capsys.readouterr().err
