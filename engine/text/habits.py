"""A spelling that a document keeps using is probably meant: it stays marked, but is not changed."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from engine.finding import Finding
from engine.languages import LANGUAGES
from engine.text.words import WORD

HABIT = 3
"""Uses of one spelling that block autocorrect. Twice is often the same slip made again."""


class Habits:
    def __init__(self, lines: Iterable[str]) -> None:
        self._uses: Counter[str] = Counter()
        for line in lines:
            self._uses.update(WORD.findall(line.lower()))

    @classmethod
    def about(cls, word: str, lines: Iterable[str]) -> Self:
        """Knows of one word only, and is quick since it reads just the places that may hold it."""
        ending = word[1:]  # the first letter may be a capital
        return cls(
            line[max(0, match.start() - 3) : match.end() + 2]
            for line in lines
            if ending in line
            for match in re.finditer(re.escape(ending), line)
        )

    def respect(self, finding: Finding) -> Finding:
        is_habit = finding.auto and self._uses[finding.word.lower()] >= HABIT
        return replace(finding, auto=False) if is_habit and not _is_bare(finding) else finding


def _is_bare(finding: Finding) -> bool:
    """A keyboard without diacritics leaves them out every time, which shows no intent."""
    fix = finding.suggestions[0]
    return any(language.bare(fix) == finding.word for language in LANGUAGES.values())
