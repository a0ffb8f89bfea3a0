"""voice-host doctor"""

import sys

from voice_host.app.context import Context
from voice_host.app.doctor import Verdict, examine
from voice_host.cli.common import command_without_config, engine_option, say

_MARKS: dict[Verdict, str] = {"good": "✓", "advice": "!", "fault": "✗"}


@command_without_config
@engine_option
def doctor(context: Context) -> None:
    faults = 0
    for finding in examine(context):
        print(_MARKS[finding.verdict], context.texts.explain(finding.message), flush=True)
        faults += finding.verdict == "fault"
    say(context, "doctor.problems" if faults else "doctor.all_well", count=faults)
    sys.exit(1 if faults else 0)
