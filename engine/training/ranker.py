"""Fits a ranker's weights to practice cases by maximum likelihood, which also calibrates them."""

from collections.abc import Sequence

import numpy as np
import torch

from engine.ranking.ranker import FIRST_CANDIDATE, LEAVE, OTHER, Ranker, pad, scores
from engine.ranking.verdict import Case
from engine.storage import Arrays

_BATCH = 256
_EPOCHS = 14
_FEWEST_STEPS = 300


def label(case: Case, meant: str) -> int:
    if meant == case.word.key:
        return LEAVE
    return FIRST_CANDIDATE + case.candidates.index(meant) if meant in case.candidates else OTHER


def fit_weights(cases: Sequence[Case], meant: Sequence[str], width: int) -> Arrays:
    torch.manual_seed(0)
    words, candidates, present = map(torch.from_numpy, pad(cases))
    labels = torch.tensor([label(*both) for both in zip(cases, meant, strict=True)])
    weights = _initial_weights(words.shape[1], candidates.shape[2], width)
    steps = max(_FEWEST_STEPS, _EPOCHS * len(cases) // _BATCH)
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=steps)
    for name, values in (("word", words), ("candidate", candidates[present > 0])):
        weights[f"{name}.mean"], weights[f"{name}.spread"] = values.mean(0), values.std(0) + 0.05
    for _ in range(steps):
        rows = torch.randint(len(cases), (_BATCH,))
        logits = scores(torch, weights, words[rows], candidates[rows], present[rows])
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(logits, labels[rows]).backward()
        optimiser.step()
        schedule.step()
    return {name: values.detach().numpy() for name, values in weights.items()}


def with_thresholds(weights: Arrays, mark: float, correct: float) -> Ranker:
    return Ranker(weights | {"thresholds": np.array([mark, correct])})


def _initial_weights(word: int, candidate: int, width: int) -> dict[str, torch.Tensor]:
    shapes = {
        "candidate": (candidate, width),
        "beside": (word, width),
        "deeper": (width, width),
        "score": (width, 1),
        "direct": (candidate, 1),
        "pooled": (width, width),
        "word": (word, width),
        "outcome": (width, FIRST_CANDIDATE),
        "direct word": (word, FIRST_CANDIDATE),
    }
    weights = {}
    for name, (inputs, outputs) in shapes.items():
        weights[name] = (torch.randn(inputs, outputs) * 0.5 / inputs**0.5).requires_grad_()
        weights[f"{name}.bias"] = torch.zeros(outputs, requires_grad=True)
    return weights
