"""Train the network that tells voices apart: python -m scripts.training FOLDER

It needs Debian, 12 GB of memory, and torch. The speech is downloaded into FOLDER.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor
from torch.nn import functional

from scripts.training.network import Voices
from scripts.training.scenes import HOPS, Scenes, takes
from scripts.training.speakers import speakers, unpack
from voice_host.audio.spectra import BINS
from voice_host.audio.voices import MARKS

_BATCH, _BATCH_OF_WORDS, _WORD_HOPS = 16, 64, 52
_LEARNING_RATE = 3e-3
_LOST_SPEECH_COST = 2.0
"""Against a rival's that is left in. A recogniser forgives that more easily."""
_MARGIN, _SHARPNESS = 0.15, 20


def _loss(shares: Tensor, heard: Tensor, wanted: Tensor) -> Tensor:
    error = (shares * heard + 1e-4).sqrt() - (wanted + 1e-4).sqrt()
    squares = error.square() * (1 + (_LOST_SPEECH_COST - 1) * (error < 0))
    return (squares.sum(dim=(1, 2)) / wanted.sum(dim=(1, 2)) + 0.01).log().mean()


class Teacher:
    def __init__(self, scenes: Scenes) -> None:
        torch.manual_seed(0)
        self.network = Voices()
        self._scenes = scenes
        self._centres = torch.empty(scenes.voices, MARKS // 2, requires_grad=True)

    def teach_phrases(self, steps: int) -> None:
        def losses(heard: Tensor, wanted: Tensor, voices: Tensor) -> Tensor:
            with torch.autocast("cpu", torch.bfloat16):
                shares = self.network.separator(heard)
                marks = self.network.of_phrases(heard * shares.detach())
            return torch.stack([_loss(shares, heard, wanted), self._mistaking(marks, voices)])

        self._teach(losses, steps, _BATCH, HOPS)

    def teach_single_words(self, steps: int) -> None:
        """The marks alone, which is far quicker. A blend stands in for the separator."""

        def losses(heard: Tensor, wanted: Tensor, voices: Tensor) -> Tensor:
            with torch.autocast("cpu", torch.bfloat16):
                marks = self.network.of_words(torch.minimum(heard, 0.75 * wanted + 0.25 * heard))
            return self._mistaking(marks, voices)[None]

        self.network.of_words.load_state_dict(self.network.of_phrases.state_dict())
        self._teach(losses, steps, _BATCH_OF_WORDS, _WORD_HOPS)

    def _mistaking(self, marks: Tensor, voices: Tensor) -> Tensor:
        likeness = marks @ functional.normalize(self._centres, dim=1).T
        odds = _SHARPNESS * (likeness - _MARGIN * functional.one_hot(voices, len(self._centres)))
        return functional.cross_entropy(odds, voices) / 10

    def _teach(self, losses: Callable[..., Tensor], steps: int, size: int, hops: int) -> None:
        torch.nn.init.normal_(self._centres, std=0.1)
        weights = [*self.network.parameters(), self._centres]
        matrices = [it for it in weights[:-1] if it.ndim == 2 and min(it.shape) > 3]
        others = [it for it in weights if not any(it is each for each in matrices)]
        optimizers = (
            torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.98), fused=True),
        )
        compiled, lately = torch.compile(losses), []
        for step in range(steps):
            batch = zip(*(self._scenes.scene(hops) for _ in range(size)), strict=True)
            loss = compiled(*(torch.from_numpy(np.stack(each)) for each in batch))
            loss.sum().backward()
            torch.nn.utils.clip_grad_norm_(weights, 1)
            for optimizer in optimizers:
                rate = _LEARNING_RATE * min((step + 1) / 100, 1 - step / steps)
                optimizer.param_groups[0]["lr"] = rate
                optimizer.step()
                optimizer.zero_grad()
            lately.append(loss.detach())
            if len(lately) == 500:
                print(step + 1, torch.stack(lately).mean(dim=0).tolist(), flush=True)
                lately.clear()


def save(network: Voices, path: Path) -> None:
    """Large weights are stored at half precision."""
    torch.onnx.export(
        network.eval(), (torch.ones(1, HOPS, BINS),), path, input_names=["magnitudes"],
        dynamic_axes={"magnitudes": {1: "hops"}}, opset_version=17, dynamo=False,
    )  # fmt: skip
    model = onnx.load(path)
    for weight in model.graph.initializer:
        if len(weight.dims) == 2:
            name, half = weight.name, numpy_helper.to_array(weight).astype(np.float16)
            weight.CopyFrom(numpy_helper.from_array(half, f"{name}/half"))
            widen = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--out", type=Path, default=Path("voice_host/audio/voices.onnx"))
    options = parser.parse_args()
    if not options.folder.exists():
        unpack(options.folder)
    chance, people = np.random.default_rng(0), speakers(options.folder)
    scenes = Scenes(list(takes(people, chance)), chance)
    print(f"{len(people)} speakers, {scenes.voices} voices", flush=True)
    teacher = Teacher(scenes)
    teacher.teach_phrases(options.steps)
    teacher.teach_single_words(options.steps)
    save(teacher.network, options.out)


if __name__ == "__main__":
    main()
