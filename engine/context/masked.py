"""XLM-R says how well each spelling fits between the words before it and after it.

A spelling's pieces are unmasked left to right: for `▁ac` `ress`, one pass with both masked gives
the first piece's probability, and one with `▁ac` shown gives the second's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from sentencepiece import SentencePieceProcessor
from transformers import XLMRobertaForMaskedLM
from transformers.utils import logging

from engine.context.download import PIECES, ROWS
from engine.devices import has_bfloat16
from engine.errors import LekhaniError
from engine.storage import read_json

_BEGIN, _PAD, _END = 0, 1, 2
_BATCH_TOKENS = 1500
_BEFORE, _AFTER, _WORD = 20, 12, 8  # the most pieces read of each


@dataclass(frozen=True)
class Gap:
    before: str
    spellings: Sequence[str]
    after: str


_Question = tuple[tuple[int, ...], int]  # the pieces shown, and the place of the one asked for


class MaskedModel:
    def __init__(self, folder: Path, device: torch.device) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        precision = torch.bfloat16 if has_bfloat16(device) else torch.float32
        try:
            self._pieces = SentencePieceProcessor(model_proto=(folder / PIECES).read_bytes())
            self._rows: list[int] = read_json(folder / ROWS)
            model = XLMRobertaForMaskedLM.from_pretrained(
                folder, dtype=precision, local_files_only=True
            )
        except Exception as error:  # three libraries read these files, each with its own errors
            raise LekhaniError(f"the context model is damaged: delete {folder}") from error
        self._model, self._device = model.eval().to(device), device
        self._mask = model.config.vocab_size - 1

    def fit(self, gaps: Sequence[Gap]) -> list[list[list[float]]]:
        """For each gap and each of its spellings, the log probability of each piece."""
        asked = [self._questions(gap) for gap in gaps]
        wanted: defaultdict[_Question, list[int]] = defaultdict(list)
        for spellings in asked:
            for steps in spellings:
                for question, piece in steps:
                    wanted[question].append(piece)
        answers: dict[tuple[_Question, int], float] = {}
        for batch in _batches(list(wanted)):
            cells = [
                (row, piece) for row, question in enumerate(batch) for piece in wanted[question]
            ]
            chances = self._ask(batch)[tuple(torch.tensor(cells).T)].tolist()
            answers.update(zip(((batch[r], piece) for r, piece in cells), chances, strict=True))
        return [[[answers[step] for step in steps] for steps in spellings] for spellings in asked]

    def _questions(self, gap: Gap) -> list[list[tuple[_Question, int]]]:
        before = self._encode(gap.before)[-_BEFORE:]
        # Encoded alone, `, and` would be read as if a space came before the comma.
        after = self._encode("a" + gap.after)[1 : 1 + _AFTER]
        questions = []
        for spelling in gap.spellings:
            pieces = self._encode(spelling)[:_WORD]
            steps = []
            for known, piece in enumerate(pieces):
                hidden = [self._mask] * (len(pieces) - known)
                shown = (_BEGIN, *before, *pieces[:known], *hidden, *after, _END)
                steps.append(((shown, 1 + len(before) + known), piece))
            questions.append(steps)
        return questions

    def _encode(self, text: str) -> list[int]:
        return [self._rows[piece] for piece in self._pieces.encode(text)]

    @torch.inference_mode()
    def _ask(self, batch: Sequence[_Question]) -> torch.Tensor:
        longest = max(len(shown) for shown, _ in batch)
        rows = [shown + (_PAD,) * (longest - len(shown)) for shown, _ in batch]
        pieces = torch.tensor(rows, device=self._device)
        states = self._model.roberta(pieces, attention_mask=pieces != _PAD).last_hidden_state
        asked = states[range(len(batch)), [place for _, place in batch]]
        return self._model.lm_head(asked).float().log_softmax(-1)


def _batches(questions: list[_Question]) -> Iterator[list[_Question]]:
    questions.sort(key=lambda question: -len(question[0]))
    first = 0
    while first < len(questions):
        size = _BATCH_TOKENS // len(questions[first][0])
        yield questions[first : first + size]
        first += size
