"""Finds the words that sound nearly like a given one.

Two words are near when their skeletons become equal after a letter or two is dropped from each:
`recieve` and `receive` both give `receve`. Every such shortening of every offered word is hashed
into one sorted array, with the word's number in the low bits.
"""

from functools import cache
from itertools import combinations

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from engine.languages import Language
from engine.lexicon.words import Column, Lexicon

_NUMBER = np.uint64(2**22 - 1)
_LONGEST = 24
_COMMON = 3.0  # Zipf frequency from which a word is worth finding two letters away
_SHORTEST_STUB = 3  # dropping two letters from `the` would match every short word
_MULTIPLIERS = np.random.default_rng(0).integers(2**63, size=_LONGEST, dtype=np.uint64)


class NearWords:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        ids = lexicon.column(Column.OFFERED).nonzero()[0]
        keys = lexicon.keys(ids)
        skeletons = language.skeleton("\n".join(keys)).split("\n")
        self._language = language
        self._keys, self._skeletons = np.array(keys, object), np.array(skeletons, object)
        self._frequency = lexicon.column(Column.FREQUENCY)[ids]
        lengths = np.array([len(skeleton) for skeleton in skeletons])
        entries = []
        for length in range(1, _LONGEST + 1):
            for drops, wanted in ((1, self._frequency < _COMMON), (2, self._frequency >= _COMMON)):
                numbers = (wanted & (lengths == length)).nonzero()[0]
                hashes = _hashes("".join(self._skeletons[numbers]), length, drops)
                entries.append((hashes | numbers[:, None].astype(np.uint64)).ravel())
        self._index = np.sort(np.concatenate(entries))

    def find(self, key: str, count: int) -> list[str]:
        """The `count` most promising other words, by a rough blend of nearness and frequency."""
        skeleton = self._language.skeleton(key)
        if not len(numbers := self._near(skeleton, 2)):
            return []
        keys = self._keys[numbers]
        spelt = cdist([key], keys.tolist(), scorer=OSA.distance)[0]
        heard = cdist([skeleton], self._skeletons[numbers].tolist(), scorer=OSA.distance)[0]
        cost = 1.4 * spelt + 1.2 * heard - self._frequency[numbers]
        best: list[str] = keys[np.argsort(cost, kind="stable")[: count + 1]].tolist()
        return [other for other in best if other != key][:count]

    def homonyms(self, key: str) -> list[str]:
        """The other words that sound the same."""
        skeleton, plain = self._language.skeleton(key), self._language.plain
        numbers = self._near(skeleton, 0)
        alike = self._keys[numbers[self._skeletons[numbers] == skeleton]]
        return [other for other in alike.tolist() if plain(other) != plain(key)]

    def _near(self, skeleton: str, drops: int) -> np.ndarray:
        if not 0 < len(skeleton) <= _LONGEST:
            return self._index[:0]
        hashes = _hashes(skeleton, len(skeleton), drops)[0]
        starts, ends = self._index.searchsorted(hashes), self._index.searchsorted(hashes | _NUMBER)
        found = starts < ends
        runs = zip(starts[found].tolist(), ends[found].tolist(), strict=True)
        entries = np.concatenate([self._index[:0], *(self._index[a:b] for a, b in runs)])
        return np.unique(entries & _NUMBER)


def _hashes(skeletons: str, length: int, drops: int) -> np.ndarray:
    """For skeletons of one length laid end to end, a row of hashes each: one per shortening."""
    letters = np.frombuffer(skeletons.encode("utf-32-le"), "<u4").reshape(-1, length)
    return letters.astype(np.uint64) @ _shortenings(length, drops) & ~_NUMBER


@cache
def _shortenings(length: int, drops: int) -> np.ndarray:
    """A column for each choice of letters to keep, holding the multiplier of each letter."""
    shortest = max(1, length - 1 if length - drops < _SHORTEST_STUB else length - drops)
    choices = [
        kept for size in range(shortest, length + 1) for kept in combinations(range(length), size)
    ]
    matrix = np.zeros((length, len(choices)), np.uint64)
    for column, kept in enumerate(choices):
        matrix[kept, column] = _MULTIPLIERS[: len(kept)]
    return matrix
