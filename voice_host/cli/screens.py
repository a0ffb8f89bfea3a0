"""Everything that shows a live game, and the keys that go with the terminal."""

import sys
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from rich.console import Console
from rich.live import Live

from voice_host.cli.common import App
from voice_host.config.loading import wake_word
from voice_host.errors import HostError
from voice_host.messages.signals import Peek
from voice_host.messages.view import Audience
from voice_host.runtime.keyboard import reading_keys
from voice_host.runtime.rigs import Inbox
from voice_host.screen.layout import qr_text
from voice_host.screen.line_editor import LineEditor
from voice_host.screen.streams import Dialogue, JsonLines
from voice_host.screen.terminal import Terminal

if TYPE_CHECKING:
    from voice_host.runtime.web_server import WebServer


def open_screens(
    app: App, stack: ExitStack, inbox: Inbox, port: int | None, *, lan: bool, as_json: bool
) -> list[Audience]:
    """`port` is None if no pages are wanted."""
    has_keys = bool(sys.stdin and sys.stdin.isatty())
    server = None if port is None else _serve(app, stack, inbox, port, lan=lan)
    editor = LineEditor(app.language)
    main: Audience
    terminal = None
    if has_keys and sys.stdout.isatty() and not as_json:
        live = stack.enter_context(Live(screen=True, auto_refresh=False, redirect_stderr=False))
        main = terminal = Terminal(live, editor, app.language, wake_word(app.settings))
        for text in app.told:
            terminal.notice(text)
        stack.callback(setattr, app, "show", app.show)
        app.show = terminal.notice
    else:
        main = JsonLines(app.language) if as_json else Dialogue(app.language)

    def press(key: str) -> None:
        if key == "c-r" and terminal:
            peek = Peek()
            peek.reply.add_done_callback(lambda reply: terminal.show_roles(reply.result()["roles"]))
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
        server.hub.on_new_code = lambda: _print_code(app, server)
        _print_code(app, server)
    main.event({"t": 0.0, "event": "screen", "url": server.url})
    return [main, server.hub]


def _serve(app: App, stack: ExitStack, inbox: Inbox, port: int, *, lan: bool) -> "WebServer":
    from voice_host.runtime.web_server import WebServer

    server = stack.enter_context(closing(WebServer(app.language, inbox.put, port, lan=lan)))
    if port not in (0, server.port):
        app.tell(HostError("screen.port_busy", wanted=port, port=server.port))
    app.tell(HostError("screen.on_lan" if lan else "screen.on_loopback", url=server.url))
    return server


def _print_code(app: App, server: "WebServer") -> None:
    """On the error stream: standard output holds only what the table may know."""
    link = server.pairing_link() or ""
    if sys.stderr.isatty():
        Console(stderr=True).print(qr_text(link))
    app.tell(HostError("screen.pair", link=link))
