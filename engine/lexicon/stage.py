"""The fast stage: candidates and evidence from the pack's counts alone."""

from collections.abc import Sequence
from functools import lru_cache

from engine.lexicon.words import Column
from engine.pack import Pack
from engine.ranking.features import describe
from engine.ranking.verdict import Case, Verdict

_CONSIDERED = 30  # near words whose slips are weighed
_KEPT = 10
_SPLITS = 2
_COMMON = 3.3  # Zipf frequency that both halves of a run-on word must have


class LexiconStage:
    name = "lexicon"

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._candidates = lru_cache(maxsize=20_000)(self._propose)

    def gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        words = (verdict.word for verdict in verdicts)
        return [describe(self._pack, word, self._candidates(word.key)) for word in words]

    def _propose(self, key: str) -> list[str]:
        pack = self._pack
        near = pack.near.find(key, _CONSIDERED)
        frequency = pack.lexicon.evidence(near)[:, Column.FREQUENCY].tolist()
        score = {
            other: 2 * zipf + sum(pack.slips.log_chances(other, key))
            for other, zipf in zip(near, frequency, strict=True)
        }
        return sorted(near, key=score.__getitem__, reverse=True)[:_KEPT] + self._splits(key)

    def _splits(self, key: str) -> list[str]:
        """`alot` as `a lot`."""
        halves = [half for cut in range(1, len(key)) for half in (key[:cut], key[cut:])]
        evidence = self._pack.lexicon.evidence(halves)
        sound = evidence[:, Column.FREQUENCY] * (evidence[:, Column.DICTIONARY] > 0)
        rarer = sound.reshape(-1, 2).min(1)
        cuts = (-rarer).argsort(kind="stable")[:_SPLITS].tolist()
        return [f"{key[: cut + 1]} {key[cut + 1 :]}" for cut in cuts if rarer[cut] >= _COMMON]
