"""Times typing in a real window, with the real engine.

    python benchmarks/keystrokes.py PROSE.txt

PROSE.txt is at least 10 MB of running text. A key's time runs from the moment it is due until the
window has painted it, so any wait for the interpreter lock is counted.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, Qt, QThread, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from app.checking.service import CheckingService
from app.editor.files.recovery import Recovery
from app.editor.settings import Settings
from app.editor.window import Window
from app.personal import PersonalWords
from app.places import PACKS, model_folder, user_folder
from app.textfile import TextFile
from engine.finding import Passage

GAP = 0.1  # seconds between keys: 120 words a minute
KEYS = 300
SENTENCES = (
    "The comittee will meet on Friday to discuss the plan. Her neighbour bought a beautifull "
    "old clock at the market. We beleive that the river will rise. আমাদের গ্রামের বিদ্দালয় অনেক "
    "দিন বন্ধ ছিল। It was neccessary to close the bridge. সরকার নতুন পরিকল্পণা ঘোষণা করেছে আজ। "
    "They finaly reached the top of the hill. My adress has changed since last year. "
)


def wait_until(moment: float) -> None:
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(max(0, int(1000 * (moment - perf_counter())) - 1))
    loop.exec()
    while perf_counter() < moment:
        pass


def type_keys(
    editor: QPlainTextEdit, going: Callable[[int], bool], due: list[float]
) -> list[float]:
    """Types while `going(keys so far)`. Adds each key's moment to `due`; returns the delays."""
    delays: list[float] = []
    for character in cycle(SENTENCES):
        if not going(len(delays)):
            break
        wait_until(moment := perf_counter() + GAP)
        due.append(moment)
        key = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(editor, key)
        QApplication.processEvents()
        delays.append(perf_counter() - moment)
    return delays


def report(what: str, seconds: list[float]) -> None:
    median, p95, p99, worst = np.percentile(seconds, (50, 95, 99, 100)) * 1000
    print(
        f"| {what} | {len(seconds)} | {median:.1f} | {p95:.1f} | {p99:.1f} | {worst:.1f} |",
        flush=True,
    )


@contextmanager
def lekhani(text: str) -> Iterator[tuple[Window, CheckingService]]:
    service = CheckingService(model_folder(), PersonalWords())
    service.start()
    window = Window(service, Settings(user_folder()), Recovery(user_folder() / "recovery"))
    window.tabs.new(None, TextFile(text))
    window.show()
    wait_until(perf_counter() + GAP)
    yield window, service
    service.stop()
    window.hide()


def time_empty_document() -> None:
    with lekhani("") as (window, service):
        editor = window.editor
        report(
            "Key, while the models load", type_keys(editor, lambda _: not service.full.device, [])
        )
        editor.clear()
        due: list[float] = []
        marks: list[float] = []
        corrections: list[float] = []
        seen: set[int] = set()

        def note_mark() -> None:
            for mark in editor.proofreader.ledger.paragraphs[0].marks:
                if mark is not editor.proofreader.unfinished() and mark.start not in seen:
                    seen.add(mark.start)
                    marks.append(perf_counter() - due[-1])

        editor.proofreader.marks_changed.connect(note_mark)
        editor.autocorrect.corrected.connect(lambda _: corrections.append(perf_counter() - due[-1]))
        report("Key, models loaded", type_keys(editor, lambda n: n < len(SENTENCES), due))
        report("End of word to mark", marks)
        report("Look-ahead complete to correction", corrections)


def time_document(what: str, text: str) -> None:
    began = perf_counter()
    with lekhani(text) as (window, _):
        report(f"Open {what}", [perf_counter() - began - GAP])
        window.editor.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        report(f"Key, in {what}", type_keys(window.editor, lambda n: n < KEYS, []))


class LoadingInThread(QThread):
    """The design that was turned down: the engine in the window's own process."""

    def run(self) -> None:
        from engine.checker import Checker
        from engine.networks import Networks
        from engine.pack import open_packs

        Checker(open_packs(PACKS), Networks(model_folder())).check([Passage.of(SENTENCES)])


def time_bare(what: str, text: str, going: Callable[[int], bool]) -> None:
    editor = QPlainTextEdit(text)
    editor.resize(900, 620)
    editor.show()
    editor.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
    wait_until(perf_counter() + GAP)
    report(f"Bare QPlainTextEdit, {what}", type_keys(editor, going, []))


def main() -> None:
    prose = Path(sys.argv[1]).read_bytes()[: 10**7].decode(errors="ignore")
    line = " ".join(prose[:200_000].split())[:100_000]
    application = QApplication([])
    print("| Milliseconds | Count | Median | p95 | p99 | Worst |\n|---|---|---|---|---|---|")
    time_bare("empty", "", lambda n: n < KEYS)
    time_empty_document()
    time_document("10 MB", prose)
    time_document("one line of 100,000", line)
    time_bare("one line of 100,000", line, lambda n: n < KEYS // 3)
    thread = LoadingInThread(application)
    thread.start()
    time_bare("models loading in a thread", "", lambda _: thread.isRunning())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LEKHANI_USER_DIR"] = folder
        main()
