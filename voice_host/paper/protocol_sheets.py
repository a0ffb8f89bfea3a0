"""Protocols and standings put into words and tables."""

from collections.abc import Iterable, Iterator

from voice_host.engine.roles import Role, Seat
from voice_host.paper.protocol import Day, NightLine, Protocol, Round, SeatLine
from voice_host.paper.rating import Rating
from voice_host.paper.sheets import Cell, Sheet, Wording
from voice_host.phrases.language import Texts

_PLAYER_WIDTHS = {
    "seat": 3.3,
    "name": 18,
    "role": 8,
    "fouls": 5,
    "left": 15.5,
    "win": 6.2,
    "best_move": 6.6,
    "penalty": 6,
    "bonus": 5,
    "points": 5.6,
}
_DAY_WIDTHS = {"day": 4.0, "nominated": 22, "votes": 27, "outcome": 17}
_NIGHT_WIDTHS = {"night": 4.0, "shot": 22, "don": 22, "sheriff": 22}
_STANDING_WIDTHS = {
    "place": 3.0,
    "name": 16,
    "games": 3,
    "wins": 3,
    "extra": 5,
    "compensation": 5,
    "points": 4,
}


def game_sheet(game: Protocol, wording: Wording) -> Sheet:
    texts, head = wording.texts, game.head
    facts = wording.facts(
        {
            "club": head.club,
            "tournament": str(head.tournament or ""),
            "round": head.round,
            "table": head.table,
            "judge": head.judge,
            "game": wording.name(game.label),
            "started": wording.moment(game.started),
            "ended": wording.moment(head.ended),
            "deck": game.deck,
            "result": texts(f"winner.{game.winner or 'none'}"),
            "best_move": _best_move(game, texts),
        }
    )
    grids = [
        wording.grid("players", _PLAYER_WIDTHS, [_player(game, s, texts) for s in game.seats]),
        wording.grid("days", _DAY_WIDTHS, [_day(day, texts) for day in game.days]),
        wording.grid("nights", _NIGHT_WIDTHS, [_night(game, n, texts) for n in game.nights]),
    ]
    return Sheet(
        texts("title.protocol"),
        facts,
        [grid for grid in grids if grid.rows],
        list(remarks_on(game, texts)),
        to_sign=bool(game.winner),
    )


def standings_sheet(rating: Rating, wording: Wording) -> Sheet:
    """The rating's first columns, as figures that a spreadsheet can sum."""
    columns = dict(_STANDING_WIDTHS)
    if not rating.has_parts:
        del columns["compensation"]
    rows: list[list[Cell]] = []
    for line in rating.lines:
        paid = [line.compensation] if rating.has_parts else []
        counts = line.games, line.wins
        rows.append([line.place or "", line.name, *counts, line.extra, *paid, line.points])
    facts = wording.facts({"games": len(rating.counted)})
    grid = wording.grid("players", columns, rows)
    return Sheet(wording.texts("title.standings"), facts, [grid])


def course_of(game: Protocol, texts: Texts) -> Iterator[str]:
    """The best move, and then a line for each day and night."""
    if best_move := _best_move(game, texts):
        yield f"{texts('fact.best_move')}: {best_move}"
    for day in game.days:
        _, _, votes, outcome = _day(day, texts)
        told = f"{outcome} ({votes})" if votes else str(outcome)
        yield texts("post.day", number=day.number, what=told.replace("\n", "; "))
        for night in game.nights[day.number - 1 : day.number]:
            _, _, don, sheriff = _night(game, night, texts)
            parts = [texts(f"post.{night.result}", seat=night.shot)] if night.result else []
            checks = {"don": don, "sheriff": sheriff}
            parts += [texts(f"post.{who}", check=it) for who, it in checks.items() if it]
            yield texts("post.night", number=night.number, what="; ".join(parts))


def fate_of(game: Protocol, line: SeatLine, texts: Texts) -> str:
    when = [night.number for night in game.nights if night.shot == line.seat]
    when += [day.number for day in game.days if line.seat in day.voted_out]
    fate = [texts(f"left.{line.left}", number=when[0])] if when else []
    if line.removed:
        fate.append(texts("left.removed"))
    if line.forfeited:
        fate.append(texts("left.forfeit"))
    return ", ".join(fate)


def _player(game: Protocol, line: SeatLine, texts: Texts) -> list[Cell]:
    parts = (line.win_points, line.best_move_points, line.penalty, line.bonus)
    return [
        line.seat,
        line.name or "",
        texts(f"role.{line.role}") if line.role else "",
        line.fouls,
        fate_of(game, line, texts),
        *(part or "" for part in parts),
        line.points if line.role else "",
    ]


def _day(day: Day, texts: Texts) -> list[Cell]:
    leaving = "day.lifted" if len(day.voted_out) > 1 else "day.voted"
    outcome = [texts(leaving, seats=_seats(day.voted_out, texts))] if day.voted_out else []
    if day.vote_cancelled:
        outcome.append(texts("day.cancelled"))
    if day.removed:
        outcome.append(texts("day.removed", seats=_seats(day.removed, texts)))
    votes = [
        line for n, each in enumerate(day.rounds) for line in _round(each, texts, is_revote=n > 0)
    ]
    return [
        day.number,
        ", ".join(texts("day.nomination", **each) for each in day.nominations),
        "\n".join(votes) or (texts("day.unopposed") if day.voted_out else ""),
        "\n".join(outcome) or texts("day.nobody"),
    ]


def _round(ballot: Round, texts: Texts, *, is_revote: bool) -> Iterator[str]:
    pairs = zip(ballot.candidates, ballot.hands, strict=False)
    counts = ", ".join(texts("day.hands", seat=seat, hands=hands) for seat, hands in pairs)
    yield texts("day.revote", counts=counts) if is_revote else counts
    for seat, voters in ballot.voters.items():
        yield texts("day.voters", seat=seat, voters=", ".join(map(str, voters)))
    if ballot.hands_to_lift is not None:
        yield texts("day.lift", hands=ballot.hands_to_lift)


def _night(game: Protocol, night: NightLine, texts: Texts) -> list[Cell]:
    result = texts("miss") if night.result else ""
    if night.shot:
        result = f"{_seats([night.shot], texts)} {game.seats[night.shot - 1].name or ''}".strip()
    return [
        night.number,
        result,
        _check(game, night.don_check, Role.DON, texts),
        _check(game, night.sheriff_check, Role.SHERIFF, texts),
    ]


def _check(game: Protocol, seat: Seat | None, by: Role, texts: Texts) -> str:
    if seat is None:
        return ""
    role, checked = game.seats[seat - 1].role, _seats([seat], texts)
    if role is None:
        return checked
    if by is Role.SHERIFF:
        return texts(f"check.{role.team}", seat=checked)
    return texts("check.sheriff" if role is Role.SHERIFF else "check.not_sheriff", seat=checked)


def _best_move(game: Protocol, texts: Texts) -> str | None:
    if not game.best_move:
        return None
    return texts("best_move", seat=game.killed_first, seats=_seats(game.best_move, texts))


def remarks_on(game: Protocol, texts: Texts) -> Iterator[str]:
    fouls = [
        texts("day.hands", seat=line.seat, hands=line.technical_fouls)
        for line in game.seats
        if line.technical_fouls
    ]
    if fouls:
        yield texts("remark.technical_fouls", counts=", ".join(fouls))
    for each in game.remarks:
        yield texts(f"remark.{each.kind}", seat=each.about, day=each.day, name=each.former_name)


def _seats(seats: Iterable[Seat], texts: Texts) -> str:
    return ", ".join(texts("seat", seat=seat) for seat in seats)
