"""The fast stage: candidates and evidence from the pack's counts alone."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.lexicon.slips import SlipModel
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.ranking.features import describe, distinct
from engine.ranking.verdict import Case, Verdict

_CONSIDERED = 30  # near words whose slips are weighed
_KEPT = 10
_SPLITS = _NEAR_JOINS = 2
_COMMON = 3.3  # Zipf frequency that both halves of a run-on word must have
_NEEDS_NO_DICTIONARY = 4.5


class LexiconStage:
    name = "lexicon"

    def __init__(self, pack: Pack, slips: SlipModel | None = None) -> None:
        self._pack, self._slips = pack, slips or pack.slips
        self._particles = set(pack.language.particles.split())
        self._candidates = lru_cache(maxsize=20_000)(self.propose)

    def wants(self, verdict: Verdict) -> bool:
        return True

    def gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        words = (verdict.word for verdict in verdicts)
        return [describe(self._pack, word, self._candidates(word.key)) for word in words]

    def propose(self, key: str) -> list[str]:
        pack = self._pack
        if (joined := key.replace(" ", "")) != key:
            return distinct(pack.language, key, [joined, *pack.near.find(joined, _NEAR_JOINS)])
        near = pack.near.find(key, _CONSIDERED)
        frequency = pack.lexicon.evidence(near)[:, Column.FREQUENCY].tolist()
        score = {
            other: 2 * zipf + sum(self._slips.log_chances(other, key))
            for other, zipf in zip(near, frequency, strict=True)
        }
        best = distinct(pack.language, key, sorted(near, key=score.__getitem__, reverse=True))
        return best[:_KEPT] + self._splits(key)

    def _splits(self, key: str) -> list[str]:
        """`alot` as `a lot`. Before a particle, a rare word will do."""
        halves = [half for cut in range(1, len(key)) for half in (key[:cut], key[cut:])]
        evidence = self._pack.lexicon.evidence(halves)
        frequency = evidence[:, Column.FREQUENCY]
        is_sound = (evidence[:, Column.DICTIONARY] > 0) | (frequency > _NEEDS_NO_DICTIONARY)
        rarer = (frequency * is_sound).reshape(-1, 2).min(1)
        rarer += (
            _COMMON * (rarer > 0) * np.array([tail in self._particles for tail in halves[1::2]])
        )
        cuts = (-rarer).argsort(kind="stable")[:_SPLITS].tolist()
        return [f"{key[: cut + 1]} {key[cut + 1 :]}" for cut in cuts if rarer[cut] >= _COMMON]
