"""From settings to a recogniser: getting one, checking it, and hearing recordings with it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import get_args

from voice_host.app.context import Context
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.audio.sound_files import blocks, duration, read_sound
from voice_host.audio.voiceprint import Voiceprint
from voice_host.child import CrashError
from voice_host.config.loading import wake_word
from voice_host.config.own_phrases import load_lexicon
from voice_host.errors import HostError, Message, Notice
from voice_host.jobs import Job
from voice_host.listening import stored_voice
from voice_host.listening.close_mic import CloseMic
from voice_host.listening.ears import Ears
from voice_host.listening.enrolment import phrases_in
from voice_host.listening.host_only import HostOnly
from voice_host.messages.commands import Question
from voice_host.messages.signals import Signal
from voice_host.recognizers import registry
from voice_host.recognizers.audition import Failing
from voice_host.recognizers.choice import Chooser
from voice_host.recognizers.interface import Heard, Hearer
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.recordings import BLOCK_SAMPLES, hear_blocks
from voice_host.recognizers.registry import Installed

RECOGNIZER_ADVICE = [f"recognizer.{key}" for key in (*get_args(Failing), "poor_practice", "lacks")]
"""The keys of those findings that are no good news."""
_MISSING_WORDS_SHOWN = 40
_SHORTEST_ENROLMENT_SECONDS, _LONGEST_ENROLMENT_MINUTES = 3, 5


def usable_models(context: Context) -> list[Installed]:
    wanted = context.settings.listening.engine
    return [each for each in registry.installed(context.language) if wanted in ("auto", each.name)]


def prepare_recognizer(context: Context) -> Installed:
    """Download and audition as need be, and wait for both."""
    return _chooser(context).choose(context.settings.listening.engine)


def new_ears(
    context: Context, recognizer: RecognizerProcess, post: Callable[[Signal], None]
) -> Ears:
    recognizer.start()
    listening = context.settings.listening
    host = None if listening.any_voice else Voiceprint(stored_voice.load())
    return Ears(recognizer, post, host, close_mic=listening.close_mic)


def require_wake_word_known(context: Context) -> None:
    """To one of the recognisers that are installed, if any is."""
    refusal = None
    for installed in usable_models(context):
        try:
            _chooser(context).check_wake_word(installed)
        except HostError as problem:
            refusal = problem if problem.key == "models.wake_word_unknown" else refusal
        else:
            return
    if refusal:
        raise refusal


def open_recognizer(
    context: Context, stack: ExitStack, installed: Installed | None = None
) -> RecognizerProcess:
    """Not yet started, so that the caller can do something else meanwhile."""
    words = load_lexicon(context.settings)
    installed = installed or prepare_recognizer(context)
    process = RecognizerProcess(installed, words, wake_word(context.settings))
    return stack.enter_context(closing(process))


def recognizer_findings(context: Context, *, afresh: bool = False) -> Iterator[Message]:
    """Each installed recogniser's audition, and the words that its model lacks.

    One that has failed is only an error if no other will do.
    """
    models = usable_models(context)
    if not models:
        raise HostError("recognizer.no_model", engine=context.settings.listening.engine)
    chooser = _chooser(context)
    will_do = False
    for installed in models:
        try:
            candidate = chooser.candidate(installed, afresh=afresh)
            yield Notice("recognizer.audition", **candidate.figures)
            if candidate.practice:
                score = candidate.practice._asdict()
                yield Notice("recognizer.practice", name=candidate.title, **score)
            yield from _missing_words(context, installed)
        except HostError as problem:
            yield problem
            continue
        will_do |= candidate.fault is None
        yield from filter(None, [candidate.fault])
    if not will_do:
        yield HostError("recognizer.none_will_do")


def hear_files(
    context: Context,
    files: Iterable[str],
    question: Question | None,
    names: tuple[str, ...],
    host: Path | None = None,
) -> Iterator[tuple[str, Heard | HostError]]:
    """Each file starts afresh, and one that cannot be heard does not stop the rest."""
    phrases = _phrases_of(host) if host else []
    with ExitStack() as stack:
        recognizer = open_recognizer(context, stack)
        recognizer.start()
        voices = list(map(recognizer.voice_of, phrases))
        for file in files:
            hearer: Hearer = recognizer
            if host:
                hearer = HostOnly(recognizer, Voiceprint(voices, is_present=True), lambda _: None)
            is_close = context.settings.listening.close_mic
            through = CloseMic(hearer, context.tell).feed if is_close else hearer.feed
            sound = blocks(Path(file), HEARING_RATE, BLOCK_SAMPLES)
            try:
                for heard in hear_blocks(recognizer, sound, question, through, names):
                    yield file, heard
            except HostError as problem:
                yield file, problem
            except CrashError:
                yield file, HostError("live.recognizer_restarted")


def _chooser(context: Context) -> Chooser:
    return Chooser(context.language, wake_word(context.settings), Job(context.tell))


def _phrases_of(host: Path) -> list[Samples]:
    if duration(host) > 60 * _LONGEST_ENROLMENT_MINUTES:
        raise HostError("hearing.too_much_voice", path=host, minutes=_LONGEST_ENROLMENT_MINUTES)
    phrases = list(phrases_in(read_sound(host, HEARING_RATE)))
    if sum(map(len, phrases)) < _SHORTEST_ENROLMENT_SECONDS * HEARING_RATE:
        raise HostError("hearing.too_little_voice", path=host)
    return phrases


def _missing_words(context: Context, installed: Installed) -> Iterator[Notice]:
    if not installed.kind.has_vocabulary:
        return
    with ExitStack() as stack:
        recognizer = open_recognizer(context, stack, installed)
        recognizer.start()
        words = recognizer.missing_words(wake_word(context.settings))
    if words:
        shown = ", ".join(words[:_MISSING_WORDS_SHOWN]) + "…" * (len(words) > _MISSING_WORDS_SHOWN)
        yield Notice("recognizer.lacks", name=installed.kind.title, count=len(words), words=shown)
