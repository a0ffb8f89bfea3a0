"""The baseline: faster-whisper's defaults on the same model, and then the same parser."""

import os
import re
import time
from pathlib import Path

from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download

from scripts.benchmarks.hearing.listeners import Result
from scripts.benchmarks.hearing.trials import Trial
from voice_host.files.folders import cache_folder
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import BareSeat, Command, Count
from voice_host.models.catalog import WHISPER_SMALL
from voice_host.models.whisper_convert import to_ctranslate2
from voice_host.phrases.lexicon import lexicon, plain
from voice_host.phrases.parser import parser
from voice_host.recognizers.tuning import WAIT_IF_WHOLE_SECONDS


class Stock:
    def __init__(self, language: str) -> None:
        folder = cache_folder() / "stock-whisper-small"
        if not (folder / "tokenizer.json").exists():
            paths = [
                hf_hub_download(WHISPER_SMALL.repository, file.path) for file in WHISPER_SMALL.files
            ]
            folder.mkdir(parents=True, exist_ok=True)
            to_ctranslate2(Path(paths[0]).parent, folder, encoder_only=False)
        self._model = WhisperModel(
            str(folder), compute_type="int8", cpu_threads=os.cpu_count() or 0
        )
        self._language = language

    def listen(self, trial: Trial) -> Result:
        """It is handed the whole clip, as if something had found the end of speech for it."""
        began = time.perf_counter()
        segments, _ = self._model.transcribe(trial.sound, language=self._language)
        text = " ".join(segment.text for segment in segments)
        delay = WAIT_IF_WHOLE_SECONDS + time.perf_counter() - began
        words = lexicon(self._language)
        wake = "|".join([words.wake_word, *words.also_written.get(words.wake_word, ())])
        pieces = [text] if trial.question else re.split(rf"\b(?:{wake})\b", text, flags=re.I)[1:]
        return Result(
            [command for piece in pieces if (command := self._parsed(piece, trial))], delay
        )

    def _parsed(self, piece: str, trial: Trial) -> Command | None:
        """The whole piece, or else its first sentence."""
        sentences = [part for part in re.split(r"[.!?]", piece) if plain(part).strip()]
        found = filter(None, map(parser(self._language).parse, [piece, *sentences[:1]]))
        command = commands_in(next(found, None))[0]
        if trial.question == "seat" and isinstance(command, Count):
            return BareSeat(command.count)
        return (
            command if command and (not trial.question or command.name == trial.question) else None
        )
