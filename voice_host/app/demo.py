"""The bundled recorded game, through real recognition and the same loop. Nothing is stored."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.equipping import EquipmentBuilder
from voice_host.app.opening import new_loop
from voice_host.config.settings import Settings
from voice_host.errors import Notice
from voice_host.messages.signals import Typed
from voice_host.messages.view import Audience
from voice_host.phrases.language import phrase_file
from voice_host.runtime.demo_host import TIMERS, DemoHost
from voice_host.runtime.requests import Equip


def play_demo(
    context: Context, audience: Audience, caption: Callable[[float, str, str], None], out: Path
) -> None:
    # The recordings say the usual wake word under the usual rules, whatever the host has chosen.
    context = context.with_listening(
        wake_word=None, close_mic=False, push_to_talk=False, any_voice=True
    )
    usual = Settings()
    context = context.with_settings(
        replace(context.settings, rules=usual.rules, scoring=usual.scoring, timers=TIMERS)
    )
    host = DemoHost(context.language, caption)
    with closing(new_loop(context, stores=False)) as loop, ExitStack() as stack:
        equipment = EquipmentBuilder(context, stack, loop, out).recorded(host.sound())
        context.tell(Notice("demo.begins"))
        loop.audiences.extend([audience, host])
        loop.post(Typed(phrase_file(context.language, "demo")["roles"]))
        loop.ask(Equip(equipment))
        loop.run()
    context.tell(Notice("demo.saved", path=out.resolve()))
