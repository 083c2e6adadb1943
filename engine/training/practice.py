"""Practice text for the rankers: held-out lines with real and made-up errors set into them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import NamedTuple
from unicodedata import combining

from engine.finding import Passage
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.text.line import Line
from engine.text.reading import Word, suspects
from engine.text.respelling import respell
from engine.text.routing import Router
from engine.training.mistakes import Mistakes, choose_mistakes
from engine.training.sources import Sources
from engine.training.typos import Typist

_MOST_ROUNDS = 3  # a short text is spoilt several times over, differently
_MOST_CORRECT = 45_000  # a sample of this many stands for the correct words
_CUT_SHORT = 0.1  # the share of words read as if they had just been typed
_NO_CAPITALS = 0.04  # the share of lines typed in small letters
# A likely typo is a usual slip (log probability) for a common word (Zipf) that is commoner than it.
_TYPO_SLIP, _TYPO_OF, _TYPO_RARER = -4.0, 3.7, 0.3


class Exercise(NamedTuple):
    word: Word
    meant: str
    weight: float = 1.0
    """How many words it stands for."""


@dataclass(frozen=True)
class Practice:
    exercises: list[Exercise]
    """Each word that the reader questions."""
    words: int
    errors: int


def make_practice(pack: Pack, held_out: Sources, size: int) -> Practice:
    """About `size` words of it. `pack` must have learned nothing from `held_out`."""
    typist, router = Typist(pack.language, pack.slips, seed=1), Router([pack])
    random, lines = typist.random, _sample_lines(held_out, size, typist.random)
    lines = [pack.language.lower(ln) if random.random() < _NO_CAPITALS else ln for ln in lines]
    length = sum(line.count(" ") + 1 for line in lines)
    rounds, words, errors = max(1, min(_MOST_ROUNDS, round(size / max(1, length)))), 0, 0
    wrong: list[Exercise] = []
    correct: list[Word] = []
    for turn in range(rounds):
        mistakes, count = choose_mistakes(pack, lines, held_out.pairs, typist)
        words, errors = words + count, errors + len(mistakes)
        for number, word, meant in _read(router, lines, mistakes, random):
            if meant != word.key:
                wrong.append(Exercise(word, meant))
            elif number % rounds == turn:
                correct.append(word)
    sample = random.sample(correct, min(len(correct), _MOST_CORRECT))
    weight, is_typo = rounds * len(correct) / max(1, len(sample)), cache(partial(_is_typo, pack))
    kept = [
        Exercise(word, word.key, weight)
        for word in sample
        if (word.text[0].isupper() and not word.opens_sentence) or not is_typo(word.key)
    ]
    return Practice(wrong + kept, words, errors)


def _sample_lines(held_out: Sources, size: int, random: Random) -> list[str]:
    """A source gives words as the root of its size."""
    sizes = [sum(line.count(" ") + 1 for line in lines) for lines in held_out.texts]
    total = sum(words**0.5 for words in sizes)
    return [
        line
        for lines, words in zip(held_out.texts, sizes, strict=True)
        for line in dict.fromkeys(lines)
        if random.random() < size / total / words**0.5
    ]


def _read(
    router: Router, lines: Sequence[str], mistakes: Mistakes, random: Random
) -> Iterator[tuple[int, Word, str]]:
    """Each questioned word with the number of its line and the key that was meant."""
    by_line: defaultdict[int, list[tuple[int, int, str, str]]] = defaultdict(list)
    for (number, start), mistake in sorted(mistakes.items()):
        by_line[number].append((start, *mistake))
    for number, line in enumerate(lines):
        text, done, meant_at, spoilt = "", 0, {}, set[int]()
        for start, end, typed, meant in by_line[number]:
            if start >= done:
                text += line[done:start]
                meant_at[len(text), typed] = meant
                written = respell(router.packs[0].language, line[start:end], typed)
                spoilt.update(range(len(text), len(text) + len(written)))
                text, done = text + written, end
        text += line[done:]
        for place in suspects(Line(Passage.of(text), router)):
            word, start = place.word, place.start + len(place.head)
            intended = meant_at.get((start, word.key))
            if intended is None and start in spoilt and " " not in word.key:
                continue  # one half of a word written in two
            if random.random() < _CUT_SHORT:
                so_far = Passage.of(text[: place.start + len(place.written)], place.start)
                again = (
                    cut.word for cut in suspects(Line(so_far, router)) if cut.start == place.start
                )
                word = next((other for other in again if other.key == word.key), word)
            yield number, word, intended or word.key


def _is_typo(pack: Pack, key: str) -> bool:
    """The text has misspellings of its own, like গ্রহন. They must not be taught as correct."""
    language, joined = pack.language, key.replace(" ", "")
    if joined != key:
        first, second = key.split(" ")
        is_bound = pack.lexicon.evidence([joined])[0, Column.JOINS] or combining(first[-1])
        return bool(is_bound) and second in language.endings.split()
    own = pack.lexicon.evidence([key])[0]
    if not language.well_formed(key):
        return True
    if own[Column.DICTIONARY] == 1 or pack.inflections.get([key])[0]:
        return False
    near, sound = pack.near.find(key, 5), language.skeleton(key)
    for meant, other in zip(near, pack.lexicon.evidence(near), strict=True):
        commoner = other[Column.FREQUENCY] - own[Column.FREQUENCY]
        is_sound = other[Column.DICTIONARY] == 1 or other[Column.SETTLED]
        if is_sound and commoner > _TYPO_RARER and other[Column.FREQUENCY] > _TYPO_OF:
            sounds_same = (
                language.skeleton(meant) == sound and key[-1] == meant[-1] and len(key) > 4
            )
            if sounds_same or sum(pack.slips.log_chances(meant, key)) > _TYPO_SLIP:
                return True
    return False
