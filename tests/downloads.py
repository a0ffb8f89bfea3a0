"""What the tests need from the model hub. Set-up runs this: python -m tests.downloads"""

from contextlib import suppress

from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import PIPER_DEFAULTS, WHISPER_TINY, piper_voice
from voice_host.models.download import download
from voice_host.recognizers.registry import obtain


def whisper():
    return obtain("whisper", "ru", Job())


def unconverted_whisper():
    """The folder with whisper-tiny as the hub has it."""
    folder = cache_folder() / "tests" / f"{WHISPER_TINY.name}-source"
    if not all((folder / file.path).is_file() for file in WHISPER_TINY.files):
        download(WHISPER_TINY, folder, Job())
    return folder


def piper():
    return store.obtain(piper_voice(PIPER_DEFAULTS["en"]), Job())


if __name__ == "__main__":
    with suppress(HostError):  # The tests that need one say so.
        for fetch in (whisper, unconverted_whisper, piper):
            fetch()
