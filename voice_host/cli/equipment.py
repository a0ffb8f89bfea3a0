"""From settings to a voice, a recogniser and the night's sound, all checked before a game."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing

from rich.console import Console
from rich.progress import track

from voice_host.audio.masking import Masking
from voice_host.audio.mixer import Mixer
from voice_host.audio.music import load_music
from voice_host.audio.samples import Samples
from voice_host.cli.common import App
from voice_host.config.loading import load_narrator, wake_word
from voice_host.errors import HostError
from voice_host.messages.outputs import Cue
from voice_host.phrases.narrator import Narrator
from voice_host.recognizers.choice import Choice, RecognizerProcess, choose
from voice_host.synthesis.choice import SynthesizerProcess, neural_voice, system_voice
from voice_host.synthesis.library import Library, Phrase


def open_library(
    app: App, narrator: Narrator, needed: Iterable[Phrase], stack: ExitStack
) -> Library:
    speech = app.settings.speech
    synthesizer = stack.enter_context(closing(SynthesizerProcess(speech.engine, app.language)))
    if speech.engine == "piper":
        voice = neural_voice(synthesizer, speech.voice, app.language, app.tell)
    else:
        voice = system_voice(synthesizer, speech.voice, app.language)
    library = Library(synthesizer, voice, speech.rate, narrator.respellings)
    if speech.recordings:
        library.use_recordings(speech.recordings, [phrase.name for phrase in narrator.repertoire()])

    def with_progress(phrases: Sequence[Phrase]) -> Iterable[Phrase]:
        return track(phrases, app.texts("voice.rendering"), console=Console(stderr=True))

    library.prepare(needed, with_progress)
    synthesizer.close()
    return library


def library_if_any(app: App, narrator: Narrator, stack: ExitStack) -> Library | None:
    """A computer with no voice can still host by captions. A mistake in the config stops here."""
    try:
        return open_library(app, narrator, narrator.repertoire(), stack)
    except HostError as problem:
        if problem.key not in ("voice.none_for_language", "voice.no_engine", "voice.crashed"):
            raise
        app.tell(problem)
        return None


def spoken_sample(app: App, stack: ExitStack) -> tuple[str, Samples]:
    """The voice's name, and a few sentences in it."""
    narrator = load_narrator(app.settings)
    [phrase] = narrator.phrases(Cue("sample"))
    library = open_library(app, narrator, (), stack)
    return library.voice.name, library.sound(phrase) * app.settings.speech.volume


def night_mixer(app: App) -> Mixer:
    night = app.settings.night
    music = load_music(night.music) if night.masking and night.music else None
    return Mixer(
        Masking(night.volume, music) if night.masking else None, app.settings.speech.volume
    )


def open_recognizer(app: App, stack: ExitStack, choice: Choice | None = None) -> RecognizerProcess:
    """Not yet started, so that the caller can do something else meanwhile."""
    choice = choice or choose(app.settings.listening.engine, app.language, app.tell)
    return stack.enter_context(
        closing(RecognizerProcess(choice, app.language, wake_word(app.settings)))
    )
