"""Checks a whole document for a command, with the same engine and rules as the editor."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from tqdm import tqdm

from app.personal import PersonalWords
from app.places import installed_packs, model_folder
from app.terminal import say
from engine.checker import Checker
from engine.errors import LekhaniError
from engine.finding import Choices, Finding, Passage
from engine.text.habits import Habits
from engine.text.markup import in_code_block

NEWLINE = re.compile(r"(\r\n|\r|\n)")
_BATCH = 20_000  # characters checked together
_PATIENCE = 2  # seconds before a progress bar shows


class Proofer:
    def __init__(self, choices: Choices, fast: bool, device: str = "auto") -> None:
        self._packs = installed_packs()
        codes = [pack.language.code for pack in self._packs]
        if choices.language not in ("", *codes):
            raise LekhaniError(f"no pack for {choices.language}: choose from {', '.join(codes)}")
        self._choices, self._fast, self._device = choices, fast, device
        self._personal = PersonalWords()
        self._personal.load()

    def findings(self, lines: Sequence[str]) -> Iterator[tuple[int, Finding]]:
        """Each finding in order, with the index of its line."""
        habits, size = Habits(lines), sum(map(len, lines))
        checker = self._checker
        with tqdm(
            total=size, unit="char", unit_scale=True, delay=_PATIENCE, leave=False, disable=None
        ) as progress:
            for batch in _batches(lines, self._choices):
                results = checker.check([passage for _, passage in batch])
                progress.clear()
                for (number, _), findings in zip(batch, results, strict=True):
                    kept = (finding for finding in findings if finding.word not in self._personal)
                    yield from ((number, habits.respect(finding)) for finding in kept)
                progress.update(sum(passage.end - passage.start for _, passage in batch))

    @cached_property
    def _checker(self) -> Checker:
        if self._fast:
            return Checker(self._packs)
        from engine.networks import Networks

        networks = Networks(model_folder(), self._device, say)
        if not networks.has_context:
            say("checking without the context model; `lekhani download` fetches it, once")
        return Checker(self._packs, networks)


def _batches(lines: Sequence[str], choices: Choices) -> Iterator[list[tuple[int, Passage]]]:
    batch, size = [], 0
    for number, (line, is_code) in enumerate(zip(lines, in_code_block(lines), strict=True)):
        for start in range(0, 0 if is_code else len(line), _BATCH):
            end = min(start + _BATCH, len(line))
            batch.append((number, Passage.of(line, start, end, choices)))
            if (size := size + end - start) >= _BATCH:
                yield batch
                batch, size = [], 0
    yield batch
