"""Writes the parts of a pack that are counted rather than fitted."""

from collections import Counter

from engine.lexicon.counts import Counts
from engine.lexicon.shapes import LONGEST_SUFFIX, ORDER, letter_grams
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.training.corpus import CorpusCounts
from engine.training.lexicon import build_lexicon
from engine.training.slips import learn_slips
from engine.training.sources import Sources
from engine.training.typos import Typist

_SHORTEST_STEM = 3


def write_counts(pack: Pack, sources: Sources) -> None:
    pack.write("slips", learn_slips(sources.pairs).arrays)
    corpus = CorpusCounts.of(pack.language, sources.texts)
    pack.write("bigrams", _repeated(corpus.bigrams, 2).arrays)
    typist = Typist(pack.language, pack.slips, seed=0)
    lexicon = build_lexicon(sources, corpus, typist)
    words = {lexicon.trie.restore_key(int(n)) for n in lexicon.column(Column.OFFERED).nonzero()[0]}

    letters = Counter(gram for word in words for gram in letter_grams(word))
    letters[""] = sum(len(word) + 1 for word in words)
    letters.update({"^" * size: len(words) for size in range(1, ORDER)})
    pack.write("letters", _repeated(letters, 2).arrays)
    suffixes = Counter(
        word[cut:]
        for word in words
        for cut in range(max(_SHORTEST_STEM, len(word) - LONGEST_SUFFIX), len(word))
        if word[:cut] in words
    )
    pack.write("suffixes", _repeated(suffixes, 5).arrays)
    pack.write("lexicon", lexicon.arrays)  # last: its presence says that the rest is there


def _repeated(counts: Counter[str], times: int) -> Counts:
    return Counts.of({key: count for key, count in counts.items() if count >= times} or {"": 1})
