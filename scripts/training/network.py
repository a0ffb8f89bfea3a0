"""Two small networks in a row: one keeps the nearest voice, and the next says whose it is."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from voice_host.audio.spectra import BINS, mel_bands
from voice_host.audio.voices import MARKS

_WIDTH, _VOICE_WIDTH, _BANDS = 176, 112, 80


class _Block(nn.Module):
    """Mixes each hop with its neighbours, `reach` hops apart."""

    def __init__(self, width: int, reach: int) -> None:
        super().__init__()
        self._reach = reach
        self.taps = nn.Parameter(torch.randn(3, width) * 0.3 + torch.tensor([[0], [1], [0]]))
        self.layers = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, hops: Tensor) -> Tensor:
        padded, span = functional.pad(hops, (0, 0, self._reach, self._reach)), 2 * self._reach
        mixed = (
            padded[:, :-span] * self.taps[0] + hops * self.taps[1] + padded[:, span:] * self.taps[2]
        )
        return hops + self.layers(mixed)


class _Summary(nn.Module):
    """The mean and the spread over the whole sound, with the loud hops counting most."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.norm, self.weight = nn.LayerNorm(width), nn.Linear(width, 1)
        self.out = nn.Linear(2 * width, size)

    def forward(self, hops: Tensor, loudness: Tensor) -> Tensor:
        hops = self.norm(hops).float()
        weights = (self.weight(hops).float() + loudness).softmax(dim=1)
        mean = (weights * hops).sum(dim=1)
        spread = ((weights * hops**2).sum(dim=1) - mean**2).clamp(min=1e-4).sqrt()
        return self.out(torch.cat([mean, spread], dim=1))


class Marks(nn.Module):
    """What tells one voice from others."""

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("bands", torch.tensor(mel_bands(_BANDS)))
        blocks = (_Block(_VOICE_WIDTH, reach) for reach in (1, 2, 3))
        self.timbre = nn.Sequential(nn.Linear(_BANDS, _VOICE_WIDTH), *blocks)
        self.whose = _Summary(_VOICE_WIDTH, MARKS // 2)
        self.spread_out = nn.BatchNorm1d(MARKS // 2, momentum=0.01, affine=False)

    def forward(self, kept: Tensor) -> Tensor:
        bands = (kept.square() @ self.bands + 1e-4).float().log() / 4 + 1
        voice = self.whose(self.timbre(bands), _loudness(kept) / 2)
        return functional.normalize(self.spread_out(voice.float()), dim=1)


class Separator(nn.Module):
    """The share of each bin that is the nearest voice's."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(BINS, _WIDTH)
        self.early = nn.Sequential(*(_Block(_WIDTH, reach) for reach in (1, 2, 4)))
        self.nearest = _Summary(_WIDTH, _WIDTH)
        self.late = nn.Sequential(*(_Block(_WIDTH, reach) for reach in (8, 3, 1)))
        self.last = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 2 * BINS))

    def forward(self, magnitudes: Tensor) -> Tensor:
        levels = (magnitudes + 2e-3).log() / 2 + 1
        hops = self.early(self.first(levels))
        hops = self.late(hops * (1 + self.nearest(hops, _loudness(magnitudes))[:, None]))
        # A bin that rises above what is expected of the voice is someone else's.
        bias, slope = self.last(hops).float().chunk(2, dim=2)
        return (bias + slope * levels).sigmoid()


class Voices(nn.Module):
    """Half of the marks are learnt on phrases and half on single words: they err differently."""

    def __init__(self) -> None:
        super().__init__()
        self.separator, self.of_phrases, self.of_words = Separator(), Marks(), Marks()

    def forward(self, magnitudes: Tensor) -> tuple[Tensor, Tensor]:
        shares = self.separator(magnitudes)
        kept = magnitudes * shares
        return shares, torch.cat([self.of_phrases(kept), self.of_words(kept)], dim=1) / 2**0.5


def _loudness(magnitudes: Tensor) -> Tensor:
    return (magnitudes.square().mean(dim=2, keepdim=True) + 1e-5).log()
