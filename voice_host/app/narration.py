"""From settings to what a game sounds like: a voice, whatever the computer has, and the night."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from typing import Literal

from voice_host.app.context import Context
from voice_host.app.speech_order import speech_order
from voice_host.audio.masking import Masking
from voice_host.audio.mixer import Mixer
from voice_host.audio.music import load_music
from voice_host.audio.samples import Samples
from voice_host.config.loading import recordings_folder
from voice_host.config.settings import Settings, Speech
from voice_host.errors import HostError, Notice
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.phrases.language import languages
from voice_host.phrases.narrator import Narrator, Phrase
from voice_host.synthesis.backlog import Backlog
from voice_host.synthesis.choice import (
    SynthesizerProcess,
    has_piper,
    neural_voice,
    system_voice,
)
from voice_host.synthesis.interface import PhraseSource, Voice
from voice_host.synthesis.library import Library
from voice_host.synthesis.own_recordings import read_recordings
from voice_host.synthesis.tones import TONES, ToneSynthesizer

Engine = Literal["system", "piper"]
ENGINES: tuple[Engine, ...] = ("piper", "system")
_STAND_INS_OF_A_KIND = 3
# After these, even what is not a live game goes on in another voice.
_VOICE_FAILURES = (
    "voice.none_for_language",
    "voice.no_engine",
    "voice.crashed",
    "voice.silent",
    "voice.no_piper",
    "voice.not_here_yet",
    "models.no_download",
    "system.blocked",
    "system.no_library",
    "system.too_slow",
)


class OpenVoice:
    """A voice in a child process, with its library of the narrator's phrases."""

    def __init__(
        self, context: Context, narrator: Narrator, stack: ExitStack, language: str | None = None
    ) -> None:
        """`language` is the voice's, if it is not the game's."""
        speech = context.settings.speech
        self._engine, self._language = speech.engine, language or context.language
        self._stack = stack
        self._synthesizer = self._new_synthesizer(low_priority=False)
        if speech.engine == "piper":
            obtain = context.obtain_voice or partial(store.obtain, job=Job(context.tell))
            voice = neural_voice(self._synthesizer, speech.voice, self._language, obtain)
        else:
            voice = system_voice(self._synthesizer, speech.voice)
        self.library = Library(
            self._synthesizer,
            voice,
            speech.rate,
            (Narrator(language) if language else narrator).respellings,
            recordings=own_recordings(context.settings, narrator),
            translations=_all_phrases(language) if language else None,
        )

    def with_backlog(self, phrases: list[Phrase]) -> Backlog:
        spare = self._new_synthesizer(low_priority=True)

        def rest() -> None:
            spare.rest()
            self._synthesizer.rest()

        return self._stack.enter_context(closing(Backlog(self.library, phrases, spare, rest)))

    def _new_synthesizer(self, *, low_priority: bool) -> SynthesizerProcess:
        process = SynthesizerProcess(self._engine, self._language, low_priority=low_priority)
        return self._stack.enter_context(closing(process))


def open_narration(
    context: Context,
    narrator: Narrator,
    stack: ExitStack,
    *,
    real_time: bool = True,
    also: Sequence[Phrase] = (),
) -> PhraseSource:
    """Return once a game can begin, with every night and `also` ready. A night is never left mute.

    In real time the other phrases are rendered behind the game. On a recording's time, which can
    wait, each is rendered when it is needed.
    """
    order = speech_order(narrator, context.settings.setup())

    def opened(speech: Speech, language: str | None = None) -> PhraseSource:
        with ExitStack() as attempt:
            voice = OpenVoice(with_speech(context, speech), narrator, attempt, language)
            voice.library.prepare([*order.first, *also])
            source = voice.with_backlog(order.later) if real_time else voice.library
            stack.enter_context(attempt.pop_all())
        if speech.voice is None and is_hard_to_follow(voice.library.voice):
            context.tell(Notice("voice.robotic"))
        return source

    speech = context.settings.speech
    try:
        return opened(speech)
    except HostError as problem:
        if problem.key not in _VOICE_FAILURES and not real_time:
            raise
        context.tell(problem)
    for stand_in, voice, language in _stand_ins(context):
        with suppress(HostError):
            source = opened(stand_in, None if language == context.language else language)
            key = "voice.stand_in" if language == context.language else "voice.foreign_stand_in"
            context.tell(Notice(key, name=voice.name))
            return source
    context.tell(Notice("voice.tones"))
    recordings = own_recordings(context.settings, narrator)
    return Library(ToneSynthesizer(), TONES, 1, {}, recordings=recordings)


def night_mixer(context: Context) -> Mixer:
    night = context.settings.night
    music = load_music(night.music) if night.masking and night.music else None
    return Mixer(
        Masking(night.volume, music) if night.masking else None, context.settings.speech.volume
    )


def installed_voices(engine: Engine, language: str) -> list[Voice]:
    if engine == "piper" and not has_piper():
        return []
    with closing(SynthesizerProcess(engine, language)) as synthesizer:
        return synthesizer.voices()


def is_hard_to_follow(voice: Voice) -> bool:
    """eSpeak's Russian stresses words wrongly, and its numbers are easily mistaken."""
    return voice.engine == "espeak" and voice.id.endswith("/ru")


def with_speech(context: Context, speech: Speech) -> Context:
    return context.with_settings(replace(context.settings, speech=speech))


def _stand_ins(context: Context) -> Iterator[tuple[Speech, Voice, str]]:
    """Every installed voice with its language, those of the game's language first."""
    for language in sorted(languages(), key=lambda each: each != context.language):
        for engine in ENGINES:
            with suppress(HostError):
                for voice in installed_voices(engine, language)[:_STAND_INS_OF_A_KIND]:
                    speech = replace(context.settings.speech, engine=engine, voice=voice.id)
                    yield speech, voice, language


def _all_phrases(language: str) -> dict[str, str]:
    return dict([*Narrator(language).repertoire(), *ear_phrases(language).values()])


def own_recordings(settings: Settings, narrator: Narrator) -> Mapping[str, Samples]:
    folder = recordings_folder(settings)
    return read_recordings(folder, [each.name for each in narrator.repertoire()]) if folder else {}
