"""The `voice-host` command. To start fast, it imports only the subcommand that is called."""

import atexit
import gc
import importlib
import io
import os
import sys
from contextlib import suppress

import click

from voice_host import __version__

_COMMANDS = {
    "desk": "Host the whole evening from one page in the browser.",
    "play": "Host a game by voice.",
    "demo": "Play a bundled recorded game through real recognition.",
    "practice": "Try twenty commands, and see what each recogniser hears.",
    "doctor": "Check devices, voices, models, folders and the config.",
    "cards": "Print QR role cards; list, export and import decks.",
    "protocol": "Show or save game protocols.",
    "rating": "Show or save a season's rating.",
    "tournament": "Make a fair schedule for a tournament.",
    "games": "List the stored games; export and import them.",
    "correct": "Correct a stored game's roles, names, checks or extra points.",
    "players": "List the club's players; merge two names; check a list.",
    "replay": "Run typed commands from a file, on a virtual clock.",
    "hear": "Run recordings through the listening path.",
    "call": "Call the ten numbers, as at night.",
    "voices": "List the voices and play a sample.",
    "models": "List and fetch recognition models.",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        gc.disable()  # Importing makes many objects and no garbage; looking for it costs a tenth.
        try:
            module = importlib.import_module(f"voice_host.cli.{cmd_name}")
        except (ImportError, OSError) as error:
            from voice_host.cli.broken_install import stand_in

            return stand_in(error)
        finally:
            gc.freeze()
            gc.enable()
        command: click.Command = getattr(module, cmd_name)
        command.help = command.help or _COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cli() -> None:
    """An offline voice assistant for the host of ten-player Mafia."""


def main() -> None:
    try:
        run_command()
    except SystemExit as ending:
        atexit.register(_leave_at_once, ending.code if isinstance(ending.code, int) else 1)
        raise


def _leave_at_once(status: int) -> None:
    """All is saved by now. Python's own ending aborts if a thread is still in native code."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def run_command() -> None:
    # NumPy's matrix threads are not needed here, and they spin on the cores that recognition needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    cli(prog_name="voice-host")
