"""Whose voice, false wakes and commands over a player: python -m scripts.benchmarks.hearing.table

All of it is synthetic. It needs Debian's flite, and rhvoice, rhvoice-russian and rhvoice-english
(non-free). The voices, rooms and texts of the `report` part are held out: tune nothing on them.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from scripts.benchmarks.hearing import scenes
from scripts.benchmarks.hearing.__main__ import load
from scripts.benchmarks.hearing.scenes import HOST, PLAYER, Manner, Recording, Room
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, resample
from voice_host.audio.voiceprint import Voiceprint
from voice_host.listening.ears import Ears
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.signals import Signal, Spoken, Trouble
from voice_host.phrases.parser import parser
from voice_host.recognizers.interface import Recognizer
from voice_host.recognizers.recordings import in_blocks
from voice_host.recognizers.registry import installed

_FIRST_COMMANDS = 4
_LATEST_SECONDS = 2.5


class Scene(NamedTuple):
    commands: int
    """For each host."""
    manner: Manner = HOST
    talker: Manner | None = None
    is_hosts: bool = True
    has_own_sound: bool = False
    is_hurried: bool = False


SCENES = {
    "host, over a player 6 dB down": Scene(16, talker=PLAYER),
    "host, in quiet": Scene(6),
    "host, turned away": Scene(6, scenes.TURNED_AWAY),
    "host, in a low voice": Scene(6, scenes.LOW_VOICE),
    "host, over the laptop's speech": Scene(6, has_own_sound=True),
    "host, in quiet, the lighter set-up": Scene(6, is_hurried=True),
    "player, from the host's place": Scene(8, is_hosts=False),
    "player, shouting": Scene(8, scenes.SHOUTING, is_hosts=False),
    "player, over another": Scene(4, HOST._replace(echo_share=0.5), PLAYER, is_hosts=False),
}


def heard_in(
    recording: Recording, recognizer: Recognizer, host: Voiceprint | None, scene: Scene, room: Room
) -> list[list[Saying | None]]:
    """For each thing said. None is where the assistant asked again."""
    signals: list[Signal] = []
    ears = Ears(recognizer, signals.append, host)
    ears.forget()
    own = room.talk(len(recording.sound), Manner(6, 0)) * scene.has_own_sound
    sound = recording.sound + room.placed(own, Manner(6, 0.1), 0) if own.any() else recording.sound
    if scene.is_hurried:
        ears.hurry()
    now, found = 0.0, []
    for block, played in zip(in_blocks(sound), in_blocks(np.roll(own, -1600)), strict=True):
        now += len(block) / HEARING_RATE
        ears.hear(block, now, resample(played, HEARING_RATE, SPEAKING_RATE) if own.any() else None)
        while signals:
            match signals.pop(0):
                case Spoken(command, end=end):
                    found += [(end, each) for each in commands_in(command)]
                case Trouble(cue=cue) if cue:
                    found.append((now, None))
    return [
        [command for at, command in found if start < at < end + _LATEST_SECONDS]
        for start, end in recording.spans
    ]


def _mark(heard: list[Saying | None], meant: Saying | None) -> str:
    acts = [each for each in heard if each and not each.lacks_seat]
    return "obeyed" if acts == [meant] else "wrong" if acts else "asked" if heard else "nothing"


def evenings(
    recognizer: Recognizer, part: dict[str, Any], texts: list[str]
) -> Iterator[tuple[str, str]]:
    """Each voice hosts in turn, and its first commands teach the voiceprint."""
    voices, rooms, read = part["voices"]["ru"], part["rooms"], parser("ru")
    for n, voice in enumerate(voices):
        players, chance = [each for each in voices if each != voice], np.random.default_rng(n)
        room, host = Room(rooms[n % len(rooms)], "ru", players, n), Voiceprint()
        lines = [f"{read.words.wake_word}, {text}." for text in chance.permutation(texts)]
        first = room.record([(line, voice) for line in lines[:_FIRST_COMMANDS]], HOST)
        heard_in(first, recognizer, host, Scene(0), room)
        for name, scene in SCENES.items():
            said = chance.permutation(lines[_FIRST_COMMANDS:])[: scene.commands].tolist()
            by = [voice if scene.is_hosts else players[k % len(players)] for k in range(len(said))]
            recording = room.record(list(zip(said, by, strict=True)), scene.manner, scene.talker)
            heard = heard_in(recording, recognizer, host, scene, room)
            yield from (
                (name, _mark(it, read.parse(line))) for it, line in zip(heard, said, strict=True)
            )


def sound_alikes(
    recognizer: Recognizer, part: dict[str, Any], language: str
) -> Iterator[tuple[str, str]]:
    """With every voice taken, so that the voiceprint is no help."""
    voices, texts = part["voices"][language], part["alikes"][language]
    for n, voice in enumerate(voices):
        room = Room(part["rooms"][n % len(part["rooms"])], language, voices[:2], n)
        recording = room.record([(text, voice) for text in texts], HOST)
        for text, heard in zip(
            texts, heard_in(recording, recognizer, None, Scene(0), room), strict=True
        ):
            if heard:
                print(f"{text} [{voice}] -> {heard}", flush=True)
            yield f"a word like the wake word, {language}", _mark(heard, next(iter(heard), None))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--part", choices=["tune", "report"], default="report")
    arguments.add_argument("--only", choices=["voices", "alikes"])
    options, here = arguments.parse_args(), Path(__file__)
    part = yaml.safe_load(here.with_suffix(".yaml").read_text(encoding="utf-8"))[options.part]
    texts = yaml.safe_load(here.with_name("phrases.yaml").read_text(encoding="utf-8"))["ru"]
    commands = texts["commands"][options.part == "report" :: 2]
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for language in ("ru", "en"):
        for choice in installed(language):
            recognizer = load(choice, language)
            marks: list[tuple[str, str]] = []
            if options.only != "voices":
                marks += sound_alikes(recognizer, part, language)
            if options.only != "alikes" and language == "ru":
                marks += evenings(recognizer, part, commands)
            for name, mark in marks:
                rows[f"{choice.name}: {name}"][mark] += 1
    print(f"| Scene | Of | Obeyed | Asked again | Nothing | Another command |\n{'|---' * 6}|")
    for name, row in rows.items():
        counts = (row[mark] for mark in ("obeyed", "asked", "nothing", "wrong"))
        print("", name, row.total(), *counts, "", sep=" | ")


if __name__ == "__main__":
    main()
