"""Counts of strings, kept by checksum so that a table is small and loads at once."""

from collections.abc import Iterable, Mapping
from typing import Self
from zlib import crc32

import numpy as np

from engine.storage import Arrays

_STEPS_PER_DOUBLING = 8


def _checksums(strings: Iterable[str], bits: int) -> np.ndarray:
    sums = np.array([crc32(string.encode()) for string in strings], dtype=np.uint32)
    return sums if bits == 32 else sums >> (32 - bits)


class Counts:
    """Counts are rounded to within 5%; about one absent string in 10,000 gets another's count."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._bits = int(arrays.get("bits", [32])[0])
        self._sums = np.cumsum(arrays["gaps"].T.copy().view("<u4")[:, 0], dtype=np.uint32)
        self._counts = np.exp2(arrays["levels"] / np.float32(_STEPS_PER_DOUBLING))

    @classmethod
    def of(cls, counts: Mapping[str, float], bits: int = 32) -> Self:
        """Fewer `bits` make the table smaller, and mistakes likelier."""
        counts = counts or {"\n": 1}  # an empty table could not be searched
        sums, first = np.unique(_checksums(counts, bits), return_index=True)
        levels = np.log2(np.fromiter(counts.values(), float)[first]) * _STEPS_PER_DOUBLING
        # Gaps between sorted checksums, one row for each of their bytes, compress to half.
        gaps = np.diff(sums, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()
        rounded = levels.round().clip(0, 255).astype(np.uint8)
        return cls({"gaps": gaps, "levels": rounded, "bits": np.array([bits])})

    def get(self, strings: Iterable[str]) -> np.ndarray:
        sums = _checksums(strings, self._bits)
        places = self._sums[:-1].searchsorted(sums)
        return self._counts[places] * (self._sums[places] == sums)
