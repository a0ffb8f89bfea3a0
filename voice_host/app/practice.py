"""The host reads a few commands aloud, and learns how well they are heard and what to change."""

import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from typing import NamedTuple, Self

from voice_host.app.context import Context
from voice_host.app.hearing import open_recognizer, prepare_recognizer
from voice_host.audio.devices import driver_chatter_hidden
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.audio.sound_files import write_sound
from voice_host.audio.voiceprint import Voiceprint
from voice_host.child import CrashError
from voice_host.config.editing import set_values
from voice_host.config.loading import wake_word
from voice_host.errors import HostError, Notice
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder
from voice_host.listening import stored_voice
from voice_host.listening.close_mic import CloseMic
from voice_host.listening.enrolment import phrases_in
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import Command
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import parser
from voice_host.recognizers import registry, results
from voice_host.recognizers.choice import FEWEST_PRACTICE_COMMANDS, GOOD_PRACTICE_SHARE
from voice_host.recognizers.interface import Recognizer
from voice_host.recognizers.recordings import hear_blocks, in_blocks
from voice_host.recognizers.results import PracticeScore
from voice_host.runtime.takes import advice, is_narrow, levels, record, typical

_LONGEST_TAKE_SECONDS = 9
_PROBE_SECONDS = 0.1


class Prompt(NamedTuple):
    number: int
    text: str
    meant: Command


class Take(NamedTuple):
    prompt: Prompt
    sound: Samples
    heard: dict[str, list[Command | None]]
    """By each installed recogniser. None is where it would ask again."""
    right: bool
    """For the recogniser in use."""


class Outcome(NamedTuple):
    verdict: Notice
    advice: list[Notice]
    is_good: bool
    scores: dict[str, int]
    better: str | None
    """A recogniser that heard the host better than the one in use."""


class _Pupil:
    """One recogniser, listening as it would in a game."""

    def __init__(self, recognizer: Recognizer, *, close_mic: bool) -> None:
        self.recognizer = recognizer
        self._close_mic = CloseMic(recognizer, lambda _: None) if close_mic else None

    def hear(self, sound: Samples) -> list[Command | None]:
        if self._close_mic:
            self._close_mic.forget_sound()
        through = self._close_mic.feed if self._close_mic else None
        try:
            heard = hear_blocks(self.recognizer, in_blocks(sound), through=through)
            return [command for each in heard for command in commands_in(each.command)]
        except CrashError as crash:
            raise HostError("live.recognizer_restarted") from crash


