"""Message boxes that show file names and words as plain text, never as HTML."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

Button = QMessageBox.StandardButton
_Icon = QMessageBox.Icon


def ask(
    parent: QWidget | None, text: str, default: Button, *others: Button, icon: _Icon = _Icon.Warning
) -> Button:
    box = QMessageBox(icon, "Lekhani", text, default, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for button in others:
        box.addButton(button)
    box.setDefaultButton(default)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


def warn(parent: QWidget | None, text: str) -> None:
    ask(parent, text, Button.Ok)


def tell(parent: QWidget | None, text: str) -> None:
    ask(parent, text, Button.Ok, icon=_Icon.Information)
