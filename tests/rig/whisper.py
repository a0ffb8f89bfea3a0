"""The real Whisper on one thread. Beside other tests, a second one mostly spins."""

from unittest import mock

from voice_host.recognizers.registry import KINDS

ON_ONE_THREAD = KINDS["whisper"]._replace(factory=f"{__name__}:load")


def load(*arguments):
    from voice_host.recognizers.whisper import recognizer

    with mock.patch("os.cpu_count", return_value=1):
        return recognizer.load(*arguments)
