"""What stands in for a subcommand whose libraries do not load."""

import click

from voice_host.app.context import Context
from voice_host.cli.common import command_without_config
from voice_host.libraries import unloadable


def stand_in(error: Exception) -> click.Command:
    """Whatever options it is given, it names the fault and its fix in the host's language."""

    @command_without_config
    def explain(_context: Context) -> None:
        raise unloadable(error) from error

    explain.context_settings.update(ignore_unknown_options=True, allow_extra_args=True)
    return explain
