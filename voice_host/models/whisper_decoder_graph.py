"""Write Whisper's decoder as int8 ONNX graphs that can score a tree of texts in one pass.

`memory.onnx` turns encoded audio into each layer's keys and values. `decoder.onnx` takes any
number of new tokens with a mask that says which earlier tokens each one follows.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

Weights = Callable[[str], Any]
_HEAD_WIDTH = 64
_WEIGHT_LIMIT = 63  # Seven bits: eight overflow on processors without VNNI.


def write_decoder(weights: Weights, layers: int, folder: Path) -> None:
    memory = _Graph(weights, "audio")
    for n in range(layers):
        keys, values = memory.keys_and_values("audio", f"decoder.layers.{n}.encoder_attn")
        memory.outputs += [keys, values]
    memory.save(folder / "memory.onnx")

    graph = _Graph(weights, "tokens", "mask")
    state = "tokens"
    for n in range(layers):
        state = graph.layer(state, f"decoder.layers.{n}", n)
    embeddings = weights("decoder.embed_tokens.weight")
    logits = graph.product(graph.norm(state, "decoder.layer_norm"), embeddings)
    graph.outputs.insert(0, graph.op("Softmax", logits))
    graph.save(folder / "decoder.onnx")
    np.save(folder / "embeddings.npy", embeddings.astype(np.float16))
    np.save(folder / "positions.npy", weights("decoder.embed_positions.weight"))


class _Graph:
    def __init__(self, weights: Weights, *inputs: str) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs = list(inputs)
        self.outputs: list[str] = []

    def layer(self, state: str, name: str, n: int) -> str:
        past_keys, past_values = self._input(f"keys{n}"), self._input(f"values{n}")
        audio = self._input(f"audio_keys{n}"), self._input(f"audio_values{n}")

        normed = self.norm(state, f"{name}.self_attn_layer_norm")
        keys, values = self.keys_and_values(normed, f"{name}.self_attn")
        keys = self.op("Concat", past_keys, keys, axis=2)
        values = self.op("Concat", past_values, values, axis=1)
        self.outputs += [keys, values]
        state = self.op(
            "Add", state, self._attend(normed, f"{name}.self_attn", keys, values, "mask")
        )

        normed = self.norm(state, f"{name}.encoder_attn_layer_norm")
        state = self.op("Add", state, self._attend(normed, f"{name}.encoder_attn", *audio))

        hidden = self._linear(self.norm(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        hidden = self.op("Gelu", hidden, domain="com.microsoft")
        return self.op("Add", state, self._linear(hidden, f"{name}.fc2"))

    def keys_and_values(self, source: str, name: str) -> tuple[str, str]:
        keys = self.product(source, self._weights(f"{name}.k_proj.weight") / _HEAD_WIDTH**0.5)
        return self._heads(keys, [1, 2, 0]), self._heads(self._linear(source, f"{name}.v_proj"))

    def norm(self, source: str, name: str) -> str:
        scale, bias = self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
        return self.op("LayerNormalization", source, scale, bias, epsilon=1e-5)

    def product(self, rows: str, weight: Any) -> str:
        # Each row is scaled alone, or one token's outliers would blur the others in its batch.
        size = self.op("ReduceMax", self.op("Abs", rows), axes=[-1])
        size = self.op("Add", size, np.array(1e-9, np.float32))
        step = (np.abs(weight).max(axis=1) / _WEIGHT_LIMIT).clip(1e-12).astype(np.float32)
        small = np.rint(weight.T / step).astype(np.int8)
        scaled = self.op("Div", rows, size)
        product = self.op("DynamicQuantizeMatMul", scaled, small, step, domain="com.microsoft")
        return self.op("Mul", product, size)

    def op(self, kind: str, *operands: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in operands]
        result = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def save(self, path: Path) -> None:
        def described(names: list[str]) -> list[onnx.ValueInfoProto]:
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]

        graph = helper.make_graph(
            self._nodes,
            path.stem,
            described(self._inputs),
            described(self.outputs),
            self._constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), path)

    def _attend(self, source: str, name: str, keys: str, values: str, mask: str = "") -> str:
        scores = self.op("MatMul", self._heads(self._linear(source, f"{name}.q_proj")), keys)
        if mask:
            scores = self.op("Add", scores, mask)
        mixed = self.op("MatMul", self.op("Softmax", scores), values)
        rows = self.op(
            "Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1], np.int64)
        )
        return self._linear(rows, f"{name}.out_proj")

    def _linear(self, source: str, name: str) -> str:
        product = self.product(source, self._weights(f"{name}.weight"))
        return self.op("Add", product, self._weights(f"{name}.bias"))

    def _heads(self, rows: str, order: list[int] | None = None) -> str:
        split = self.op("Reshape", rows, np.array([0, -1, _HEAD_WIDTH], np.int64))
        return self.op("Transpose", split, perm=order or [1, 0, 2])

    def _input(self, name: str) -> str:
        self._inputs.append(name)
        return name

    def _constant(self, array: Any) -> str:
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return self._constants[-1].name
