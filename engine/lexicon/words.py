"""The words of a language, each with the evidence that it is one.

Being listed does not make a word right: the corpora hold `recieve` too. The ranker weighs the
columns; only a `SETTLED` word goes unquestioned.
"""

from collections.abc import Iterable
from enum import IntEnum

import marisa_trie
import numpy as np

from engine.languages import Language
from engine.storage import Arrays, from_bytes

UNKNOWN = -1
"""The id of a word that is not listed. Its row of evidence is all zeros."""
STEPS = 10
"""Columns are stored in tenths."""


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
    FAMILIAR = 10  # 1 if it shows that its sentence is in this language
    FOREIGN = 11  # by how much its Zipf frequency in a neighbouring language is higher
    RARE_AFTER = 12  # how often, in ten, the next word is a rare one: high for titles
    RARE_BEFORE = 13  # the same for the word before: high for surnames
    JOINS = 14  # WHOLE if it may be written in two by mistake, ENDING if it is an ending


WHOLE, ENDING = 1, 2


class Lexicon:
    def __init__(self, language: Language, arrays: Arrays) -> None:
        self.arrays = arrays
        self.trie = marisa_trie.Trie().frombytes(arrays["trie"].tobytes())
        self.strangers = float(arrays["strangers"][0])
        """The share of the language's own running text that is not `familiar`."""
        self.varieties: dict[str, dict[str, str]] = from_bytes(arrays["varieties"])
        """For each variety, its spelling of the words that another one spells otherwise."""
        self._language = language
        self._columns = np.pad(arrays["columns"], ((0, 0), (0, 1)))
        self._rows = self._columns.T.copy()
        self._settled, self._familiar, self._joins = (
            self._columns[column].tobytes()
            for column in (Column.SETTLED, Column.FAMILIAR, Column.JOINS)
        )
        self._forms: dict[str, str] = from_bytes(arrays["forms"])

    def id(self, key: str) -> int:
        """A variant that is not listed shares the evidence of its plain spelling."""
        number: int = self.trie.get(key, UNKNOWN)
        if number == UNKNOWN and self._language.variants:
            return self.trie.get(self._language.plain(key), UNKNOWN)
        return number

    def keys(self, ids: np.ndarray) -> list[str]:
        return list(map(self.trie.restore_key, ids.tolist()))

    def settled(self, key: str) -> bool:
        return self._settled[self.id(key)] != 0

    def familiar(self, key: str) -> bool:
        return self._familiar[self.id(key)] != 0

    def may_join(self, first: str, second: str) -> bool:
        """Whether two words may be the halves of one."""
        joins, get = self._joins, self.trie.get
        return (
            joins[get(first + second, UNKNOWN)] == WHOLE * STEPS
            or joins[get(second, UNKNOWN)] == ENDING * STEPS
        )

    def evidence(self, keys: Iterable[str]) -> np.ndarray:
        """One row for each key, one column for each `Column`."""
        return self._rows[[self.id(key) for key in keys]] / np.float32(STEPS)

    def column(self, column: Column) -> np.ndarray:
        """One value for each id."""
        return self._columns[column, :-1] / np.float32(STEPS)

    def form(self, key: str) -> str:
        """How a word is usually written: `london` as `London`, `nasa` as `NASA`."""
        if key in self._forms:
            return self._forms[key]
        row = self._rows[self.id(key)]
        is_name = row[Column.CAPITAL] >= 0.9 * STEPS and row[Column.DICTIONARY] < STEPS
        return self._language.capitalise(key) if is_name else key
