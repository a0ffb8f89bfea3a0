"""A new host's first evening, with a browser, a microphone and no terminal."""

import openpyxl
import pytest
from playwright.sync_api import expect

from scripts.desk_driving import LiveDesk
from scripts.sound_card import sound_card
from scripts.synthetic import speak
from tests.desk.using import click, download
from tests.helpers import require
from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.sound_files import read_sound
from voice_host.recognizers.recordings import recording

# A shared machine can stall for longer than any sound buffer lasts.
pytestmark = [pytest.mark.realtime, pytest.mark.flaky(reruns=2)]
PLAYERS = [f"{name} {n}" for name in ("Fox", "Owl", "Elk") for n in ("Red", "Grey", "Old", "Wee")]
STEPS_OF_THE_OPENING_NIGHT = 3
TRIES = 3
SLOW_MS = 120_000


class Host:
    def __init__(self, desk, page, card):
        self.desk, self.page, self.card = desk, page, card

    def say(self, words, **expected):
        """Again if it was not heard, and with a yes if the assistant asks."""
        yes = read_sound(recording("en", "yes"), HEARING_RATE)
        for _ in range(TRIES):
            speak.cache_clear()  # Each take differs, and one may be mumbled.
            for sound in (speak(f"Assistant, {words}.", "en"), yes):
                self.desk.wait_for_quiet()
                self.card.say(sound)
                reply = self.desk.first_of([{"event": "heard"}, {"for": "confirm"}], 6)
                if reply is None:
                    break
                if reply["event"] == "heard":
                    assert expected.items() <= reply.items()
                    return
        pytest.fail(f"not heard: {words}; {self.desk.events[-4:]}")

    def first_run(self):
        page = self.page
        click(page, "English")
        click(page, "Download the model")
        expect(page.get_by_text("The model is ready")).to_be_visible(timeout=SLOW_MS)
        click(page, "Next")
        expect(page.get_by_text("Say something")).to_be_visible()
        self.card.say(speak("One, two, three, four.", "en"))
        expect(page.get_by_text("There is sound")).to_be_visible()
        click(page, "Next")
        with self.card.recording() as speaker:
            click(page, "The voice")
            expect(page.locator(".onward.chief")).to_be_visible()
            assert abs(speaker.samples()).max() > 0.05
        click(page, "Next")
        click(page, "Begin")
        for place in range(5):
            prompt = page.locator(f".prompts p:nth-child({place + 1}).now")
            self.card.say(speak(prompt.inner_text(timeout=SLOW_MS), "en"))
        expect(page.locator(".verdict")).to_contain_text("of 5")
        assert page.locator(".prompts .right").count() >= 4
        click(page, "Done")

    def play(self, deck):
        page = self.page
        click(page, "Evening")
        click(page, "Printed cards", exact=False)
        page.locator(".deck", has_text=f"Deck {deck}").get_by_text("Play with it").click()
        self.desk.expect(command="deck")
        self.say("start the game", command="start")
        self.desk.type(*["next"] * STEPS_OF_THE_OPENING_NIGHT)
        self.desk.expect(event="floor")
        self.say("foul for player six", command="foul", args={"seat": 6})
        expect(page.locator('[data-seat="6"] .fouls-1')).to_be_visible()
        expect(page.locator(".last")).to_contain_text("6")
        self.say("forfeit player three", command="forfeit", args={"seat": 3})
        self.desk.expect(event="over")


def test_from_empty_folders_to_a_downloaded_rating(browser, tmp_path, monkeypatch):
    require("pulseaudio", "pactl")
    speak("Yes.", "en")  # The host's synthetic voice comes from the usual folder of models.
    with sound_card() as card:
        with monkeypatch.context() as patched:
            patched.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
            desk = LiveDesk("--engine", "whisper")
        with desk, desk.open_in(browser) as page:
            host = Host(desk, page, card)
            host.first_run()

            page.locator("textarea").fill("\n".join(PLAYERS))
            click(page, "Seat them")
            click(page, "Printed cards")
            page.get_by_label("How many games").select_option("2")
            assert download(page, "Make and download").read_bytes().startswith(b"%PDF")
            click(page, "Close")

            host.play(deck=1)
            desk.type("new game")
            desk.expect(command="new_game")
            host.play(deck=2)

            click(page, "Results")
            expect(page.locator("tbody tr")).to_have_count(len(PLAYERS))
            book = openpyxl.load_workbook(download(page, "Excel"))
            assert set(PLAYERS) <= {cell for row in book.worksheets[0].values for cell in row}
            assert not desk.troubles
