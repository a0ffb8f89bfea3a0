"""Noticing a device that vanishes or stalls, and picking it up again when it returns."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from voice_host import timing
from voice_host.audio.device_names import Side
from voice_host.audio.devices import Device, rescan
from voice_host.errors import HostError, Notice
from voice_host.messages.cues import CueKey
from voice_host.messages.signals import Trouble

_LOST: dict[Side, CueKey] = {"input": "microphone_lost", "output": "speaker_lost"}
_BACK: dict[Side, CueKey] = {"input": "microphone_back", "output": "speaker_back"}
_RETRY_SECONDS = 0.5
_RESCAN_SECONDS = 5
_RESCAN_BREAK_SECONDS = 3
_CLOSING_SECONDS = 2


class DeviceWatch:
    """Opening and closing can hang in a driver, so they have a thread that nothing waits for."""

    def __init__(
        self,
        devices: Sequence[Device],
        may_interrupt: Callable[[], bool],
        is_needed: Callable[[Device], bool],
    ) -> None:
        """They are opened in this order. While one is not needed, it is not missed."""
        self._devices = devices
        self._is_needed = is_needed
        self._may_interrupt = may_interrupt
        self._working = {device: device.is_alive for device in devices}
        self._excused_until = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="devices", daemon=True)
        self._thread.start()

    def news(self) -> list[Trouble]:
        found = []
        for device, was_working in self._working.items():
            working = device.is_alive
            if not self._is_needed(device):
                self._working[device] = working
            elif working != was_working and (working or timing.now() > self._excused_until):
                self._working[device] = working
                key = (_BACK if working else _LOST)[device.side]
                found.append(Trouble(Notice(f"live.{key}"), key, pauses=not working))
        return found

    def is_working(self, device: Device) -> bool:
        """As the game was last told: a rescan's short break does not count."""
        return self._working[device]

    @property
    def has_microphone(self) -> bool:
        return any(works for device, works in self._working.items() if device.side == "input")

    def close(self) -> None:
        self._stopped.set()
        self._thread.join(_CLOSING_SECONDS)

    def _keep_open(self) -> None:
        rescanned = timing.now()
        while not timing.wait_until(self._stopped.is_set, _RETRY_SECONDS):
            needed = list(filter(self._is_needed, self._devices))
            missing = [device for device in needed if not device.is_alive]
            if any(self._working[device] for device in missing):
                continue  # The game is told first.
            undisturbed = len(missing) == len(needed)
            due = timing.now() - rescanned > _RESCAN_SECONDS and self._may_interrupt()
            if missing and (undisturbed or due):
                self._excused_until = timing.now() + _RESCAN_BREAK_SECONDS
                missing = list(self._devices)
                self._close(missing)
                rescan()
                rescanned = timing.now()
            self._close(missing)
            for device in missing:
                with suppress(HostError):
                    device.open()
        self._close(self._devices)

    @staticmethod
    def _close(devices: Sequence[Device]) -> None:
        for device in devices:
            device.close()
