"""Plug a game into whatever works: devices, files, or just the keyboard.

Each part is made from the parts it needs, which are passed to it.
"""

import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.hearing import is_model_installed, open_recognizer
from voice_host.app.narration import night_mixer, open_narration
from voice_host.audio.devices import Device, Microphone, Speaker, driver_chatter_hidden, portaudio
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks, duration, wav_writer
from voice_host.config.own_phrases import load_narrator
from voice_host.errors import HostError
from voice_host.listening.ears import Ears
from voice_host.listening.policy import Listener
from voice_host.listening.thread import ListeningThread
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.recordings import BLOCK_SAMPLES, then_silence
from voice_host.runtime.clock import Clock
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.equipment import Equipment, Inbox, LiveVenue, RecordedVenue, Recorder, Venue
from voice_host.runtime.evening import Evening
from voice_host.runtime.playback import Playback


class VenueBuilder:
    def __init__(self, context: Context, stack: ExitStack, audio_out: Path | None) -> None:
        self.inbox = Inbox()
        self.is_listening = False
        self._context = context
        self._listening = context.settings.listening
        self._stack = stack
        self._narrator = load_narrator(context.settings)
        self._wav = stack.enter_context(wav_writer(audio_out, SPEAKING_RATE)) if audio_out else None

    def text_only(self) -> Equipment:
        playback = self._mute() if self._wav is None else self._playback(None, real_time=True)
        venue = LiveVenue(self.inbox, self._clock(), self._recorder(playback.mixer))
        return self._equipment(venue, playback, None)

    def recorded(self, sound: Path | Iterator[Samples]) -> Equipment:
        if isinstance(sound, Path):
            duration(sound)  # A broken file is reported before any model loads.
            sound = then_silence(blocks(sound, HEARING_RATE, BLOCK_SAMPLES))
        recognizer = open_recognizer(self._context, self._stack)
        playback = self._playback(recognizer, real_time=False)
        ears = self._ears(recognizer)
        pause = silence(BLOCK_SAMPLES / HEARING_RATE, HEARING_RATE)
        last_words = itertools.takewhile(lambda _: not playback.is_idle, itertools.repeat(pause))
        output = self._recorder(playback.mixer) or self._speaker_if_any(playback.mixer)
        venue = RecordedVenue(self.inbox, ears, itertools.chain(sound, last_words), output)
        self.is_listening = True
        return self._equipment(venue, playback, ears)

    def live(self, evening: Evening) -> Equipment:
        if not self._has_portaudio():
            return self.text_only()
        recognizer = self._recognizer_if_any()
        playback = self._playback(recognizer, real_time=True)
        ears = self._ears_if_any(recognizer)
        clock = self._clock()
        output = self._recorder(playback.mixer) or self._speaker(playback.mixer)
        microphone = self._microphone(ears, clock, playback.mixer) if ears else None
        devices = [each for each in (output, microphone) if isinstance(each, Device)]
        watch = self._watch(devices, evening, playback.mixer)
        self.is_listening = microphone is not None and microphone.is_alive
        return self._equipment(LiveVenue(self.inbox, clock, output, watch), playback, ears)

    def _equipment(self, venue: Venue, playback: Playback, ears: Ears | None) -> Equipment:
        listener = Listener(ears, playback, wake_word=not self._listening.push_to_talk)
        return Equipment(venue, playback, listener)

    def _clock(self) -> Clock:
        return self._stack.enter_context(closing(Clock()))

    def _playback(self, loading: RecognizerProcess | None, *, real_time: bool) -> Playback:
        """The recogniser loads meanwhile. If that fails, its next `start` says why."""
        with ThreadPoolExecutor(1) as pool:
            if loading:
                pool.submit(loading.start)
            mixer = night_mixer(self._context)
            source = open_narration(self._context, self._narrator, self._stack, real_time=real_time)
        return Playback(self._narrator, source, mixer, self._context.tell)

    def _mute(self) -> Playback:
        return Playback(self._narrator, None, Mixer(), self._context.tell)

    def _recognizer_if_any(self) -> RecognizerProcess | None:
        """No model is downloaded for a computer that has no microphone."""
        try:
            if not is_model_installed(self._context):
                with closing(Microphone(self._listening.device, lambda _: None)) as microphone:
                    microphone.open()
            return open_recognizer(self._context, self._stack)
        except HostError as problem:
            self._context.tell(problem)
            return None

    def _ears(self, recognizer: RecognizerProcess) -> Ears:
        recognizer.start()
        return Ears(recognizer, self.inbox.put, close_mic=self._listening.close_mic)

    def _ears_if_any(self, recognizer: RecognizerProcess | None) -> Ears | None:
        try:
            return self._ears(recognizer) if recognizer else None
        except HostError as problem:
            self._context.tell(problem)
            return None

    def _microphone(self, ears: Ears, clock: Clock, mixer: Mixer) -> Microphone:
        """Working or not: the watch picks it up when it is plugged in."""
        thread = ListeningThread(ears, clock.now, self.inbox.put, mixer.take_played)
        self._stack.enter_context(closing(thread))
        microphone = Microphone(self._listening.device, thread.receive)
        self._open(microphone)
        return microphone

    def _speaker(self, mixer: Mixer) -> Speaker:
        speaker = Speaker(self._context.settings.speech.device, mixer.render)
        self._open(speaker)
        return speaker

    def _speaker_if_any(self, mixer: Mixer) -> Speaker | None:
        if not self._has_portaudio():
            return None
        speaker = self._stack.enter_context(closing(self._speaker(mixer)))
        return speaker if speaker.is_alive else None

    def _recorder(self, mixer: Mixer) -> Recorder | None:
        return Recorder(mixer, self._wav.write) if self._wav is not None else None

    def _watch(self, devices: Sequence[Device], evening: Evening, mixer: Mixer) -> DeviceWatch:
        """It owns the devices, and closes them."""

        def may_interrupt() -> bool:
            conductor = evening.conductor
            is_idle = conductor.paused or not conductor.record.is_unfinished
            return is_idle and mixer.is_silent

        return self._stack.enter_context(closing(DeviceWatch(devices, may_interrupt)))

    def _has_portaudio(self) -> bool:
        self._stack.enter_context(driver_chatter_hidden())
        try:
            portaudio()
        except HostError as problem:
            self._context.tell(problem)
            return False
        return True

    def _open(self, device: Device) -> None:
        try:
            device.open()
        except HostError as problem:
            self._context.tell(problem)
