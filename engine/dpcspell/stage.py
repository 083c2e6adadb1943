"""DPCSpell adds candidates, listed or not, and says how likely it finds each one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from engine.dpcspell.model import LONGEST, PAD, DPCSpell
from engine.dpcspell.search import beam_search
from engine.pack import Pack
from engine.ranking.features import describe
from engine.ranking.verdict import Case, Verdict

_BEAM = 3
_INHERITED = 6  # candidates taken over from the stage before
_BATCH = 64
_FLOOR = -25.0


class DPCSpellStage:
    name = "dpcspell"

    def __init__(self, pack: Pack, device: torch.device) -> None:
        self._pack = pack
        self._model = DPCSpell.from_arrays(pack.read("dpcspell")).to(device)

    def gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        order = sorted(range(len(verdicts)), key=lambda number: len(verdicts[number].word.key))
        cases: dict[int, Case] = {}
        for first in range(0, len(order), _BATCH):
            batch = order[first : first + _BATCH]
            cases.update(zip(batch, self._gather([verdicts[n] for n in batch]), strict=True))
        return [cases[number] for number in range(len(verdicts))]

    @torch.inference_mode()
    def _gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        model = self._model
        words = model.encode([verdict.word.key[:LONGEST] for verdict in verdicts])
        detected, purified, reading = model(words)
        masks = torch.stack([detected, purified], 1).sigmoid() * (words != PAD)[:, None]
        doubts = torch.cat([masks.amax(2), masks.sum(2)], 1).cpu().numpy()
        beams = beam_search(model, reading, _BEAM)
        options = [self._options(*both) for both in zip(verdicts, beams, strict=True)]
        owners = [row for row, keys in enumerate(options) for _ in keys]
        chances = model.corrector.log_chance(
            model.encode([key[:LONGEST] for keys in options for key in keys]),
            reading.rows(torch.tensor(owners, device=words.device)),
        )
        each = chances.clamp(min=_FLOOR).cpu().split([len(keys) for keys in options])
        return [
            self._case(verdict, keys[1:], own.numpy(), doubt)
            for verdict, keys, own, doubt in zip(verdicts, options, each, doubts, strict=True)
        ]

    def _options(self, verdict: Verdict, beam: Sequence[str]) -> list[str]:
        """The word as written, then its candidates."""
        language, key = self._pack.language, verdict.word.key
        proposed = [
            spelling
            for spelling in beam
            # A word cut to fit the network would come back without its end.
            if len(key) <= LONGEST and all(map(language.well_formed, spelling.split(" ")))
        ]
        return list(dict.fromkeys([key, *verdict.candidates[:_INHERITED], *proposed]))

    def _case(
        self, verdict: Verdict, candidates: list[str], chances: np.ndarray, doubt: np.ndarray
    ) -> Case:
        case = describe(self._pack, verdict.word, candidates)
        own, others = chances[0], chances[1:]
        inherited = verdict.candidates[:_INHERITED]
        stems = [[0.0] * 6 if c in inherited else self._pack.shapes.parts(c) for c in candidates]
        return replace(
            case,
            about_word=np.concatenate([case.about_word, doubt, [own, np.exp(own)]]),
            about_candidates=np.column_stack(
                [
                    case.about_candidates,
                    others,
                    np.exp(others),
                    others - own,
                    np.reshape(stems, (-1, 6)),
                ]
            ),
        )
