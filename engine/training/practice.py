"""Practice text for the rankers: held-out lines with real and made-up errors set into them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, pairwise
from random import Random

import numpy as np

from engine.finding import Passage
from engine.lexicon.words import UNKNOWN, Column
from engine.pack import Pack
from engine.text.reading import Reader, Word
from engine.text.respelling import respell
from engine.text.words import WORD, Router
from engine.training.sources import Sources
from engine.training.typos import Typist

ERROR_RATE = 0.05
"""The share of words made wrong. The rankers' probabilities are calibrated for such text."""
_REAL = 0.55  # the share of errors that are real ones, where there are enough
_REUSE = 5  # the most times that a real error is set in, on average
_RUN_ON, _GIBBERISH = 0.03, 0.01  # shares of the made-up errors
_USUAL_RUN_ON = 0.025  # added on top, as a share of all errors
_APART = 10  # times more often that a phrase must be written apart than joined
_CUT_SHORT = 0.1  # the share of words read as if they had just been typed
_NAME_SLIPS = 0.4  # writers copy names, so a capitalised word slips less often
# A likely typo is a usual slip (log probability) for a common word (Zipf) that is commoner than it.
_TYPO_SLIP, _TYPO_OF, _TYPO_RARER = -4.0, 3.7, 0.3

_Spot = tuple[int, int]  # a line's number and an offset in it
_Error = tuple[int, str, str]  # where the replaced text ends, what is typed, the key meant


@dataclass(frozen=True)
class Practice:
    suspects: list[tuple[Word, str]]
    """Each word that the reader questions, with the key that was meant."""
    words: int
    errors: int


def make_practice(pack: Pack, held_out: Sources, size: int) -> Practice:
    """About `size` words of it. `pack` must have learned nothing from `held_out`."""
    typist = Typist(pack.language, pack.slips, seed=1)
    lines = _sample_lines(held_out, size, typist.random)
    route = Router([pack.language]).route
    spots: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for number, line in enumerate(lines):
        for match in WORD.finditer(line):
            if len(key := route(match[0])[1]) > 1:
                spots[key].append((number, *match.span()))
    words = sum(map(len, spots.values()))
    errors = dict(_real_errors(held_out, spots, round(words * ERROR_RATE * _REAL), typist.random))
    everywhere = [(key, *spot) for key, some in spots.items() for spot in some]
    typist.random.shuffle(everywhere)
    for key, number, start, end in everywhere:
        if len(errors) >= words * ERROR_RATE:
            break
        # Short words are most of any text, but few of its misspellings.
        chance = min(1, (len(key) / 7) ** 2) * (
            _NAME_SLIPS if lines[number][start].isupper() else 1
        )
        if typist.random.random() < chance:
            errors.setdefault(
                (number, start), _made_up_error(pack, typist, key, lines[number], end)
            )
    errors |= _usual_run_ons(pack, lines, round(len(errors) * _USUAL_RUN_ON))
    return Practice(list(_read(pack, lines, errors, typist.random)), words, len(errors))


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


def _real_errors(
    held_out: Sources, spots: dict[str, list[tuple[int, int, int]]], count: int, random: Random
) -> Iterator[tuple[_Spot, _Error]]:
    files = [usable for pairs in held_out.pairs if (usable := [p for p in pairs if p[1] in spots])]
    for pairs in files:
        for typed, meant in random.choices(pairs, k=min(count // len(files), _REUSE * len(pairs))):
            number, start, end = random.choice(spots[meant])
            if " " not in typed:
                yield (number, start), (end, typed, meant)


def _made_up_error(pack: Pack, typist: Typist, key: str, line: str, end: int) -> _Error:
    language, kind = pack.language, typist.random.random()
    following = WORD.match(line, end + 1) if line[end : end + 1] == " " else None
    if kind < _RUN_ON and following and language.spells(other := language.key(following[0])):
        return following.end(), key + other, f"{key} {other}"
    if kind > 1 - _GIBBERISH:
        return end, "".join(typist.random.choices("".join(language.keyboard), k=len(key) + 2)), key
    return end, typist.misspell(key), key


def _usual_run_ons(pack: Pack, lines: list[str], count: int) -> dict[_Spot, _Error]:
    """Phrases that people are known to write as one word, though our text seldom does: `alot`."""
    language, lexicon, random = pack.language, pack.lexicon, Random(2)
    found: defaultdict[str, list[tuple[_Spot, _Error]]] = defaultdict(list)
    for number, line in enumerate(lines):
        for first, second in pairwise(WORD.finditer(line)):
            phrase = language.key(line[first.start() : second.end()])
            joined = phrase.replace(" ", "", 1)
            if joined != phrase and lexicon.id(joined) != UNKNOWN:
                found[phrase].append(((number, first.start()), (second.end(), joined, phrase)))
    evidence = lexicon.evidence(phrase.replace(" ", "") for phrase in found)
    is_usual = pack.bigrams.get(found) > _APART * np.exp(evidence[:, Column.CORPUS])
    usual = list(compress(found, is_usual & (evidence[:, Column.DICTIONARY] < 1)))
    chosen = random.choices(usual, k=min(count, _REUSE * len(usual)))
    return dict(random.choice(found[phrase]) for phrase in chosen)


def _read(
    pack: Pack, lines: list[str], errors: dict[_Spot, _Error], random: Random
) -> Iterator[tuple[Word, str]]:
    by_line: defaultdict[int, list[tuple[int, _Error]]] = defaultdict(list)
    for (number, start), error in sorted(errors.items()):
        by_line[number].append((start, error))
    reader = Reader([pack])
    for number, line in enumerate(lines):
        text, done, meant_at = "", 0, {}
        for start, (end, typed, meant) in by_line[number]:
            if start >= done:
                text += line[done:start]
                meant_at[len(text)] = meant
                text += respell(pack.language, line[start:end], typed)
                done = end
        text += line[done:]
        for place in reader.suspects(Passage.of(text)):
            word = place.word
            if random.random() < _CUT_SHORT:
                typed_so_far = text[: place.start + len(word.text)]
                cut = next(reader.suspects(Passage.of(typed_so_far, place.start)), place)
                word = cut.word
            if place.start in meant_at or not _is_likely_typo(pack, word):
                yield word, meant_at.get(place.start, word.key)


def _is_likely_typo(pack: Pack, word: Word) -> bool:
    """The text has misspellings of its own, like গ্রহন. They must not be taught as correct."""
    own = pack.lexicon.evidence([word.key])[0]
    if own[Column.DICTIONARY] == 1 or (word.text[0].isupper() and not word.opens_sentence):
        return False
    near = pack.near.find(word.key, 5)
    return any(
        other[Column.DICTIONARY] == 1
        and other[Column.FREQUENCY] > max(own[Column.FREQUENCY] + _TYPO_RARER, _TYPO_OF)
        and sum(pack.slips.log_chances(key, word.key)) > _TYPO_SLIP
        for key, other in zip(near, pack.lexicon.evidence(near), strict=True)
    )
