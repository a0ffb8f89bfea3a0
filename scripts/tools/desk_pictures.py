"""Make the desk's pictures from the running product: python -m scripts.tools.desk_pictures"""

import io
import os
import tempfile
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.sync_api import Browser, Page

from scripts.tools.desk_driving import LiveDesk
from scripts.tools.driving import chromium
from scripts.tools.make_pictures import PICTURES
from scripts.tools.sound_card import sound_card

_GUESTS = {
    "ru": "Лиса Барон Сова Ёж Комета Маэстро Графиня Тихий Шляпник Пума Кит Доктор",
    "en": "Fox Baron Owl Hedgehog Comet Maestro Duchess Quiet Hatter Puma Whale Doc",
}
_MOMENT = {
    "ru": "начать игру; дальше; дальше; дальше; принят 7; слово 3; фол 5; фол 5; фол 9; "
    "принят 10; слово 4; принят 2",
    "en": "start the game; next; next; next; nominate 7; floor to 3; foul 5; foul 5; foul 9; "
    "nominate 10; floor to 4; nominate 2",
}
_LOADING_SECONDS = 600
_SETTLING_MS = 800
_INTO_THE_SPEECH_MS = 8000


def picture(desk: LiveDesk, page: Page) -> Image.Image:
    """Without the notices about this computer's stand-in devices."""
    desk.call("dismiss", notices=list(range(100)))
    page.wait_for_timeout(_SETTLING_MS)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(image: Image.Image, name: str) -> None:
    image.quantize(128, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def deal(desk: LiveDesk, page: Page) -> Image.Image:
    """Returns the Sheriff's card."""
    desk.call("begin_dealing", by_phone=False)
    sheriff = None
    while seat := desk.call("whose_card")["result"]["seat"]:
        page.click(".take:enabled")
        with page.expect_response("**/card") as answer:
            page.keyboard.down(" ")
        page.wait_for_selector(".face canvas")
        if answer.value.json()["result"] == "sheriff":
            sheriff = picture(desk, page)
        page.keyboard.up(" ")
        page.wait_for_selector(f".dealing h1:not(:text-matches(' {seat}$'))")
    desk.call("end_dealing")
    assert sheriff
    return sheriff


def pictures(browser: Browser, language: str, config: Path) -> None:
    with LiveDesk("--lang", language, "--config", config) as desk:
        desk.call("end_first_run")
        desk.call("change_roster", kind="TakeList", names=_GUESTS[language].split(), shuffle=False)
        page = desk.open_in(browser)
        desk.expect(_LOADING_SECONDS, event="ready")
        save(picture(desk, page), f"desk-evening-{language}")
        save(deal(desk, page), f"desk-card-{language}")
        for line in _MOMENT[language].split("; "):
            desk.wait_for_quiet()
            desk.type(line)
        page.wait_for_timeout(_INTO_THE_SPEECH_MS)
        save(picture(desk, page), f"desk-game-{language}")
        page.close()


def main() -> None:
    with sound_card(), chromium() as browser:
        for language in _GUESTS:
            with (
                tempfile.TemporaryDirectory() as folder,
                mock.patch.dict(os.environ, VOICE_HOST_DATA=folder),
            ):
                config = Path(folder, "config.yaml")
                config.write_text("listening: {engine: whisper}", encoding="utf-8")
                pictures(browser, language, config)


if __name__ == "__main__":
    main()
