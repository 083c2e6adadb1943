"""Counts a document's words a little at a time, so that opening or typing never waits for it."""

from collections.abc import Iterable

import regex

from app.checking.paragraph import Paragraph
from engine.text.words import WORD

_COUNTED = regex.compile(rf"(?:{WORD.pattern})(?:[-.,:/@_](?<![^\d],)(?:{WORD.pattern}))*")
_SLICE = 4_000  # characters counted at a time


class WordCount:
    def __init__(self) -> None:
        self._total = 0
        self._waiting: dict[Paragraph, None] = {}

    def remove(self, paragraphs: Iterable[Paragraph]) -> None:
        for paragraph in paragraphs:
            self._total -= paragraph.words or 0
            paragraph.words = None
            self._waiting.pop(paragraph, None)

    def add(self, paragraphs: Iterable[Paragraph]) -> None:
        self._waiting.update(dict.fromkeys(paragraphs))

    def advance(self) -> int | None:
        """The number of words, or None if it must be asked again."""
        size = 0
        while self._waiting and size < _SLICE:
            paragraph, _ = self._waiting.popitem()
            paragraph.words = count_words(paragraph.text)
            self._total += paragraph.words
            size += len(paragraph.text) + 10
        return None if self._waiting else self._total


def count_words(text: str) -> int:
    """
    >>> count_words("वह घर गया।फिर १२ दिन — well-known, 1,000 ఫోన్\u200cలో")
    9
    """
    return len(_COUNTED.findall(text))
