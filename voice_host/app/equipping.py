"""Equip the loop with whatever works: devices, files, or just the keyboard."""

import itertools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.hearing import is_model_installed, open_recognizer
from voice_host.app.narration import night_mixer, open_narration
from voice_host.audio.devices import Device, Microphone, Speaker, driver_chatter_hidden, portaudio
from voice_host.audio.earpiece import Earpiece
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.audio.sound_files import blocks, duration, wav_writer
from voice_host.audio.voiceprint import Voiceprint
from voice_host.config.own_phrases import load_narrator, load_parser
from voice_host.errors import telling
from voice_host.listening import stored_voice
from voice_host.listening.ears import Ears
from voice_host.listening.policy import Listener
from voice_host.listening.thread import ListeningThread
from voice_host.messages.outputs import EarLine
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.recordings import BLOCK_SAMPLES, then_silence
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.loop import Loop
from voice_host.runtime.playback import Playback
from voice_host.runtime.prompter import Prompter
from voice_host.runtime.recorder import Recorder
from voice_host.runtime.time_sources import RecordedTime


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
        self._listening = context.settings.listening
        self._stack = stack
        self._loop = loop
        self._narrator = load_narrator(context.settings)
        self._wav = stack.enter_context(wav_writer(audio_out, SPEAKING_RATE)) if audio_out else None
        self._earpiece_out = earpiece_out
        self._ear_sounds: dict[EarLine, Samples] = {}

    def text_only(self) -> Equipment:
        has_voice = self._wav is not None or self._earpiece_out
        playback = self._playback(None, real_time=True) if has_voice else self._mute()
        return self._equipment(playback, None, self._recorder(playback.mixer))

    def recorded(self, sound: Path | Iterator[Samples]) -> Equipment:
        """The loop goes over to the recording's own time."""
        if isinstance(sound, Path):
            duration(sound)  # A broken file is reported before any model loads.
            sound = then_silence(blocks(sound, HEARING_RATE, BLOCK_SAMPLES))
        recognizer = open_recognizer(self._context, self._stack)
        playback = self._playback(recognizer, real_time=False)
        ears = self._ears(recognizer)
        pause = silence(BLOCK_SAMPLES / HEARING_RATE, HEARING_RATE)
        last_words = itertools.takewhile(lambda _: not playback.is_idle, itertools.repeat(pause))
        output = self._recorder(playback.mixer) or self._speaker_if_any(playback.mixer)
        whole = itertools.chain(sound, last_words)
        self._loop.time = RecordedTime(ears, whole, is_played=isinstance(output, Speaker))
        self.is_listening = True
        return self._equipment(playback, ears, output)

    def live(self) -> Equipment:
        if not self._has_portaudio():
            return self.text_only()
        recognizer = self._recognizer_if_any()
        playback = self._playback(recognizer, real_time=True)
        ears, mixer = self._ears_if_any(recognizer), playback.mixer
        output = self._recorder(mixer) or self._speaker(mixer)
        microphone = self._microphone(ears, mixer) if ears else None
        devices = [each for each in (output, microphone) if isinstance(each, Device)]
        watch = DeviceWatch(devices, lambda: mixer.is_silent and not self._loop.view.is_in_play)
        self._stack.enter_context(closing(watch))  # It owns the devices, and closes them.
        self.is_listening = microphone is not None and microphone.is_alive
        return self._equipment(
            playback, ears, output, watch, self._context.settings.speech.earpiece
        )

    def _equipment(
        self,
        playback: Playback,
        ears: Ears | None,
        output: Speaker | Recorder | None,
        watch: DeviceWatch | None = None,
        earpiece: str | None = None,
    ) -> Equipment:
        listener = Listener(ears, playback, wake_word=not self._listening.push_to_talk)
        parser = load_parser(self._context.settings)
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

    def _playback(self, loading: RecognizerProcess | None, *, real_time: bool) -> Playback:
        """The recogniser loads meanwhile. If that fails, its next `start` says why."""
        has_earpiece = self._earpiece_out or self._context.settings.speech.earpiece
        in_ear = ear_phrases(self._context.language) if has_earpiece else {}
        with ThreadPoolExecutor(1) as pool:
            if loading:
                pool.submit(loading.start)
            mixer = night_mixer(self._context)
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

    def _recognizer_if_any(self) -> RecognizerProcess | None:
        """No model is downloaded for a computer that has no microphone."""
        with telling(self._context.tell):
            if not is_model_installed(self._context):
                with closing(Microphone(self._listening.device, lambda _: None)) as microphone:
                    microphone.open()
            return open_recognizer(self._context, self._stack)
        return None

    def _ears(self, recognizer: RecognizerProcess) -> Ears:
        recognizer.start()
        host = None if self._listening.any_voice else Voiceprint(stored_voice.load())
        return Ears(recognizer, self._loop.post, host, close_mic=self._listening.close_mic)

    def _ears_if_any(self, recognizer: RecognizerProcess | None) -> Ears | None:
        with telling(self._context.tell):
            return self._ears(recognizer) if recognizer else None
        return None

    def _microphone(self, ears: Ears, mixer: Mixer) -> Microphone:
        """Working or not: the watch picks it up when it is plugged in."""
        thread = ListeningThread(ears, self._loop.real_time.now, self._loop.post, mixer.take_played)
        self._stack.enter_context(closing(thread))
        microphone = Microphone(self._listening.device, thread.receive)
        with telling(self._context.tell):
            microphone.open()
        return microphone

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
