"""Counts the words of running text."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Self

from tqdm import tqdm

from engine.languages import Language
from engine.text.words import WORD, Router


@dataclass
class CorpusCounts:
    sources: list[Counter[str]] = field(default_factory=list)
    """Uses of each key, for each text file."""
    bigrams: Counter[str] = field(default_factory=Counter)
    forms: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How each key is written inside a sentence, where a capital means something."""

    @classmethod
    def of(cls, language: Language, texts: list[list[str]]) -> Self:
        counts, route = cls(), Router([language]).route
        for lines in tqdm(texts, "Counting words", disable=None):
            uses: Counter[str] = Counter()
            for line in dict.fromkeys(lines):
                previous, previous_end = "", 0
                for match in WORD.finditer(line):
                    _, key = route(match[0])
                    if key:
                        uses[key] += 1
                        if previous and line[previous_end : match.start()] in (" ", "-"):
                            counts.bigrams[f"{previous} {key}"] += 1
                            counts.forms[key][match[0]] += 1
                    previous, previous_end = key, match.end()
            if uses:
                counts.sources.append(uses)
        return counts
