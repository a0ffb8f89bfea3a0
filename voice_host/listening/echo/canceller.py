"""Keeping the microphone and the speaker in step, so that the echo can be subtracted.

No clock is trusted. The two streams are counted in samples, and the sound itself tells how they
line up: at first, after a device drops some sound, and as two devices' crystals drift apart.
"""

import math

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.listening.echo import delay
from voice_host.listening.echo.path import BLOCK_SAMPLES, EchoPath

_LONGEST_DELAY_SECONDS = 1.5
_KEPT_SECONDS = 6
_MATCHED_SAMPLES = 20 * BLOCK_SAMPLES
_RESPONSE_SAMPLES = 17 * BLOCK_SAMPLES
_EARLY_SAMPLES = 96
"""The filter begins this long before the loudest part of the echo."""
_SEARCH_EVERY_BLOCKS, _IDLE_SEARCH_EVERY_BLOCKS = 6, 30
_EAGER_SEARCHES = 15
_LOST_ABOVE_SHARE = 0.5
_SAME_PATH_LIKENESS = 0.6
_SAME_PLACE_SAMPLES = 400
_SILENT_AMPLITUDE = 1e-4
_TIMING_GAIN, _DRIFT_GAIN = 0.4, 0.01
_MOST_DRIFT = 2e-3
_SINC_SAMPLES = 16


class EchoCanceller:
    def __init__(self) -> None:
        self._played = silence(_KEPT_SECONDS, HEARING_RATE)
        self._heard = np.zeros(_MATCHED_SAMPLES, np.float32)
        self._waiting = np.zeros(0, np.float32)
        self._path: EchoPath | None = None
        self._place = 0.0
        """Where in `_played` the next block's echo comes from."""
        self._drift = 0.0
        self._proposed: float | None = None
        """A new place, less `_place`, that one more search has to confirm."""
        self._blocks_to_search = self._vain_searches = 0

    @property
    def held_back_seconds(self) -> float:
        return len(self._waiting) / HEARING_RATE

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """`played` went to the speaker since the last call. Only whole blocks come back."""
        if len(played):
            self._played = np.concatenate([self._played, played])[len(played) :]
            self._place -= len(played)
        heard = np.concatenate([self._waiting, heard])
        whole = len(heard) // BLOCK_SAMPLES * BLOCK_SAMPLES
        self._waiting = heard[whole:]
        blocks = heard[:whole].reshape(-1, BLOCK_SAMPLES)
        return np.concatenate([heard[:0], *map(self._clean_block, blocks)])

    def _clean_block(self, heard: Samples) -> Samples:
        self._heard = np.concatenate([self._heard[BLOCK_SAMPLES:], heard])
        self._place += BLOCK_SAMPLES * (1 + self._drift)
        has_echo = self._path is not None and _is_audible(self._before(_RESPONSE_SAMPLES))
        if self._path and has_echo:
            heard = self._path.remove(heard, self._between_samples(2 * BLOCK_SAMPLES))
            self._keep_in_step(self._path)
        self._blocks_to_search -= 1
        if self._path and has_echo and self._path.share_left < _LOST_ABOVE_SHARE:
            self._vain_searches, self._proposed = 0, None
            self._blocks_to_search = min(self._blocks_to_search, _SEARCH_EVERY_BLOCKS)
        elif self._blocks_to_search <= 0:
            self._search()
        return heard

    def _keep_in_step(self, path: EchoPath) -> None:
        self._place -= _TIMING_GAIN * path.late_by_samples
        drift = self._drift - _DRIFT_GAIN * path.late_by_samples / BLOCK_SAMPLES
        self._drift = min(_MOST_DRIFT, max(-_MOST_DRIFT, drift))

    def _search(self) -> None:
        """With a headset there is nothing to find, so the searches grow rare."""
        is_eager = self._vain_searches < _EAGER_SEARCHES
        self._blocks_to_search = _SEARCH_EVERY_BLOCKS if is_eager else _IDLE_SEARCH_EVERY_BLOCKS
        recent = self._played[-round(_LONGEST_DELAY_SECONDS * HEARING_RATE) - _MATCHED_SAMPLES :]
        if not (_is_audible(recent) and _is_audible(self._heard)):
            return
        self._vain_searches += 1
        to_place = len(self._played) - len(recent) + _MATCHED_SAMPLES
        if self._path:
            match = delay.find(self._heard, delay.filtered(recent, self._path.response))
            if match and match.likeness > _SAME_PATH_LIKENESS:
                if abs(match.start + to_place - self._place) > 0.5:
                    self._place = match.start + to_place
                    self._path.restart_from(self._between_samples(_RESPONSE_SAMPLES))
                return
        if match := delay.find(self._heard, recent):
            self._propose(match.start + to_place + _EARLY_SAMPLES)

    def _propose(self, place: float) -> None:
        """Another device, or the first sound: the path is learnt afresh."""
        shift, earlier = place - self._place, self._proposed
        if self._path and abs(shift) < _EARLY_SAMPLES and self._path.share_left < 1:
            return
        self._proposed = shift
        self._blocks_to_search = _SEARCH_EVERY_BLOCKS
        if earlier is not None and abs(shift - earlier) < _SAME_PLACE_SAMPLES:
            self._place, self._drift, self._proposed = place, 0.0, None
            played = self._before(_MATCHED_SAMPLES)
            self._path = EchoPath(float(self._heard.std() / (played.std() + _SILENT_AMPLITUDE)))
            self._path.restart_from(self._between_samples(_RESPONSE_SAMPLES))
            self._blocks_to_search = _IDLE_SEARCH_EVERY_BLOCKS

    def _before(self, count: int, beyond: int = 0) -> Samples:
        """`count` samples that end `beyond` the place, with silence for any that are not kept."""
        end = math.floor(self._place) + beyond
        if count <= end <= len(self._played):
            return self._played[end - count : end]
        places = np.arange(end - count, end)
        is_kept = (places >= 0) & (places < len(self._played))
        return np.asarray(self._played.take(places, mode="clip") * is_kept, np.float32)

    def _between_samples(self, count: int) -> Samples:
        """As `_before`, to a fraction of a sample: a tenth of one is already heard as an echo."""
        distance = np.arange(-_SINC_SAMPLES, _SINC_SAMPLES + 1) - self._place % 1
        kernel = np.sinc(distance) * np.cos(np.pi * distance / (2 * _SINC_SAMPLES + 2)) ** 2
        around = self._before(count + 2 * _SINC_SAMPLES, _SINC_SAMPLES)
        return np.correlate(around, kernel).astype(np.float32)


def _is_audible(samples: Samples) -> bool:
    return bool(np.abs(samples).max() > _SILENT_AMPLITUDE)
