"""One frame of the terminal view, for 80 columns by 24 lines or more."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.layout import Layout
from rich.rule import Rule
from rich.segment import SegmentLines
from rich.table import Table
from rich.text import Text

from voice_host.messages.view import HostView, SeatView, View
from voice_host.phrases.language import Texts
from voice_host.phrases.sayings import sayings
from voice_host.terminal.qr_text import qr_text
from voice_host.terminal.streams import clock_face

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
_LAST_SECONDS = 10
_ROUNDS_SHOWN = 2
_WIDEST_NAME_CHARACTERS = 20
_NOTICE_CHARACTERS_BESIDE_SEATS = 600  # Between games, longer notices take the seats' place.
_FOULS_TO_LEAVE = 4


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
    awaits_command: bool = False
    typed: str | None = ""
    pairing: str | None = None
    table_url: str = ""


def draw(state: HostView, picture: Picture, texts: Texts) -> RenderableType:
    view = state.view
    body = Table.grid(expand=True, padding=(0, 2))
    body.add_column()
    body.add_column(ratio=1)
    if picture.pairing:
        body.columns[0].width = 34
        hint = Text(f"\n{texts('terminal.pairing')}\n\n{picture.pairing}\n\n", overflow="fold")
        body.add_row(qr_text(picture.pairing), Group(hint, Text(picture.said, "italic")))
    elif view.phase or len("".join(picture.notices)) < _NOTICE_CHARACTERS_BESIDE_SEATS:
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
    layout.split_column(Layout(_Cropped(top)), Layout(bottom, size=2))
    return layout


@dataclass(frozen=True)
class _Cropped:
    """What does not fit ends in a sign that there is more."""

    content: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = console.render_lines(self.content, options.reset_height())
        room = options.height or len(lines)
        yield SegmentLines(lines if len(lines) <= room else lines[: room - 1], new_lines=True)
        if len(lines) > room:
            yield Text("…", "dim")


def _title(view: View, picture: Picture, texts: Texts) -> str:
    key = view.phase or ("before" if view.stage == "setup" else "after")
    parts = [
        texts("opening_night" if (key, view.number) == ("night", 0) else key, number=view.number)
    ]
    parts += [texts("deck", deck=view.deck)] if view.deck else []
    return " · ".join(filter(None, [*parts, picture.table_url]))


def _seats(view: View, picture: Picture, texts: Texts) -> Table:
    table = Table.grid(padding=(0, 1))
    name_width = min(max(len(seat.name) for seat in view.seats), _WIDEST_NAME_CHARACTERS)
    for width in (4, max(1, name_width), 6, 13):
        table.add_column(width=width, no_wrap=True)
    for seat in view.seats:
        note = texts(f"out.{seat.out}") if seat.out else ""
        if seat.role:
            note = f"{texts(f'role.{seat.role}')} {seat.points:g}"
        elif picture.roles:
            note = texts(f"role.{picture.roles[seat.seat - 1]}")
        elif seat.extra_points:
            note = f"{seat.extra_points:+g} {note}"
        speaks = seat.seat == view.speaker
        table.add_row(
            f"{'▶' if speaks else ' '} {seat.seat:>2}",
            Text(seat.name),
            _fouls(seat, texts),
            note,
            style="bold reverse" if speaks else "dim" if seat.out else "bold",
        )
    return table


def _fouls(seat: SeatView, texts: Texts) -> Text:
    return Text.assemble(
        ("●" * seat.fouls, "red" if seat.fouls >= _FOULS_TO_LEAVE - 1 else "yellow"),
        ("·" * (_FOULS_TO_LEAVE - seat.fouls), "dim"),
        (texts("technical_mark") * seat.technical_fouls, "red"),
    )


def _step(view: View, picture: Picture, texts: Texts) -> Iterator[Text]:
    if view.speaker:
        yield Text(f"{texts(f'turn.{view.turn}')} · {texts('player', seat=view.speaker)}", "bold")
    else:
        yield Text(texts(f"winner.{view.winner}" if view.winner else f"stage.{view.stage}"), "bold")
    yield Text(f" {texts('paused').upper()} ", "bold black on yellow") if view.paused else Text()
    face = "" if picture.seconds is None else clock_face(picture.seconds)
    urgent = view.speaker and picture.seconds is not None and picture.seconds <= _LAST_SECONDS
    for row in range(3):
        yield Text(" ".join(_DIGITS[digit][row] for digit in face), "red" if urgent else "")
    yield Text()
    yield from _vote(view, texts)
    if view.best_move:
        yield Text(texts("best_move", seats=_listed(view.best_move)))


def _vote(view: View, texts: Texts) -> Iterator[Text]:
    if view.at_stake and not view.rounds:
        yield Text.assemble(f"{texts('nominees')}: ", (_listed(view.at_stake), "bold cyan"))
    for each in view.rounds[-_ROUNDS_SHOWN:]:
        counts = [f"{n.seat}:{'?' if n.hands is None else n.hands}" for n in each.counts]
        title = texts("revote" if each.is_revote else "votes")
        style = "bold cyan" if each is view.rounds[-1] else "dim"
        yield Text.assemble(f"{title}: ", ("  ".join(counts), style))
        if each.hands_to_lift is not None:
            yield Text.assemble(f"{texts('lift').capitalize()}: ", (str(each.hands_to_lift), style))
    if view.vote_cancelled:
        yield Text(texts("vote_cancelled"), "yellow")


def _listed(seats: tuple[int, ...]) -> str:
    return " ".join(map(str, seats))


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
    if picture.awaits_command:
        meter += Text.assemble(" ", (f" {texts('terminal.listening')} ", "bold black on green"))
    if state.evening.sitting_out:
        names = Text(", ".join(state.evening.sitting_out), no_wrap=True, overflow="ellipsis")
        rows.add_row(texts("terminal.sitting_out"), names)
    rows.add_row(texts("terminal.microphone"), meter)
    rows.add_row(texts("terminal.heard"), Text(picture.heard))
    rows.add_row(texts("assistant"), Text(picture.said, "italic"))
    rows.add_row(
        texts("terminal.can_say"),
        Text(f"{picture.wake_word}, … " + " · ".join(sayings(state, texts))),
    )
    yield rows
