"""Picks the words to question out of a line, each with all that may decide it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import regex

from engine.text.entities import beside_number, is_figure, is_named
from engine.text.line import LOOK_BACK, Line
from engine.text.routing import Look
from engine.text.words import LONGEST_WORD

_SURE_SIGN = 1.6  # a known word of another language counts as this many unknown ones
_JOINS = regex.compile(r"\s+|-")


class Route(Enum):
    """Why a word is questioned, which decides the stages that judge it."""

    SPELLING = auto()
    REAL_WORD = auto()
    SCAN = auto()


@dataclass(frozen=True, slots=True)
class Word:
    """A word in its context: everything that its verdict depends on.

    Two words that may be the halves of one are a `Word` too, with a space in its text and key.
    """

    language: str
    text: str
    key: str
    before: str = ""
    after: str = ""
    previous: str = ""
    following: str = ""
    """The neighbours as written, or "" where punctuation or another language comes between."""
    opens_sentence: bool = False
    neighbours: int = 0
    """How many words around it show the language, and how many of those are:"""
    strangers: int = 0
    suspicious: int = 0
    accented: int = 0
    has_affix: bool = False
    is_named: bool = False
    beside_number: bool = False
    route: Route = Route.SPELLING


@dataclass(frozen=True, slots=True)
class Place:
    word: Word
    start: int
    look_ahead: int
    head: str
    tail: str
    """What is written around a name: the `e` of `eThekwini`, the `'dan` of `Ankara'dan`."""
    neighbours: int
    strangers: float
    """As in `Word`, but further ahead. They may withdraw a mark, never a correction."""

    @property
    def written(self) -> str:
        return self.head + self.word.text + self.tail


def in_passage(line: Line) -> Iterator[tuple[int, int]]:
    """The pack and number of the passage's words, and of any that may overlap them."""
    passage = line.passage
    low, high = passage.start - passage.offset - LONGEST_WORD - 1, passage.end - passage.offset
    for number, (pack, (start, _)) in enumerate(zip(line.packs, line.spans, strict=True)):
        if pack is not None and low <= start < high:
            yield pack, number


def suspects(
    line: Line,
    route: Route = Route.SPELLING,
    only: str = "",
    is_open: Callable[[str], bool] | None = None,
) -> Iterator[Place]:
    """The words that the lexicon does not settle, or whose key `is_open` all the same."""
    for pack, number in in_passage(line):
        language, lexicon = line.router.packs[pack].language, line.router.packs[pack].lexicon
        if only and only != language.code:
            continue
        own = line.router.look(pack, line.words[number])
        if own.key and (other := line.next_key(pack, number)) and lexicon.may_join(own.key, other):
            yield place_of(line, pack, number, number + 1, route)
        is_doubtful = not own.is_settled or (is_open and own.key and is_open(own.name_key))
        if is_doubtful and not is_figure(line, number, language, own.key):
            yield place_of(line, pack, number, number, route)


def place_of(
    line: Line,
    pack: int,
    number: int,
    final: int,
    route: Route,
    span: tuple[int, int] | None = None,
    key: str = "",
) -> Place:
    """For the words from `number` to `final`. The look-ahead counts from the first of them.

    All of a given `span` is questioned. Otherwise a name is taken out of its affixes.
    """
    text, language = line.text, line.router.packs[pack].language
    (first, last), reach = line.context(number), line.reach(number)
    inner = start, end = span or (line.spans[number][0], line.spans[final][1])
    if final == number and not span:
        own = line.router.look(pack, line.words[number])
        inner, key = (start + own.name[0], start + own.name[1]), own.name_key
    before = text[line.spans[first][0] : inner[0]]
    if first == number:
        before = text[max(0, start - 1) : inner[0]].strip()

    def around(end: int) -> list[Look]:
        words = line.words[first:number] + line.words[final + 1 : end + 1]
        return [look for word in words if (look := line.router.look(pack, word)).counts]

    def neighbour(other: int, gap: int) -> str:
        is_near = first <= other <= last and _JOINS.fullmatch(line.gap(gap))
        return (
            line.words[other] if is_near and line.router.look(pack, line.words[other]).key else ""
        )

    near, far = around(last), around(line.context(number, LOOK_BACK)[1])
    word = Word(
        language=language.code,
        text=text[slice(*inner)],
        key=key or language.key(text[start:end]),
        before=before,
        after=text[inner[1] : reach].rstrip(),
        previous=neighbour(number - 1, number - 1),
        following=neighbour(final + 1, final),
        opens_sentence=first == number and inner[0] == start,
        neighbours=len(near),
        strangers=sum(look.is_stranger for look in near),
        suspicious=sum(look.is_suspicious for look in near),
        accented=sum(look.is_accented for look in near),
        has_affix=inner != (start, end),
        is_named=is_named(line, number, language),
        beside_number=beside_number(line, number),
        route=route,
    )
    return Place(
        word,
        start=line.passage.offset + start,
        look_ahead=reach - end,
        head=text[start : inner[0]],
        tail=text[inner[1] : end],
        neighbours=len(far),
        strangers=sum(max(look.is_stranger, _SURE_SIGN * look.is_foreign) for look in far),
    )
