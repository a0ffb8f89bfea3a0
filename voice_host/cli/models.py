"""voice-host models"""

import sys

import click

from voice_host.app.context import Context
from voice_host.app.hearing import prepare_recognizer, recognizer_findings
from voice_host.cli.common import command, say
from voice_host.config.settings import RecognizerChoice
from voice_host.errors import HostError
from voice_host.files.folders import model_folders
from voice_host.recognizers.registry import KINDS, folder_of


@command
@click.argument("action", type=click.Choice(["list", "fetch", "audition"]), default="list")
@click.argument("which", type=click.Choice(["auto", *KINDS]), required=False)
def models(context: Context, action: str, which: RecognizerChoice | None) -> None:
    """List the recognition models, `fetch` one, or `audition` the installed ones again."""
    if which:
        context = context.with_listening(engine=which)
    if action == "audition":
        _audition(context)
    if action == "fetch":
        prepare_recognizer(context)
    for name, kind in KINDS.items():
        for model in kind.models(context.language):
            place = folder_of(model, context.language)
            key = "models.present" if place else "models.absent"
            say(context, key, name=model.name, path=place, megabytes=model.megabytes, engine=name)
    say(context, "models.folders", folders=", ".join(map(str, model_folders())))


def _audition(context: Context) -> None:
    failed = False
    for finding in recognizer_findings(context, afresh=True):
        if isinstance(finding, HostError):
            context.tell(finding)
            failed = True
        else:
            print(context.texts.explain(finding), flush=True)
    sys.exit(int(failed))
