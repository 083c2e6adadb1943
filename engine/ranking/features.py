"""What a pack's counts say about a word and its candidates, as numbers for a ranker.

Changing a feature changes what a stored ranker means. A new one goes last, with a new pack format
and a line in `engine.migration`.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from rapidfuzz.distance import OSA, Postfix, Prefix

from engine.languages import Language
from engine.lexicon.slips import SlipModel
from engine.lexicon.words import ENDING, Column
from engine.pack import Pack
from engine.ranking.verdict import Case
from engine.text.reading import Word

_LONGEST_ACRONYM = 6
_LEANING = 30.0  # uses of a neighbour after which its bigrams count as much as plain frequency


def distinct(language: Language, key: str, candidates: Iterable[str]) -> list[str]:
    """The first spelling of each word among the candidates, but none of the word itself.

    Two words are only ever joined, and never cut down to one of them: a fix loses no text.
    """
    own = {language.plain(part): part for part in (key, *key.split(" "))}
    spellings = dict(own)
    for candidate in candidates:
        if not (" " in key and " " in candidate):
            spellings.setdefault(language.plain(candidate), candidate)
    return list(spellings.values())[len(own) :]


def describe(
    pack: Pack, word: Word, candidates: Sequence[str], model: SlipModel | None = None
) -> Case:
    language, lexicon, key = pack.language, pack.lexicon, word.key
    options = [key, *candidates]  # the word as written is row 0 of what follows
    heads = [option.partition(" ")[0] for option in options]
    tails = [option.rpartition(" ")[2] for option in options]
    previous, following = language.key(word.previous), language.key(word.following)

    rows = lexicon.evidence([previous, following, *heads, *tails])
    beside, (of_heads, of_tails) = rows[:2], rows[2:].reshape(2, len(options), -1)
    evidence = np.minimum(of_heads, of_tails)
    phrases = [f"{previous} {head}" for head in heads] + [f"{tail} {following}" for tail in tails]
    plain = language.plain("\n".join(phrases + options)).split("\n")
    left, right, inner = pack.bigrams.get(plain).reshape(3, -1)
    is_split = np.array([" " in option for option in options])
    head_share, tail_share = _share(of_heads), _share(of_tails)
    share = head_share * np.where(is_split, tail_share * _lift(inner, of_heads, tail_share), 1)
    fit_left = np.log(_lift(left, beside[0], head_share))
    fit_right = np.log(_lift(right, beside[1], tail_share))

    skeleton, *skeletons = language.skeleton("\n".join(options)).split("\n")
    slips = [(model or pack.slips).log_chances(candidate, key) for candidate in candidates]
    prior = np.log(share) + 0.7 * (fit_left + fit_right)
    score = prior[1:] + [sum(chances) for chances in slips]
    spelling = [
        (
            sum(chances),
            min(chances),
            len(chances),
            OSA.distance(candidate, key),
            OSA.distance(heard, skeleton),
            len(candidate) - len(key),
            candidate[0] == key[0],
            candidate[-1] == key[-1],
            key.startswith(candidate),
            candidate.startswith(key),
        )
        for candidate, heard, chances in zip(candidates, skeletons, slips, strict=True)
    ]
    usage = np.column_stack(
        [
            evidence[:, : Column.SETTLED],
            np.log(share),
            np.log1p(left),
            np.log1p(right),
            fit_left,
            fit_right,
        ]
    )
    inflected = pack.inflections.get(options)
    parted = is_split[:, None] * np.column_stack(
        [of_heads[:, Column.FREQUENCY], of_tails[:, Column.FREQUENCY], np.log1p(inner)]
    )
    particles, bare = language.particles.split(), language.bare(key)
    relation = [
        (
            language.bare(candidate) == bare,
            language.bare(candidate) == key,
            tail != candidate and tail in particles,
            len(candidate) - Prefix.similarity(candidate, key),
            len(candidate) - Postfix.similarity(candidate, key),
        )
        for candidate, tail in zip(candidates, tails[1:], strict=True)
    ]
    surprise, rarest = pack.letters.weigh(key.replace(" ", ""))
    parts = pack.parts.weigh(key.replace(" ", ""))
    about_candidates = np.column_stack(
        [
            usage[1:],
            np.reshape(spelling, (-1, 10)),
            is_split[1:],
            np.log1p(inner[1:]) * is_split[1:],
            score,
            (score - score.max(initial=-1e3)).clip(min=-15),
            (score - prior[0]).clip(-20, 20),
            inflected[1:],
            parted[1:, :2],
            np.reshape(relation, (-1, 5)),
        ]
    )
    about_word = np.concatenate(
        [
            usage[0],
            beside[:, (Column.FREQUENCY, Column.DICTIONARY, Column.CAPITAL)].ravel(),
            surprise,
            parts[:6],
            appearance(word),
            parts[6:],
            np.log1p(rarest[2:]),
            parted[0],
            (is_split[0], is_split[0] and of_tails[0, Column.JOINS] == ENDING, inflected[0]),
            (evidence[0, Column.FOREIGN], *beside[:, Column.FOREIGN], bare != key),
            (beside[0, Column.RARE_AFTER], beside[1, Column.RARE_BEFORE]),
            _company(word),
        ]
    )
    return Case(word, candidates, about_word.astype("f4"), about_candidates.astype("f4"))


def appearance(word: Word) -> list[float]:
    """How the word is written and placed: what tells a name or a coinage from a slip."""
    text, previous, following = word.text, word.previous, word.following
    if text.isupper() and (
        len(text) > _LONGEST_ACRONYM or previous.isupper() or following.isupper()
    ):
        # In a HEADLINE the capitals say nothing.
        text, previous, following = text.lower(), previous.lower(), following.lower()
    capital = text[0].isupper()
    return [
        np.log(len(word.key)),
        capital and word.opens_sentence,
        capital and not word.opens_sentence,
        text.isupper(),
        text[1:] != text[1:].lower(),
        word.before.endswith("-"),
        word.after.startswith("-"),
        word.before.endswith(tuple("\"'“‘(")),
        not previous,
        not following,
        previous[:1].isupper(),
        following[:1].isupper(),
        word.strangers / (word.neighbours + 2),
    ]


def _company(word: Word) -> list[float]:
    """Slips come in crowds, and one word without its diacritics seldom stands among others with."""
    return [
        np.log1p(word.neighbours),
        word.suspicious / (word.neighbours + 2),
        word.accented / (word.neighbours + 2),
        word.neighbours * (not word.accented) / 10,
        word.has_affix,
        word.is_named,
        word.beside_number,
    ]


def _share(evidence: np.ndarray) -> np.ndarray:
    """Each word's share of running text. An unlisted word is given that of a very rare one."""
    return 10 ** (evidence[..., Column.FREQUENCY].clip(min=0.5).astype(float) - 9)


def _lift(together: np.ndarray, neighbour: np.ndarray, share: np.ndarray) -> np.ndarray:
    """How many times likelier a word is beside this neighbour than anywhere."""
    uses = np.expm1(neighbour[..., Column.CORPUS])
    lift: np.ndarray = (together / share + 0.4 * uses + _LEANING) / (uses + _LEANING)
    return lift.clip(max=1e5)
