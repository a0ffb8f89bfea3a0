import pytest

from tests.rig.browser import stopped_context
from tests.rig.program import Desk


@pytest.fixture
def window(browser):
    with stopped_context(browser) as context:
        yield context


@pytest.fixture
def bare_computer(no_sound_devices, tmp_path, monkeypatch):
    """No microphone, no speaker, no model and no network."""
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.fixture
def desk(bare_computer):
    with Desk() as desk:
        yield desk
    assert not desk.troubles


@pytest.fixture
def page(window, desk):
    """On the evening's screen."""
    desk.call("end_first_run")
    with desk.open_in(window) as page:
        yield page
