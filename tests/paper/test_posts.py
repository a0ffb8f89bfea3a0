"""Results for a chat."""

import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.helpers import NAMES, SAMPLES, complaint
from tests.rig.command import voice_host
from tests.rig.laptop import RED_WIN
from voice_host.app.protocols import protocols_in, with_names
from voice_host.paper.post_picture import _font, posts_picture, wrapped
from voice_host.paper.posts import game_post, posts_text
from voice_host.paper.sheets import Wording

LONG_NAMES = ["Ш" * 60, ("Хранитель Маяка " * 4)[:60], *NAMES[2:]]


@pytest.fixture
def game(laptop):
    return with_names(*protocols_in(laptop.context, [SAMPLES / "game.txt"]), LONG_NAMES)


def test_the_text_has_each_player_with_their_points_and_the_course_of_the_game(game):
    text = posts_text([game_post(game, Wording("en"))]).decode()
    assert "4. <b>Ёж \u2014 1.25\n    Sheriff · shot, night 1 · best move +0.25\n" in text
    assert "Night 1: #4 shot; the Don checks #4, the Sheriff; the Sheriff checks #5, black" in text
    assert all(f". {name} \u2014 " in text for name in LONG_NAMES)


def test_an_endless_game_fits_one_message_with_every_name(game):
    owls = ["\N{OWL}" * 59 + str(seat) for seat in range(10)]
    seats = [replace(line, name=name) for line, name in zip(game.seats, owls, strict=True)]
    post = game_post(replace(game, seats=seats, days=game.days * 400), Wording("ru"))
    text = posts_text([post]).decode()
    assert 3900 < len(text.encode("utf-16-le")) // 2 <= 4096
    assert all(name in text for name in owls)


@pytest.mark.parametrize(
    "text", [*LONG_NAMES[:2], "a · bb cc · " * 9 + "d", "x" * 40 + " y"], ids=len
)
def test_wrapping_loses_no_letter(text):
    font = _font("OpenSans-SemiBold", 46)
    lines = list(wrapped(text, font, 500))
    assert max(map(font.getlength, lines)) <= 500
    assert [*filter(str.isalpha, "".join(lines))] == [*filter(str.isalpha, text)]


def test_the_picture_grows_for_long_names_and_keeps_its_margins(game):
    def drawn(game):
        return Image.open(io.BytesIO(posts_picture([game_post(game, Wording("ru"))])))

    picture, nameless = drawn(game), replace(game, seats=[replace(s, name="Я") for s in game.seats])
    assert (picture.width, picture.height > drawn(nameless).height + 150) == (1080, True)
    margins = np.asarray(picture)[:, [*range(30), *range(-30, 0)]]
    assert (margins == margins[:, :1]).all()


def test_a_picture_past_its_limit_is_refused(game):
    assert "up to 300" in complaint(posts_picture, [game_post(game, Wording("ru"))] * 31)


def test_a_game_is_posted_by_its_number_table_and_date_and_only_once_it_is_over(laptop):
    laptop.play(*RED_WIN)
    laptop.play(*RED_WIN[:2])
    refused = voice_host("protocol", "-o", "game.txt")
    assert (refused.returncode, "Игра №2 (стол 2, " in refused.stderr) == (1, True)
    voice_host("protocol", 1, "-o", "game.txt")
    voice_host("rating", "-o", "rating.txt")
    title, club, facts, *_ = Path("game.txt").read_text("utf-8").splitlines()
    assert (title, club, "Стол: 2" in facts) == ("Игра №1", "Феникс", True)
    assert "1. Барон \u2014 1,00\n    побед 1 из 1" in Path("rating.txt").read_text("utf-8")
