"""Everything that shows a live game, and the keys that go with the terminal."""

import sys
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from rich.console import Console

from voice_host.app.context import Context
from voice_host.config.loading import wake_word
from voice_host.config.own_phrases import load_parser
from voice_host.errors import Notice
from voice_host.messages.events import ScreenServed
from voice_host.messages.signals import Peek
from voice_host.messages.view import Audience
from voice_host.runtime.equipment import Inbox
from voice_host.runtime.line_editor import LineEditor
from voice_host.terminal.console import enable_escape_sequences, printing_never_blocks
from voice_host.terminal.keyboard import reading_keys
from voice_host.terminal.qr_text import qr_text
from voice_host.terminal.streams import JsonLines, Transcript
from voice_host.terminal.terminal import Terminal

if TYPE_CHECKING:
    from voice_host.web.server import WebServer


def open_screens(
    context: Context, stack: ExitStack, inbox: Inbox, port: int | None, *, lan: bool, as_json: bool
) -> list[Audience]:
    """`port` is None if no pages are wanted."""
    has_keys = bool(sys.stdin and sys.stdin.isatty())
    server = None if port is None else _serve(context, stack, inbox, port, lan=lan)
    editor = LineEditor(load_parser(context.settings))
    main: Audience
    terminal = None
    if has_keys and sys.stdout.isatty() and not as_json:
        main = terminal = Terminal(editor, context.language, wake_word(context.settings))
        console = Console(file=sys.stdout, legacy_windows=not enable_escape_sequences())
        stack.enter_context(terminal.shown_on(console))
        stack.enter_context(context.board.shown_by(terminal.notice))
    else:
        stack.enter_context(printing_never_blocks())
        main = JsonLines(context.language) if as_json else Transcript(context.language)

    def press(key: str) -> None:
        if key == "c-r" and terminal:
            peek = Peek()
            peek.reply.add_done_callback(lambda reply: terminal.show_roles(reply.result()))
            inbox.put(peek)
        elif signal := editor.press(key):
            inbox.put(signal)

    if has_keys:
        stack.enter_context(reading_keys(press))
    if server is None:
        return [main]
    if terminal:
        terminal.pairing_link, terminal.table_url = server.pairing_link, server.url
    else:
        server.hub.on_new_code = lambda: _print_code(context, server)
        _print_code(context, server)
    main.event(0.0, ScreenServed(server.url))
    return [main, server.hub]


def _serve(
    context: Context, stack: ExitStack, inbox: Inbox, port: int, *, lan: bool
) -> "WebServer":
    from voice_host.web.server import WebServer

    address = context.settings.screen.address
    server = WebServer(context.language, inbox.put, port, lan=lan, address=address)
    stack.enter_context(closing(server))
    for notice in server.notices:
        context.tell(notice)
    return server


def _print_code(context: Context, server: "WebServer") -> None:
    """On the error stream: standard output holds only what the table may know."""
    link = server.pairing_link() or ""
    if sys.stderr.isatty():
        Console(stderr=True).print(qr_text(link))
    context.tell(Notice("screen.pair", link=link))
