"""Turn OpenAI's Whisper safetensors into int8 models, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import whisper_spec
from safetensors import safe_open
from tokenizers import Tokenizer

from voice_host.models.whisper_decoder_graph import write_decoder


def install(source: Path, target: Path) -> None:
    """Read model.safetensors, config.json and tokenizer.json; write what the recogniser loads."""
    to_ctranslate2(source, target, encoder_only=True)
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        write_decoder(_Weights(file).get, _config(source)["decoder_layers"], target)


def to_ctranslate2(source: Path, target: Path, *, encoder_only: bool) -> None:
    """CTranslate2 insists on a decoder; with `encoder_only` it gets a weightless stump."""
    config = _config(source)
    layers, tokens = (1, 8) if encoder_only else (config["decoder_layers"], config["vocab_size"])
    spec = whisper_spec.WhisperSpec(
        config["encoder_layers"], config["encoder_attention_heads"],
        layers, config["decoder_attention_heads"],
    )  # fmt: skip
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        weights = _Weights(file)
        weights.fill_encoder(spec.encoder)
        weights.fill_decoder(spec.decoder, tokens)

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    # One token is the empty string. It must stay so: CTranslate2 knows a multilingual model by it.
    spec.register_vocabulary([tokenizer.id_to_token(n) or "" for n in range(tokens)])
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.lang_ids = spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _config(source: Path) -> Any:
    return json.loads((source / "config.json").read_text(encoding="utf-8"))


class _Weights:
    def __init__(self, file: Any) -> None:
        self._file = file

    def fill_encoder(self, spec: Any) -> None:
        self._linear(spec.conv1, "encoder.conv1")
        self._linear(spec.conv2, "encoder.conv2")
        self._stack(spec, "encoder")

    def fill_decoder(self, spec: Any, tokens: int) -> None:
        embeddings = self.get("decoder.embed_tokens.weight")[:tokens]
        spec.embeddings.weight = spec.projection.weight = embeddings
        self._stack(spec, "decoder")
        for number, layer in enumerate(spec.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._linear(layer.attention.linear[0], f"{name}.q_proj")
            self._linear(layer.attention.linear[1], f"{name}.k_proj", f"{name}.v_proj")
            self._linear(layer.attention.linear[2], f"{name}.out_proj")
            self._norm(layer.attention.layer_norm, f"{name}_layer_norm")

    def _stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.get(f"{side}.embed_positions.weight")
        self._norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name, attention = f"{side}.layers.{number}", layer.self_attention
            self._linear(attention.linear[0], *(f"{name}.self_attn.{p}_proj" for p in "qkv"))
            self._linear(attention.linear[1], f"{name}.self_attn.out_proj")
            self._norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _linear(self, spec: Any, *fused: str) -> None:
        weights = [self.get(f"{name}.weight") for name in fused]
        biases = [  # Whisper's key projections have no bias.
            np.zeros(len(weight), np.float32)
            if name.endswith("k_proj")
            else self.get(f"{name}.bias")
            for name, weight in zip(fused, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.get(f"{name}.weight"), self.get(f"{name}.bias")

    def get(self, name: str) -> Any:
        return self._file.get_tensor(f"model.{name}").astype(np.float32)
