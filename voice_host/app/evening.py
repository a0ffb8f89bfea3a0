"""Begin an evening, or go back into one, and change who plays while it runs."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.players import remember_stored_players
from voice_host.club.changes import Change, TakeList, TakeListAgain
from voice_host.club.names import tidy
from voice_host.club.register import NearMatch, has_register
from voice_host.club.saved_evening import SavedEvening, read_evening
from voice_host.errors import HostError, Notice
from voice_host.evening.roster import Guest
from voice_host.journal.folder import games_folder, last_played_here
from voice_host.journal.reader import StoredGame, read_game
from voice_host.runtime.evening import Evening, Hosting
from voice_host.runtime.seating import Moment


@dataclass(frozen=True)
class Lineup:
    seating: tuple[str, ...]
    """Ten names by seat; an empty one is a seat that nobody has."""
    sitting_out: tuple[str, ...]
    present: tuple[Guest, ...]
    near_matches: tuple[NearMatch, ...]
    shuffle: bool
    moment: Moment


def new_evening(context: Context, players: TakeList | None = None) -> Evening:
    """If the last game is unfinished, the host is offered it."""
    evening = _evening(context)
    evening.look_for_unfinished()
    if players:
        if not has_register():
            remember_stored_players(context)
        evening.change(players)
    return evening


def resumed_evening(
    context: Context, game: Path | None = None, players: TakeList | None = None
) -> Evening:
    """In that game, or else wherever the last evening stopped; and in its own language."""
    path, saved = game or last_played_here(), None if game else _saved_evening(context)
    stored = read_game(path) if path else None
    if saved and not (stored and _is_still_on(stored, saved)):
        evening = _evening(context.preferring(saved.language))
        evening.go_on_with(saved)
    elif stored:
        evening = _evening(context.preferring(stored.header.language))
        if stored.record.closed and not game:
            evening.go_on_after(stored)
        else:
            evening.resume(stored.path)
    else:
        raise HostError("journal.none", folder=games_folder())
    if players:
        _take_list_again(context, evening, players)
    return evening


def last_evening() -> SavedEvening | None:
    """Unless games without names have been played since."""
    saved, last = read_evening(), last_played_here()
    return saved if saved and saved.last_stored == (last.stem if last else "") else None


def lineup(evening: Evening) -> Lineup:
    """While a game's loop runs, call this and `changed_lineup` in an `Errand`."""
    seating = evening.seating
    return Lineup(
        seating=seating.roster.seating,
        sitting_out=seating.roster.sitting_out,
        present=seating.roster.present,
        near_matches=tuple(seating.near_matches),
        shuffle=seating.shuffle,
        moment=evening.moment,
    )


def changed_lineup(evening: Evening, change: Change) -> Lineup:
    evening.change(change)
    return lineup(evening)


def hosting(context: Context) -> Hosting:
    club = context.settings.club
    return Hosting(*(tidy(str(each or "")) for each in (club.name, club.table, club.judge)))


def _evening(context: Context) -> Evening:
    setup = context.settings.setup()
    return Evening(setup, context.language, context.tell, hosting=hosting(context))


def _take_list_again(context: Context, evening: Evening, players: TakeList) -> None:
    """After a crash the same command is run again, and its list is older than the evening."""
    seating = evening.seating
    if not seating.roster.guests:
        evening.change(players)
        return
    seating.shuffle |= players.shuffle
    context.tell(Notice("evening.goes_on"))
    if players.names != seating.roster.listed:
        evening.change(TakeListAgain(players.names))


def _saved_evening(context: Context) -> SavedEvening | None:
    try:
        return last_evening()
    except HostError as problem:
        context.tell(problem)
        return None


def _is_still_on(stored: StoredGame, saved: SavedEvening) -> bool:
    return stored.identity == saved.game or stored.record.is_unfinished
