"""Equip the loop with whatever works: devices, files, or just the keyboard."""

import itertools
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from voice_host import timing
from voice_host.app.context import Context
from voice_host.app.hearing import new_ears, open_recognizer
from voice_host.app.late_ears import LateEars
from voice_host.app.narration import night_mixer, open_narration
from voice_host.app.preparation import Preparation
from voice_host.app.usable import with_present_devices
from voice_host.audio.devices import Device, Speaker, driver_chatter_hidden, portaudio
from voice_host.audio.earpiece import Earpiece
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks, duration, wav_writer
from voice_host.config.own_phrases import load_narrator, load_parser
from voice_host.errors import telling
from voice_host.listening.ears import Ears
from voice_host.listening.policy import Listener
from voice_host.messages.outputs import EarLine
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.recognizers.recordings import BLOCK_SAMPLES, then_silence
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.loop import Loop
from voice_host.runtime.playback import Playback
from voice_host.runtime.prompter import Prompter
from voice_host.runtime.recorder import Recorder
from voice_host.runtime.time_sources import RecordedTime

_LONGEST_WAIT_FOR_EARS_SECONDS = 12


class EquipmentBuilder:
    def __init__(
        self,
        context: Context,
        stack: ExitStack,
        loop: Loop,
        audio_out: Path | None = None,
        earpiece_out: Path | None = None,
    ) -> None:
        self.is_listening = False
        self._context = context
        self._stack = stack
        self._loop = loop
        self._narrator = load_narrator(context.settings)
        self._wav = stack.enter_context(wav_writer(audio_out, SPEAKING_RATE)) if audio_out else None
        self._earpiece_out = earpiece_out
        self._ear_sounds: dict[EarLine, Samples] = {}

    def text_only(self) -> Equipment:
        has_voice = self._wav is not None or self._earpiece_out
        playback = self._playback(night_mixer(self._context)) if has_voice else self._mute()
        return self._equipment(playback, lambda: None, self._recorder(playback.mixer))

    def recorded(self, sound: Path | Iterator[Samples]) -> Equipment:
        """The loop goes over to the recording's own time."""
        if isinstance(sound, Path):
            duration(sound)  # A broken file is reported before any model loads.
            sound = then_silence(blocks(sound, HEARING_RATE, BLOCK_SAMPLES))
        recognizer = open_recognizer(self._context, self._stack)
        with ThreadPoolExecutor(1) as pool:
            loading = pool.submit(new_ears, self._context, recognizer, self._loop.post)
            playback = self._playback(night_mixer(self._context), real_time=False)
        ears = loading.result()
        pause = silence(BLOCK_SAMPLES / HEARING_RATE, HEARING_RATE)
        last_words = itertools.takewhile(lambda _: not playback.is_idle, itertools.repeat(pause))
        output = self._recorder(playback.mixer) or self._speaker_if_any(playback.mixer)
        whole = itertools.chain(sound, last_words)
        self._loop.time = RecordedTime(ears, whole, is_played=isinstance(output, Speaker))
        self.is_listening = True
        return self._equipment(playback, lambda: ears, output)

    def live(self, preparation: Preparation, *, downloads_unasked: bool = False) -> Equipment:
        """It waits a little for a recogniser that only has to load, and for no other."""
        if not self._has_portaudio():
            return self.text_only()
        deadline = timing.now() + _LONGEST_WAIT_FOR_EARS_SECONDS
        context = self._context = with_present_devices(self._context)
        mixer = night_mixer(context)
        late = self._stack.enter_context(closing(LateEars(context, self._loop, mixer)))
        with ExitStack() as unwatched:
            # First, and even with no ears: opening a Bluetooth headset's changes its speaker too.
            microphone = late.microphone
            with telling(context.tell):
                unwatched.enter_context(closing(microphone)).open()
            self.is_listening = microphone.is_alive
            if downloads_unasked and self.is_listening:
                preparation.agree_to_all()
            preparation.supply(context, late.take)
            playback = self._playback(mixer)
            timing.wait_until(
                lambda: not (preparation.is_about_to_answer or late.is_loading),
                deadline - timing.now(),
            )
            output = self._recorder(mixer) or self._speaker(mixer)
            watch = DeviceWatch(
                [each for each in (microphone, output) if isinstance(each, Device)],
                may_interrupt=lambda: mixer.is_silent and not self._loop.view.is_in_play,
                is_needed=lambda device: device is not microphone or late.ears is not None,
            )
            unwatched.pop_all()
        self._stack.enter_context(closing(watch))  # It owns the devices, and closes them.
        late.has_begun = True
        earpiece = context.settings.speech.earpiece
        return self._equipment(playback, lambda: late.ears, output, watch, earpiece)

    def _equipment(
        self,
        playback: Playback,
        ears: Callable[[], Ears | None],
        output: Speaker | Recorder | None,
        watch: DeviceWatch | None = None,
        earpiece: str | None = None,
    ) -> Equipment:
        settings = self._context.settings
        listener = Listener(ears, playback, wake_word=not settings.listening.push_to_talk)
        parser = load_parser(settings)
        return Equipment(playback, listener, parser, output, watch, self._prompter(earpiece))

    def _prompter(self, earpiece: str | None) -> Prompter | None:
        mixer, stack = Mixer(), self._stack
        output: Earpiece | Recorder
        if self._earpiece_out:
            wav = stack.enter_context(wav_writer(self._earpiece_out, SPEAKING_RATE, private=True))
            output = Recorder(mixer, wav.write)
            stack.callback(output.finish_speaking)
        elif earpiece:
            speaker = self._context.settings.speech.device
            output = stack.enter_context(closing(Earpiece(earpiece, speaker, mixer)))
        else:
            return None
        return Prompter(self._ear_sounds, mixer, output, self._context.tell)

    def _playback(self, mixer: Mixer, *, real_time: bool = True) -> Playback:
        has_earpiece = self._earpiece_out or self._context.settings.speech.earpiece
        in_ear = ear_phrases(self._context.language) if has_earpiece else {}
        source = open_narration(
            self._context,
            self._narrator,
            self._stack,
            real_time=real_time,
            also=list(in_ear.values()),
        )
        # All of them now, so that no secret ever gives the voice or the disk any work.
        self._ear_sounds = {line: source.sound(phrase) for line, phrase in in_ear.items()}
        return Playback(self._narrator, source, mixer, self._context.tell)

    def _mute(self) -> Playback:
        return Playback(self._narrator, None, Mixer(), self._context.tell)

    def _speaker(self, mixer: Mixer) -> Speaker:
        speaker = Speaker(self._context.settings.speech.device, mixer.render)
        with telling(self._context.tell):
            speaker.open()
        return speaker

    def _speaker_if_any(self, mixer: Mixer) -> Speaker | None:
        if not self._has_portaudio():
            return None
        speaker = self._stack.enter_context(closing(self._speaker(mixer)))
        return speaker if speaker.is_alive else None

    def _recorder(self, mixer: Mixer) -> Recorder | None:
        return Recorder(mixer, self._wav.write) if self._wav is not None else None

    def _has_portaudio(self) -> bool:
        self._stack.enter_context(driver_chatter_hidden())
        with telling(self._context.tell):
            portaudio()
            return True
        return False
