"""One Whisper model: CTranslate2 encodes the sound, and a tree of texts is scored against it."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import onnxruntime

from voice_host.audio.samples import Samples
from voice_host.files.folders import narrow_path
from voice_host.recognizers.whisper.features import log_mel

ROOT = -1
_HEAD_WIDTH = 64


class Model:
    def __init__(self, folder: Path, threads: int) -> None:
        onnxruntime.disable_telemetry_events()
        self._encoder = ctranslate2.models.Whisper(
            narrow_path(folder), compute_type="int8", intra_threads=threads
        )
        self._memory = _session(folder / "memory.onnx", threads)
        self.decoder = _session(folder / "decoder.onnx", threads)
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self.positions = np.load(folder / "positions.npy")

    def hear(self, samples: Samples, seconds: float) -> "TextTree":
        features = ctranslate2.StorageView.from_array(log_mel(samples, seconds))
        audio = np.array(self._encoder.encode(features))[0]
        return TextTree(self, self._memory.run(None, {"audio": audio}))


class TextTree:
    """Texts that one sound might hold. A beginning that several share is computed once."""

    def __init__(self, model: Model, memory: list[Samples]) -> None:
        self._model = model
        self._paths: dict[int, list[int]] = {ROOT: []}
        layers, heads = range(len(memory) // 2), len(memory[0])
        self._past_names = [f"{kind}{n}" for n in layers for kind in ("keys", "values")]
        self._inputs = {
            f"audio_{name}": m for name, m in zip(self._past_names, memory, strict=True)
        }
        for n in layers:
            self._inputs[f"keys{n}"] = np.zeros((heads, _HEAD_WIDTH, 0), np.float32)
            self._inputs[f"values{n}"] = np.zeros((heads, 0, _HEAD_WIDTH), np.float32)

    def begin(self, tokens: Sequence[int]) -> tuple[int, Samples]:
        """Add a text's first tokens; return its last node, and the odds of each next token."""
        first = len(self._paths) - 1
        nodes, odds = self.grow([ROOT, *range(first, first + len(tokens) - 1)], tokens)
        return nodes[-1], odds[-1]

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> tuple[range, Samples]:
        """Add a token under each parent; return the new nodes, and the odds of what follows."""
        first = len(self._paths) - 1
        nodes = range(first, first + len(tokens))
        mask = np.full((len(nodes), nodes.stop), -np.inf, np.float32)
        for row, node, parent in zip(mask, nodes, parents, strict=True):
            self._paths[node] = [*self._paths[parent], node]
            row[self._paths[node]] = 0
        depths = [len(self._paths[node]) - 1 for node in nodes]
        embedded = self._model.embeddings[list(tokens)] + self._model.positions[depths]
        odds, *past = self._model.decoder.run(
            None, self._inputs | {"tokens": embedded, "mask": mask}
        )
        self._inputs.update(zip(self._past_names, past, strict=True))
        return nodes, odds


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
