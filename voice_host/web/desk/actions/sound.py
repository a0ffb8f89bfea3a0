"""The first run, and the sound check after it."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.app import doctor, earpiece, own_voice, sound_check, voice
from voice_host.app.context import Context, Noticeboard
from voice_host.app.sound_check import Progress
from voice_host.app.usable import quietly_usable, usable
from voice_host.audio.devices import device_names
from voice_host.audio.samples import Samples
from voice_host.config.editing import set_values
from voice_host.engine.roles import Seat
from voice_host.errors import HostError
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk


@action()
def microphones(desk: Desk, context: Context) -> object:
    names = desk.with_devices("devices", lambda _: list(device_names("input").values()))
    return {"names": names, "chosen": context.settings.listening.device}


@action()
def choose_microphone(desk: Desk, context: Context, name: str | None) -> None:
    _choose_device(desk, context, "listening.device", name)


@action()
def watch_microphone(desk: Desk, context: Context) -> bool:
    return desk.with_devices("meter", lambda it: sound_check.watch_microphone(context, it))


@action()
def stop_sound(desk: Desk, meter_too: bool = True) -> None:
    """The meter may be another tab's."""
    if meter_too or not ((progress := desk.sound.progress) and progress.task == "meter"):
        desk.sound.cancel()


@action()
def voices(desk: Desk, context: Context) -> object:
    speech = context.settings.speech
    found, speakers = desk.with_devices(
        "devices", lambda _: (voice.voices(context), voice.speakers())
    )
    return {
        "voices": [each._asdict() for each in found],
        "speakers": speakers,
        "voice": speech.voice,
        "speaker": speech.device,
        "is_piper": speech.engine == "piper",
    }


@action()
def choose_speaker(desk: Desk, context: Context, name: str | None) -> None:
    _choose_device(desk, context, "speech.device", name)


@action()
def earpieces(desk: Desk, context: Context) -> object:
    names = desk.with_devices("devices", lambda _: earpiece.earpieces(context))
    return {"names": names, "chosen": context.settings.speech.earpiece}


@action()
def choose_earpiece(desk: Desk, context: Context, name: str | None) -> None:
    _choose_device(desk, context, "speech.earpiece", name)


@action()
def try_earpiece(desk: Desk, context: Context) -> str:
    return desk.with_devices("sample", lambda _: earpiece.try_earpiece(context))


@action()
def choose_voice(desk: Desk, context: Context, name: str | None) -> None:
    _choose(desk, "voice", lambda _: voice.choose_voice(quietly_usable(context), name))


@action()
def play_sample(desk: Desk, context: Context) -> None:
    _play(desk, "sample", context, lambda working: voice.sample(working).sound)


@action()
def play_call(desk: Desk, context: Context) -> None:
    _play(desk, "call", context, voice.call)


@action()
def try_commands(desk: Desk, context: Context) -> object:
    if not (in_use := desk.hearing.choice.best):
        raise HostError("desk.model_on_its_way" if desk.hearing.job else "recognizer.none")

    def trial(progress: Progress) -> object:
        working = quietly_usable(context)
        outcome = sound_check.try_commands(working, progress, in_use.name)
        desk.hearing.look(working)
        return outcome and {
            "takes": list(zip(progress.prompts, progress.results, strict=True)),
            "is_good": outcome.is_good,
            "verdict": context.texts.explain(outcome.verdict),
            "advice": [context.texts.explain(each) for each in outcome.advice],
            "better": outcome.better,
        }

    return desk.with_devices("trial", trial)


@action()
def own_numbers(context: Context) -> object:
    recorded = own_voice.recorded_numbers(context.language)
    return {"recorded": recorded, "used": own_voice.uses_own_numbers(context)}


@action()
def record_number(desk: Desk, context: Context, seat: Seat) -> bool:
    """Whether to go on with the next."""

    def record(progress: Progress) -> bool:
        if (word := own_voice.record_number(context, seat, progress)) is not None:
            voice.play(context, word, lambda: progress.is_cancelled)
        return not progress.is_cancelled

    goes_on = desk.with_devices("number", record)
    desk.reload_settings()
    return goes_on


@action()
def use_own_numbers(desk: Desk, context: Context, wanted: bool) -> None:
    _choose(desk, "devices", lambda _: own_voice.use_own_numbers(context, wanted=wanted))


@action()
def examine(desk: Desk, context: Context, subject: doctor.Subject) -> object:
    def examined(progress: Progress) -> list[doctor.Finding]:
        return list(doctor.examine(_reporting_to(progress, context), [subject]))

    if subject != "models":
        findings = desk.with_devices("doctor", examined)
    elif (job := desk.hearing.job) and job.doing:
        findings = [doctor.Finding(subject, "advice", job.doing)]
    else:  # An audition needs no device, and must keep no game waiting.
        findings = examined(Progress("doctor"))
    return [
        {"verdict": each.verdict, "text": text, "remedy": each.remedy}
        for each in findings
        if (text := context.texts.explain(each.message))
    ]


@action()
def end_first_run(desk: Desk) -> None:
    sound_check.end_first_run()
    desk.is_first_run = False


def _choose_device(desk: Desk, context: Context, key: str, name: str | None) -> None:
    _choose(desk, "devices", lambda _: set_values(context.config_path, {key: name}))


def _choose(desk: Desk, task: str, save: Callable[[Progress], object]) -> None:
    desk.with_devices(task, save)
    desk.reload_settings()


def _play(desk: Desk, task: str, context: Context, sound_of: Callable[[Context], Samples]) -> None:
    working = usable(context, music=False)
    desk.with_devices(
        task, lambda it: voice.play(working, sound_of(working), lambda: it.is_cancelled)
    )


def _reporting_to(progress: Progress, context: Context) -> Context:
    """For a task whose every notice says what it is doing now."""
    return replace(context, board=Noticeboard(progress.report))
