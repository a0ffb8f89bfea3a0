"""PortAudio's list of devices, as a host should see it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from voice_host.errors import HostError

Side = Literal["input", "output"]
_MME_NAME_CHARACTERS = 31
_MME_ALIASES_OF_THE_DEFAULT = (" - Input", " - Output")  # PortAudio's endings, in any language.


class Listing:
    """Windows lists a device once for each of four sound systems.

    MME's copy is the one to open, since it takes any format from any thread. It cuts names short,
    so they are completed from the other copies.
    """

    def __init__(
        self, devices: Iterable[Mapping[str, Any]], systems: Sequence[Mapping[str, Any]], side: Side
    ) -> None:
        fitting = [each for each in devices if each[f"max_{side}_channels"]]
        self._all: dict[int, str] = {each["index"]: each["name"] for each in fitting}
        self._mme = [each["index"] for each in fitting if systems[each["hostapi"]]["name"] == "MME"]

    def names(self) -> dict[int, str]:
        """The second device of one name is "name #2"."""
        seen: Counter[str] = Counter()
        numbered = {}
        for index, name in self._once_each().items():
            seen[name] += 1
            numbered[index] = name if seen[name] == 1 else f"{name} #{seen[name]}"
        return numbered

    def index_of(self, wanted: str) -> int:
        """By a listed name, by any copy's own, or else by a part of one."""
        names = self.names()
        known = [(index, name.casefold()) for index, name in (*names.items(), *self._all.items())]
        exact = [index for index, name in known if wanted.casefold() == name]
        partial = [index for index, name in known if wanted.casefold() in name]
        if not partial:
            listed = ", ".join(names.values()) or "—"
            raise HostError("sound.no_such_device", name=wanted, names=listed)
        return (exact or partial)[0]

    def _once_each(self) -> dict[int, str]:
        if not self._mme:
            return self._all
        return {
            index: self._completed(self._all[index])
            for index in self._mme
            if not self._all[index].endswith(_MME_ALIASES_OF_THE_DEFAULT)
        }

    def _completed(self, name: str) -> str:
        was_cut = len(name) >= _MME_NAME_CHARACTERS - 1  # A space at the cut is dropped.
        longer = {each for each in self._all.values() if each.startswith(name) and each != name}
        return longer.pop() if was_cut and len(longer) == 1 else name
