"""Using the desk's page as a host does."""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from tests.rig.browser import pass_time
from tests.rig.waiting import until


def click(page, label, exact=True):
    page.get_by_role("button", name=label, exact=exact).last.click()


def tap(page, label):
    """On the game's screen, which ignores a button that has only just appeared."""
    pass_time(page, 2)
    page.locator(".controls").get_by_role("button", name=label).last.click()


def choose_file(page, name, content):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def next_step(page, text):
    """A step looks again, on a timer, until the one before has let go of the devices."""
    click(page, "Next")
    shown = page.locator(".step").get_by_text(text).first
    until(lambda: shown.is_visible() or pass_time(page, 0.2))


def download(page, label):
    with page.expect_download() as downloading:
        click(page, label)
    path = Path(downloading.value.suggested_filename)
    downloading.value.save_as(path)
    return path


def light(page):
    """The red, green and blue that the screen gives off, each as a share of a white screen's."""
    srgb = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB")) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return linear.mean(axis=(0, 1))
