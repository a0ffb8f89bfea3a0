"""Using the desk's page as a host does."""

import io
from pathlib import Path

import numpy as np
from PIL import Image


def click(page, label, exact=True):
    page.get_by_role("button", name=label, exact=exact).last.click()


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
