import os
import random
import re
import subprocess
from collections import Counter

import cv2
import numpy as np
import pytest
import zxingcpp
from PIL import Image, ImageFilter

from tests.helpers import require
from tests.rig.command import voice_host
from voice_host.decks.dealing import deal_deck
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import SEATS


def cards(*arguments):
    return voice_host("cards", "--lang", "en", *arguments)


def page(pdf, dpi):
    require("pdftoppm")
    subprocess.run(
        ["pdftoppm", "-r", str(dpi), "-gray", "-png", "-singlefile", pdf, "page"], check=True
    )
    return Image.open("page.png").convert("L")


def by_zxing(picture):
    return {code.text for code in zxingcpp.read_barcodes(picture)}


def by_opencv(picture):
    return {cv2.QRCodeDetector().detectAndDecode(np.array(picture))[0]}


def each_card(sheet):
    """As a phone sees it: one card at a time."""
    mm = sheet.width / 210
    for row in range(5):
        for column in range(2):
            left, top = (7.5 + 97.5 * column + 28) * mm, (28 + 49 * row) * mm
            yield sheet.crop((left, top, left + 41.5 * mm, top + 49 * mm))


VIEWS = {
    "sharp": (200, lambda card: card),
    "tilted": (200, lambda card: card.rotate(25, Image.BICUBIC, True, fillcolor=255)),
    "leaning away": (
        250,
        lambda c: c.transform(
            c.size,
            Image.PERSPECTIVE,
            (1, 0.05, -12, 0, 1.1, -10, 0, 0.0003),
            Image.BICUBIC,
            fillcolor=255,
        ),
    ),
    "blurred": (200, lambda card: card.filter(ImageFilter.GaussianBlur(1.4))),
    "coarse": (110, lambda card: card.resize((card.width * 2, card.height * 2), Image.BICUBIC)),
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("decode", [by_zxing, by_opencv])
def test_two_decoders_read_every_card(decode, view):
    deck = deal_deck(12, "ru", "2026-01-01", random.Random(4))
    DeckStore().take_in([deck])
    cards("--reprint", 12, "-o", "c.pdf")
    dpi, distort = VIEWS[view]
    assert [decode(distort(card)) for card in each_card(page("c.pdf", dpi))] == [
        {code} for code in deck.codes
    ]


def test_nothing_but_the_codes_differs_between_two_deals(tmp_path, monkeypatch):
    def printed(name):
        monkeypatch.setenv("VOICE_HOST_DATA", str(tmp_path / name))
        cards("-o", f"{name}.pdf", "--paper", "letter")
        picture = page(f"{name}.pdf", 150)
        blanked = np.array(picture)
        for code in zxingcpp.read_barcodes(picture):
            a, b = code.position.top_left, code.position.bottom_right
            assert (b.x - a.x) * 41 / 33 / 150 * 25.4 >= 30  # With its quiet zone, in millimetres.
            blanked[a.y - 3 : b.y + 3, a.x - 3 : b.x + 3] = 255
        return subprocess.check_output(["pdftotext", f"{name}.pdf", "-"], encoding="utf-8"), blanked

    (text, picture), (other_text, other_picture) = printed("a"), printed("b")
    assert text == other_text
    assert np.array_equal(picture, other_picture)
    assert not re.search("citizen|sheriff|don", text, re.I)


def test_roles_are_spread_evenly_and_codes_are_alike_only_in_length():
    chance = random.Random(1)
    decks = [deal_deck(chance.randint(1, 99_999), "ru", "", chance) for _ in range(10_000)]
    seen = Counter((seat, deck.deal.role(seat)) for deck in decks for seat in SEATS)
    shares = {"citizen": 6000, "mafia": 2000, "don": 1000, "sheriff": 1000}
    chi_squared = sum(
        (count - shares[role]) ** 2 / shares[role] for (_, role), count in seen.items()
    )
    assert len(seen) == 40
    assert chi_squared < 55  # The 99.9% point for 27 degrees of freedom.
    codes = [code for deck in decks for code in deck.codes]
    assert ({len(code.encode()) for code in codes}, len(set(codes))) == ({62}, len(codes))


def test_numbers_go_on_and_a_played_deck_is_listed_as_such():
    cards("--games", 2, "-o", "a.pdf")
    first = DeckStore().get(1)
    assert "decks: 3–4" in cards("--games", 2, "-o", "b.pdf", "--host-sheet").stdout
    assert DeckStore().get(1) == first
    voice_host("play", "--text", typed="колода 1\nколода 3")
    assert [line.split()[-1] for line in cards("--list").stdout.splitlines()] == [
        "seen",
        "fresh",
        "seen",
        "fresh",
    ]
    assert "уже раздавали" in voice_host("play", "--text", typed="колода 3").stdout


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_the_user_can_read_decks(tmp_path):
    cards("-o", "c.pdf", "--export", "d.json")
    for path in (tmp_path / "c.pdf", tmp_path / "d.json", DeckStore().folder / "0001.json"):
        assert path.stat().st_mode & 0o077 == 0


def test_decks_move_to_another_computer_except_those_whose_numbers_clash(tmp_path, monkeypatch):
    cards("--games", 5, "-o", "a.pdf", "--export", "a.json")
    brought = DeckStore().get(4)
    monkeypatch.setenv("VOICE_HOST_DATA", str(tmp_path / "laptop"))
    assert "added: 5" in cards("--import", "a.json").stdout
    again = cards("--import", "a.json")
    assert (again.returncode, "added: 0" in again.stdout) == (0, True)
    assert DeckStore().get(4) == brought

    monkeypatch.setenv("VOICE_HOST_DATA", str(tmp_path / "club"))
    own = [*DeckStore().deal(3, "en"), *DeckStore().deal(1, "en", first=5)]
    done = cards("--import", "a.json")
    assert (done.returncode, "added: 1" in done.stdout) == (1, True)
    assert "Decks not added: 1–3, 5." in done.stderr
    assert [DeckStore().get(number) for number in (1, 2, 3, 5, 4)] == [*own, brought]


def test_english_codes_are_plain_ascii():
    deck = deal_deck(99_999, "en", "2026-01-01")
    assert all(code.isascii() and len(code) == 62 for code in deck.codes)
    assert deck.codes[deck.deal.sheriff - 1].startswith(f"SHERIFF - seat {deck.deal.sheriff} - ")


@pytest.mark.parametrize(
    ("arguments", "status", "advice"),
    [
        (["--games", 0, "-o", "c.pdf"], 2, "from 1 to 500"),
        (["--games", -3, "-o", "c.pdf"], 2, "from 1 to 500"),
        (["--games", 501, "-o", "c.pdf"], 2, "from 1 to 500"),
        (["--games", 2], 2, "-o cards.pdf"),
        (["-o", "nowhere/c.pdf"], 1, "There is no folder"),
        (["-o", "old.pdf"], 1, "--force"),
        (["--reprint", 7, "-o", "c.pdf"], 1, "no deck 7"),
        (["--import", "old.pdf"], 1, "damaged"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, write, arguments, status, advice):
    old = write("old.pdf", "last week's")
    done = cards(*arguments)
    assert (done.returncode, advice in done.stderr) == (status, True)
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "last week's")


def test_a_damaged_deck_is_not_played_and_harms_no_other():
    cards("--games", 2, "-o", "a.pdf")
    path = DeckStore().folder / "0002.json"
    path.write_text(
        path.read_text(encoding="utf-8").replace("SHERIFF", "CITIZEN"), encoding="utf-8"
    )
    done = voice_host("play", "--text", "--json", "--lang", "en", typed="deck 2\ndeck 1")
    assert "damaged" in done.stderr
    assert re.findall(r'"number": (\d)', done.stdout) == ["1"]
    assert "decks: 3." in cards("-o", "b.pdf").stdout
