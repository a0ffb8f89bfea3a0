"""Getting a model or a voice. Each action returns at once, and the status tells the rest."""

from typing import Literal

from voice_host.app.context import Context
from voice_host.app.usable import quietly_usable
from voice_host.models.picked import PickedFile
from voice_host.web.actions import Upload, action
from voice_host.web.desk.desk import Desk

ErrandName = Literal["hearing", "voice"]


@action()
def fetch_model(desk: Desk, context: Context, engine: Literal["vosk", "whisper"]) -> None:
    desk.hearing.fetch(quietly_usable(context), engine)


@action()
def take_model_file(desk: Desk, context: Context, name: str, upload: Upload) -> None:
    with PickedFile(name, upload.pieces, context.language) as picked:
        (desk.voice if picked.is_a_voice else desk.hearing).cancel()  # It may hold these files.
        try:
            context.tell(taken := picked.keep())
        finally:
            if not picked.is_a_voice:
                desk.hearing.look(quietly_usable(context), afresh=True)
        if picked.is_a_voice and not taken.details["files"]:
            desk.voice.go_on()


@action()
def get_piper(desk: Desk) -> None:
    desk.voice.get_piper(quietly_usable(desk.context))


@action()
def cancel_errand(desk: Desk, errand: ErrandName) -> None:
    (desk.hearing if errand == "hearing" else desk.voice).cancel()


@action()
def retry_errand(desk: Desk, context: Context, errand: ErrandName) -> None:
    if errand == "voice":
        desk.voice.go_on()
    elif not desk.hearing.job:
        desk.hearing.look(quietly_usable(context), afresh=True)


@action()
def do_without_voice(desk: Desk, context: Context) -> None:
    desk.voice.do_without(context)
    desk.go_on_with(context.loaded())
