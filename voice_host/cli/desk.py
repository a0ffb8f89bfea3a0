"""voice-host desk"""

import signal
import threading
import webbrowser
from contextlib import ExitStack, closing

import click

from voice_host.app.context import Context
from voice_host.cli.common import command_without_config, engine_option, json_option, say
from voice_host.messages.events import DeskServed
from voice_host.terminal.console import printing_never_blocks
from voice_host.terminal.streams import JsonLines, print_json
from voice_host.web.desk.instance import publish, running_elsewhere

_SIGNAL_POLL_SECONDS = 0.2  # On Windows, Ctrl-C does not end an endless wait.


@command_without_config
@click.option("--no-browser", is_flag=True, help="Only print the desk's address.")
@click.option(
    "--lan", is_flag=True, help="Serve the table page and the remote to the network at once."
)
@engine_option
@json_option
def desk(context: Context, *, no_browser: bool, lan: bool, as_json: bool) -> None:
    def announce(key: str, url: str) -> None:
        if as_json:
            print_json(DeskServed(url).as_json(0.0))
        else:
            say(context, key, url=url)
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(
                target=webbrowser.open, args=(url,), name="browser", daemon=owns
            ).start()

    with ExitStack() as stack:
        elsewhere = stack.enter_context(running_elsewhere())
        owns = elsewhere is None
        if elsewhere:
            announce("desk.found", elsewhere)
            return
        from voice_host.web.desk.desk import Desk
        from voice_host.web.desk.server import DeskServer

        stack.enter_context(printing_never_blocks())
        audiences = [JsonLines(context.language)] if as_json else []
        opened = stack.enter_context(closing(Desk(context, audiences)))
        server = stack.enter_context(closing(DeskServer(opened)))
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: opened.closing.set())
        publish(server.url)
        announce("desk.opened", server.url)
        if lan:
            opened.phones.serve(opened.context, lan=True)
        while not opened.closing.wait(_SIGNAL_POLL_SECONDS):
            pass
