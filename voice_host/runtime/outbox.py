"""The evening's outputs, carried out in order: nothing is said or shown before it is stored."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import assert_never

from voice_host.errors import HostError, Notice, Tell
from voice_host.evening.outputs import EveningOutput, ToStore
from voice_host.messages import cues
from voice_host.messages.events import Accepted, Event, PhaseBegan, Refused
from voice_host.messages.outputs import Cue, EarLine, Entry, Hush, Mark, Refusal, Say
from voice_host.messages.view import Audience
from voice_host.runtime.disk import Disk
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.prompter import Prompter

_ROLES_REPLACE_DECK = Cue(cues.refused("roles_replace_deck"))


class _InTheEar(Audience):
    def __init__(self, prompter: Callable[[], Prompter | None]) -> None:
        self._prompter = prompter

    def event(self, time: float, event: Event) -> None:
        is_nightfall = isinstance(event, PhaseBegan) and event.phase == "night"
        if is_nightfall and (prompter := self._prompter()):
            prompter.night_falls()

    def mark(self, outcome: str) -> None:
        if outcome == "not_understood" and (prompter := self._prompter()):
            prompter.say([EarLine("again")])


class Outbox:
    def __init__(self, disk: Disk, tell: Tell, now: Callable[[], float], *, stores: bool) -> None:
        self.audiences: list[Audience] = [_InTheEar(lambda: self.prompter)]
        self.equipment: Equipment | None = None
        self.revision = 0
        self.has_changed = self.has_secretly_changed = False
        """Since the state was last shown."""
        self._disk = disk
        self.tell = tell
        self.now = now
        self._stores = stores
        self._waiting: deque[EveningOutput | Callable[[], object]] = deque()

    @property
    def prompter(self) -> Prompter | None:
        return self.equipment.prompter if self.equipment else None

    def add(self, outputs: Iterable[EveningOutput | Callable[[], object]]) -> None:
        self._waiting += outputs

    def send(self) -> bool:
        """As many as can be now. Whether that was all."""
        while self._disk.has_caught_up():
            if not self._waiting:
                return True
            if isinstance(output := self._waiting.popleft(), ToStore):
                self._store(output)
            elif callable(output):
                output()
            else:
                self._present(output)
        return False

    def _store(self, first: ToStore) -> None:
        batch = [first]
        while self._waiting and isinstance(following := self._waiting[0], ToStore):
            batch.append(following)
            self._waiting.popleft()
        # Undo now means another thing.
        self.revision += any(isinstance(e, Entry) and e.kind == "early_result" for e in batch)
        if self._stores:
            self._disk.do(lambda storage: storage.store(*batch))

    def _present(self, output: Notice | HostError | Event | Say | Hush | Refusal | Mark) -> None:
        equipment = self.equipment
        match output:
            case Notice() | HostError():
                self.tell(output)
            case Event():
                self.revision += isinstance(output, Accepted)
                self.has_changed, now = True, self.now()
                for audience in self.audiences:
                    audience.event(now, output)
            case _ if equipment is None:
                pass
            case Refusal(reason):
                self._present(Refused(equipment.playback.narrator.text([reason])))
            case Say():
                equipment.playback.add(output)
            case Hush():
                equipment.playback.hush(self.now(), equipment.latency())
            case Mark(taken, reason, in_ear, is_shown):
                self.has_secretly_changed = True
                if equipment.prompter:
                    equipment.prompter.say(in_ear)
                for audience in self.audiences if is_shown else ():
                    audience.mark("taken" if taken else "not_taken")
                    if reason == _ROLES_REPLACE_DECK:  # Other reasons could give a secret away.
                        audience.notice(equipment.playback.narrator.text([_ROLES_REPLACE_DECK]))
            case _:
                assert_never(output)
