"""Starts the editor."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from app.personal import PersonalWords
from app.places import RESOURCES, model_folder, user_folder
from app.terminal import CLEAN
from app.textfile import TextFile
from engine.errors import LekhaniError


def run_editor(paths: Sequence[Path], separate: bool) -> int:
    files = [TextFile.open(path) for path in paths]
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise LekhaniError("the editor needs a display; `lekhani check FILE` does not")
    try:
        from PySide6.QtCore import QLoggingCategory, QTimer
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise LekhaniError(f"a system library is missing ({error}); see docs/install.md") from error
    from app.checking.service import CheckingService
    from app.editor.dialogs import warn
    from app.editor.files.instance import Instance
    from app.editor.files.recovery import Recovery
    from app.editor.settings import Settings
    from app.editor.window import Window

    # Qt reports each font that it passes over on its way to one that has the script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    application = QApplication(["lekhani"])
    application.setStyle("Fusion")  # the one style that follows a palette on every system
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "lekhani.svg")))
    instance = Instance(user_folder())
    if not separate and instance.hand_over(paths):
        return CLEAN
    settings, service = Settings(user_folder()), CheckingService(model_folder(), PersonalWords())
    window = Window(service, settings, Recovery(user_folder() / "recovery"))
    instance.asked.connect(window.present)
    # Ctrl+C in the terminal asks about unsaved work, as closing does.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    try:
        service.start()
        if settings.download and not service.fetcher.is_ready:
            service.fetcher.start()
        window.show()
        window.tabs.restore(session=not separate, welcome=not paths)
        for path, file in zip(paths, files, strict=True):
            window.tabs.show_file(path.absolute(), file)
        if settings.problem:
            warn(window, settings.problem)
        try:
            service.load_words()
        except LekhaniError as error:
            warn(window, str(error))
        return application.exec()
    finally:
        instance.close()
        service.stop()
