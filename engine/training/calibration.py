"""Sets a ranker's thresholds on practice cases that it was not fitted to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.pack import Pack
from engine.ranking.decision import may_change
from engine.ranking.verdict import Verdict

_PRECISION = 0.98  # of autocorrections; a changed word that was correct counts as a miss
_LEAST_CHANCE = 0.95  # no single correction is made on worse odds than these
_FEWEST = 200  # with fewer corrections to judge by, a ranker may not autocorrect at all
NEVER = 2.0


@dataclass(frozen=True)
class Calibration:
    threshold: float
    corrections: int
    """How many practice words reach the threshold."""
    expected: float
    """Their mean probability."""
    precision: float
    """The share of them that come out right."""


def calibrate(pack: Pack, verdicts: Sequence[Verdict], meant: Sequence[str]) -> Calibration:
    """The lowest threshold at which autocorrect keeps its precision."""
    trials = [
        (verdict.chances[0], verdict.candidates[0] == key)
        for verdict, key in zip(verdicts, meant, strict=True)
        if verdict.candidates and may_change(pack, verdict)
    ]
    chances, right = np.reshape(sorted(trials, reverse=True), (-1, 2)).T
    counts = np.arange(1, len(trials) + 1)
    precision = right.cumsum() / counts
    safe = counts[(precision >= _PRECISION) & (chances >= _LEAST_CHANCE) & (counts >= _FEWEST)]
    if not len(safe):
        return Calibration(NEVER, 0, 0.0, 0.0)
    count = int(safe[-1])
    figures = chances[count - 1], chances[:count].mean(), precision[count - 1]
    threshold, expected, reached = (round(float(figure), 4) for figure in figures)
    return Calibration(threshold, count, expected, reached)
