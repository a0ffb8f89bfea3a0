"""One frame of the terminal view, for 80 columns by 24 lines or more."""

from collections.abc import Iterator
from dataclasses import dataclass

import qrcode
from rich.console import Group, RenderableType
from rich.layout import Layout
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from voice_host.messages.commands import NEEDS_SEAT
from voice_host.messages.view import HostView, View
from voice_host.phrases.language import Texts
from voice_host.screen.streams import clock_face

_DIGITS = dict(
    zip(
        "0123456789:",
        zip(
            ("█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█", "▄"),
            ("█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█", "▄"),
            ("▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", " "),
            strict=True,
        ),
        strict=True,
    )
)
_RARELY_SAID = {"forfeit", "winner", "unfoul", "new_game"}


@dataclass(frozen=True)
class Picture:
    """What the terminal shows besides the game itself."""

    wake_word: str
    seconds: int | None = None
    said: str = ""
    heard: str = ""
    mark: str = ""
    notices: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    meter: str | None = None
    talking: bool = False
    typed: str | None = ""
    pairing: str | None = None
    table_url: str = ""


def draw(state: HostView, picture: Picture, texts: Texts) -> RenderableType:
    view = state.view
    body = Table.grid(expand=True, padding=(0, 2))
    body.add_column(width=38)
    body.add_column(ratio=1)
    if picture.pairing:
        body.columns[0].width = 34
        hint = Text(f"\n{texts('terminal.pairing')}\n\n{picture.pairing}\n\n", overflow="fold")
        body.add_row(qr_text(picture.pairing), Group(hint, Text(picture.said, "italic")))
    else:
        body.add_row(_seats(view, picture, texts), Group(*_step(view, picture, texts)))
    top = Group(
        Rule(Text(_title(view, picture, texts), "bold"), style="dim"),
        body,
        *_advice(state, picture, texts),
    )
    typed = (
        Text(texts("terminal.secret") + " …", "dim")
        if picture.typed is None
        else Text(picture.typed + "▏")
    )
    bottom = Group(
        Text.assemble("> ", typed, (f"  {picture.mark}", "dim")),
        Text(texts("terminal.keys"), "dim", no_wrap=True),
    )
    layout = Layout()
    layout.split_column(Layout(top), Layout(bottom, size=2))
    return layout


def qr_text(link: str) -> Text:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=2)
    code.add_data(link)
    rows = code.get_matrix()
    rows.append([False] * len(rows))
    lines = (
        "".join(
            " ▄▀█"[2 * upper + lower] for upper, lower in zip(rows[n], rows[n + 1], strict=True)
        )
        for n in range(0, len(rows) - 1, 2)
    )
    return Text("\n".join(lines), "black on bright_white", no_wrap=True)


def _title(view: View, picture: Picture, texts: Texts) -> str:
    key = view.phase or ("before" if view.stage == "setup" else "after")
    parts = [
        texts("opening_night" if (key, view.number) == ("night", 0) else key, number=view.number)
    ]
    parts += [texts("deck", deck=view.deck)] if view.deck else []
    return " · ".join(filter(None, [*parts, picture.table_url]))


def _seats(view: View, picture: Picture, texts: Texts) -> Table:
    table = Table.grid(padding=(0, 1))
    for width in (4, 14, 4, 13):
        table.add_column(width=width, no_wrap=True)
    for seat in view.seats:
        note = texts(f"out.{seat.out}") if seat.out else ""
        if seat.role:
            note = f"{texts(f'role.{seat.role}')} {seat.points:g}"
        elif picture.roles:
            note = texts(f"role.{picture.roles[seat.seat - 1]}")
        speaks = seat.seat == view.speaker
        table.add_row(
            f"{'▶' if speaks else ' '} {seat.seat:>2}",
            Text(seat.name),
            Text("●" * seat.fouls, "red" if seat.fouls > 2 else "yellow")
            + Text("·" * (4 - seat.fouls), "dim"),
            note,
            style="bold reverse" if speaks else "dim" if seat.out else "bold",
        )
    return table


def _step(view: View, picture: Picture, texts: Texts) -> Iterator[Text]:
    if view.speaker:
        yield Text(f"{texts(f'turn.{view.turn}')} · {texts('player', seat=view.speaker)}", "bold")
    else:
        yield Text(texts(f"winner.{view.winner}" if view.winner else f"stage.{view.stage}"), "bold")
    yield Text(f" {texts('paused').upper()} ", "bold black on yellow") if view.paused else Text()
    face = "" if picture.seconds is None else clock_face(picture.seconds)
    urgent = view.speaker and picture.seconds is not None and picture.seconds <= 10
    for row in range(3):
        yield Text(" ".join(_DIGITS[digit][row] for digit in face), "red" if urgent else "")
    yield Text()
    if view.nominees:
        yield Text.assemble(
            f"{texts('nominees')}: ", (" ".join(map(str, view.nominees)), "bold cyan")
        )
    if view.votes:
        counts = (f"{seat}: {'?' if hands is None else hands}" for seat, hands in view.votes)
        yield Text.assemble(f"{texts('votes')}: ", ("   ".join(counts), "bold cyan"))
    if view.vote_cancelled:
        yield Text(texts("vote_cancelled"), "yellow")


def _advice(state: HostView, picture: Picture, texts: Texts) -> Iterator[RenderableType]:
    yield Rule(style="dim")
    yield from (Text(notice, "yellow") for notice in picture.notices)
    meter = (
        Text(picture.meter, "green")
        if picture.meter
        else Text(texts("terminal.no_microphone"), "dim")
    )
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="dim", no_wrap=True)
    rows.add_row(
        texts("terminal.microphone"),
        meter + Text(f" {texts('terminal.talking')}" * picture.talking, "bold"),
    )
    rows.add_row(texts("terminal.heard"), Text(picture.heard))
    rows.add_row(texts("assistant"), Text(picture.said, "italic"))
    rows.add_row(
        texts("terminal.can_say"),
        Text(f"{picture.wake_word}, … " + " · ".join(_sayings(state, texts))),
    )
    yield rows


def _sayings(state: HostView, texts: Texts) -> list[str]:
    names = [command.name for command in state.choices.commands if not command.secret]
    names = (
        ["deck"] * (state.view.stage == "setup")
        + ["next"] * (state.choices.next_step == "reveal")
        + names
    )
    is_due = (
        {"winner"}
        if state.view.stage == "winner_due"
        else {"new_game"}
        if state.view.winner
        else set()
    )
    takes_number = NEEDS_SEAT | {"deck", "lift", "best_move"}
    return [
        texts("terminal.a_number")
        if name == "count"
        else texts(f"say.{name}") + " N" * (name in takes_number)
        for name in dict.fromkeys(names)
        if name not in _RARELY_SAID - is_due
    ]
