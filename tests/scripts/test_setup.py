"""The set-up scripts and the files to double-click, with nothing installed."""

import os
import shutil
import sqlite3
import string
import subprocess
import sys
import threading
import tomllib
import venv

import pytest

from scripts.setup import environment
from scripts.setup.compatibility import Computer, why_no_wheels
from scripts.setup.environment import ROOT, SetUp, link_by_relative_path
from scripts.start import subcommand
from tests.rig.waiting import until

needs_sh = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.mark.parametrize(
    ("options", "microphone", "browser", "command"),
    [
        ("", True, True, "desk"),
        ("--no-browser", True, False, "desk --no-browser"),
        ("", True, False, "play"),
        ("--screen --lan", True, True, "play --screen --lan"),
        ("--resume", False, False, "play --resume"),
        ("--text", False, False, "play --text"),
        ("", False, True, "desk"),
        ("--screen", False, True, "play --screen"),
        ("", False, False, "demo --audio-out=demo.wav"),
        ("--json --screen", False, False, "demo --audio-out=demo.wav --json"),
    ],
)
def test_the_first_command_runs_what_the_computer_can(options, microphone, browser, command):
    assert (
        subcommand(options.split(), microphone=lambda: microphone, browser=browser)
        == command.split()
    )


@pytest.mark.parametrize(
    ("computer", "advice"),
    [
        (Computer("win32", "x86_64", (3, 15)), "not built for Python 3.15"),
        (Computer("win32", "x86", (3, 13)), "64-bit"),
        (Computer("win32", "arm64", (3, 13)), "64-bit"),
        (Computer("darwin", "x86_64", (3, 14), 15), "Install Python 3.13"),
        (Computer("darwin", "arm64", (3, 13), 12), "macOS 13"),
        (Computer("win32", "x86_64", (3, 14)), "internet"),
    ],
)
def test_a_failed_install_names_its_cause(computer, advice, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_runs", lambda _: True)
    monkeypatch.setattr(environment.subprocess, "call", lambda *_, **__: 1)
    monkeypatch.setattr(Computer, "this", lambda: computer)
    with pytest.raises(SystemExit):
        SetUp("en").python_packages()
    assert advice in capsys.readouterr().err


def test_a_second_double_click_waits_for_the_first_set_up(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    second, steps, is_asked = SetUp("en"), [], threading.Event()
    monkeypatch.setattr(second, "tell", steps.append)

    def click_again():
        with second.one_at_a_time():
            steps.append("second")

    def watched(*arguments, connect=sqlite3.connect, **options):
        lock = connect(*arguments, **options)
        lock.set_trace_callback(lambda order: steps and "BEGIN" in order and is_asked.set())
        return lock

    monkeypatch.setattr(sqlite3, "connect", watched)
    window = threading.Thread(target=click_again)
    with SetUp("en").one_at_a_time():
        window.start()
        until(is_asked.is_set)
        steps.append("first")
    window.join()
    assert steps == ["other_window", "first", "second"]


def test_the_python_that_runs_the_tests_is_a_supported_one():
    assert why_no_wheels(Computer.this()) is None


def test_windows_without_visual_cpp_is_told_so_in_both_languages(monkeypatch, capsys):
    monkeypatch.setattr(environment, "has_visual_cpp", lambda: False)
    with pytest.raises(SystemExit):
        SetUp(None).system_packages([])
    assert capsys.readouterr().err.count("vc_redist.x64.exe") == 2


def test_every_language_has_the_same_messages_with_the_same_details():
    def details(messages):
        fields = string.Formatter().parse
        return {key: {each[1] for each in fields(text)} - {None} for key, text in messages.items()}

    messages = tomllib.loads((ROOT / "scripts/setup/messages.toml").read_text("utf-8"))
    assert details(messages["ru"]) == details(messages["en"])


def test_an_environment_in_a_cyrillic_folder_finds_the_checkout_in_any_code_page(tmp_path):
    checkout = tmp_path / "Иван"
    venv.create(checkout / ".venv", symlinks=os.name == "posix")
    (checkout / "probe.py").write_text("")
    link = next(checkout.glob(".venv/**/site-packages")) / "_voice_host.pth"
    link.write_text(str(checkout), "utf-8")
    link_by_relative_path(checkout / ".venv", checkout)
    python = checkout / environment.PYTHON.relative_to(ROOT)
    assert link.read_bytes().isascii()
    assert subprocess.run([python, "-c", "import probe"], capture_output=True).stderr == b""


def double_click(tmp_path, start_script, *, with_python, answer="", **stand_ins):
    """`stand_ins` are shell scripts, by the name of the program. curl is never the real one."""
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "Мой клуб" / "scripts")
    (scripts / "start.py").write_text(start_script)
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("python3.14", "python3.13", "python3.12", "python3.11", "python3"):
        is_real = with_python and name == "python3.12"
        (programs / name).symlink_to(sys.executable if is_real else shutil.which("false"))
    for name in ("cat", "chmod", "dirname", "mkdir", "sh", "touch", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    for name, script in ({"curl": "exit 6"} | stand_ins).items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o700)
    launcher = scripts / "start-macos.command"
    # Homebrew's folders may hold a real uv.
    launcher.write_text(launcher.read_text().replace(":/usr/local/bin:/opt/homebrew/bin", ""))
    return subprocess.run(
        [launcher],
        env={"PATH": str(programs), "HOME": str(tmp_path)},
        input=f"{answer}\n\n",
        capture_output=True,
        encoding="utf-8",
    )


@needs_sh
@pytest.mark.parametrize("status", [0, 1])
def test_a_double_click_keeps_its_window_open_only_on_an_error(tmp_path, status):
    script = f"import os; print(os.listdir()); exit({status})"
    done = double_click(tmp_path, script, with_python=True)
    assert done.stdout.startswith("['scripts']")
    assert (done.returncode, "Press Enter" in done.stdout) == (status, bool(status))


UV = f"""case $2 in
    install) touch "$HOME/installed" ;;
    find) [ -e "$HOME/installed" ] && echo {sys.executable} ;;
esac"""
GETS_UV = f"""cat <<'END'
mkdir -p "$UV_INSTALL_DIR" && cat >"$UV_INSTALL_DIR/uv" <<'UV'
{UV}
UV
chmod +x "$UV_INSTALL_DIR/uv"
END"""


@needs_sh
@pytest.mark.parametrize(("answer", "stand_ins"), [("1", {"uv": UV}), ("да", {"curl": GETS_UV})])
def test_a_double_click_with_no_python_installs_one_and_goes_on(tmp_path, answer, stand_ins):
    done = double_click(tmp_path, "print('started')", with_python=False, answer=answer, **stand_ins)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "started")
    assert "Install Python 3.13 now?" in done.stdout


@needs_sh
@pytest.mark.parametrize(
    ("answer", "stand_ins"), [("", {"uv": UV}), ("1", {}), ("1", {"uv": "false"})]
)
def test_if_that_is_declined_or_fails_it_says_what_to_download(tmp_path, answer, stand_ins):
    done = double_click(tmp_path, "", with_python=False, answer=answer, **stand_ins)
    assert not (tmp_path / "installed").exists()
    assert "python.org/downloads" in done.stdout
    assert "Press Enter" in done.stdout


def test_the_windows_file_is_what_cmd_can_read():
    content = (ROOT / "scripts/start-windows.bat").read_bytes()
    assert b"".join(content.splitlines()[:-1]).isascii()
    assert content.count(b"\n") == content.count(b"\r\n")
