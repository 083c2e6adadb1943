"""Picks the words to question out of a passage, each with the context that may decide it.

In `I will recieve the parcel on Monday`, `recieve` is read with `I will ` before it and
` the parcel on` after it. Nothing further ahead counts, so a word gets the same verdict while it
is being typed as it does in the finished file.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from engine.finding import Passage
from engine.languages import Language
from engine.pack import Pack
from engine.text.markup import not_prose
from engine.text.words import WORD, Router

LOOK_AHEAD = 3
LOOK_BACK = 10
_WIDEST_GAP = 20  # characters between two words of a sentence; more is a table or a drawing

_STOP = regex.compile(r"[!?।॥…\u2028\u2029]|\.(?!\w)")
_JOINS = regex.compile(r"\s+|-")


@dataclass(frozen=True, slots=True)
class Word:
    """A word in its context: everything that its verdict depends on."""

    language: str
    text: str
    key: str
    before: str
    after: str
    previous: str
    following: str
    """The neighbours as written, or "" where punctuation or another language comes between."""
    opens_sentence: bool
    strangers: int
    """How many of the words around it are in its script, lower case, and not surely words."""
    neighbours: int


@dataclass(frozen=True, slots=True)
class Place:
    word: Word
    start: int
    look_ahead: int


class Reader:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self._packs = {pack.language.code: pack for pack in packs}
        self._route = Router(pack.language for pack in packs).route

    def suspects(self, passage: Passage) -> Iterator[Place]:
        """The words that the lexicon does not settle."""
        text, skipped = passage.text, bytearray(len(passage.text))
        for start, end in not_prose(text):
            skipped[start:end] = b"\1" * (end - start)
        matches = [match for match in WORD.finditer(text) if not skipped[match.start()]]
        for number, match in enumerate(matches):
            if passage.start <= (start := passage.offset + match.start()) < passage.end:
                language, key = self._route(match[0])
                if (
                    language
                    and len(key) > 1
                    and not self._packs[language.code].lexicon.settled(key)
                ):
                    word, look_ahead = self._in_context(text, matches, number, language, key)
                    yield Place(word, start, look_ahead)

    def _in_context(
        self, text: str, matches: list[regex.Match[str]], number: int, language: Language, key: str
    ) -> tuple[Word, int]:
        match, first, last = matches[number], number, number
        while first > max(0, number - LOOK_BACK) and not self._stop(text, matches, first - 1):
            first -= 1
        while not (stop := self._stop(text, matches, last)) and last < number + LOOK_AHEAD:
            last += 1
        # The last word is complete once the character after it is there.
        reach = matches[last].end() + 1
        if stop and last < number + LOOK_AHEAD:
            reach = stop
        before = text[matches[first].start() : match.start()]
        if first == number:
            before = text[max(0, match.start() - 1) : match.start()].strip()
        around = [other[0] for other in matches[first : last + 1] if other is not match]
        ours = [other for other in around if self._route(other)[0] is language]
        lexicon = self._packs[language.code].lexicon

        def neighbour(other: int) -> str:
            if not first <= other <= last or self._route(matches[other][0])[0] is not language:
                return ""
            gap = matches[min(other, number)].end(), matches[max(other, number)].start()
            return matches[other][0] if _JOINS.fullmatch(text, *gap) else ""

        word = Word(
            language=language.code,
            text=match[0],
            key=key,
            before=before,
            after=text[match.end() : reach].rstrip(),
            previous=neighbour(number - 1),
            following=neighbour(number + 1),
            opens_sentence=first == number,
            strangers=sum(
                not other[0].isupper() and not lexicon.familiar(self._route(other)[1])
                for other in ours
            ),
            neighbours=len(ours),
        )
        return word, reach - match.end()

    def _stop(self, text: str, matches: list[regex.Match[str]], number: int) -> int:
        """If a sentence ends after this word, the offset just past its stop. Otherwise 0."""
        end, is_last = matches[number].end(), number + 1 == len(matches)
        following = len(text) if is_last else matches[number + 1].start()
        if following - end == 1 and text[end] == " " and not is_last:
            return 0
        stop = _STOP.search(text, end, min(following + 1, end + _WIDEST_GAP))
        if stop and not (stop[0] == "." and self._is_abbreviation(matches[number][0])):
            return stop.end()
        if following - end > _WIDEST_GAP:
            return end + _WIDEST_GAP
        return len(text) + 1 if is_last else 0

    def _is_abbreviation(self, word: str) -> bool:
        """`Dr.` and `J.` end no sentence, so the name that follows keeps its protection."""
        language, key = self._route(word)
        return language is not None and (len(key) == 1 or key in language.abbreviations)