class Practice:
    """Use it in a `with`, which loads every installed recogniser."""

    def __init__(
        self, context: Context, count: int = FEWEST_PRACTICE_COMMANDS, in_use: str = ""
    ) -> None:
        """With no recogniser `in_use`, one is chosen, and downloaded if need be."""
        self.prompts = _prompts(context)[:count]
        self._context = context
        self._listening = context.settings.listening
        self._takes: dict[int, Take] = {}
        self._pupils: dict[str, _Pupil] = {}
        self._in_use = in_use
        self._stack = ExitStack()
        self.folder = data_folder() / "practice" / f"{datetime.now():%Y-%m-%d_%H%M%S}"

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(driver_chatter_hidden())
            record(self._listening.device, _PROBE_SECONDS)  # No download without a microphone.
            self._in_use = self._in_use or prepare_recognizer(self._context).name
            for installed in registry.installed(self._context.language):
                self._add_pupil(installed, stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def take(
        self,
        prompt: Prompt,
        started: Callable[[], None] = lambda: None,
        is_over: Callable[[], bool] = lambda: False,
    ) -> Take:
        """Record until the host pauses. A prompt taken again counts once."""
        device = self._listening.device
        sound = record(
            device, _LONGEST_TAKE_SECONDS, until_pause=True, started=started, is_over=is_over
        )
        heard = {name: pupil.hear(sound) for name, pupil in self._pupils.items()}
        take = Take(prompt, sound, heard, heard[self._in_use] == [prompt.meant])
        self._takes[prompt.number] = take
        return take

    def outcome(self) -> Outcome:
        """After at least one take. With enough of them, `auto` goes by it from now on."""
        takes = list(self._takes.values())
        scores = {
            name: sum(take.heard[name] == [take.prompt.meant] for take in takes)
            for name in self._pupils
        }
        score = PracticeScore(scores[self._in_use], len(takes))
        level = typical([levels(take.sound) for take in takes])
        is_good = score.share >= GOOD_PRACTICE_SHARE
        level_advice = advice(level, close_mic=self._listening.close_mic)
        notes = [
            Notice("practice.levels", voice=round(level.voice), background=round(level.background)),
            Notice(level_advice or ("practice.good_level" if is_good else "practice.speak_evenly")),
        ]
        if all(is_narrow(take.sound) for take in takes):
            notes.append(Notice("doctor.narrow"))
        # If nothing at all was heard, the microphone is to blame.
        if len(takes) >= FEWEST_PRACTICE_COMMANDS and (any(scores.values()) or not level_advice):
            self._remember(scores, len(takes))
        if self._learn_the_voice([take for take in takes if any(take.heard.values())]):
            notes.append(Notice("practice.voice_kept"))
        best = max(scores, key=lambda name: (scores[name], name == self._in_use))
        better = best if best != self._in_use else None
        verdict = Notice("practice.good" if is_good else "practice.poor", **score._asdict())
        return Outcome(verdict, notes, is_good, scores, better)

    def keep(self, take: Take) -> None:
        """Add the take to a labelled set in `folder`, for the benchmark."""
        number, text, meant = take.prompt
        make_private_folder(self.folder)
        write_sound(self.folder / f"{number:02}.wav", take.sound, HEARING_RATE, private=True)
        label = {"version": 1, "file": f"{number:02}.wav", "language": self._context.language}
        line = label | {"text": text, "command": meant.name, "args": meant.args}
        with (self.folder / "manifest.jsonl").open("a", encoding="utf-8") as manifest:
            manifest.write(json.dumps(line, ensure_ascii=False) + "\n")

    def prefer(self, name: str) -> None:
        set_values(self._context.config_path, {"listening.engine": name})

    def _add_pupil(self, installed: registry.Installed, stack: ExitStack) -> None:
        recognizer = open_recognizer(self._context, stack, installed)
        try:
            recognizer.start()
        except HostError:
            if installed.name == self._in_use:
                raise
        else:
            self._pupils[installed.name] = _Pupil(recognizer, close_mic=self._listening.close_mic)

    def _learn_the_voice(self, takes: list[Take]) -> bool:
        """In place of the last host's. Of each take, its loudest phrase."""
        voice_of = self._pupils[self._in_use].recognizer.voice_of
        try:
            voices = [list(map(voice_of, phrases_in(take.sound))) for take in takes]
        except CrashError as crash:
            raise HostError("live.recognizer_restarted") from crash
        host = Voiceprint(max(each, key=lambda it: it.decibels) for each in voices if each)
        if self._listening.any_voice or not host.is_settled:
            return False
        stored_voice.keep(host.phrases)
        return True

    def _remember(self, scores: dict[str, int], total: int) -> None:
        language = self._context.language
        for installed in registry.installed(language):
            if installed.name in scores:
                with suppress(HostError, OSError):
                    score = PracticeScore(scores[installed.name], total)
                    results.store_practice(installed, language, score)


def _prompts(context: Context) -> list[Prompt]:
    """With a close microphone only the first has the wake word, which shows the host's level."""
    prompts = []
    for number, text in enumerate(phrase_file(context.language, "demo")["practice"], 1):
        is_bare = context.settings.listening.close_mic and number > 1
        said = text if is_bare else f"{wake_word(context.settings)}, {text}"
        [meant] = commands_in(parser(context.language).parse(text))
        if meant:
            prompts.append(Prompt(number, said[0].upper() + said[1:], meant))
    return prompts
