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
        desk.hearing.cancel()
        try:
            context.tell(picked.keep())
        finally:
            desk.hearing.look(quietly_usable(context), afresh=True)


@action()
def get_piper(desk: Desk) -> None:
    desk.voice.get_piper(desk.context)


@action()
def cancel_errand(desk: Desk, errand: ErrandName) -> None:
    (desk.hearing if errand == "hearing" else desk.voice).cancel()


@action()
def retry_errand(desk: Desk, context: Context, errand: ErrandName) -> None:
    if errand == "voice":
        desk.voice.try_again()
    elif not desk.hearing.job:
        desk.hearing.look(quietly_usable(context), afresh=True)


@action()
def do_without_voice(desk: Desk) -> None:
    desk.voice.setback = None
