"""An editor's file: saving it, and asking before anything could be lost."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit

from app.editor.dialogs import Button, ask, warn
from app.editor.line_breaks import restore_breaks
from app.textfile import TextFile
from engine.errors import LekhaniError


class Document(QObject):
    def __init__(self, editor: QPlainTextEdit, path: Path | None, file: TextFile) -> None:
        super().__init__(editor)
        self.path, self._editor, self._file = path, editor, file
        self._stamp = _stamp(path)
        editor.setPlainText(file.text)

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.tr("Untitled")

    def save(self) -> bool:
        if self.path is None:
            return self.save_as()
        if _stamp(self.path) not in (self._stamp, None):
            question = self.tr(
                "“{}” has been changed by another program. Replace that version with yours?\n"
                "Choose No to save yours under another name."
            )
            answer = ask(
                self._editor, question.format(self.name), Button.No, Button.Yes, Button.Cancel
            )
            if answer != Button.Yes:
                return answer == Button.No and self.save_as()
        return self._write(self.path)

    def save_as(self) -> bool:
        proposed = str(self.path or f"{self.name}.txt")
        name, _ = QFileDialog.getSaveFileName(self._editor, self.tr("Save As"), proposed)
        return bool(name) and self._write(Path(name))

    def may_close(self) -> bool:
        QGuiApplication.inputMethod().commit()  # a word being composed is unsaved work too
        if not self._editor.document().isModified():
            return True
        question = self.tr("Save the changes to “{}”?").format(self.name)
        answer = ask(self._editor, question, Button.Save, Button.Discard, Button.Cancel)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _write(self, path: Path) -> bool:
        QGuiApplication.inputMethod().commit()
        text = restore_breaks(self._editor.document().toRawText(), self._file.text)
        file = replace(self._file, text=text)
        try:
            if not _fits(file):
                question = self.tr("{} cannot hold some of these letters. Save as UTF-8?")
                question = question.format(file.encoding)
                if ask(self._editor, question, Button.Save, Button.Cancel) != Button.Save:
                    return False
                file = replace(file, encoding="utf-8")
            file.save(path)
        except (LekhaniError, OSError, UnicodeError) as error:
            warn(self._editor, str(error))
            return False
        self.path, self._file, self._stamp = path, file, _stamp(path)
        self._editor.document().setModified(False)
        return True


def _fits(file: TextFile) -> bool:
    try:
        file.to_bytes()
    except UnicodeEncodeError:
        return False
    return True


def _stamp(path: Path | None) -> tuple[int, int] | None:
    """Changes when the file does."""
    try:
        return (path.stat().st_mtime_ns, path.stat().st_size) if path else None
    except OSError:
        return None
