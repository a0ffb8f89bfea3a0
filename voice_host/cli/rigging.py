"""Plug a game into whatever works: devices, files, or just the keyboard."""

import itertools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from voice_host.audio.devices import Device, Microphone, Speaker, driver_chatter_hidden, portaudio
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks, duration, wav_writer
from voice_host.cli.common import App
from voice_host.cli.equipment import library_if_any, night_mixer, open_recognizer
from voice_host.config.loading import load_narrator
from voice_host.errors import HostError
from voice_host.recognizers.choice import RecognizerProcess, installed_engines
from voice_host.recognizers.recordings import BLOCK, then_silence
from voice_host.runtime.clock import Clock
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.ears import Ears, ListeningThread
from voice_host.runtime.evening import Evening
from voice_host.runtime.narration import Narration
from voice_host.runtime.rigs import Inbox, LiveRig, RecordedRig, Recorder, Rig


class Rigging:
    def __init__(self, app: App, stack: ExitStack, audio_out: Path | None) -> None:
        self.inbox = Inbox()
        self.is_listening = False
        self._app = app
        self._stack = stack
        self._narrator = load_narrator(app.settings)
        self._wav = stack.enter_context(wav_writer(audio_out, SPEAKING_RATE)) if audio_out else None
        self._listening: ListeningThread | None = None

    def text_only(self) -> tuple[Rig, Narration]:
        narration = self._narration(None) if self._wav is not None else self._mute()
        return LiveRig(self.inbox, Clock(), output=self._recorder(narration)), narration

    def recorded(self, sound: Path | Iterator[Samples]) -> tuple[Rig, Narration]:
        if isinstance(sound, Path):
            duration(sound)
            sound = then_silence(blocks(sound, HEARING_RATE, BLOCK))
        recognizer = open_recognizer(self._app, self._stack)
        narration = self._narration(recognizer)
        recognizer.start()
        pause = silence(BLOCK / HEARING_RATE, HEARING_RATE)
        last_words = itertools.takewhile(lambda _: not narration.is_idle, itertools.repeat(pause))
        sound = itertools.chain(sound, last_words)
        output: Recorder | Speaker | None = self._recorder(narration)
        if output is None and self._has_portaudio():
            output = self._stack.enter_context(closing(self._speaker(narration)))
            output = output if self._opened(output) else None
        self.is_listening = True
        return RecordedRig(self.inbox, Ears(recognizer, self.inbox.put), sound, output), narration

    def live(self, evening: Evening) -> tuple[Rig, Narration]:
        if not self._has_portaudio():
            return self.text_only()
        app = self._app
        microphone = Microphone(app.settings.listening.device, self._pass_on)
        recognizer = None
        try:
            if self._opened(microphone) or installed_engines(app.language):
                recognizer = open_recognizer(app, self._stack)
        except HostError as problem:
            app.tell(problem)
        self._stack.callback(lambda: microphone.close() if self._listening is None else None)
        narration = self._narration(recognizer)

        devices: list[Device] = []
        output: Recorder | Speaker | None = self._recorder(narration)
        if output is None:
            output = self._speaker(narration)
            self._opened(output)
            devices.append(output)
        ears = self._ears(recognizer)
        clock = Clock()
        if ears:
            self._listening = self._stack.enter_context(
                closing(ListeningThread(ears, clock.now, self.inbox.put))
            )
            devices.append(microphone)
            self.is_listening = microphone.is_alive
        else:
            microphone.close()

        def may_interrupt() -> bool:
            conductor = evening.conductor
            idle = conductor.steps.paused or not conductor.record.is_unfinished
            return idle and narration.mixer.is_silent

        watch = self._stack.enter_context(closing(DeviceWatch(devices, may_interrupt)))
        return LiveRig(self.inbox, clock, ears, output, watch), narration

    def _narration(self, loading: RecognizerProcess | None) -> Narration:
        """The recogniser loads meanwhile. If that fails, its next `start` says why."""
        with ThreadPoolExecutor(1) as pool:
            if loading:
                pool.submit(loading.start)
            mixer = night_mixer(self._app)
            library = library_if_any(self._app, self._narrator, self._stack)
        return Narration(self._narrator, library, mixer, self._app.tell)

    def _mute(self) -> Narration:
        return Narration(self._narrator, None, Mixer(), self._app.tell)

    def _ears(self, recognizer: RecognizerProcess | None) -> Ears | None:
        if recognizer is None:
            return None
        try:
            recognizer.start()
        except HostError as problem:
            self._app.tell(problem)
            return None
        return Ears(recognizer, self.inbox.put)

    def _pass_on(self, samples: Samples) -> None:
        if self._listening:
            self._listening.receive(samples)

    def _recorder(self, narration: Narration) -> Recorder | None:
        return Recorder(narration.mixer, self._wav.write) if self._wav is not None else None

    def _speaker(self, narration: Narration) -> Speaker:
        return Speaker(self._app.settings.speech.device, narration.mixer.render)

    def _has_portaudio(self) -> bool:
        self._stack.enter_context(driver_chatter_hidden())
        try:
            portaudio()
        except HostError as problem:
            self._app.tell(problem)
            return False
        return True

    def _opened(self, device: Device) -> bool:
        try:
            device.open()
        except HostError as problem:
            self._app.tell(problem)
        return device.is_alive
