"""Make the README's pictures from the running product: python -m scripts.tools.make_pictures"""

import os
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from scripts.tools.driving import LiveGame, chromium, voice_host

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
NICKNAMES = {
    "ru": "Лиса Барон Сова Ёж Комета Маэстро Графиня Тихий Шляпник Пума",
    "en": "Fox Baron Owl Hedgehog Comet Maestro Duchess Quiet Hatter Puma",
}
MOMENT = {
    "ru": "роли дон 3 мафия 5 9 шериф 8; начать игру; дальше; дальше; дальше; принят 7; слово 3; "
    "фол 5; фол 5; фол 9; принят 10; слово 4; принят 2",
    "en": "roles don 3 mafia 5 9 sheriff 8; start the game; next; next; next; nominate 7; "
    "floor to 3; foul 5; foul 5; foul 9; nominate 10; floor to 4; nominate 2",
}


def screens(language: str, folder: Path) -> None:
    names = folder / "names.txt"
    names.write_text(NICKNAMES[language].replace(" ", "\n"), encoding="utf-8")
    with (
        LiveGame("--text", "--screen", "--lang", language, "--players", names) as game,
        chromium() as browser,
    ):
        table = browser.new_page(viewport={"width": 1280, "height": 720})
        table.goto(game.expect(event="screen")["url"])
        remote = browser.new_page(viewport={"width": 390, "height": 720}, device_scale_factor=1.5)
        remote.goto(game.pairing_link())
        remote.wait_for_selector(".big")
        game.type(*MOMENT[language].split(";"))
        save(table, f"table-{language}.png")
        save(remote, f"remote-{language}.png")


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(4000)
    page.screenshot(path=PICTURES / name)


def cards(language: str, folder: Path) -> None:
    pdf = folder / f"{language}.pdf"
    voice_host("cards", "--lang", language, "-o", pdf).check_returncode()
    top_of_page = ["-r", "110", "-y", "50", "-H", "520", "-gray", "-singlefile"]
    subprocess.run(
        ["pdftoppm", "-png", *top_of_page, pdf, PICTURES / f"cards-{language}"], check=True
    )


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for language in NICKNAMES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["VOICE_HOST_DATA"] = folder
            screens(language, Path(folder))
            cards(language, Path(folder))


if __name__ == "__main__":
    main()
