"""Trains DPCSpell's three networks together on an endless stream of made-up errors.

Each later network reads the masks that the earlier one predicts for a fresh error, never the
true masks, so it learns how far to trust them.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

import Levenshtein
import torch
from torch import Tensor
from tqdm import tqdm

from engine.devices import best_device, has_bfloat16
from engine.dpcspell.model import LONGEST, PAD, DPCSpell, Shape
from engine.lexicon.words import Column, Lexicon
from engine.training.sources import Pair
from engine.training.typos import Typist

_BATCH = 256
_BATCHES_SORTED_TOGETHER = 16
_RATE = 3e-3
_CHECKPOINT_STEPS = 250
_CORRECT, _RUN_ON, _REAL = 0.25, 0.02, 0.04  # shares of the stream; the rest are made-up slips


def train_dpcspell(
    shape: Shape, examples: Iterator[Pair], steps: int, checkpoint: Path
) -> DPCSpell:
    """Trains up to `steps`, going on from the checkpoint if there is one."""
    torch.manual_seed(0)
    device = best_device()
    model = DPCSpell(shape).to(device)
    optimisers = _optimisers(model)
    parts: list[torch.nn.Module | torch.optim.Optimizer] = [model, *optimisers]
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint, map_location=device, weights_only=True)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    progress = tqdm(range(done, steps), "Training DPCSpell", steps, initial=done, disable=None)
    for step, batch in zip(progress, _batches(examples), strict=False):
        rate = _RATE * min((step + 1) / 100, 1, (steps - step) / (0.7 * steps))
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
            losses = stage_losses(model, batch)
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        if (step + 1) % _CHECKPOINT_STEPS == 0 or step + 1 == steps:
            progress.set_postfix(losses=[round(loss, 2) for loss in losses.tolist()])
            unfinished = checkpoint.with_suffix(".part")
            torch.save((step + 1, [part.state_dict() for part in parts]), unfinished)
            unfinished.replace(checkpoint)
    return model.eval()


def stage_losses(model: DPCSpell, batch: Sequence[Pair]) -> Tensor:
    """The loss per word of the detector, the purificator and the corrector."""
    word = model.encode([typed for typed, _ in batch])
    masks = torch.tensor([_true_masks(*pair, word.shape[1]) for pair in batch], device=word.device)
    detected, purified, reading = model(word)
    tagging = [
        torch.nn.functional.binary_cross_entropy_with_logits(
            logits, masks, weight=word != PAD, reduction="sum"
        )
        for logits in (detected, purified)
    ]
    writing = -model.corrector.log_chance(model.encode([meant for _, meant in batch]), reading)
    return torch.stack([*tagging, writing.sum()]) / len(batch)


def example_stream(lexicon: Lexicon, real: Sequence[Pair], typist: Typist) -> Iterator[Pair]:
    """Errors and correct words. Rare words come more often than in text, to teach their shapes."""
    ids = lexicon.column(Column.OFFERED).nonzero()[0]
    words = [lexicon.trie.restore_key(number) for number in ids.tolist()]
    weights = list(accumulate((10 ** (0.55 * lexicon.column(Column.FREQUENCY)[ids])).tolist()))
    random = typist.random
    while True:
        word, other = random.choices(words, cum_weights=weights, k=2)
        kind = random.random()
        if kind < _CORRECT or len(word) < 2:
            pair = word, word
        elif kind < _CORRECT + _RUN_ON:
            pair = word + other, f"{word} {other}"
        elif kind < _CORRECT + _RUN_ON + _REAL and real:
            pair = random.choice(real)
        else:
            pair = typist.misspell(word), word
        if max(map(len, pair)) <= LONGEST:
            yield pair


def _true_masks(typed: str, meant: str, length: int) -> list[float]:
    """1 at each wrong character, and at the one that follows a missing character."""
    masks = [0.0] * length
    for _, place, _ in Levenshtein.editops(typed, meant):
        masks[place + 1] = 1.0
    return masks


def _batches(examples: Iterator[Pair]) -> Iterator[list[Pair]]:
    """Words of like length go together, so that little time is spent on padding."""
    while True:
        pool = [next(examples) for _ in range(_BATCH * _BATCHES_SORTED_TOGETHER)]
        pool.sort(key=lambda pair: len(pair[0]))
        for number in torch.randperm(_BATCHES_SORTED_TOGETHER).tolist():
            yield pool[number * _BATCH : (number + 1) * _BATCH]


def _optimisers(model: DPCSpell) -> list[torch.optim.Optimizer]:
    """Muon for the layers' matrices, as it needs few steps, and Adam for the rest."""
    matrices: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in model.named_parameters():
        (matrices if ".layers." in name and weight.ndim == 2 else rest).append(weight)
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.0),
    ]
