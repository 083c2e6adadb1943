"""How word-like an unlisted word is: by its letters, and as a known stem with a known ending."""

import numpy as np

from engine.lexicon.counts import Counts
from engine.lexicon.words import Column, Lexicon

ORDER = 5
LONGEST_SUFFIX = 9
_SHORTEST_PART = 2
_LEANING = 4.0  # a context seen this often counts as much as the shorter one


def letter_grams(key: str) -> list[str]:
    """For each letter and the end of the word, the n-grams that end there, shortest first."""
    padded = "^" * (ORDER - 1) + key + "$"
    ends = range(ORDER, len(padded) + 1)
    return [padded[end - size : end] for end in ends for size in range(1, ORDER + 1)]


class Shapes:
    def __init__(self, lexicon: Lexicon, letters: Counts, suffixes: Counts) -> None:
        self._lexicon, self._letters, self._suffixes = lexicon, letters, suffixes

    def surprise(self, key: str) -> list[float]:
        """The mean, worst and total surprise of its letters under a smoothed n-gram model."""
        grams = letter_grams(key)
        counts = self._letters.get(grams + [gram[:-1] for gram in grams])
        seen, contexts = counts.reshape(2, -1, ORDER)
        chances = np.full(len(seen), 1e-3)
        for size in range(ORDER):
            chances = (seen[:, size] + _LEANING * chances) / (contexts[:, size] + _LEANING)
        surprises = -np.log(chances.clip(max=1))
        return [surprises.mean(), surprises.max(), surprises.sum()]

    def parts(self, key: str) -> list[float]:
        """The best reading as stem and suffix (4 values), and as a compound (2 values)."""
        cuts = range(_SHORTEST_PART, len(key))
        if not cuts:
            return [0.0] * 6
        both = self._lexicon.evidence([key[:cut] for cut in cuts] + [key[cut:] for cut in cuts])
        stems, tails = (both[:, Column.FREQUENCY] * both[:, Column.OFFERED]).reshape(2, -1)
        uses = np.log1p(self._suffixes.get(key[cut:] for cut in cuts))
        lengths = np.array(cuts)
        best = int(np.argmax((stems > 0) * (uses > 0) * (stems + uses + 0.5 * lengths)))
        inflected = float(stems[best] > 0 and uses[best] > 0)
        shorter = np.minimum(lengths, len(key) - lengths)
        compound = np.minimum(stems, tails) * (shorter > _SHORTEST_PART)
        joint = int(np.argmax(compound * shorter))
        stem = [stems[best], uses[best], len(key) - lengths[best], both[best, Column.DICTIONARY]]
        return [inflected * value for value in stem] + [
            compound[joint],
            shorter[joint] * (compound[joint] > 0),
        ]
