"""Makes up misspellings: slips learned from real errors, mixed with slips of ear and finger."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random

from engine.languages import Language
from engine.lexicon.slips import SlipModel
from engine.training.slips import places

_LEARNED = 0.7  # the share of slips drawn from real errors
_ANOTHER = 0.22  # the chance of one more slip, in a word long enough to survive it


class Typist:
    def __init__(self, language: Language, slips: SlipModel, seed: int) -> None:
        self.random = Random(seed)
        self._language = language
        self._rules = {
            meant: (list(typed), list(accumulate(typed.values())))
            for meant, typed in slips.rules.items()
        }
        self._rates = {
            meant: weights[-1] / (slips.chances[meant] + 10)
            for meant, (_, weights) in self._rules.items()
        }
        self._weak_spots = lru_cache(maxsize=60_000)(self._find_weak_spots)
        self._confused: defaultdict[str, str] = defaultdict(str)
        for group in (*language.sounds_alike, *_neighbouring_keys(language.keyboard)):
            for letter in group:
                self._confused[letter] += group.replace(letter, "")

    def misspell(self, key: str) -> str:
        """A different key, one or more slips away."""
        typed = key
        while typed == key or not self._language.spells(typed):
            typed = self._slip(key)
            while len(typed) > 4 and self.random.random() < _ANOTHER:
                typed = self._slip(typed)
            typed = self._language.key(typed)
        return typed

    def _slip(self, key: str) -> str:
        if self.random.random() < _LEARNED:
            spots, weights = self._weak_spots(key)
            if spots:
                marked = f"^{key}$"
                [(start, end)] = self.random.choices(spots, cum_weights=weights)
                results, counts = self._rules[marked[start:end]]
                [typed] = self.random.choices(results, cum_weights=counts)
                return (marked[:start] + typed + marked[end:]).strip("^$")
        return self._fumble(key)

    def _find_weak_spots(self, key: str) -> tuple[list[tuple[int, int]], list[float]]:
        marked = f"^{key}$"
        spots = [(start, end) for start, end in places(key) if marked[start:end] in self._rates]
        return spots, list(accumulate(self._rates[marked[start:end]] for start, end in spots))

    def _fumble(self, key: str) -> str:
        place = self.random.randrange(len(key))
        head, letter, tail = key[:place], key[place], key[place + 1 :]
        near = self.random.choice(self._confused[letter] or self._language.alphabet)
        stray = self.random.choice(self._language.alphabet)
        [typed] = self.random.choices(
            [tail, tail[:1] + letter + tail[1:], near + tail, stray + tail]
            + [letter + extra + tail for extra in (letter, near, stray)],
            weights=(5, 4, 6, 1, 1, 2, 1),
        )
        return head + typed


def _neighbouring_keys(rows: tuple[str, ...]) -> list[str]:
    beside = [row[place : place + 2] for row in rows for place in range(len(row) - 1)]
    below = [a + b for upper, lower in pairwise(rows) for a, b in zip(upper, lower, strict=False)]
    return beside + below
