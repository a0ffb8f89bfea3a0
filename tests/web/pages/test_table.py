"""The table page, on a television and over a stream."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.pages.using import NAMES

HIDDEN_TEXT = """all => all.filter(box =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1
).map(box => box.textContent)"""
SHARE_OF_HEIGHT = "each => parseFloat(getComputedStyle(each).fontSize) / innerHeight"


def test_a_tie_marks_only_the_tied_and_every_count_shows_on_both_pages(day):
    def shown(marked, counts):
        for page in (day.table, day.remote):
            expect(page.locator(".nominated .number")).to_have_text(marked)
            expect(page.locator(".chips b")).to_have_text(counts)

    day.server.type("принят 2", "дальше", "принят 7", "дальше", "принят 8")
    day.server.type("голосование", "2", "4")
    shown(["7", "8"], ["2", "4", "4"])
    day.server.type("голосование", "5")
    shown(["7", "8"], ["2", "4", "4", "5", "5", "·"])
    day.server.type("6")
    shown([], ["2", "4", "4", "5", "5", "6"])


def test_the_count_that_ends_the_game_stays(day):
    day.server.type("удаление 8", "удаление 9", "ночь")
    day.server.skip_to(stage="night_result")
    day.server.type("промах", "принят 7", "дальше", "принят 1", "голосование", "5")
    expect(day.table.locator("#step")).to_have_text("Победа мирных")
    for page in (day.table, day.remote):
        expect(page.locator(".chips li")).to_have_text(["75", "13"])


def test_what_was_said_once_stays_and_can_be_read_across_a_room(day):
    day.server.type("ночь")
    day.server.skip_to(stage="night_result")
    day.server.type("убит 5", "лучший ход 1 7 10", "дальше", "дальше", "удаление 4", "фол 1")
    for page in (day.table, day.remote):
        expect(page.locator("body")).to_contain_text("Лучший ход: 1, 7, 10")
        expect(page.locator(".cancelled")).to_have_text("Голосования не будет")
    notes = day.table.locator(".note")
    expect(notes).to_have_text(["удалён", "убит"])
    assert notes.first.evaluate(SHARE_OF_HEIGHT) > 0.04


def test_names_and_a_long_caption_show_whole_and_as_text(pages):
    pages.server.type("объясни правила")
    caption = pages.settle()["caption"]
    assert len(caption) > 300
    expect(pages.table.locator("#caption")).to_contain_text(caption[:30])
    assert len(pages.table.locator("#caption").inner_text()) <= 140
    for page in (pages.table, pages.remote):
        names = page.locator(".seat .name").all_text_contents()
        assert len(set(names) & set(NAMES)) == 10
        assert page.locator(".fitted").evaluate_all(HIDDEN_TEXT) == []


def test_the_overlays_night_stands_out_over_grey(pages):
    pages.server.type("начать игру")
    overlay = pages.open(pages.server.url + "?overlay", 960, 540)
    overlay.evaluate("document.documentElement.style.background = '#8f99ab'")
    label = overlay.locator("#night-name")
    expect(label).to_have_text("Первая ночь")
    light = np.asarray(Image.open(io.BytesIO(label.screenshot())).convert("L"))
    overlay.close()
    assert (np.median(light) < 40, light.max() > 220) == (True, True)


def spilt(page):
    """What reaches beyond the stage, which lies above the seats."""
    return page.locator("#stage").evaluate("""stage => {
      const box = stage.getBoundingClientRect();
      return [...stage.querySelectorAll("p, li, h1, .fitted")].filter(each => {
        const { top, right, bottom, left, height } = each.getBoundingClientRect();
        return height && Math.min(top, left, innerWidth - right, box.bottom + 8 - bottom) < 0;
      }).map(each => each.textContent);
    }""") + page.locator(".fitted").evaluate_all(HIDDEN_TEXT)


def test_a_revote_among_ten_fits_and_the_earlier_round_has_its_title(day):
    for seat in range(1, 11):
        day.server.type(f"принят {seat}", "дальше")
    day.server.type("голосование", *"1" * 9, "голосование", *"1" * 8)
    for line in ("повтори", "1"):
        day.server.type(line)
        expect(day.table.locator(".round-title:visible")).to_have_text(
            ["Голоса", "Переголосование"]
        )
        assert spilt(day.table) == []
    seat, count = (
        day.table.locator(each).first.bounding_box() for each in (".candidate", ".chips b")
    )
    assert count["y"] >= seat["y"] + seat["height"] - 1


@pytest.mark.parametrize("people", [14, 49])
def test_long_names_that_sit_out_fit(pages, people):
    pages.server.type("колода 1")
    names = [f"Александра Константиновна {n}" for n in range(people)]
    for verb in ("пришли", "ушли"):
        pages.server.type(f"{verb} {', '.join(names)}")
        if verb == "пришли":
            expect(pages.table.locator("#facts")).to_contain_text("Константиновна")
            faults = spilt(pages.table)
    assert faults == []
