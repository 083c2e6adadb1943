"""How word-like an unlisted word is: by its letters, and as a known stem with a known affix."""

import numpy as np

from engine.lexicon.counts import Counts
from engine.lexicon.words import Column, Lexicon

ORDER = 5
LONGEST_AFFIX = 9
_SHORTEST_PART = 2
_LEANING = 4.0  # a context seen this often counts as much as the shorter one


def letter_grams(key: str) -> list[str]:
    """For each letter and the end of the word, the n-grams that end there, shortest first."""
    padded = "^" * (ORDER - 1) + key + "$"
    ends = range(ORDER, len(padded) + 1)
    return [padded[end - size : end] for end in ends for size in range(1, ORDER + 1)]


class Letters:
    def __init__(self, counts: Counts) -> None:
        self._counts = counts

    def weigh(self, key: str) -> tuple[list[float], np.ndarray]:
        """Two measures of a word's letters.

        The mean, worst and total surprise under a smoothed n-gram model; and AfriSpel's: how many
        words have its rarest n-gram, for each n from 1.
        """
        grams = letter_grams(key)
        counts = self._counts.get(grams + [gram[:-1] for gram in grams])
        seen, contexts = counts.reshape(2, -1, ORDER)
        chances = np.full(len(seen), 1e-3)
        for size in range(ORDER):
            chances = (seen[:, size] + _LEANING * chances) / (contexts[:, size] + _LEANING)
        surprises = -np.log(chances.clip(max=1))
        total = float(surprises.sum())
        return [total / len(seen), surprises.max(), total], seen.min(0)

    def surprise(self, key: str) -> float:
        return self.weigh(key)[0][-1]


class Parts:
    def __init__(self, lexicon: Lexicon, affixes: Counts) -> None:
        self._lexicon, self._affixes = lexicon, affixes

    def weigh(self, key: str) -> list[float]:
        """The best reading as stem and suffix (4 values), compound (2), prefix and stem (4)."""
        cuts = range(_SHORTEST_PART, len(key))
        if not cuts:
            return [0.0] * 10
        heads, tails = [key[:cut] for cut in cuts], [key[cut:] for cut in cuts]
        both = self._lexicon.evidence(heads + tails).reshape(2, len(cuts), -1)
        stems = both[..., Column.FREQUENCY] * both[..., Column.OFFERED]
        uses = np.log1p(self._affixes.get(tails + [f"{head}-" for head in heads])).reshape(2, -1)
        lengths = np.array([cuts, [len(key) - cut for cut in cuts]])
        fits = (stems > 0) * (uses > 0) * (stems + uses + 0.5 * lengths)
        suffixed, prefixed = (
            [stems[at], uses[at], len(key) - lengths[at], both[at][Column.DICTIONARY]]
            if fits[at]
            else [0.0] * 4
            for at in enumerate(fits.argmax(1).tolist())
        )
        shorter = lengths.min(0)
        compound = stems.min(0) * (shorter > _SHORTEST_PART)
        joint = int(np.argmax(compound * shorter))
        return [*suffixed, compound[joint], shorter[joint] * (compound[joint] > 0), *prefixed]
