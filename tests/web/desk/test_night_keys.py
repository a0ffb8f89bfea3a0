"""The number pad on the desk's screens, and the earpiece under Sound."""

from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import TO_DAY_ONE
from tests.rig.program import Desk
from tests.rig.waiting import until
from tests.web.desk.using import click
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import read_game
from voice_host.messages.commands import Shot


def test_the_pad_works_with_numlock_off_on_any_screen_and_fills_no_field(desk, page):
    def record():
        return read_game(GAMES.journals()[0]).record

    click(page, "Игра")
    desk.expect(event="ready")
    desk.type(*TO_DAY_ONE, "ночь")
    expect(page.locator("body.night")).to_be_visible()
    for key in ("Numpad9", "NumpadEnter"):  # Playwright's NumLock is off: this one is Page Up.
        page.keyboard.press(key)
    until(lambda: record().early_result == Shot(9))
    click(page, "Настройки")
    field = page.locator("#screen input:not([type=checkbox])").first
    field.focus()
    before = field.input_value()
    for key in ("Numpad0", "NumpadDivide", "Shift+Numpad4", "NumpadMultiply"):
        page.keyboard.press(key)
    until(lambda: record().game.secrets.checks == ((1, "don", 10), (1, "sheriff", 4)))
    assert (field.input_value(), desk.status()["hearing"]["mark"]) == (before, "")


def test_the_earpiece_is_chosen_tried_and_examined(window, scripted_model):
    options = "--lang", "en", "--engine", "vosk"
    with Desk(*options, stand_ins=["room", "scripted"]) as desk, desk.open_in(window) as page:
        click(page, "Earpiece")
        expect(page.locator(".step option")).to_have_text(["No earpiece", "Buds"])
        page.locator(".step select").select_option("Buds")
        desk.run_while(page.get_by_text("It has spoken").is_hidden)
        assert abs(desk.world("in_ear", 0, desk.now)).max() > 0.05
        assert not desk.world("played", 0, desk.now).any()
        assert "earpiece: Buds" in Path(desk.call("settings")["result"]["path"]).read_text("utf-8")
        desk.world("set_outputs", ["Speakers"])
        [finding] = desk.call("examine", subject="earpiece")["result"]
        assert (finding["verdict"], finding["remedy"]) == ("fault", "choose_earpiece")
        assert finding["text"].startswith("There is no earpiece")
    assert not desk.troubles
