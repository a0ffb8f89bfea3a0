import pytest
from playwright.sync_api import expect

from scripts.desk_driving import LiveDesk
from scripts.driving import chromium, chromium_path
from tests.helpers import unavailable


@pytest.fixture(scope="package")
def browser():
    if not chromium_path():
        unavailable("Chromium is not installed")
    expect.set_options(timeout=40_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def bare_computer(no_sound_devices, tmp_path, monkeypatch):
    """No microphone, no speaker, no model and no network."""
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.fixture
def desk(bare_computer):
    with LiveDesk() as desk:
        yield desk
    assert not desk.troubles


@pytest.fixture
def page(browser, desk):
    """On the evening's screen."""
    desk.call("end_first_run")
    with desk.open_in(browser) as page:
        yield page
