"""A protocol or a rating as it is posted to a chat: one narrow column, a player to an entry."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from voice_host.paper import rating_sheets
from voice_host.paper.protocol import Protocol, SeatLine
from voice_host.paper.protocol_sheets import course_of, fate_of, remarks_on
from voice_host.paper.rating import Rating, RatingLine
from voice_host.paper.sheets import NO_FIGURE, Cell, Wording, dotted

_LONGEST = 4096
"""Of a message in Telegram, which counts in UTF-16."""


@dataclass
class Entry:
    number: Cell
    """A seat or a place."""
    name: str
    points: str
    details: list[str]
    team: str = ""


@dataclass
class Post:
    title: str
    facts: list[str]
    entries: list[Entry]
    result: str = ""
    winner: str = ""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    has_places: bool = False


def game_post(game: Protocol, wording: Wording) -> Post:
    texts, head = wording.texts, game.head
    facts = wording.facts({"round": head.round, "table": head.table, "judge": head.judge})
    return Post(
        texts("post.game", name=wording.name(game.label)),
        _filled(head.club, dotted(wording.moment(game.started), wording.in_a_line(facts))),
        [_seat(game, line, wording) for line in game.seats],
        result=texts(f"winner.{game.winner or 'none'}"),
        winner=game.winner or "",
        warnings=[] if game.knows_roles else [texts("post.no_roles")],
        notes=[*remarks_on(game, texts), *course_of(game, texts)],
    )


def rating_post(rating: Rating, wording: Wording) -> Post:
    texts = wording.texts
    notes = [rating_sheets.how_placed(rating, texts)]
    if not all(line.place for line in rating.lines):
        notes.append(f"{NO_FIGURE} {rating_sheets.too_few(rating, texts)}")
    return Post(
        rating_sheets.rating_title(rating, texts),
        _filled(rating.club, rating_sheets.rating_subtitle(rating, wording)),
        [_standing(rating, line, wording) for line in rating.lines],
        warnings=list(rating_sheets.rating_warnings(rating, wording)),
        notes=notes,
        has_places=True,
    )


def posts_text(posts: Iterable[Post]) -> bytes:
    return "\n\n".join(map(_text, posts)).encode()


def _text(post: Post) -> str:
    """A game fits one message: the end of its course gives way."""
    entries = [
        " \u2014 ".join(_filled(_numbered(entry), entry.points))
        + "".join(f"\n    {line}" for line in entry.details)
        for entry in post.entries
    ]
    blocks = [_filled(post.title, *post.facts, post.result), post.warnings, entries]
    text = "".join("\n".join(block) + "\n\n" for block in blocks if block)
    for note in post.notes:
        if not post.has_places and len(f"{text}{note}\n…\n".encode("utf-16-le")) > 2 * _LONGEST:
            return f"{text}…\n"
        text += f"{note}\n"
    return text.rstrip() + "\n"


def _numbered(entry: Entry) -> str:
    return f"{entry.number}{'.' if entry.number != NO_FIGURE else ''} {entry.name}"


def _seat(game: Protocol, line: SeatLine, wording: Wording) -> Entry:
    texts = wording.texts
    role = texts(f"role.{line.role}") if line.role else ""
    fouls = texts("post.fouls", count=line.fouls) if line.fouls else ""
    parts = {"best_move": line.best_move_points, "bonus": line.bonus, "penalty": line.penalty}
    return Entry(
        line.seat,
        line.name or texts("post.player", seat=line.seat),
        _points(line.points, wording) if line.role else "",
        _filled(dotted(role, fate_of(game, line, texts), fouls, _parts(parts, wording))),
        team=line.role.team if line.role else "",
    )


def _standing(rating: Rating, line: RatingLine, wording: Wording) -> Entry:
    if not line.games:
        return Entry(NO_FIGURE, line.name, "", [])
    texts, sums = wording.texts, {"points": line.points, "average": line.average or 0}
    shown = partial(_points, wording=wording) if rating.has_parts else wording.hundredths
    decisive = shown(sums.pop(rating.season.by))
    wins = texts("post.wins", wins=line.wins, games=line.games)
    [other] = [texts(f"post.{name}", points=shown(points)) for name, points in sums.items()]
    if not rating.has_parts:
        return Entry(line.place or NO_FIGURE, line.name, decisive, [dotted(wins, other)])
    tie_breaks = {"leading_wins": line.leading_wins, "killed_first": line.killed_first}
    counts = [texts(f"post.{name}", count=count) for name, count in tie_breaks.items() if count]
    parts = {
        "for_wins": 0 if line.win_points == line.wins else line.win_points,
        "best_move": line.best_move_points,
        "bonus": line.bonus,
        "penalty": line.penalty,
        "compensation": line.compensation,
    }
    total = other if rating.season.by == "average" else ""
    details = _filled(dotted(wins, *counts, total), _parts(parts, wording))
    return Entry(line.place or NO_FIGURE, line.name, decisive, details)


def _parts(parts: dict[str, float], wording: Wording) -> str:
    signed = {name: "+" * (it > 0) + _points(it, wording) for name, it in parts.items() if it}
    return dotted(*(wording.texts(f"post.{name}", points=it) for name, it in signed.items()))


def _points(points: float, wording: Wording) -> str:
    return wording.cell(points).replace("-", "\u2212")


def _filled(*parts: str) -> list[str]:
    return list(filter(None, parts))
