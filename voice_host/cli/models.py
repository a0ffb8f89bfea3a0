"""voice-host models"""

import click

from voice_host.cli.common import App, command
from voice_host.files.folders import model_folders
from voice_host.models import store
from voice_host.recognizers.choice import choose, models_of


@command
@click.argument("action", type=click.Choice(["list", "fetch"]), default="list")
@click.argument("which", type=click.Choice(["auto", "vosk", "whisper"]), required=False)
def models(app: App, action: str, which: str | None) -> None:
    """List the recognition models, or fetch one: `models fetch [auto|vosk|whisper]`."""
    if action == "fetch":
        choose(which or app.settings.listening.engine, app.language, app.tell)
    for engine in ("vosk", "whisper"):
        for model in models_of(engine, app.language):
            place = (
                store.installed_vosk(app.language) if engine == "vosk" else store.installed(model)
            )
            key = "models.present" if place else "models.absent"
            app.say(key, name=model.name, path=place, megabytes=model.megabytes, engine=engine)
    app.say("models.folders", folders=", ".join(map(str, model_folders())))
