"""What all windows share: the two depths of the engine, the download and the user's words."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from app.checking.fetcher import Fetcher
from app.checking.lane import Client, Lane, StartEngine, engine_process
from app.checking.paragraph import Depth
from app.personal import PersonalWords


class CheckingService(QObject):
    changed = Signal()
    """The state of an engine or of the download has changed."""
    word_added = Signal()

    def __init__(
        self,
        model_folder: Path,
        personal: PersonalWords,
        start_engine: StartEngine = engine_process,
    ) -> None:
        super().__init__()
        self.personal = personal
        self.device = "auto"
        self.clients: list[Client] = []
        self.fast = Lane(Depth.FAST, self.clients, start_engine)
        self.full = Lane(Depth.FULL, self.clients, start_engine)
        self.fetcher = Fetcher(model_folder)
        for part in (self.fast, self.full, self.fetcher):
            part.changed.connect(self.changed)
        self.fetcher.arrived.connect(self._start_full)

    def start(self) -> None:
        self.fast.start(None)
        self._start_full()

    def stop(self) -> None:
        self.fast.stop()
        self.full.stop()
        self.fetcher.cancel()

    def wake(self) -> None:
        self.fast.wake()
        self.full.wake()

    def use_device(self, device: str) -> None:
        self.device = device
        self._start_full()

    def add_words(self, words: Iterable[str]) -> None:
        try:
            for word in words:
                self.personal.add(word)
        finally:
            self.word_added.emit()

    def _start_full(self) -> None:
        self.full.start(self.fetcher.folder, self.device)
