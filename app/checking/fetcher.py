"""Downloads the context model in the background."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from app.checking.child import ChildThread
from app.checking.workers import Failed, Progress, fetch_model
from engine.context.download import discard_unfinished, is_ready


class Fetcher(QObject):
    changed = Signal()
    arrived = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.percent: int | None = None
        """None unless a download is running."""
        self.failure = ""
        self._thread: ChildThread | None = None

    @property
    def is_ready(self) -> bool:
        return is_ready(self.folder)

    def start(self) -> None:
        if self._thread is None:
            self.percent, self.failure = 0, ""
            self._thread = ChildThread(fetch_model, self.folder)
            self._thread.said.connect(self._hear)
            self._thread.finished.connect(self._finish)
            self._thread.start()
            self.changed.emit()

    def cancel(self) -> None:
        if self._thread:
            self._thread.stop()
            self._thread, self.percent = None, None
            discard_unfinished(self.folder)
            self.changed.emit()

    def _hear(self, message: object) -> None:
        if self._thread and self.sender() is self._thread:
            if isinstance(message, Progress):
                self.percent = message.percent
            elif isinstance(message, Failed):
                self.failure = message.reason
            self.changed.emit()

    def _finish(self) -> None:
        if self._thread and self.sender() is self._thread:
            self.cancel()
            if self.is_ready:
                self.arrived.emit()
