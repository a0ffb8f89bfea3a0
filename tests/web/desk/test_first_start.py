"""Whatever becomes of the model's download, the first start reaches a game."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.rig.hub import MODEL, PIECE
from tests.rig.program import Desk
from tests.rig.scripted import speak
from tests.rig.waiting import until
from tests.web.desk.using import choose_file, click, next_step, tap

STAND_INS = ["room", "scripted"]
DOWNLOAD = "Download Vosk (1 MB)"


@contextmanager
def first_run(window, *arguments, stand_ins=STAND_INS):
    """At the step of the model."""
    with (
        Desk("--lang", "en", *arguments, stand_ins=stand_ins) as desk,
        desk.open_in(window) as page,
    ):
        click(page, "English")
        expect(page.locator(".story")).to_be_visible()
        yield desk, page
        assert not desk.troubles


def start_a_game(desk, page):
    click(page, "Skip the set-up")
    click(page, "To the game")
    expect(page.locator(".cover").last).to_be_hidden()
    tap(page, "Start the game")
    tap(page, "Yes")
    desk.expect(event="phase", phase="night")


def is_heard(desk):
    until(lambda: "The assistant is listening now." in desk.status()["notices"].values())
    desk.say(speak("Assistant, pause"))
    return desk.run_until(event="paused")


def in_the_bar(page):
    return page.locator("#bar .errand:visible")


def test_a_stalled_download_shows_on_every_screen_and_covers_none(window, hub):
    hub.habits = [("stall", 20 * PIECE)]
    with first_run(window, "--engine", "vosk") as (desk, page):
        click(page, DOWNLOAD)
        expect(page.locator(".step")).to_contain_text("32%")
        start_a_game(desk, page)
        page.reload()
        for tab in ("Evening", "Results", "Settings", "Sound"):
            click(page, tab)
            expect(in_the_bar(page)).to_have_text("Downloading a model32%")

        click(page, "4 Voice")
        click(page, "Pause the game")
        expect(page.get_by_label("Speaker")).to_be_visible()
        click(page, "Game")
        desk.expect(event="ready")
        expect(page.locator(".cover").last).to_be_hidden()
        desk.type("resume")

        desk.run_while(lambda: desk.status()["errands"]["hearing"]["state"] == "working")
        in_the_bar(page).click()
        expect(page.get_by_label("Speech recognition")).to_contain_text("sent nothing for 20 s")
        click(page, DOWNLOAD)
        expect(page.get_by_label("Speech recognition")).to_contain_text("The model is ready")
        assert (is_heard(desk), hub.starts) == (desk.named("paused")[1], [0, 20 * PIECE - 1])


def test_after_a_failed_one_whisper_waits_for_a_yes_and_a_file_will_do(window, hub):
    hub.habits = [403, 403]
    with first_run(window) as (desk, page):
        click(page, DOWNLOAD)
        expect(page.locator(".step")).to_contain_text("refuses to give the file")
        start_a_game(desk, page)
        expect(in_the_bar(page)).to_have_text("Could not get the model")
        in_the_bar(page).click()
        click(page, "Download Whisper (1.1 GB)")
        assert len(hub.asked) == 1
        click(page, "Yes, download 1.1 GB")
        expect(page.get_by_label("Speech recognition")).to_contain_text(
            "whisper-tiny could not be downloaded"
        )

        choose_file(page, "holiday.jpg", bytes(2 * 10**6))
        expect(page.get_by_label("Speech recognition")).to_contain_text(
            "holiday.jpg is not a model"
        )
        choose_file(page, "vosk-model-small-en-us-0.15 (1).zip", MODEL)
        assert is_heard(desk)


def test_a_cancelled_one_stays_cancelled_and_one_that_a_kill_cut_short_goes_on(window, hub):
    hub.habits = [("stall", 20 * PIECE), ("stall", 10 * PIECE + 1)]
    with first_run(window, "--engine", "vosk") as (desk, page):
        click(page, DOWNLOAD)
        expect(page.locator(".step")).to_contain_text("32%")
        click(page, "Stop")
        expect(page.locator(".step")).to_contain_text("What has arrived is kept")
        start_a_game(desk, page)
        assert len(hub.asked) == 1
        in_the_bar(page).click()
        click(page, DOWNLOAD)
        expect(in_the_bar(page)).to_contain_text("49%")
    with Desk("--engine", "vosk", stand_ins=STAND_INS) as again:
        until(lambda: again.status()["errands"]["hearing"]["state"] == "ready")
    assert hub.starts == [0, 20 * PIECE - 1, 30 * PIECE - 2]


def test_with_no_microphone_the_buttons_host_and_nothing_is_downloaded_unasked(
    window, hub, no_sound_devices
):
    with first_run(window, stand_ins=[]) as (desk, page):
        next_step(page, "No microphone")
        start_a_game(desk, page)
        expect(page.locator(".ear")).to_contain_text("Microphone off")
        expect(in_the_bar(page)).to_have_text("No voice commands")
    assert hub.asked == []


def test_a_voice_is_downloaded_only_once_agreed_to_and_keeps_no_game_waiting(hub, write):
    pytest.importorskip("piper")
    config, hub.habits = write("config.yaml", "speech: {engine: piper}"), [("stall", 0)] * 2

    def voice(desk):
        return desk.status()["errands"]["voice"]["state"]

    with Desk(stand_ins=["room"]) as desk:
        desk.call("switch_on")
        desk.expect(event="ready")
        assert (voice(desk), hub.asked) == ("absent", [])
        desk.call("do_without_voice")
        assert "engine: system" in config.read_text()
        desk.call("get_piper")
        until(lambda: hub.asked)
    with Desk(stand_ins=["room"]) as desk:
        desk.call("switch_on")
        desk.expect(event="ready")
        until(lambda: len(hub.asked) == 2)
        desk.type("начать игру")
        assert (desk.expect(event="phase")["number"], voice(desk)) == (0, "working")
