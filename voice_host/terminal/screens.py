"""Everything that shows a game under `play`, and the keys that go with the terminal."""

import sys
from contextlib import ExitStack, closing

from rich.console import Console

from voice_host.app.context import Context
from voice_host.config.loading import wake_word
from voice_host.errors import Notice
from voice_host.messages.events import ScreenServed
from voice_host.phrases.parser import Parser
from voice_host.runtime.line_editor import LineEditor
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import PeekAtRoles
from voice_host.terminal.console import enable_escape_sequences, printing_never_blocks
from voice_host.terminal.keyboard import reading_keys
from voice_host.terminal.qr_text import qr_text
from voice_host.terminal.streams import JsonLines, Transcript
from voice_host.terminal.terminal import Terminal


def has_keys() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def open_terminal(
    context: Context, stack: ExitStack, loop: Loop, parser: Parser, *, as_json: bool
) -> Terminal | None:
    """The full-screen view, if there can be one; or else lines of output."""
    editor, terminal = LineEditor(parser), None
    if has_keys() and sys.stdout.isatty() and not as_json:
        terminal = Terminal(editor, context.language, wake_word(context.settings))
        console = Console(file=sys.stdout, legacy_windows=not enable_escape_sequences())
        stack.enter_context(terminal.shown_on(console))
        stack.enter_context(context.board.shown_by(terminal.notice))
    else:
        stack.enter_context(printing_never_blocks())
    loop.audiences.append(terminal or (JsonLines if as_json else Transcript)(context.language))

    def press(key: str) -> None:
        if key == "c-r" and terminal:
            peek = PeekAtRoles()
            peek.reply.add_done_callback(lambda reply: terminal.show_roles(reply.result()))
            loop.post(peek)
        elif signal := editor.press(key, at_night=loop.view.view.phase == "night"):
            loop.post(signal)

    if has_keys():
        stack.enter_context(reading_keys(press))
    return terminal


def open_pages(
    context: Context, stack: ExitStack, loop: Loop, terminal: Terminal | None, *, lan: bool
) -> None:
    from voice_host.web.phones import Phones
    from voice_host.web.server import Server
    from voice_host.web.site import Site

    site = Site(loop, context)
    phones = stack.enter_context(closing(Phones(site, stack.enter_context(closing(Server())))))
    url = phones.serve(context, lan=lan)

    def print_code() -> None:
        """On the error stream: standard output holds only what the table may know."""
        if sys.stderr.isatty():
            Console(stderr=True).print(qr_text(phones.pairing_link() or ""))
        context.tell(Notice("screen.pair", link=phones.pairing_link()))
        if phones.links["lan"]:
            context.tell(Notice("screen.warning"))

    if terminal:
        terminal.pairing_link, terminal.table_url = phones.pairing_link, url
    else:
        site.on_new_code = print_code
        print_code()
    for audience in loop.audiences:
        audience.event(0.0, ScreenServed(url))
