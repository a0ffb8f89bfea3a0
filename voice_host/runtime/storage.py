"""All that an evening puts on the disk or reads from it: journals, the register and the decks."""

from pathlib import Path
from typing import NamedTuple, assert_never

from voice_host.club.register import Register
from voice_host.club.register_file import changing_register, read_register
from voice_host.conductor.setup import KnownDeck
from voice_host.decks.store import DeckStore, known_deck
from voice_host.errors import HostError, Notice, Tell, telling
from voice_host.evening import outputs as stored
from voice_host.evening.outputs import ForTheClub, Note, ToStore
from voice_host.evening.state import LastEvening
from voice_host.journal.folder import find_stored_game
from voice_host.journal.format import EveningHeader, Header
from voice_host.journal.past import read_past
from voice_host.journal.reader import StoredGame
from voice_host.journal.saving import SaveQueue
from voice_host.journal.writer import Journal, time_now
from voice_host.messages.outputs import Entry

_PASSING_TROUBLES = ("file.unwritable", "file.no_folder", "system.file_in_use")


class Reopened(NamedTuple):
    evening: LastEvening
    game: tuple[Journal, StoredGame] | None


class Storage:
    """Nothing here stops a game: what the disk refuses is tried again by the next `store`."""

    def __init__(self, tell: Tell) -> None:
        self.queue = SaveQueue(tell)
        self._tell = tell
        self._game: Journal | None = None
        self._evening = Journal.begin(EveningHeader())
        self._for_the_club: list[ForTheClub] = []
        """What the disk has not taken yet."""
        self._club_trouble: HostError | None = None

    @property
    def trouble(self) -> HostError | None:
        """Why something is not in its place on the disk."""
        return self.queue.trouble or self._club_trouble

    def store(self, *outputs: ToStore) -> None:
        for output in outputs:
            self._add(output)
        # Decks first: a kill in between must not leave one fresh that a journal has loaded.
        refused = [(each, self._note(each)) for each in self._for_the_club]
        self.queue.save()
        self._for_the_club = [each for each, problem in refused if problem]
        trouble = next((problem for _, problem in refused if problem), None)
        if trouble and not self.trouble:
            self._tell(trouble)
        self._club_trouble = trouble

    def register(self) -> Register:
        """A damaged one stops no game. It is reported when names are to be added to it."""
        try:
            return read_register()
        except HostError:
            return Register()

    def deck(self, number: int) -> KnownDeck | None:
        with telling(self._tell):
            deck = known_deck(number)
            is_unmarked = stored.DeckSeen(number) in self._for_the_club
            return deck._replace(played=True) if deck and is_unmarked else deck
        return None

    def reopen(self, chosen: Path | str | None) -> Reopened | None:
        """None if that game is on the table already."""
        past = read_past(
            find_stored_game(chosen) if isinstance(chosen, str) else chosen, self._tell
        )
        if past.game is None:
            return Reopened(past.evening, None)
        if self._game and past.game in (self._game.path, self._game.copy):
            return None
        journal, game = Journal.reopen(past.game)
        if game.torn:
            self._tell(Notice("journal.torn", path=past.game))
        if game.record.closed:  # Written only along with the next entry, if there is one.
            journal.add(Note(reopened=True))
        return Reopened(past.evening, (journal, game))

    def go_on_in(self, journal: Journal | None) -> None:
        if self._game:
            self.queue.release(self._game)
        self._game = journal

    def close(self) -> None:
        self.go_on_in(None)
        self.queue.release(self._evening)
        self.store()
        self.queue.close()

    def _note(self, output: ForTheClub) -> HostError | None:
        """The disk's refusal, if it is worth trying again."""
        try:
            _note_for_the_club(output)
        except HostError as problem:
            if problem.key in _PASSING_TROUBLES:
                return problem
            self._tell(problem)
        return None

    def _add(self, output: ToStore) -> None:
        match output:
            case stored.GameBegun(game, terms):
                self.go_on_in(Journal.begin(Header(id=game, started=time_now(), **vars(terms))))
            case Entry() | Note():
                assert self._game
                self.queue.add(self._game, output)
            case stored.GameEnded():
                self._add(Note(ended=time_now()))
            case stored.GameLeft():
                self.go_on_in(None)
            case stored.EveningEntry():
                self.queue.add(self._evening, output)
            case _ if isinstance(output, ForTheClub):
                self._for_the_club.append(output)
            case _:
                assert_never(output)


def _note_for_the_club(output: ForTheClub) -> None:
    if isinstance(output, stored.DeckSeen):
        DeckStore().mark_played(output.number)
        return
    with changing_register() as register:
        if isinstance(output, stored.NamesPlayed):
            register.remember(output.names)
        else:
            register.remember([output.name])
            register.merge(output.name, output.into)
