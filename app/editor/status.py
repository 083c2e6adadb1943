"""The status bar: what is missing or under way, the language, the marks and the device."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QProgressBar, QSizePolicy, QStatusBar, QToolButton

from app.checking.service import CheckingService
from app.editor.editor import Editor
from app.editor.settings import Settings
from engine.context.download import SIZE
from engine.languages import LANGUAGES

_REFRESH_MS = 100
_NOTICE_MS = 15_000


class Status(QStatusBar):
    def __init__(self, service: CheckingService, settings: Settings) -> None:
        super().__init__()
        self._service, self._settings = service, settings
        self._editor: Editor | None = None
        self.notice, self.language, self.marks, self.device = labels = [QLabel() for _ in range(4)]
        for label in labels:
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setContentsMargins(8, 0, 8, 0)
        self.notice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress, self.button = QProgressBar(), QToolButton()
        self.progress.setMaximumWidth(110)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.action = QAction(self)
        """Starts or cancels the download, or restarts a failed engine. It is in a menu too."""
        self.action.triggered.connect(self._act)
        self.button.setDefaultAction(self.action)
        self.addWidget(self.notice, stretch=1)
        for widget in (self.progress, self.button, *labels[1:]):
            self.addPermanentWidget(widget)
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._soon.timeout.connect(self._show_document)
        service.changed.connect(self._show_engine)
        service.full.noticed.connect(self._show_notice)
        self._show_engine()

    def follow(self, editor: Editor) -> None:
        self._editor = editor
        editor.cursorPositionChanged.connect(self._refresh_soon)
        editor.proofreader.marks_changed.connect(self._refresh_soon)
        editor.proofreader.languages_changed.connect(self._refresh_soon)
        self._show_document()

    def _act(self) -> None:
        service, fetcher = self._service, self._service.fetcher
        if service.fast.failure or service.full.failure:
            service.start()
        elif not fetcher.is_ready:
            self._settings.download = fetcher.percent is None
            (fetcher.start if self._settings.download else fetcher.cancel)()

    def _show_engine(self) -> None:
        fast, full, fetcher = self._service.fast, self._service.full, self._service.fetcher
        notice = action = ""
        if fast.failure or full.failure:
            stopped = (
                self.tr("Checking stopped") if fast.failure else self.tr("Autocorrect stopped")
            )
            notice, action = (
                f"{stopped}: {fast.failure or full.failure}",
                self.tr("Restart Checking"),
            )
        elif fetcher.percent is not None:
            notice = self.tr("Downloading the context model ({})").format(SIZE)
            action = self.tr("Cancel Download")
        elif not fetcher.is_ready:
            why = fetcher.failure or self.tr("suggestions are less exact")
            notice = self.tr("No context model: {}").format(why)
            action = self.tr("Download Model ({})").format(SIZE)
        elif not full.device:
            notice = self.tr("Loading the context model…")
        self.notice.setText(notice)
        self.action.setText(action)
        self.action.setVisible(bool(action))
        self.button.setVisible(bool(action))
        self.progress.setValue(fetcher.percent or 0)
        self.progress.setVisible(fetcher.percent is not None)
        self.device.setText(full.device or "CPU")

    def _show_notice(self, notice: str) -> None:
        self.showMessage(notice[0].upper() + notice[1:], _NOTICE_MS)

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _show_document(self) -> None:
        if self._editor is None:
            return
        proofreader = self._editor.proofreader
        count = proofreader.ledger.mark_count - (proofreader.unfinished() is not None)
        self.marks.setText(self.tr("1 mark") if count == 1 else self.tr("{:,} marks").format(count))
        ledger = proofreader.ledger
        names = ledger.paragraphs[self._editor.textCursor().blockNumber()].languages
        if code := ledger.choices.language:
            name = LANGUAGES[code].name if code in LANGUAGES else code
            self.language.setText(self.tr("{} only").format(name))
        elif names or not self.language.text():
            self.language.setText(", ".join(names) or self.tr("Language: automatic"))
