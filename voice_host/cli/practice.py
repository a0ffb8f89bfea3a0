"""voice-host practice"""

import sys
from functools import partial

import click

from voice_host.app.context import Context
from voice_host.app.practice import Practice, Take
from voice_host.cli.common import command, engine_option, say
from voice_host.messages.commands import Yes
from voice_host.phrases.language import Texts
from voice_host.phrases.parser import parser
from voice_host.phrases.sayings import spoken_form


@command
@click.option(
    "--count", type=click.IntRange(1), default=20, show_default=True, help="How many commands."
)
@click.option(
    "--keep", is_flag=True, help="Keep the recordings, as a labelled set for the benchmark."
)
@click.option("--close-mic", is_flag=True, help="The host wears the microphone: no wake word.")
@engine_option
def practice(context: Context, count: int, *, keep: bool, close_mic: bool) -> None:
    if close_mic:
        context = context.with_listening(close_mic=True)
    with Practice(context, count) as session:
        say(context, "practice.intro")
        total = len(session.prompts)
        for prompt in session.prompts:
            details = {"number": prompt.number, "total": total, "text": prompt.text}
            take = session.take(prompt, partial(say, context, "practice.prompt", **details))
            _print_marks(context, take)
            if keep:
                session.keep(take)
        outcome = session.outcome()
    for name, right in outcome.scores.items():
        say(context, "practice.score", engine=name, right=right, total=total)
    for notice in (outcome.verdict, *outcome.advice):
        print(context.texts.explain(notice), flush=True)
    if keep:
        say(context, "practice.kept", folder=session.folder)
    if outcome.better and _agrees(context, outcome.better):
        session.prefer(outcome.better)
        say(context, "practice.saved", engine=outcome.better, path=context.config_path)


def _print_marks(context: Context, take: Take) -> None:
    wording, unsure = Texts(context.language, "wording"), context.texts("practice.unsure")
    for name, heard in take.heard.items():
        words = [spoken_form(wording, c) if c and not c.lacks_seat else unsure for c in heard]
        shown = "; ".join(words) or context.texts("practice.nothing")
        print(f"    {'✓' if heard == [take.prompt.meant] else '✗'} {name}: {shown}", flush=True)


def _agrees(context: Context, name: str) -> bool:
    say(context, "practice.offer", engine=name)
    answer = sys.stdin.readline().strip()
    return answer.lower() in ("y", "yes") or parser(context.language).parse(answer) == Yes()
