"""A child process's failures: who is blamed, and what a developer is shown."""

import os
import signal
import threading
from contextlib import closing
from unittest import mock

import pytest

from scripts.tools.driving import voice_host
from voice_host.child import Child, CrashError
from voice_host.errors import HostError


def started(source, write, monkeypatch):
    folder = write("served/served.py", source).parent
    monkeypatch.setenv("PYTHONPATH", str(folder))
    child = Child("served:make", timeout_seconds=30)
    child.start()
    return closing(child)


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("raise ImportError('DLL load failed while importing _ext')", "system.no_library"),
        ("import os; os._exit(3)", "system.no_library"),
        ("def make(): exec('import ctypes; ctypes.CDLL(\"absent\")')", "system.no_library"),
        ("def make(): raise MemoryError", "system.no_memory"),
        pytest.param(
            "import os\ndef make(): os.kill(os.getpid(), 4)",
            "system.old_processor",
            marks=pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs signals"),
        ),
    ],
)
def test_the_computers_faults_are_not_blamed_on_the_model(write, monkeypatch, source, key):
    with pytest.raises(HostError) as refusal:
        started(source, write, monkeypatch)
    assert refusal.value.key == key


@pytest.mark.parametrize("debugging", ["", "1"])
def test_the_traceback_shows_only_when_asked_for(write, monkeypatch, capfd, debugging):
    monkeypatch.setenv("VOICE_HOST_DEBUG", debugging)
    with pytest.raises(CrashError, match="bad weights"):
        started("def make(): raise ValueError('bad weights')", write, monkeypatch)
    assert ('served.py", line 1, in make' in capfd.readouterr().err) == bool(debugging)


def test_a_child_that_hangs_is_replaced(write, monkeypatch):
    def run_out_at_once(seconds, act, timer=threading.Timer):
        assert seconds == 30
        return timer(0, act)

    source = "import threading\nmake = threading.Event"
    with started(source, write, monkeypatch) as child:
        with (
            mock.patch.object(threading, "Timer", run_out_at_once),
            pytest.raises(CrashError, match="timeout"),
        ):
            child.call("wait")
        assert child.call("is_set") is False


@pytest.mark.parametrize("command", ["doctor", "play --text --engine vosk"])
def test_without_visual_cpp_a_command_says_what_to_install(write, monkeypatch, command):
    broken = write("broken/soxr.py", "raise ImportError('DLL load failed while importing soxr')")
    monkeypatch.setenv("PYTHONPATH", f"{broken.parent}{os.pathsep}{os.getenv('PYTHONPATH', '')}")
    done = voice_host(*command.split(), "--lang", "en")
    assert done.returncode == 1
    assert "download and run https://aka.ms" in done.stderr
    assert "Traceback" not in done.stderr
