"""Beam search over the corrector, a batch of words at a time, with cached keys and values."""

import torch

from engine.dpcspell.layers import KeysValues
from engine.dpcspell.model import END, PAD, POSITIONS, START, DPCSpell, Reading

_EXTRA_LETTERS = 4


def beam_search(model: DPCSpell, reading: Reading, width: int) -> list[list[str]]:
    """For each word read, up to `width` spellings, the likeliest first."""
    words, length = len(reading.visible), reading.visible.shape[-1]
    device = reading.visible.device
    rows = torch.arange(words, device=device)
    reading = reading.rows(rows.repeat_interleave(width))
    written = torch.full((words * width, 1), START, device=device)
    totals = torch.full((words, width), -torch.inf, device=device)
    totals[:, 0] = 0
    ended = torch.zeros(words * width, dtype=torch.bool, device=device)
    past: list[KeysValues] = []
    for _ in range(min(length + _EXTRA_LETTERS, POSITIONS)):
        following, past = model.corrector(written[:, -1:], reading, past)
        following = following[:, 0]  # (words * width, characters)
        following[:, (PAD, START)] = -torch.inf
        following[ended] = -torch.inf
        following[ended, PAD] = 0
        totals, chosen = (totals.reshape(-1, 1) + following).reshape(words, -1).topk(width)
        parents = (rows[:, None] * width + chosen // following.shape[1]).flatten()
        letters = (chosen % following.shape[1]).flatten()
        written = torch.cat([written[parents], letters[:, None]], 1)
        ended = ended[parents] | (letters == END)
        past = [(keys[parents], values[parents]) for keys, values in past]
        if ended.all():
            break
    spellings = [
        model.decode(ids) if done else ""
        for ids, done in zip(written.tolist(), ended.tolist(), strict=True)
    ]
    return [list(filter(None, spellings[row * width : (row + 1) * width])) for row in range(words)]
