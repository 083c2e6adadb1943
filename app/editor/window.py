"""The main window: one document, its menus and the status bar."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QMenu

from app.checking.paragraph import Correction
from app.checking.service import CheckingService
from app.editor.dialogs import warn
from app.editor.document import Document
from app.editor.editor import Editor
from app.editor.learning import LearningDialog
from app.editor.options import add_choice, language_names
from app.editor.settings import Settings
from app.editor.status import Status
from app.textfile import TextFile
from engine.errors import LekhaniError
from engine.finding import Choices

_Key = QKeySequence.StandardKey
_MESSAGE_MS = 4000


class Window(QMainWindow):
    editor: Editor
    document: Document

    def __init__(
        self,
        service: CheckingService,
        settings: Settings,
        path: Path | None = None,
        file: TextFile | None = None,
    ) -> None:
        super().__init__()
        self._service, self._settings = service, settings
        self.status = Status(service, settings)
        self.setStatusBar(self.status)
        self._add_file_menu()
        self._add_edit_menu()
        self._add_spelling_menu()
        self.resize(900, 620)
        self._show(path, file or TextFile())

    def new(self) -> None:
        if self.document.may_close():
            self._show(None, TextFile())

    def open(self) -> None:
        folder = str(self.document.path.parent) if self.document.path else ""
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Open"), folder)
        # The prompt comes before reading, since it may save to the very file that was chosen.
        if name and self.document.may_close():
            try:
                self._show(Path(name), TextFile.open(Path(name)))
            except LekhaniError as error:
                warn(self, str(error))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.document.may_close())
        if event.isAccepted():
            self.editor.proofreader.detach()

    def _show(self, path: Path | None, file: TextFile) -> None:
        """Each document gets a new editor, so that no undo step or ignored word outlives it."""
        if self.centralWidget():
            self.editor.proofreader.detach()
        self.editor = editor = Editor(self._service)
        self.document = Document(editor, path, file)
        editor.proofreader.choose(Choices(variety=self._settings.spelling))
        editor.edit_actions = self._edit_menu.actions()
        editor.autocorrect.set_enabled(self._autocorrect.isChecked())
        editor.autocorrect.corrected.connect(self._announce)
        editor.failed.connect(lambda text: warn(self, text))
        editor.modificationChanged.connect(self._show_title)
        self.setCentralWidget(editor)
        self.status.follow(editor)
        self._show_title()
        editor.setFocus()

    def _show_title(self) -> None:
        # Qt reads `[*]` as the place of the asterisk, and a doubled one as text.
        self.setWindowTitle(f"{self.document.name.replace('[*]', '[*][*]')}[*] – Lekhani")
        self.setWindowModified(self.editor.document().isModified())

    def _save(self, choose_name: bool) -> None:
        (self.document.save_as if choose_name else self.document.save)()
        self._show_title()

    def _announce(self, correction: Correction) -> None:
        message = self.tr("Corrected “{}” to “{}”").format(correction.original, correction.word)
        self.status.showMessage(message, _MESSAGE_MS)

    def _switch_autocorrect(self) -> None:
        self._settings.autocorrect = self._autocorrect.isChecked()
        self.editor.autocorrect.set_enabled(self._autocorrect.isChecked())

    def _choose(self, **changes: str) -> None:
        self.editor.proofreader.choose(replace(self.editor.proofreader.ledger.choices, **changes))

    def _choose_spelling(self, variety: str) -> None:
        self._settings.spelling = variety
        self._choose(variety=variety)

    def _choose_device(self, device: str) -> None:
        self._settings.device = device
        self._service.use_device(device)

    def _learn(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Documents to Learn From"))
        if names:
            LearningDialog(self, self._service, list(map(Path, names))).open()

    def _add_file_menu(self) -> None:
        menu = self.menuBar().addMenu(self.tr("&File"))
        _add(menu, self.tr("&New"), _Key.New, self.new)
        _add(menu, self.tr("&Open…"), _Key.Open, self.open)
        _add(menu, self.tr("&Save"), _Key.Save, lambda: self._save(choose_name=False))
        _add(menu, self.tr("Save &As…"), "Ctrl+Shift+S", lambda: self._save(choose_name=True))
        menu.addSeparator()
        _add(menu, self.tr("&Close"), "Ctrl+W", self.close)
        _add(menu, self.tr("&Quit"), "Ctrl+Q", QApplication.closeAllWindows)

    def _add_edit_menu(self) -> None:
        self._edit_menu = menu = self.menuBar().addMenu(self.tr("&Edit"))
        _add(menu, self.tr("&Undo"), _Key.Undo, lambda: self.editor.undo())
        _add(menu, self.tr("&Redo"), _Key.Redo, lambda: self.editor.redo())
        menu.addSeparator()
        _add(menu, self.tr("Cu&t"), _Key.Cut, lambda: self.editor.cut())
        _add(menu, self.tr("&Copy"), _Key.Copy, lambda: self.editor.copy())
        _add(menu, self.tr("&Paste"), _Key.Paste, lambda: self.editor.paste())
        _add(menu, self.tr("Select &All"), _Key.SelectAll, lambda: self.editor.selectAll())

    def _add_spelling_menu(self) -> None:
        menu = self.menuBar().addMenu(self.tr("&Spelling"))
        _add(menu, self.tr("&Suggestions"), "Ctrl+.", lambda: self.editor.suggest_at_caret())
        revert = self.tr("&Revert Last Correction")
        _add(menu, revert, "Ctrl+Shift+R", lambda: self.editor.autocorrect.revert_last())
        menu.addSeparator()
        self._autocorrect = _add(menu, self.tr("&Autocorrect"), "", self._switch_autocorrect)
        self._autocorrect.setCheckable(True)
        self._autocorrect.setChecked(self._settings.autocorrect)
        add_choice(
            menu,
            self.tr("Document &Language"),
            lambda: {"": self.tr("&Automatic")} | language_names(),
            lambda: self.editor.proofreader.ledger.choices.language,
            lambda code: self._choose(language=code),
        )
        add_choice(
            menu,
            self.tr("&English Spelling"),
            lambda: {"": self.tr("&Both"), "en-US": self.tr("U&S"), "en-GB": self.tr("U&K")},
            lambda: self.editor.proofreader.ledger.choices.variety,
            self._choose_spelling,
        )
        add_choice(
            menu,
            self.tr("&Device"),
            lambda: {"auto": self.tr("&Automatic"), "cpu": "&CPU", "cuda": "&GPU (CUDA)"},
            lambda: self._service.device,
            self._choose_device,
        )
        menu.addSeparator()
        _add(menu, self.tr("Learn from &My Documents…"), "", self._learn)
        menu.addAction(self.status.action)


def _add(menu: QMenu, label: str, keys: _Key | str, act: Callable[[], object]) -> QAction:
    action = menu.addAction(label)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: act())
    return action
