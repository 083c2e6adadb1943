"""Builds the lexicon: which words to list, and the evidence for each."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

import marisa_trie
import numpy as np
import wordfreq
from tqdm import tqdm

from engine.languages import Language
from engine.lexicon.words import STEPS, Column, Lexicon
from engine.storage import to_bytes
from engine.text.words import LONGEST_WORD
from engine.training.corpus import CorpusCounts
from engine.training.dictionaries import Dictionaries
from engine.training.sources import Sources
from engine.training.typos import Typist

_SLIPS_PER_WORD = 3  # made-up slips for each listed word, to see which words slips resemble
_DOUBT_OFFSET = 4.0  # keeps the stored log10 ratio positive
_SETTLED_DOUBT = 3.5  # below it, a word is a slip less than once in 60 uses at 5% errors
_COMMON = 4.3  # Zipf frequency above which a word needs no dictionary's support


def build_lexicon(sources: Sources, corpus: CorpusCounts, typist: Typist) -> Lexicon:
    language = sources.language
    dictionaries = Dictionaries(language, sources.dictionaries)
    web = _web_frequencies(language)
    uses = sum(corpus.sources, Counter[str]())
    lists = Counter(key for words in sources.word_lists for key in words)
    headwords = {language.key(word): word for word in sorted(dictionaries.headwords)}

    # One sighting in one source is no evidence: half of such words are typos or names.
    votes = uses + lists + Counter(web.keys()) + Counter(dict.fromkeys(headwords, 2))
    trie = marisa_trie.Trie(
        key
        for key, count in votes.items()
        if (count > 1 or key in web) and len(key) <= LONGEST_WORD and language.well_formed(key)
    )
    keys = [trie.restore_key(number) for number in range(len(trie))]

    def values(table: Mapping[str, float]) -> np.ndarray:
        return np.array([table.get(key, 0) for key in keys], dtype=float)

    # A source weighs as the root of its size, so that the Bible does not set the tone.
    sizes = np.array([source.total() for source in corpus.sources])
    weights = np.sqrt(sizes) / np.sqrt(sizes).sum() / sizes
    by_source = np.array([values(source) for source in corpus.sources])
    share = weights @ by_source
    if web:
        share = 0.3 * share + 0.7 * values(web)

    columns = np.zeros((len(Column), len(keys)))
    columns[Column.FREQUENCY] = np.log10(share * 1e9 + 10)
    columns[Column.CORPUS] = np.log1p(values(uses))
    columns[Column.WEB] = np.log10(values(web) * 1e9 + 1)
    columns[Column.SPREAD] = (by_source > 0).mean(axis=0)
    columns[Column.LISTS] = values(lists) / max(1, len(sources.word_lists))
    columns[Column.DICTIONARY] = [
        1
        if dictionaries.accept([key])
        else 0.5
        * dictionaries.accept({key.capitalize(), key.upper(), headwords.get(key, key)} - {key})
        for key in tqdm(keys, "Asking dictionaries", disable=None)
    ]
    columns[Column.CAPITAL] = [_capital_share(corpus.forms.get(k), headwords.get(k)) for k in keys]
    columns[Column.DOUBT] = _doubt(keys, share, typist)
    _judge(columns)
    offered = [key for key, flag in zip(keys, columns[Column.OFFERED], strict=True) if flag]
    return Lexicon(
        {
            "trie": np.frombuffer(trie.tobytes(), np.uint8),
            "columns": (columns * STEPS).round().clip(0, 255).astype(np.uint8),
            "forms": to_bytes(_unusual_forms(offered, corpus, dictionaries)),
        }
    )


def _web_frequencies(language: Language) -> dict[str, float]:
    shares: dict[str, float] = {}
    if language.code in wordfreq.available_languages():
        for word, share in wordfreq.get_frequency_dict(language.code).items():
            key = language.key(word)
            shares[key] = shares.get(key, 0) + share
    return shares


def _capital_share(forms: Counter[str] | None, headword: str | None) -> float:
    if not forms:
        return float(headword is not None and headword[0].isupper())
    return sum(count for form, count in forms.items() if form[0].isupper()) / forms.total()


def _doubt(keys: Sequence[str], share: np.ndarray, typist: Typist) -> np.ndarray:
    """log10 of how often each word comes out of misspelling running text, over its own share."""
    # Rare words are drawn more often than they occur, and count for less.
    draw = share**0.7 / (share**0.7).sum()
    drawn = np.random.default_rng(0).multinomial(_SLIPS_PER_WORD * len(keys), draw)
    slipped: dict[str, float] = dict.fromkeys(keys, 0.0)
    for number in tqdm(drawn.nonzero()[0].tolist(), "Trying slips", disable=None):
        if len(keys[number]) > 2:
            for _ in range(drawn[number]):
                if (typed := typist.misspell(keys[number])) in slipped:
                    slipped[typed] += share[number] / drawn[number]
    ratio = np.fromiter(slipped.values(), float) / (share + 1e-8)
    return np.log10(ratio + 10**-_DOUBT_OFFSET) + _DOUBT_OFFSET


def _judge(columns: np.ndarray) -> None:
    frequency, doubt = columns[Column.FREQUENCY], columns[Column.DOUBT]
    accepted = columns[Column.DICTIONARY]
    innocent = doubt < _SETTLED_DOUBT
    attested = (columns[Column.CORPUS] > 1) & (frequency > 2.5) & (doubt < _DOUBT_OFFSET + 0.5)
    columns[Column.OFFERED] = ((accepted > 0) & (frequency > 1.4)) | attested
    columns[Column.SETTLED] = innocent & ((accepted == 1) | (frequency > _COMMON))


def _unusual_forms(
    keys: Sequence[str], corpus: CorpusCounts, dictionaries: Dictionaries
) -> dict[str, str]:
    """Words whose key does not show how they are written: `NASA`, `McDonald`, র\u200d্যাব."""
    usual = {
        key: unicodedata.normalize("NFC", forms.most_common(1)[0][0]).replace("’", "'")
        for key in keys
        if (forms := corpus.forms.get(key))
    }
    return {
        key: form
        for key, form in usual.items()
        if form not in (key, key.capitalize())
        and ("\u200d" in form or not dictionaries.accept([key]))
    }
