"""The game's loop in a thread of its own, for a program that does other things meanwhile."""

import itertools
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Literal, TypeVar

from voice_host.app.context import Context
from voice_host.app.equipping import VenueBuilder
from voice_host.app.evening import new_evening
from voice_host.config.own_phrases import load_parser
from voice_host.errors import HostError, cause
from voice_host.messages.commands import Command
from voice_host.messages.signals import Errand, Peek, Quit, Signal, Tapped
from voice_host.messages.view import Audience, TapReply
from voice_host.runtime.awake import kept_awake
from voice_host.runtime.equipment import Inbox
from voice_host.runtime.evening import Evening
from voice_host.runtime.loop import Session

Result = TypeVar("Result")
Power = Literal["off", "starting", "on"]
_POLL_SECONDS = 0.1


class GameThread:
    """The evening outlives its loop, which is stopped to lend the devices or to change them."""

    def __init__(
        self, context: Context, audiences: Sequence[Audience], devices: threading.Lock
    ) -> None:
        """The loop holds `devices` for as long as it runs."""
        self.context = context
        self.power: Power = "off"
        self._evening = new_evening(context)
        self._audiences = audiences
        self._devices = devices
        self._thread: threading.Thread | None = None
        self._inbox: Inbox | None = None
        self._is_wanted = False
        self._has_loaded = threading.Event()
        self._taps = itertools.count(-1, -1)  # No screen's revision, so never taken for a repeat.
        self._switch = threading.RLock()
        self._handover = threading.RLock()  # Guards `_inbox`, and the evening while there is none.

    def start(self) -> None:
        """Returns at once: the models load in the game's thread."""
        with self._switch:
            if self.power == "off":
                self.power, self._is_wanted = "starting", True
                self._has_loaded.clear()
                self._thread = threading.Thread(target=self._host, name="game", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        """Refused while a game is being played."""
        with self._switch:
            if self.power != "off":
                self._require_a_break()
                self._end_loop()
                if self._thread:
                    self._thread.join()

    def close(self) -> None:
        was_on = self._end_loop()
        if self._thread and was_on:  # One that is still fetching a model has nothing to save.
            self._thread.join()
        self._evening.close()

    def post(self, signal: Signal) -> None:
        with self._handover:
            if self._inbox:
                self._inbox.put(signal)
            else:
                _answer_without_a_game(signal)

    def give(self, command: Command) -> None:
        """As if tapped. It waits for the loop to start."""
        self.start()
        self._has_loaded.wait()
        step = self.with_evening(lambda evening: evening.conductor.table.step)
        tap = Tapped(command, step, next(self._taps))
        self.post(tap)
        if not (reply := tap.reply.result()).taken:
            raise HostError("desk.not_taken", reason=reply.reason or "")

    def with_evening(self, work: Callable[[Evening], Result]) -> Result:
        """In the game's thread, if there is one. No failure of `work` stops the game."""

        def guarded() -> Result:
            try:
                return work(self._evening)
            except HostError:
                raise
            except Exception as error:
                raise HostError("unexpected", cause=cause(error)) from error

        errand = Errand(guarded)
        self.post(errand)
        return errand.reply.result()

    def _require_a_break(self) -> None:
        if self.power == "on":
            self.with_evening(require_a_pause)

    def _end_loop(self) -> bool:
        with self._handover:
            self._is_wanted = False
            self.post(Quit(final=True))
            return self._inbox is not None

    def _host(self) -> None:
        context = self.context
        try:
            with ExitStack() as stack:
                # Whoever has the devices may be waiting for this thread to end.
                while not self._devices.acquire(timeout=_POLL_SECONDS):
                    if not self._is_wanted:
                        return
                stack.callback(self._devices.release)
                builder = VenueBuilder(context, stack, None)
                equipment = builder.live(self._evening)
                parser = load_parser(context.settings)
                stack.enter_context(kept_awake())
                with self._handover:
                    if not self._is_wanted:
                        return
                    self._inbox, self.power = builder.inbox, "on"
                self._has_loaded.set()
                stack.callback(self._take_the_evening_back, builder.inbox)
                Session(
                    self._evening,
                    equipment,
                    self._audiences,
                    parser,
                    context.language,
                    texts=context.texts,
                ).run()
        except HostError as problem:
            context.tell(problem)
        except Exception as error:
            context.tell(HostError("unexpected", cause=cause(error)))
        finally:
            self.power = "off"
            self._has_loaded.set()

    def _take_the_evening_back(self, inbox: Inbox) -> None:
        with self._handover:
            self._inbox = None
            while not inbox.empty():
                _answer_without_a_game(inbox.get())
            self._evening.take_up_afresh()


def _answer_without_a_game(signal: Signal) -> None:
    match signal:
        case Errand():
            signal.run()
        case Tapped():
            signal.reply.set_result(TapReply(taken=False))
        case Peek():
            signal.reply.set_result(None)


def require_a_pause(evening: Evening) -> None:
    if not evening.is_saved:
        raise HostError("desk.not_saved")
    if evening.moment == "in_game" and not evening.conductor.paused:
        raise HostError("desk.pause_first")
