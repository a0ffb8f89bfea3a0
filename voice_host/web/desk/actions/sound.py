"""The first run, and the sound check after it."""

from voice_host.app import doctor, hearing, own_voice, sound_check, voice
from voice_host.app.context import Context, Noticeboard
from voice_host.audio.devices import device_names
from voice_host.engine.roles import Seat
from voice_host.files.folders import model_folders
from voice_host.web.desk.calls import Actions
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.wording import DeskContext

actions = Actions()


@actions.reading
def model(desk: Desk, context: Context) -> object:
    return {"is_installed": hearing.is_model_installed(context), "folder": model_folders()[0]}


@actions.reading
def fetch_model(desk: Desk, context: Context) -> None:
    with desk.sound.doing("model") as progress:
        hearing.prepare_recognizer(context, progress.report)


@actions.reading
def microphones(desk: Desk, context: Context) -> object:
    listening = context.settings.listening
    with desk.sound.doing("devices"):
        return {"names": list(device_names("input").values()), "chosen": listening.device}


@actions.reading
def choose_microphone(desk: Desk, context: Context, name: str | None) -> None:
    with desk.sound.doing("devices"):
        sound_check.choose_microphone(context, name)
        desk.reload_settings()


@actions.reading
def watch_microphone(desk: Desk, context: Context) -> bool:
    return desk.sound.watch_microphone(context)


@actions.reading
def stop_sound(desk: Desk, context: Context) -> None:
    desk.sound.cancel()


@actions.reading
def voices(desk: Desk, context: Context) -> object:
    speech = context.settings.speech
    with desk.sound.doing("devices"):
        return {
            "voices": [each._asdict() for each in voice.voices(context)],
            "speakers": voice.speakers(),
            "voice": speech.voice,
            "speaker": speech.device,
            "is_piper": speech.engine == "piper",
        }


@actions.reading
def choose_speaker(desk: Desk, context: Context, name: str | None) -> None:
    with desk.sound.doing("devices"):
        voice.choose_speaker(context, name)
        desk.reload_settings()


@actions.reading
def choose_voice(desk: Desk, context: Context, name: str) -> None:
    with desk.sound.doing("voice"):
        voice.choose_voice(context, name)
        desk.reload_settings()


@actions.reading
def get_piper(desk: Desk, context: Context) -> None:
    with desk.sound.doing("piper") as progress:
        voice.switch_to_piper(_reporting_to(progress, context))
        desk.reload_settings()


@actions.reading
def play_sample(desk: Desk, context: Context) -> str:
    with desk.sound.doing("sample"):
        sample = voice.sample(context)
        voice.play(context, sample.sound)
        return sample.voice.name


@actions.reading
def play_call(desk: Desk, context: Context) -> None:
    with desk.sound.doing("call"):
        voice.play(context, voice.call(context))


@actions.reading
def try_commands(desk: Desk, context: Context) -> object:
    if (trial := desk.sound.try_commands(context)) is None:
        return None
    outcome, takes = trial
    return {
        "takes": takes,
        "is_good": outcome.is_good,
        "verdict": context.texts.explain(outcome.verdict),
        "advice": [context.texts.explain(each) for each in outcome.advice],
        "better": outcome.better,
    }


@actions.reading
def own_numbers(desk: Desk, context: Context) -> object:
    return {"recorded": own_voice.recorded_numbers(), "used": own_voice.uses_own_numbers(context)}


@actions.reading
def record_number(desk: Desk, context: Context, seat: Seat) -> None:
    with desk.sound.doing("number") as progress:
        word = own_voice.record_number(context, seat, progress.begin_recording)
        progress.is_recording = False
        voice.play(context, word)


@actions.reading
def use_own_numbers(desk: Desk, context: Context, wanted: bool) -> None:
    with desk.sound.doing("devices"):
        own_voice.use_own_numbers(context, wanted=wanted)
        desk.reload_settings()


@actions.reading
def examine(desk: Desk, context: Context, subject: doctor.Subject) -> object:
    with desk.sound.doing("doctor") as progress:
        findings = doctor.examine(_reporting_to(progress, context), [subject])
        return [
            {"verdict": each.verdict, "text": text, "remedy": each.remedy}
            for each in findings
            if (text := context.texts.explain(each.message))
        ]


@actions.reading
def end_first_run(desk: Desk, context: Context) -> None:
    sound_check.end_first_run()
    desk.is_first_run = False


def _reporting_to(progress: sound_check.Progress, context: Context) -> Context:
    """For a task whose every notice says what it is doing now."""
    board = Noticeboard(progress.report)
    return DeskContext(context.settings, board, context.overrides, progress.report)
