"""People's speech from Debian's packages of games and telephone prompts."""

import re
import subprocess
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import av
import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples, levelled, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.errors import HostError

PACKAGES = (
    *(f"asterisk-core-sounds-{language}-g722" for language in ("en", "es", "fr", "it")),
    "fillets-ng-data-cs",
    "fillets-ng-data-nl",
    "hedgewars-data",
    "klettres-data",
    "ktuberling-data",
    "tuxpaint-stamps-default",
)
_SPEAKER_IN_A_PATH = re.compile(
    r"(asterisk)/sounds/\w+_(\w+)/(?!silence|beep|.*tone)"
    r"|(fillets)-ng/sound/\w+/(cs|nl)/\w+-(m|v|hs|c|pap)-"
    r"|(hedgewars)/Data/Sounds/voices/(?!Robot|Singer)(\w+)/"
    r"|(klettres)/(\w+)/"
    r"|(ktuberling)/sounds/(\w+)/"
    r"|(tuxpaint)/.*_desc_(\w+)\.ogg"
)
_FEWEST_CLIPS = 11


def unpack(folder: Path) -> None:
    folder.mkdir(parents=True)
    subprocess.run(["apt-get", "download", *PACKAGES], cwd=folder, check=True)
    for package in folder.glob("*.deb"):
        subprocess.run(["dpkg", "--extract", package, folder], check=True)


def speakers(folder: Path) -> list[list[Samples]]:
    """Each one's clips, trimmed and at one level."""
    clips = defaultdict(list)
    for path in sorted(folder.rglob("*")):
        speaker = _SPEAKER_IN_A_PATH.search(path.as_posix())
        if speaker and path.suffix in (".ogg", ".opus", ".wav", ".g722"):
            with suppress(HostError):
                if len(sound := trimmed(_read(path), HEARING_RATE)) > HEARING_RATE / 5:
                    clips[speaker.groups()].append(levelled(sound, HEARING_RATE, 0.05))
    return [each for each in clips.values() if len(each) >= _FEWEST_CLIPS]


def _read(path: Path) -> Samples:
    if path.suffix != ".g722":
        return read_sound(path, HEARING_RATE)
    with av.open(str(path), format="g722") as file:
        frames = [frame.to_ndarray()[0] for frame in file.decode(audio=0)]
    return np.asarray(np.concatenate(frames) / 2**15, np.float32)
