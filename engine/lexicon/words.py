"""The words of a language, each with the evidence that it is one.

Being listed does not make a word right: the corpora hold `recieve` too. The ranker weighs the
columns; only a `SETTLED` word goes unquestioned.
"""

from collections.abc import Iterable
from enum import IntEnum

import marisa_trie
import numpy as np

from engine.storage import Arrays, from_bytes

UNKNOWN = -1
"""The id of a word that is not listed. Its row of evidence is all zeros."""
STEPS = 10
"""Columns are stored in tenths."""
_FAMILIAR = 4.8  # Zipf; a dictionary's word may be 100 times rarer. French `les` and `une` are not


class Column(IntEnum):
    FREQUENCY = 0  # Zipf scale: log10 of uses in a billion words, all sources together
    CORPUS = 1  # ln(1 + uses in the training text)
    WEB = 2  # Zipf frequency in wordfreq
    SPREAD = 3  # the share of text sources that use it
    LISTS = 4  # the share of word lists that hold it
    DICTIONARY = 5  # 1 if a dictionary accepts it in lower case, 0.5 if only with capitals
    CAPITAL = 6  # the share of its uses inside a sentence that have a capital
    DOUBT = 7  # how often it arises as a slip for another word, against its own frequency
    OFFERED = 8  # 1 if it is sound enough to be suggested
    SETTLED = 9  # 1 if it is never questioned


class Lexicon:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.trie = marisa_trie.Trie().frombytes(arrays["trie"].tobytes())
        self._columns = np.pad(arrays["columns"], ((0, 0), (0, 1)))
        self._settled = self._columns[Column.SETTLED].tobytes()
        accepted = self._columns[Column.DICTIONARY] == STEPS
        frequency = self._columns[Column.FREQUENCY] + accepted * np.uint8(2 * STEPS)
        self._familiar = (frequency >= _FAMILIAR * STEPS).tobytes()
        self._forms: dict[str, str] = from_bytes(arrays["forms"])

    def id(self, key: str) -> int:
        return self.trie.get(key, UNKNOWN)

    def settled(self, key: str) -> bool:
        return self._settled[self.id(key)] != 0

    def familiar(self, key: str) -> bool:
        """Whether a word is common enough to show that its sentence is in this language."""
        return self._familiar[self.id(key)] != 0

    def evidence(self, keys: Iterable[str]) -> np.ndarray:
        """One row for each key, one column for each `Column`."""
        return self._columns[:, [self.id(key) for key in keys]].T / np.float32(STEPS)

    def column(self, column: Column) -> np.ndarray:
        """One value for each id."""
        return self._columns[column, :-1] / np.float32(STEPS)

    def form(self, key: str) -> str:
        """How a word is usually written: `london` as `London`, `nasa` as `NASA`."""
        if key in self._forms:
            return self._forms[key]
        row = self._columns[:, self.id(key)]
        is_name = row[Column.CAPITAL] >= 0.9 * STEPS and row[Column.DICTIONARY] < STEPS
        return key.capitalize() if is_name else key
