"""Sends key events through the window system's queue, at 120 words a minute."""

from collections.abc import Callable, Iterable
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

GAP = 0.1  # seconds between keys


def wait_until(moment: float) -> None:
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(max(0, int(1000 * (moment - perf_counter())) - 1))
    loop.exec()
    while perf_counter() < moment:
        pass


def wait_for(is_done: Callable[[], object]) -> None:
    while not is_done():
        wait_until(perf_counter() + 0.005)


def present(window: QWidget) -> None:
    window.show()
    window.activateWindow()
    if not QTest.qWaitForWindowActive(window):
        raise SystemExit("the window did not get the focus")


class Keyboard:
    def __init__(self) -> None:
        self.last = 0.0
        """When the last key was due."""

    def type(self, window: QWidget, text: Iterable[str]) -> list[float]:
        """The seconds from when each key is due until it is painted."""
        delays, plain = [], Qt.KeyboardModifier.NoModifier
        for letter in text:
            wait_until(due := perf_counter() + GAP)
            self.last = due
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            QTest.sendKeyEvent(QTest.KeyAction.Click, window.windowHandle(), key, letter, plain)
            QApplication.processEvents()
            delays.append(perf_counter() - due)
        return delays
