"""The first run, and the sound check after it."""

from collections.abc import Callable

from voice_host.app import doctor, earpiece, hearing, own_voice, sound_check, voice
from voice_host.app.context import Context, Noticeboard
from voice_host.app.sound_check import Progress
from voice_host.audio.devices import device_names
from voice_host.config.editing import set_values
from voice_host.engine.roles import Seat
from voice_host.files.folders import model_folders
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.wording import DeskContext


@action()
def model(context: Context) -> object:
    return {"is_installed": hearing.is_model_installed(context), "folder": model_folders()[0]}


@action()
def fetch_model(desk: Desk, context: Context) -> None:
    desk.with_devices("model", lambda it: hearing.prepare_recognizer(context, it.report))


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
def stop_sound(desk: Desk) -> None:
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
def choose_voice(desk: Desk, context: Context, name: str) -> None:
    _choose(desk, "voice", lambda _: voice.choose_voice(context, name))


@action()
def get_piper(desk: Desk, context: Context) -> None:
    _choose(desk, "piper", lambda it: voice.switch_to_piper(_reporting_to(it, context)))


@action()
def play_sample(desk: Desk, context: Context) -> None:
    desk.with_devices("sample", lambda _: voice.play(context, voice.sample(context).sound))


@action()
def play_call(desk: Desk, context: Context) -> None:
    desk.with_devices("call", lambda _: voice.play(context, voice.call(context)))


@action()
def try_commands(desk: Desk, context: Context) -> object:
    def trial(progress: Progress) -> object:
        outcome = sound_check.try_commands(context, progress)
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
    return {"recorded": own_voice.recorded_numbers(), "used": own_voice.uses_own_numbers(context)}


@action()
def record_number(desk: Desk, context: Context, seat: Seat) -> None:
    def record(progress: Progress) -> None:
        word = own_voice.record_number(context, seat, progress.begin_recording)
        progress.is_recording = False
        voice.play(context, word)

    desk.with_devices("number", record)


@action()
def use_own_numbers(desk: Desk, context: Context, wanted: bool) -> None:
    _choose(desk, "devices", lambda _: own_voice.use_own_numbers(context, wanted=wanted))


@action()
def examine(desk: Desk, context: Context, subject: doctor.Subject) -> object:
    findings = desk.with_devices(
        "doctor", lambda it: list(doctor.examine(_reporting_to(it, context), [subject]))
    )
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


def _reporting_to(progress: Progress, context: Context) -> Context:
    """For a task whose every notice says what it is doing now."""
    board = Noticeboard(progress.report)
    return DeskContext(context.settings, board, context.overrides, progress.report)
