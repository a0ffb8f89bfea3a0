"""Choosing and trying the host's earpiece."""

from contextlib import ExitStack

from voice_host.app.context import Context
from voice_host.app.narration import open_narration
from voice_host.audio.earpiece import play_in_earpiece, possible_earpieces
from voice_host.config.own_phrases import load_narrator
from voice_host.errors import HostError
from voice_host.messages.outputs import EarLine
from voice_host.phrases.ear_phrases import ear_phrases


def earpieces(context: Context) -> list[str]:
    return possible_earpieces(context.settings.speech.device)


def try_earpiece(context: Context) -> str:
    """Returns its whole name, once it has spoken."""
    speech, phrase = context.settings.speech, ear_phrases(context.language)[EarLine("here")]
    if not speech.earpiece:
        raise HostError("earpiece.none")
    with ExitStack() as stack:
        narrator = load_narrator(context.settings)
        sound = open_narration(context, narrator, stack, real_time=False).sound(phrase)
    return play_in_earpiece(speech.earpiece, speech.device, sound)
