"""The one loop, for the program's whole life. Only its thread touches the evening."""

import threading
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import cast

from voice_host.conductor.views import host_view, needs_masking
from voice_host.errors import HostError, Tell
from voice_host.evening.evening import Evening
from voice_host.messages.events import Said
from voice_host.messages.outputs import Cue
from voice_host.messages.view import HostView, Meter
from voice_host.runtime.disk import Disk
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.intake import Intake
from voice_host.runtime.outbox import Outbox
from voice_host.runtime.playback import Began
from voice_host.runtime.requests import Answer, AnyRequest, Request
from voice_host.runtime.time_sources import Inbox, Incoming, RealTime, TimeSource


class Loop:
    """Any thread may `post`, `ask`, and read `view`. The one that made it runs it."""

    def __init__(self, evening: Evening, tell: Tell, *, stores: bool = True) -> None:
        self.real_time = RealTime()
        self.time: TimeSource = self.real_time
        self._evening = evening
        self._inbox = Inbox()
        self.post = self._inbox.put
        self._disk = Disk(tell)
        self._outbox = Outbox(self._disk, tell, lambda: self.time.now(), stores=stores)
        self._intake = Intake(evening, self._disk, self._outbox)
        self._thread = threading.current_thread()
        self._closed = Future[None]()
        self._warned_of_disk = False
        self.audiences = self._outbox.audiences
        self.view = self._current_view()

    @property
    def is_saved(self) -> bool:
        return self._disk.is_saved

    @property
    def left_unsaved(self) -> HostError | None:
        """What to tell a host who quits now."""
        trouble = self._disk.trouble
        if trouble and trouble.key == "journal.in_spare_folder":
            return HostError("journal.rescued", **trouble.details)
        return trouble and HostError("journal.lost", cause=trouble.details.get("cause", ""))

    def ask(self, request: Request[Answer]) -> Answer:
        """Its answer, or its `HostError`. Before `run`, the loop turns until it has one."""
        if threading.current_thread() is self._thread:
            self.take(cast(AnyRequest, request))
            while not request.reply.done():
                self.take(self.time.wait(self._inbox))
        else:
            self.post(cast(AnyRequest, request))
            wait([request.reply, cast(Future[Answer], self._closed)], return_when=FIRST_COMPLETED)
        if not request.reply.done():
            raise HostError("desk.closed")
        return request.reply.result()

    def run(self) -> None:
        while not self._intake.has_quit:
            self.take(self.time.wait(self._inbox))

    def take(self, incoming: Incoming | None) -> None:
        """One at a time, so that the disk's speed cannot change what the next one means."""
        if incoming:
            self._intake.receive(incoming)
        while not self._keep_time():
            pass

    def close(self) -> None:
        self._closed.set_result(None)
        self._disk.close()
        self.real_time.close()

    def _keep_time(self) -> bool:
        """Timers and speech go on while the disk works. Whether it has finished."""
        now, outbox, equipment = self.time.now(), self._outbox, self._outbox.equipment
        self._disk.retry_if_due()
        is_done = self._play_on(equipment, now) if equipment else outbox.send()
        if is_done:
            if outbox.has_changed or outbox.has_secretly_changed:
                self._show()
            self._intake.answer()
        meter = equipment.meter(now) if equipment else Meter(None)
        for audience in self.audiences:
            audience.refresh(now, meter)
        return is_done

    def _play_on(self, equipment: Equipment, now: float) -> bool:
        evening, outbox = self._evening, self._outbox
        for trouble in equipment.catch_up(now):
            self._intake.receive(trouble)
        was_done = self._speak(equipment, now)
        outbox.add(evening.follow(evening.game.conductor.tick(now)))
        self._intake.go_on()
        self._warn_of_disk()
        if not (self._speak(equipment, now) and was_done):
            return False
        conductor = evening.game.conductor
        table = conductor.table
        equipment.playback.mixer.mask(table.day if needs_masking(table) else None)
        equipment.listener.expect(conductor.question, conductor.answer_window, evening.game.names)
        return True

    def _speak(self, equipment: Equipment, now: float) -> bool:
        evening, outbox = self._evening, self._outbox
        is_done = outbox.send()
        while news := equipment.playback.poll(now, equipment.latency()):
            if isinstance(news, Began):
                outbox.add([Said(news.text, news.seconds)])
            else:
                outbox.has_changed = True
                outbox.add(evening.follow(evening.game.conductor.spoken(news.ticket, now)))
            is_done = outbox.send()
        return is_done

    def _warn_of_disk(self) -> None:
        """Aloud only along with something public, since a secret entry draws no sound."""
        if self.is_saved:
            self._warned_of_disk = False
        elif self._outbox.has_changed and not self._warned_of_disk:
            self._warned_of_disk = True
            warning = self._evening.game.conductor.remark(Cue("disk_trouble"))
            self._outbox.add(self._evening.follow(warning))

    def _show(self) -> None:
        self.view, outbox = self._current_view(), self._outbox
        for audience in self.audiences:
            audience.show(self.view, public=outbox.has_changed)
        outbox.has_changed = outbox.has_secretly_changed = False

    def _current_view(self) -> HostView:
        conductor, revision = self._evening.game.conductor, self._outbox.revision
        return host_view(conductor, self.time.now(), revision, self._evening.view)
