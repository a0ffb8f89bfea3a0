"""voice-host doctor"""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace

from voice_host.audio.devices import device_names, driver_chatter_hidden, play_through
from voice_host.cli.common import App, command, engine_option
from voice_host.cli.equipment import night_mixer, open_recognizer, spoken_sample
from voice_host.errors import HostError, cause
from voice_host.files.folders import cache_folder, data_folder
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import parser
from voice_host.recognizers.choice import installed_engines
from voice_host.recognizers.recordings import hear_file
from voice_host.runtime.demo_host import recording
from voice_host.runtime.takes import levels, record

_LEAST_FREE_MEGABYTES = 50
_RECORDINGS = ("start", "foul-6", "nominate-8", "vote")


@command
@engine_option
def doctor(app: App) -> None:
    checks: list[Callable[[App], Iterator[HostError]]] = [
        _config, _folders, _devices, _microphone, _voice, _night, _models,
    ]  # fmt: skip
    failures = 0
    with driver_chatter_hidden():
        for check in checks:
            try:
                for finding in check(app):
                    print(f"✓ {app.texts.explain(finding)}", flush=True)
            except HostError as problem:
                print(f"✗ {app.texts.explain(problem)}", flush=True)
                failures += 1
    app.say("doctor.problems" if failures else "doctor.all_well", count=failures)
    sys.exit(1 if failures else 0)


def _config(app: App) -> Iterator[HostError]:
    app.load()
    yield HostError(
        "doctor.config" if app.config_path.exists() else "doctor.no_config", path=app.config_path
    )


def _folders(_app: App) -> Iterator[HostError]:
    for key, folder in (("doctor.data", data_folder()), ("doctor.cache", cache_folder())):
        try:
            make_private_folder(folder)
            write_whole(folder / ".probe", b"probe")
            (folder / ".probe").unlink()
        except OSError as error:
            raise HostError("doctor.bad_folder", folder=folder, cause=cause(error)) from error
        free = shutil.disk_usage(folder).free // 2**20
        if free < _LEAST_FREE_MEGABYTES:
            raise HostError("doctor.disk_full", folder=folder, megabytes=free)
        yield HostError(key, folder=folder, megabytes=free)


def _devices(_app: App) -> Iterator[HostError]:
    for side in ("input", "output"):
        if names := device_names(side):
            yield HostError(f"doctor.{side}s", names="; ".join(names.values()))


def _microphone(app: App) -> Iterator[HostError]:
    take = record(
        app.settings.listening.device, 2.5, started=lambda: app.say("doctor.say_something")
    )
    if not take.any():
        raise HostError("live.only_zeros")
    level = levels(take)
    if level.clipped:
        raise HostError("practice.too_loud")
    yield HostError("practice.levels", voice=round(level.voice), background=round(level.background))


def _voice(app: App) -> Iterator[HostError]:
    with ExitStack() as stack:
        name, sample = spoken_sample(app, stack)
    yield HostError("doctor.voice", name=name)
    play_through(app.settings.speech.device, sample)
    yield HostError("doctor.played")


def _night(app: App) -> Iterator[HostError]:
    if app.settings.night.music:
        night_mixer(app)
        yield HostError("doctor.music", folder=app.settings.night.music)


def _models(app: App) -> Iterator[HostError]:
    listening = app.settings.listening
    engines = [
        each
        for each in installed_engines(app.language)
        if listening.engine in ("auto", each.engine)
    ]
    if not engines:
        raise HostError("doctor.no_model", engine=listening.engine)
    app.settings = replace(app.settings, listening=replace(listening, wake_word=None))
    steps = phrase_file(app.language, "demo")["steps"]
    for choice in engines:
        with ExitStack() as stack:
            recognizer = open_recognizer(app, stack, choice)
            recognizer.start()
            right = sum(
                [heard.command for heard in hear_file(recognizer, recording(app.language, name))]
                == [parser(app.language).parse(steps[name]["say"])]
                for name in _RECORDINGS
            )
        if right <= len(_RECORDINGS) // 2:
            raise HostError(
                "doctor.model_deaf", engine=choice.engine, right=right, total=len(_RECORDINGS)
            )
        yield HostError("practice.score", engine=choice.engine, right=right, total=len(_RECORDINGS))
