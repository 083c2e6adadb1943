"""The stages that need torch. Importing this takes seconds, so the fast depth never does."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import torch

from engine.context.download import is_ready
from engine.devices import pick_device
from engine.dpcspell.stage import DPCSpellStage
from engine.errors import LekhaniError
from engine.pack import Pack
from engine.ranking.verdict import Case, Stage, Verdict

if TYPE_CHECKING:
    from engine.context.masked import MaskedModel

T = TypeVar("T")


class Networks:
    def __init__(
        self, model_folder: Path, device: str = "auto", notify: Callable[[str], None] = print
    ) -> None:
        """`notify` hears once if the GPU fails."""
        self._folder, self._notify = model_folder, notify
        self.device = pick_device(device)
        self.has_context = is_ready(model_folder)
        self._masked_model = cache(self._load_masked_model)
        self.run(lambda device: torch.zeros(1, device=device))

    def stages(self, pack: Pack) -> list[Stage]:
        stages: list[Stage] = [_Movable(self, lambda device: DPCSpellStage(pack, device))]
        if self.has_context and pack.language.in_context_model:
            from engine.context.stage import ContextStage

            stages.append(_Movable(self, lambda on: ContextStage(pack, self._masked_model(on))))
        return stages

    def warm_up(self) -> None:
        """Loads the context model, which all languages share."""
        if self.has_context:
            self.run(self._masked_model)

    def run(self, work: Callable[[torch.device], T]) -> T:
        """Work that fails on the GPU is done again on the CPU, as is all that follows."""
        if self.device.type != "cpu":
            try:
                return work(self.device)
            except LekhaniError:
                raise
            except (RuntimeError, AssertionError) as error:  # the second: torch without CUDA
                is_full = isinstance(error, torch.OutOfMemoryError)
                why = "is out of memory" if is_full else "is missing or has failed"
                self.device = torch.device("cpu")
                self._masked_model.cache_clear()
                self._notify(f"the GPU {why}; carrying on with the CPU")
        return work(self.device)

    def _load_masked_model(self, device: torch.device) -> "MaskedModel":
        from engine.context.masked import MaskedModel

        return MaskedModel(self._folder, device)


class _Movable:
    """A stage that is built anew when the device changes."""

    def __init__(self, networks: Networks, build: Callable[[torch.device], Stage]) -> None:
        self._networks, self._on = networks, lru_cache(maxsize=1)(build)
        self.name = networks.run(self._on).name

    def wants(self, verdict: Verdict) -> bool:
        return self._networks.run(self._on).wants(verdict)

    def gather(self, verdicts: Sequence[Verdict]) -> list[Case]:
        return self._networks.run(lambda device: self._on(device).gather(verdicts))
