"""The microphone's way to a recogniser, which may come in mid-game, or give way to a better one."""

import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing

from voice_host.app.context import Context
from voice_host.app.hearing import new_ears
from voice_host.audio.devices import Microphone
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import Samples
from voice_host.background import Worker
from voice_host.config.loading import wake_word
from voice_host.config.own_phrases import load_lexicon
from voice_host.errors import Notice, for_the_host
from voice_host.listening.ears import Ears
from voice_host.listening.thread import ListeningThread
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.registry import Installed
from voice_host.runtime.loop import Loop


class LateEars:
    """No device is opened or closed for their sake, so a call that is under way keeps its beat."""

    def __init__(self, context: Context, loop: Loop, mixer: Mixer) -> None:
        self.ears: Ears | None = None
        self.microphone = Microphone(context.settings.listening.device, self._receive)
        """For the caller to open and close."""
        self.has_begun = False
        """The game may be played. Until then, the sound is dropped."""
        self._context, self._loop, self._mixer = context, loop, mixer
        self._words = load_lexicon(context.settings)
        self._worker = Worker("ears")
        self._wanted: Installed | None = None
        self._loading: Future[None] | None = None
        self._thread: ListeningThread | None = None
        self._in_use = ExitStack()
        self._is_closed = False
        self._lock = threading.Lock()

    @property
    def is_loading(self) -> bool:
        return bool(self._loading and not self._loading.done())

    def take(self, installed: Installed) -> None:
        if installed != self._wanted:
            self._wanted = installed
            self._loading = self._worker.submit(lambda: self._load(installed))

    def _receive(self, samples: Samples) -> None:
        """Called by the microphone."""
        if self.has_begun and (thread := self._thread):
            thread.receive(samples)

    def close(self) -> None:
        with self._lock:
            self._is_closed, self._thread = True, None
            self._in_use.close()
        self._worker.close()

    def _load(self, installed: Installed) -> None:
        context, loop = self._context, self._loop
        process = RecognizerProcess(installed, self._words, wake_word(context.settings))
        try:
            with ExitStack() as stack:
                ears = new_ears(context, stack.enter_context(closing(process)), loop.post)
                with self._lock:
                    if self._is_closed:
                        return
                    self._in_use.close()
                    self.ears = ears
                    self._thread = ListeningThread(
                        ears, loop.real_time.now, loop.post, self._mixer.take_played
                    )
                    stack.enter_context(closing(self._thread))
                    self._in_use = stack.pop_all()
        except Exception as error:
            self._wanted = None
            context.tell(for_the_host(error))
        else:
            if self.has_begun and self.microphone.is_alive:
                context.tell(Notice("live.listening"))
