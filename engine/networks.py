"""The stages that need torch. Importing this takes seconds, so the fast depth never does."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.context.download import is_ready
from engine.devices import best_device
from engine.dpcspell.stage import DPCSpellStage
from engine.pack import Pack
from engine.ranking.verdict import Stage

if TYPE_CHECKING:
    from engine.context.masked import MaskedModel


class Networks:
    def __init__(self, model_folder: Path) -> None:
        self._folder = model_folder
        self.device = best_device()
        self.has_context = is_ready(model_folder)

    def stages(self, pack: Pack) -> list[Stage]:
        stages: list[Stage] = [DPCSpellStage(pack, self.device)]
        if self.has_context:
            from engine.context.stage import ContextStage

            stages.append(ContextStage(pack, self._masked_model))
        return stages

    @cached_property
    def _masked_model(self) -> "MaskedModel":
        from engine.context.masked import MaskedModel

        return MaskedModel(self._folder, self.device)
