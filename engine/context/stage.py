"""The look-ahead stage: the masked model weighs the word against its likely candidates."""

from collections.abc import Sequence

import numpy as np

from engine.context.masked import Gap, MaskedModel
from engine.lexicon.words import Column
from engine.pack import Pack
from engine.ranking.features import appearance
from engine.ranking.verdict import Case, Verdict
from engine.text.respelling import respell

_KEPT = 6
_WORTH_ASKING = 0.004  # of the best candidate's chance; context all but never lifts a lesser one
_TINY = 1e-6


class ContextStage:
    name = "context"

    def __init__(self, pack: Pack, model: MaskedModel) -> None:
        self._pack, self._model = pack, model

    def gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        fits = self._model.fit([self._gap(verdict) for verdict in verdicts])
        return [self._case(*both) for both in zip(verdicts, fits, strict=True)]

    def _gap(self, verdict: Verdict) -> Gap:
        word, pack = verdict.word, self._pack
        spellings = [
            respell(pack.language, word.text, pack.lexicon.form(candidate))
            for candidate, chance in zip(verdict.candidates[:_KEPT], verdict.chances, strict=False)
            if chance >= _WORTH_ASKING * verdict.chances[0]
        ]
        return Gap(word.before, [word.text, *spellings], word.after)

    def _case(self, verdict: Verdict, fits: list[list[float]]) -> Case:
        word, candidates = verdict.word, verdict.candidates[:_KEPT]
        lexicon = self._pack.lexicon.evidence([word.key, *candidates])
        lexicon = lexicon[:, (Column.FREQUENCY, Column.DICTIONARY)]
        totals = np.array([sum(pieces) for pieces in fits])
        context = np.zeros((1 + len(candidates), 6))
        context[: len(fits)] = [
            (
                1,
                total,
                len(pieces),
                min(pieces),
                total - totals[0],
                total - totals[1:].max(initial=-99),
            )
            for total, pieces in zip(totals, fits, strict=True)
        ]
        earlier = np.log(np.array([verdict.leave, *verdict.chances[:_KEPT]]) + _TINY)
        rows = np.column_stack([earlier, lexicon, context.clip(-40, 40)])
        about_word = [*rows[0], np.log(verdict.other + _TINY), *appearance(word)]
        return Case(word, candidates, np.array(about_word), rows[1:])
