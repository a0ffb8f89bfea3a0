"""Choosing and trying the host's earpiece."""

from contextlib import ExitStack, suppress

from voice_host.app.context import Context
from voice_host.app.narration import OpenVoice
from voice_host.audio.earpiece import play_in_earpiece, possible_earpieces
from voice_host.config.own_phrases import load_narrator
from voice_host.errors import HostError
from voice_host.messages.outputs import EarLine
from voice_host.phrases.ear_phrases import ear_phrases
from voice_host.synthesis.tones import beep


def earpieces(context: Context) -> list[str]:
    return possible_earpieces(context.settings.speech.device)


def try_earpiece(context: Context) -> str:
    """Returns its whole name, once it has spoken."""
    speech, phrase = context.settings.speech, ear_phrases(context.language)[EarLine("here")]
    if not speech.earpiece:
        raise HostError("earpiece.none")
    sound = beep()
    with suppress(HostError), ExitStack() as stack:  # The voice has a check of its own.
        sound = OpenVoice(context, load_narrator(context.settings), stack).library.sound(phrase)
    return play_in_earpiece(speech.earpiece, speech.device, sound)
