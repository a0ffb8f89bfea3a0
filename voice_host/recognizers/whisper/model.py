"""One Whisper model: CTranslate2 encodes the sound, and a tree of texts is scored against it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import ctranslate2
import numpy as np

from voice_host.audio.networks import open_network
from voice_host.audio.samples import Samples
from voice_host.recognizers.whisper.features import log_mel
from voice_host.recognizers.whisper.silence import silent_frames

Tokens = tuple[int, ...]
_HEAD_WIDTH = 64
_START_OF_TRANSCRIPT = 50258
_MOST_TOKENS_A_PASS = 48  # Each takes most of a megabyte while it is computed.


class WhisperModel:
    def __init__(self, folder: Path, threads: int) -> None:
        self._folder = folder
        with chdir(folder):  # On Windows, native code cannot open a path that is not ASCII.
            self._encoder = ctranslate2.models.Whisper(
                ".", compute_type="int8", intra_threads=threads
            )
        self._memory = open_network(folder / "memory.onnx", threads)
        self.decoder = open_network(folder / "decoder.onnx", threads)
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self.positions = np.load(folder / "positions.npy")
        self._silence: list[Samples] | None = None

    def remember_silence(self) -> None:
        frames = silent_frames(self._folder, self._encode)
        self._silence = self._memory.run(None, {"audio": frames})

    def hear(self, samples: Samples, seconds: float) -> "TextTree":
        memory = self._memory.run(None, {"audio": self._encode(samples, seconds)})
        if self._silence:
            # Keys, with time last, alternate with values, which have time in the middle.
            for n, silence in enumerate(self._silence):
                memory[n] = np.concatenate([memory[n], silence], axis=2 - n % 2)
        return TextTree(self, memory)

    def _encode(self, samples: Samples, seconds: float) -> Samples:
        features = ctranslate2.StorageView.from_array(log_mel(samples, seconds))
        return np.asarray(np.array(self._encoder.encode(features))[0], np.float32)


class Beginning(NamedTuple):
    """The decoder's state after some text."""

    paths: dict[Tokens, list[int]]
    past: dict[str, Samples]


class TextTree:
    """Texts that one sound might hold. A beginning that several share is computed once."""

    def __init__(self, model: WhisperModel, memory: list[Samples]) -> None:
        self._model = model
        self._memory = memory
        self._paths: dict[Tokens, list[int]] = {(): []}
        self._odds: dict[Tokens, Samples] = {}
        layers, heads = range(len(memory) // 2), len(memory[0])
        self._past_names = [f"{kind}{n}" for n in layers for kind in ("keys", "values")]
        self._inputs = {
            f"audio_{name}": m for name, m in zip(self._past_names, memory, strict=True)
        }
        for n in layers:
            self._inputs[f"keys{n}"] = np.zeros((heads, _HEAD_WIDTH, 0), np.float32)
            self._inputs[f"values{n}"] = np.zeros((heads, 0, _HEAD_WIDTH), np.float32)

    def fresh(self, known: Beginning | None = None) -> "TextTree":
        """For the same sound. It may take over a beginning that was computed for another."""
        tree = TextTree(self._model, self._memory)
        if known:
            tree._paths |= known.paths
            tree._inputs |= known.past
        return tree

    def beginning(self, text: Tokens) -> Beginning:
        self._add([text])
        return Beginning(dict(self._paths), {name: self._inputs[name] for name in self._past_names})

    def odds_after(self, texts: Sequence[Tokens], ahead: Iterable[Tokens] = ()) -> list[Samples]:
        """For each text, the probability of every next token.

        A pass costs much the same for one token as for ten, so if one is needed, it also takes
        the texts that are likely to be asked for next.
        """
        if any(text not in self._odds for text in texts):
            self._add([*texts, *ahead])
        return [self._odds[text] for text in texts]

    def likeliest_texts(self, prompt: Tokens, end: int, most: int) -> Iterator[Tokens]:
        """The prompt, and then each longer text that Whisper would write if left to itself."""
        for _ in range(most):
            yield prompt
            if (likeliest := int(self.odds_after([prompt])[0].argmax())) >= end:
                return
            prompt += (likeliest,)

    def _add(self, texts: Iterable[Tokens]) -> None:
        beginnings = (text[:n] for text in texts for n in range(1, len(text) + 1))
        new = [each for each in dict.fromkeys(beginnings) if each not in self._paths]
        for first in range(0, len(new), _MOST_TOKENS_A_PASS):
            self._grow(new[first : first + _MOST_TOKENS_A_PASS])

    def _grow(self, texts: list[Tokens]) -> None:
        nodes = range(len(self._paths) - 1, len(self._paths) - 1 + len(texts))
        mask = np.full((len(texts), nodes.stop), -np.inf, np.float32)
        for row, node, text in zip(mask, nodes, texts, strict=True):
            self._paths[text] = [*self._paths[text[:-1]], node]
            row[self._paths[text]] = 0
        tokens, depths = [text[-1] for text in texts], [len(text) - 1 for text in texts]
        embedded = self._model.embeddings[tokens] + self._model.positions[depths]
        odds, *past = self._model.decoder.run(
            None, self._inputs | {"tokens": embedded, "mask": mask}
        )
        self._inputs.update(zip(self._past_names, past, strict=True))
        # What might follow in a hint is never asked, and would take 20 MB.
        rows = zip(texts, odds, strict=True)
        self._odds.update((text, row) for text, row in rows if _START_OF_TRANSCRIPT in text)
