"""Counts of strings, kept by checksum so that a table is small and loads at once."""

from collections.abc import Iterable, Mapping
from typing import Self
from zlib import crc32

import numpy as np

from engine.storage import Arrays

_STEPS_PER_DOUBLING = 8


def _checksums(strings: Iterable[str]) -> np.ndarray:
    return np.array([crc32(string.encode()) for string in strings], dtype=np.uint32)


class Counts:
    """Counts are rounded to within 5%; about one absent string in 10,000 gets another's count."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._sums = np.cumsum(arrays["gaps"].T.copy().view("<u4")[:, 0], dtype=np.uint32)
        self._counts = np.exp2(arrays["levels"] / np.float32(_STEPS_PER_DOUBLING))

    @classmethod
    def of(cls, counts: Mapping[str, float]) -> Self:
        sums, first = np.unique(_checksums(counts), return_index=True)
        levels = np.log2(np.fromiter(counts.values(), float)[first]) * _STEPS_PER_DOUBLING
        # Gaps between sorted checksums, one row for each of their bytes, compress to half.
        gaps = np.diff(sums, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()
        return cls({"gaps": gaps, "levels": levels.round().clip(0, 255).astype(np.uint8)})

    def get(self, strings: Iterable[str]) -> np.ndarray:
        sums = _checksums(strings)
        places = self._sums[:-1].searchsorted(sums)
        return self._counts[places] * (self._sums[places] == sums)
