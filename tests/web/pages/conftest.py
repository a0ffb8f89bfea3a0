"""One browser, one running program and one pair of pages serve all these tests."""

import os
from unittest import mock

import pytest

from tests.helpers import SAMPLES, TO_DAY_ONE
from tests.rig.served import served
from tests.web.pages.using import NAMES, Pages
from voice_host.decks.store import DeckStore, read_decks


@pytest.fixture(scope="package")
def evening(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    with mock.patch.dict(os.environ, VOICE_HOST_DATA=str(folder / "data")):
        DeckStore().take_in(read_decks(SAMPLES / "decks-1.json"))
    names = folder / "names.txt"
    names.write_text("\n".join(NAMES), encoding="utf-8")
    with served(folder, "--players", names, "--lang", "ru") as server:
        pages = Pages(browser, server)
        yield pages
        pages.close()


@pytest.fixture
def pages(evening):
    """Before a game. Deck 1 has the Don at 2, the mafia at 5 and 10, the Sheriff at 4."""
    yield evening
    troubles, evening.troubles[:] = list(evening.troubles), []
    evening.begin_afresh()
    assert troubles == []


@pytest.fixture
def day(pages):
    """Day 1, with seat 1 speaking. The Don is 7, the mafia 8 and 9, the Sheriff 6."""
    pages.server.type(*TO_DAY_ONE)
    return pages
