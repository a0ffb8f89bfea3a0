"""What may change while an evening runs: its settings, its game, and the games behind it."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.corrections import Corrections, correct_during
from voice_host.app.evening import hosting, new_evening, resumed_evening
from voice_host.app.game_thread import GameThread, require_a_pause
from voice_host.club.changes import Swap
from voice_host.config.settings import Settings
from voice_host.errors import HostError
from voice_host.journal.folder import last_played_here
from voice_host.messages.commands import Resume
from voice_host.runtime.evening import Evening


class RunningEvening(GameThread):
    def require_may_change_to(self, settings: Settings) -> None:
        if _equipment(settings) != _equipment(self.context.settings):
            self._require_a_break()

    def change_to(self, context: Context) -> None:
        """Other devices, voices or words restart the loop. A game keeps the rules it began with."""
        setup, language = context.settings.setup(), context.language
        with self._switch, ExitStack() as stack:
            if _equipment(context.settings) != _equipment(self.context.settings):
                stack.enter_context(self._stopped())
            self.context = context
            self.with_evening(lambda it: it.reconfigure(setup, language, hosting(context)))

    def go_back_into(self, game: Path) -> None:
        """A stored game that did not end. It is taken up paused."""
        with self._switch:
            if self.with_evening(lambda evening: evening.unfinished) == game:
                self.give(Resume())
            elif not self.with_evening(lambda evening: _is_on_the_table(evening, game)):
                self.with_evening(_require_no_game)
                with self._stopped():
                    self.with_evening(lambda evening: evening.resume(game))

    def go_on_with_the_last_evening(self) -> None:
        with self._switch:
            self.with_evening(_require_no_game)
            with self._stopped(), self._handover:
                self._evening.close()
                try:
                    self._evening = resumed_evening(self.context)
                except HostError:
                    self._evening = new_evening(self.context)
                    raise

    def correct(self, context: Context, game: Path, corrections: Corrections) -> None:
        """A finished game, even the one that is still on the table."""

        def corrected(evening: Evening) -> None:
            deck = corrections.deck
            if deck and deck == evening.conductor.table.deck and evening.moment != "after_game":
                raise HostError("desk.deck_in_play", number=deck)  # Its roles would be shown.
            correct_during(evening, context, game, corrections)

        self.with_evening(corrected)

    def draw_seats(self) -> None:
        """Among those who are seated, so that it does not change who plays."""
        self.with_evening(_draw_seats)

    @contextmanager
    def _stopped(self) -> Iterator[None]:
        was_running = self.power != "off"
        self.stop()
        try:
            yield
        finally:
            if was_running:
                self.start()


def _draw_seats(evening: Evening) -> None:
    if evening.moment != "before_game" or evening.conductor.record.game.secrets.deal:
        raise HostError("desk.roles_are_out")
    seated = [name for name in evening.seating.roster.seating if name]
    chance = random.SystemRandom()
    for place, name in enumerate(seated):
        if (other := chance.choice(seated[place:])) != name:
            evening.change(Swap(name, other))
            seated[seated.index(other)], seated[place] = name, other


def _equipment(settings: Settings) -> Settings:
    """All but what an evening can take in its stride."""
    usual = Settings()
    return replace(
        settings,
        rules=usual.rules,
        timers=usual.timers,
        scoring=usual.scoring,
        screen=usual.screen,
        club=usual.club,
    )


def _is_on_the_table(evening: Evening, game: Path) -> bool:
    return evening.moment == "in_game" and game == last_played_here()


def _require_no_game(evening: Evening) -> None:
    if evening.moment == "in_game":
        raise HostError("desk.finish_first")
    require_a_pause(evening)
