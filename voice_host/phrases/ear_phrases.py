"""The earpiece's lines as phrases for a voice."""

from voice_host.engine.roles import SEATS
from voice_host.messages.outputs import EarLine
from voice_host.phrases.language import phrase_file
from voice_host.phrases.narrator import Phrase


def ear_phrases(language: str) -> dict[EarLine, Phrase]:
    source = phrase_file(language, "earpiece")
    texts = {EarLine(key): text for key, text in source["lines"].items()}
    texts |= {EarLine("seat", seat): source["seats"][seat - 1] for seat in SEATS}
    return {line: Phrase(f"earpiece.{line.key}-{line.seat}", text) for line, text in texts.items()}
