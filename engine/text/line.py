"""A passage cut into words, each with its language and the words that are its context.

In `I will recieve the parcel on Monday`, the context of `recieve` runs from `I` to `on`. Nothing
further ahead counts, so a word gets the same verdict while it is being typed as in the finished
file.
"""

from itertools import pairwise

import numpy as np
import regex

from engine.finding import Passage
from engine.text.markup import not_prose
from engine.text.routing import Router
from engine.text.words import WORD

LOOK_BACK = 10
_WIDEST_GAP = 20  # characters between two words of a sentence; more is a table or a drawing
_OWN_SENTENCE = 4  # its words count this many times as much as those of the sentence before

_STOP = regex.compile(r"[!?।॥…\u2028\u2029]|\.(?!\w)")


class Line:
    def __init__(self, passage: Passage, router: Router) -> None:
        self.passage, self.router = passage, router
        self.text = text = passage.text
        skipped = bytearray(len(text))
        for start, end in not_prose(text):
            skipped[start:end] = b"\1" * (end - start)
        self.spans = [match.span() for match in WORD.finditer(text) if not skipped[match.start()]]
        self.words = [text[start:end] for start, end in self.spans]
        self.stops = [self._stop(number) for number in range(len(self.spans))]
        """If a sentence ends after a word, the offset just past its stop. Otherwise 0."""
        cuts = [0, *(number + 1 for number, stop in enumerate(self.stops) if stop)]
        self._sentences = [(a, b - 1) for a, b in pairwise(cuts) for _ in range(a, b)]
        self.packs = self._route()
        """The number of each word's pack, or None."""

    def context(self, number: int, ahead: int = 0) -> tuple[int, int]:
        """The numbers of the first and the last word of a word's context."""
        first, last = self._sentences[number]
        return max(first, number - LOOK_BACK), min(
            last, number + (ahead or self.passage.choices.look_ahead)
        )

    def reach(self, number: int) -> int:
        """The offset at which a word's context is complete: past its last word, or its stop."""
        last = self.context(number)[1]
        if self.stops[last] and last < number + self.passage.choices.look_ahead:
            return self.stops[last]
        return self.spans[last][1] + 1

    def next_key(self, pack: int, number: int) -> str:
        """That of the next word, if only a space comes between."""
        if self.stops[number] or self.gap(number) != " ":
            return ""
        return self.router.look(pack, self.words[number + 1]).key

    def gap(self, number: int) -> str:
        """What stands between a word and the next."""
        is_last = number + 1 == len(self.spans)
        return self.text[self.spans[number][1] : None if is_last else self.spans[number + 1][0]]

    def _route(self) -> list[int | None]:
        rivals = list(map(self.router.rivals, self.words))
        if all(len(some) < 2 for some in rivals):
            return [some[0] if some else None for some in rivals]
        sums = np.cumsum([(0,) * len(self.router.packs), *map(self.router.votes, self.words)], 0)
        numbers = np.arange(len(rivals))
        firsts, lasts = np.array([self.context(number) for number in range(len(rivals))]).T
        earlier = sums[firsts] - sums[(numbers - LOOK_BACK).clip(min=0)]
        totals = (_OWN_SENTENCE * (sums[lasts + 1] - sums[firsts]) + earlier).tolist()
        return [
            max(some, key=votes.__getitem__, default=None)
            for some, votes in zip(rivals, totals, strict=True)
        ]

    def _stop(self, number: int) -> int:
        text, end, is_last = self.text, self.spans[number][1], number + 1 == len(self.spans)
        following = len(text) if is_last else self.spans[number + 1][0]
        if following - end == 1 and text[end] == " " and not is_last:
            return 0
        stop = _STOP.search(text, end, min(following + 1, end + _WIDEST_GAP))
        if stop and not (stop[0] == "." and self._is_abbreviation(self.words[number])):
            return stop.end()
        if following - end > _WIDEST_GAP:
            return end + _WIDEST_GAP
        return len(text) + 1 if is_last else 0

    def _is_abbreviation(self, word: str) -> bool:
        """`Dr.` and `J.` end no sentence, so the name that follows keeps its protection."""
        languages = (self.router.packs[number].language for number in self.router.rivals(word))
        return any(
            len(word) == 1
            or own.key(word[slice(*own.name_span(word))]) in own.abbreviations.split()
            for own in languages
        )
