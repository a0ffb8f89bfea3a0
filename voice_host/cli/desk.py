"""voice-host desk"""

import sys

import click

from voice_host.app.context import Context
from voice_host.app.language_flag import without_overruled_flag
from voice_host.cli.common import command_without_config, engine_option, json_option, say
from voice_host.messages.events import DeskServed
from voice_host.terminal.console import printing_never_blocks
from voice_host.terminal.streams import JsonLines, print_json
from voice_host.web.desk.instance import open_in_browser, publish, running_elsewhere


@command_without_config
@click.option("--no-browser", is_flag=True, help="Only print the desk's address.")
@click.option(
    "--lan", is_flag=True, help="Serve the table page and the remote to the network at once."
)
@engine_option
@json_option
def desk(context: Context, *, no_browser: bool, lan: bool, as_json: bool) -> None:
    context = without_overruled_flag(context)

    def announce(key: str, url: str) -> None:
        if as_json:
            print_json(DeskServed(url).as_json(0.0))
        else:
            say(context, key, url=url)
        if not no_browser:
            open_in_browser(url, outlives_us=bool(elsewhere))

    def opened(url: str) -> None:
        publish(url)
        announce("desk.opened", url)

    with running_elsewhere() as elsewhere:
        if elsewhere:
            announce("desk.found", elsewhere)
            return
        from voice_host.web.desk.running import run_desk

        with printing_never_blocks():
            audiences = [JsonLines(context.language)] if as_json else []
            if not run_desk(context, audiences, opened, lan=lan):
                sys.exit(1)
