"""Which language a word is in: by its script, and by its sentence where languages share one."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf, log
from typing import NamedTuple

from engine.lexicon.words import Column
from engine.pack import Pack
from engine.text.words import key_in, script_of

_MOST_SAY = 40  # tenths of a Zipf step: no one word outweighs its sentence
_NAME_SAY = 0.25  # names travel between languages
_UNLISTED = 2.0  # the highest Zipf frequency that a word's letters alone can earn it
_FOREIGN = 1.5  # Zipf steps
_SUSPICIOUS = 4.0  # the `DOUBT` from which a word is as often a slip as meant


class Look(NamedTuple):
    """A written word as one language sees it."""

    key: str
    """Of the whole word, or "" if the language cannot spell it."""
    name: tuple[int, int]
    """The part that is checked: `Ankara` in `Ankara'dan`."""
    name_key: str
    is_settled: bool
    counts: bool
    """Whether it shows what language its sentence is in. A name that we do not know does not."""
    is_stranger: bool
    is_foreign: bool
    """Whether it is a well-known word of another language, and far rarer in this one."""
    is_suspicious: bool
    is_accented: bool


class Router:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs
        self._scripts = [script_of(pack.language.alphabet) for pack in packs]
        self.look = lru_cache(maxsize=200_000)(self._look)
        self.rivals = lru_cache(maxsize=200_000)(self._rivals)
        self.votes = lru_cache(maxsize=200_000)(self._votes)

    def _rivals(self, word: str) -> tuple[int, ...]:
        """The packs, by number, whose script the word is in."""
        script = script_of(word) if not any(map(str.isdigit, word)) else ""
        return tuple(number for number, own in enumerate(self._scripts) if own == script)

    def _votes(self, word: str) -> tuple[int, ...]:
        """For each pack, how much the word speaks for it against the others of its script."""
        rivals, votes = self.rivals(word), [0] * len(self.packs)
        if len(rivals) > 1:
            keys = {number: key_in(self.packs[number].language, word) for number in rivals}
            zipf = {
                number: self._frequency(self.packs[number], key) for number, key in keys.items()
            }
            if max(zipf.values()) < 2 * _UNLISTED:
                for number, key in keys.items():
                    if key and not zipf[number]:
                        surprise = self.packs[number].letters.surprise(key)
                        zipf[number] = min(_UNLISTED, 8 - surprise / log(10))
            best, say = max(zipf.values()), _NAME_SAY if word.istitle() else 1
            for number, own in zipf.items():
                votes[number] = round(say * max(0, _MOST_SAY - 10 * (best - own)))
        return tuple(votes)

    def _frequency(self, pack: Pack, key: str) -> float:
        if not key:
            return -99
        [own] = pack.lexicon.evidence([key]).tolist()
        return own[Column.FREQUENCY] and own[Column.FREQUENCY] - 0.5 * own[Column.FOREIGN]

    def _abroad(self, word: str) -> float:
        """Its Zipf frequency in a neighbouring language that has it more than some pack's own."""
        packs = (self.packs[number] for number in self.rivals(word))
        rows = (pack.lexicon.evidence([pack.language.key(word)])[0] for pack in packs)
        return max(
            (
                float(row[Column.FREQUENCY] + row[Column.FOREIGN])
                for row in rows
                if row[Column.FOREIGN]
            ),
            default=-inf,
        )

    def _look(self, number: int, word: str) -> Look:
        language, lexicon = self.packs[number].language, self.packs[number].lexicon
        key, name = key_in(language, word), language.name_span(word)
        own = word[slice(*name)]
        name_key = key and language.key(own)
        is_familiar = bool(key) and (
            lexicon.familiar(name_key)
            or lexicon.familiar(language.bare(name_key))
            or self.packs[number].inflections.get([name_key])[0] > 0
        )
        is_settled = len(name_key) < 2 or lexicon.settled(name_key)
        is_name = own.istitle() or own.isupper()
        return Look(
            key,
            name,
            name_key,
            is_settled,
            counts=number in self.rivals(word) and (is_familiar or not is_name),
            is_stranger=not is_familiar,
            is_foreign=self._abroad(word) > self._frequency(self.packs[number], key) + _FOREIGN,
            is_suspicious=not is_settled
            and lexicon.evidence([name_key])[0, Column.DOUBT] >= _SUSPICIOUS,
            is_accented=language.bare(key) != key,
        )
