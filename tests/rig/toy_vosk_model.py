#!/usr/bin/env python3
"""Build a tiny Kaldi model for the real Vosk library, in which words are tone pairs.

It exercises code that calls Vosk (grammars, word timings, endpointing, vocabulary
look-ups) without a speech model. It says nothing about accuracy on speech.

    toy_vosk_model.py build MODEL_DIR WORD...
    toy_vosk_model.py speak MODEL_DIR "a sentence" OUT.wav

From Python: ``build(directory, words)``, then feed ``speak(words, sentence).tobytes()``
to a recognizer at 16 kHz. A word's sound depends on its position in ``words``.
"""

from __future__ import annotations

import argparse
import math
import struct
import wave
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16000
UNKNOWN = "[unk]"

# Each filterbank band has one tone, at its centre. A word is the tone of an even
# band followed by that of an odd band; the last such pair is kept for UNKNOWN.
_BANDS = 64
_LOW_HZ, _HIGH_HZ = 500, 7000
MAX_WORDS = (_BANDS // 2) ** 2 - 1

_TONE_SECONDS = 0.18
_GAP_SECONDS = 0.12
_FADE_SECONDS = 0.01
_AMPLITUDE = 8000

# Phones count from 1: the tones, then these two. Network output n scores phone n + 1.
_SILENCE_PHONE = _BANDS + 1
_UNKNOWN_PHONE = _BANDS + 2
_PHONES = range(1, _UNKNOWN_PHONE + 1)
_DISAMBIGUATION_ID = 2 * len(_PHONES) + 1  # the first number that is no transition id

_Floats = NDArray[np.float64]


class _Arc(NamedTuple):
    input: int
    output: int
    cost: float
    target: int


def build(directory: str | Path, words: Sequence[str]) -> None:
    """Write a runtime-grammar model that knows ``words`` and ``[unk]``."""
    vocabulary = _vocabulary(words)
    symbols = ["<eps>", *vocabulary, UNKNOWN]
    any_word = [_Arc(n, n, math.log(len(symbols)), 0) for n in range(1, len(symbols))]
    files: dict[str, str | bytes] = {
        "am/final.mdl": _transition_model() + _network(),
        "conf/fbank.conf": _lines(
            [
                f"--sample-frequency={SAMPLE_RATE}",
                f"--num-mel-bins={_BANDS}",
                f"--low-freq={_LOW_HZ}",
                f"--high-freq={_HIGH_HZ}",
                "--frame-length=50",
                "--snip-edges=false",
                "--preemphasis-coefficient=0",
                "--dither=0",
            ]
        ),
        "conf/model.conf": _lines(
            [
                "--beam=60",
                "--lattice-beam=4",
                "--acoustic-scale=1",
                "--frame-subsampling-factor=3",  # Vosk's word times assume 30 ms steps
                f"--endpoint.silence-phones={_SILENCE_PHONE}",
                "--endpoint.rule2.min-trailing-silence=0.5",
                "--endpoint.rule3.min-trailing-silence=0.75",
                "--endpoint.rule4.min-trailing-silence=1.0",
            ]
        ),
        "graph/HCLr.fst": _fst(_lexicon(len(vocabulary))),
        "graph/Gr.fst": _fst([any_word]),
        "graph/disambig_tid.int": f"{_DISAMBIGUATION_ID}\n",
        "graph/words.txt": _lines(f"{word} {n}" for n, word in enumerate(symbols)),
        "graph/phones/word_boundary.int": _lines(f"{p} {_position(p)}" for p in _PHONES),
    }
    for name, content in files.items():
        path = Path(directory, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def speak(words_of_model: Sequence[str], sentence: str) -> NDArray[np.int16]:
    """Return ``sentence`` as 16 kHz mono audio; ``[unk]`` sounds like no known word.

    Append a second or more of zeros to make the recognizer end the utterance.
    """
    indices = {word: n for n, word in enumerate(_vocabulary(words_of_model))}
    indices[UNKNOWN] = MAX_WORDS
    gap = np.zeros(round(_GAP_SECONDS * SAMPLE_RATE))
    parts: list[_Floats] = [gap]
    for word in sentence.split():
        if word not in indices:
            raise ValueError(f"not a word of the model: {word!r}")
        parts += [*map(_tone, _bands(indices[word])), gap]
    return np.concatenate(parts).round().astype(np.int16)


def read_words(directory: str | Path) -> list[str]:
    """Return the words of a model made by ``build``, in the order ``speak`` needs."""
    table = Path(directory, "graph/words.txt").read_text(encoding="utf-8")
    return [line.split()[0] for line in table.splitlines()[1:-1]]


def _vocabulary(words: Sequence[str]) -> list[str]:
    vocabulary = [word for word in dict.fromkeys(words) if word != UNKNOWN]
    if len(vocabulary) > MAX_WORDS:
        raise ValueError(f"{len(vocabulary)} words given, but only {MAX_WORDS} fit")
    for word in vocabulary:
        if word.split() != [word] or word == "<eps>":
            raise ValueError(f"not usable as a word: {word!r}")
    return vocabulary


def _bands(word_index: int) -> tuple[int, int]:
    first, second = divmod(word_index, _BANDS // 2)
    return 2 * first, 2 * second + 1


def _position(phone: int) -> str:
    special = {_SILENCE_PHONE: "nonword", _UNKNOWN_PHONE: "singleton"}
    return special.get(phone, "begin" if phone % 2 else "end")


def _tone(band: int) -> _Floats:
    # Even steps on the mel scale are equal ratios of (frequency + 700 Hz).
    hertz = np.geomspace(_LOW_HZ + 700, _HIGH_HZ + 700, _BANDS + 2)[band + 1] - 700
    time = np.arange(round(_TONE_SECONDS * SAMPLE_RATE)) / SAMPLE_RATE
    envelope = np.minimum(1, np.minimum(time, time[::-1]) / _FADE_SECONDS)
    samples: _Floats = _AMPLITUDE * envelope * np.sin(2 * np.pi * hertz * time)
    return samples


def _transition_model() -> str:
    """One state per phone p, with transition ids 2p - 1 (stay) and 2p (advance)."""
    return _lines(
        [
            "<TransitionModel> <Topology> <TopologyEntry>",
            f"<ForPhones> {' '.join(map(str, _PHONES))} </ForPhones>",
            "<State> 0 <PdfClass> 0 <Transition> 0 0.5 <Transition> 1 0.5 </State>",
            "<State> 1 </State>",
            "</TopologyEntry> </Topology>",
            f"<Triples> {len(_PHONES)}",
            *(f"{phone} 0 {phone - 1}" for phone in _PHONES),
            "</Triples>",
            f"<LogProbs> {_array(np.full(2 * len(_PHONES) + 1, math.log(0.5)))}",
            "</LogProbs> </TransitionModel>",
        ]
    )


def _network() -> str:
    """Find the loudest band of each frame, and turn that into a score per phone.

    On a tone, the right phone costs 0, UNKNOWN 2, silence 4 and a wrong tone far more.
    So a word outside the grammar becomes UNKNOWN if that is allowed, or else nothing.
    """
    # Candidates: every band's log energy above the mean, then "quiet" at a fixed level.
    quiet, candidates = _BANDS, _BANDS + 1
    sharpness, quiet_level = 30, 5
    contrast = sharpness * np.vstack([np.eye(_BANDS) - 1 / _BANDS, np.zeros(_BANDS)])
    contrast_bias = np.zeros(candidates)
    contrast_bias[quiet] = sharpness * quiet_level

    # Columns: the candidates' log probabilities, then their probabilities.
    scores = np.zeros((len(_PHONES), 2 * candidates))
    scores[:_BANDS, :_BANDS] = np.eye(_BANDS)
    scores[_SILENCE_PHONE - 1, candidates:] = [-4] * _BANDS + [0]
    scores[_UNKNOWN_PHONE - 1, candidates:] = [-2] * _BANDS + [-10]

    no_statistics = f"<Dim> {candidates} <ValueAvg> [ ] <DerivAvg> [ ] <Count> 0"
    layers = [
        ("contrast", "input", "FixedAffine", _affine(contrast, contrast_bias)),
        ("logp", "contrast", "LogSoftmax", no_statistics),
        ("p", "contrast", "Softmax", no_statistics),
        ("scores", "Append(logp, p)", "FixedAffine", _affine(scores, np.zeros(len(scores)))),
    ]
    return _lines(
        [
            "<Nnet3> ",  # Kaldi consumes one space here, then expects the newline
            f"input-node name=input dim={_BANDS}",
            *(
                f"component-node name={name} component={name} input={source}"
                for name, source, _, _ in layers
            ),
            "output-node name=output input=scores objective=linear",
            "",
            f"<NumComponents> {len(layers)}",
            *(
                f"<ComponentName> {name} <{kind}Component> {body} </{kind}Component>"
                for name, _, kind, body in layers
            ),
            "</Nnet3> <LeftContext> 0 <RightContext> 0 <Priors> [ ]",
        ]
    )


def _lexicon(word_count: int) -> list[list[_Arc]]:
    """Map transition ids to words: one loop through state 0 for silence and each word."""
    pronunciations = [
        [_SILENCE_PHONE],  # under label 0, which outputs no word
        *([band + 1 for band in _bands(n)] for n in range(word_count)),
        [_UNKNOWN_PHONE],
    ]
    states: list[list[_Arc]] = [[]]
    for label, phones in enumerate(pronunciations):
        source = 0
        for phone in phones:
            # Kaldi's word alignment expects "advance" to come before the "stay" loop.
            target = len(states)
            output, cost = (label, 1.0) if source == 0 else (0, 0.0)
            states[source].append(_Arc(2 * phone, output, cost, target))
            states.append([_Arc(2 * phone - 1, 0, 0.0, target)])
            source = target
        states[source].append(_Arc(_DISAMBIGUATION_ID, 0, 0.0, 0))
    return states


def _fst(states: list[list[_Arc]]) -> bytes:
    """Encode an OpenFst vector FST whose state 0 is the start and the only final state."""
    magic, version, flags, expanded_and_mutable = 2125659606, 2, 0, 3
    parts = [struct.pack("<i", magic)]
    parts += [struct.pack("<i", len(name)) + name for name in (b"vector", b"standard")]
    sizes = len(states), sum(map(len, states))
    parts.append(struct.pack("<iiQqqq", version, flags, expanded_and_mutable, 0, *sizes))
    for state, arcs in enumerate(states):
        parts.append(struct.pack("<fq", math.inf if state else 0.0, len(arcs)))
        parts += [struct.pack("<iifi", *arc) for arc in arcs]
    return b"".join(parts)


def _affine(weights: _Floats, bias: _Floats) -> str:
    return f"<LinearParams> {_array(weights)}\n<BiasParams> {_array(bias)}\n"


def _array(values: _Floats) -> str:
    rows = (" ".join(f"{value:.8g}" for value in row) for row in np.atleast_2d(values))
    return "[ " + "\n".join(rows) + " ]"


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write a model")
    builder.add_argument("directory")
    builder.add_argument("words", nargs="+")
    speaker = commands.add_parser("speak", help="write a sentence as a WAV file")
    speaker.add_argument("directory")
    speaker.add_argument("sentence")
    speaker.add_argument("wav")
    args = parser.parse_args()
    try:
        if args.command == "build":
            build(args.directory, args.words)
        else:
            samples = speak(read_words(args.directory), args.sentence)
            with Path(args.wav).open("wb") as file, wave.open(file, "wb") as wav:
                wav.setparams((1, 2, SAMPLE_RATE, len(samples), "NONE", ""))
                wav.writeframes(samples.tobytes())
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
