"""A line above the text that tells or asks something without taking the keys."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet("Banner { background: rgba(255, 196, 0, 45); }")
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(18, 6, 8, 6)
        self._row.addWidget(self.label, stretch=1)
        self.hide()

    def tell(self, text: str, choices: Mapping[str, Callable[[], object] | None]) -> None:
        """Any choice closes it."""
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.label.setText(text)
        self.buttons = [QPushButton(label) for label in choices]
        for button, act in zip(self.buttons, choices.values(), strict=True):
            button.clicked.connect(partial(self._choose, act))
            self._row.addWidget(button)
        self.show()

    def _choose(self, act: Callable[[], object] | None) -> None:
        self.hide()
        if page := self.parentWidget():
            page.setFocus()
        if act:
            act()
