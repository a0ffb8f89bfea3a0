"""The last page of a set of cards."""

import subprocess

import pytest

from tests.helpers import require
from tests.rig.command import voice_host
from voice_host.decks.dealing import CODE_BYTES

zxingcpp = pytest.importorskip("zxingcpp")
Image = pytest.importorskip("PIL.Image")


@pytest.mark.parametrize(("language", "opening"), [("ru", "ПРОВЕРКА · "), ("en", "TEST - ")])
def test_the_hosts_sheet_has_a_harmless_code_as_dense_as_a_cards(language, opening):
    require("pdftoppm")
    voice_host("cards", "--games", 1, "--host-sheet", "--lang", language, "-o", "c.pdf")
    subprocess.run(["pdftoppm", "-f", "2", "-png", "-singlefile", "c.pdf", "page"], check=True)
    [code] = zxingcpp.read_barcodes(Image.open("page.png"))
    assert code.text.startswith(opening)
    assert len(code.text.encode()) == CODE_BYTES
