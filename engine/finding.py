"""What goes into the engine and what comes out. Offsets are code points; ends are exclusive."""

from dataclasses import dataclass
from typing import Self

MARGIN = 500
"""Characters read on each side of a passage: more than any verdict depends on."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of one line to check, so that the work is bounded however long the line is."""

    text: str
    """The stretch and its margins."""
    offset: int
    """Where `text` begins in the line."""
    start: int
    end: int
    """Words that begin from `start` up to `end` in the line are checked."""

    @classmethod
    def of(cls, line: str, start: int = 0, end: int | None = None) -> Self:
        end = len(line) if end is None else end
        offset = max(0, start - MARGIN)
        return cls(line[offset : end + MARGIN], offset, start, end)


@dataclass(frozen=True, slots=True)
class Finding:
    start: int
    word: str
    kind: str
    suggestions: tuple[str, ...]
    confidence: float
    """The probability that the first suggestion is what the writer meant."""
    auto: bool
    """Whether autocorrect may apply the first suggestion."""
    look_ahead: int
    """How many characters after the word complete its context. A line's end counts as one."""

    @property
    def end(self) -> int:
        return self.start + len(self.word)
