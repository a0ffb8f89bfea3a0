"""voice-host replay"""

from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.scripts import replay_script
from voice_host.cli.common import PATH, command, json_option
from voice_host.terminal.streams import JsonLines, Transcript


@command
@click.argument("script", type=PATH)
@json_option
def replay(context: Context, script: Path, *, as_json: bool) -> None:
    replay_script(context, script, (JsonLines if as_json else Transcript)(context.language))
