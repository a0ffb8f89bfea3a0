import importlib.util
import os
import re
import shutil
from pathlib import Path
from unittest import mock

import pytest

from scripts.tools.driving import chromium, chromium_path
from tests import downloads
from tests.helpers import SHARED, ScriptedGame, unavailable
from tests.rig.clock import MovedClock
from tests.rig.hub import serving_hub
from tests.rig.laptop import Laptop
from tests.rig.scripted import AS_VOSK
from tests.rig.waiting import HUNG_AFTER_SECONDS
from tests.rig.whisper import ON_ONE_THREAD, load
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder, spare_folders
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.registry import KINDS

collect_ignore = [] if importlib.util.find_spec("playwright") else ["pages", "desk"]
LONGEST_FILES = ("test_spoken_game.py", "test_whisper.py")


def pytest_collection_modifyitems(items):
    """The longest go first, so that two workers end together."""
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """Outside CI, a module that needs an absent test tool is skipped."""
    report = yield
    absent = re.search(r"No module named '(cv2|playwright|psutil|zxingcpp)", report.longreprtext)
    if absent and not os.environ.get("CI"):
        report.outcome = "skipped"
        report.longrepr = str(collector.path), 0, f"{absent[1]} is not installed"
    return report


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test sees the user's games, decks or config. Models and rendered speech are shared."""
    monkeypatch.setenv("VOICE_HOST_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    yield
    for folder in spare_folders():
        shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def game():
    """Day 1, with seat 1 speaking. The Don is 7, the mafia 8 and 9, the Sheriff 6."""
    return ScriptedGame().begin()


@pytest.fixture
def laptop():
    return Laptop()


@pytest.fixture
def write(tmp_path):
    def written(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return written


@pytest.fixture(scope="session")
def whisper():
    """The real models, fetched the first time."""
    try:
        installed = downloads.whisper()
    except HostError:
        unavailable(f"Whisper is not in {cache_folder()} and cannot be downloaded")
    with mock.patch.dict(KINDS, whisper=ON_ONE_THREAD):
        yield installed


@pytest.fixture(scope="session")
def russian_whisper(whisper):
    return load(whisper.folders, lexicon("ru"), "ассистент")


@pytest.fixture
def scripted_model(tmp_path, monkeypatch):
    """The only model: an empty one of Vosk's, for the scripted recogniser to stand in for."""
    proof = tmp_path / "models" / "vosk-model-ru-en" / "am" / "final.mdl"
    proof.parent.mkdir(parents=True)
    proof.touch()
    monkeypatch.setitem(KINDS, "vosk", AS_VOSK)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The only one that is asked, by a computer with no model."""
    with serving_hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
        for name in ("HF_HUB_DOWNLOAD_TIMEOUT", "HF_HUB_OFFLINE"):
            monkeypatch.delenv(name, raising=False)
        yield hub


@pytest.fixture
def clock():
    """The product's, in this process."""
    clock = MovedClock()
    with clock.installed():
        yield clock


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    if not chromium_path():
        unavailable("Chromium is not installed")
    expect.set_options(timeout=1000 * HUNG_AFTER_SECONDS)
    with chromium() as browser:
        yield browser


@pytest.fixture
def no_sound_devices(write, monkeypatch):
    if os.name != "posix" or not Path("/proc").exists():
        pytest.skip("devices can be hidden only from ALSA")
    monkeypatch.setenv(
        "ALSA_CONFIG_PATH", str(write("none.conf", "pcm.default { type hw card 99 }"))
    )
    monkeypatch.setenv("PULSE_SERVER", "unix:/nonexistent")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the shared material is not beside this checkout")
    return SHARED
