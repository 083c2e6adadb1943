"""Starts the editor."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from app.personal import PersonalWords
from app.places import RESOURCES, model_folder, user_folder
from app.textfile import TextFile
from engine.errors import LekhaniError


def run_editor(paths: Sequence[Path]) -> int:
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
    from app.editor.settings import Settings
    from app.editor.window import Window

    # Qt reports each font that it passes over on its way to one that has the script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    application = QApplication(["lekhani"])
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "lekhani.svg")))
    settings, service = Settings(user_folder()), CheckingService(model_folder(), PersonalWords())
    service.device = settings.device
    # Ctrl+C in the terminal asks about unsaved work, as closing does.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, application.closeAllWindows))
    try:
        service.start()
        if settings.download and not service.fetcher.is_ready:
            service.fetcher.start()
        windows = [Window(service, settings, *both) for both in zip(paths, files, strict=True)]
        windows = windows or [Window(service, settings)]
        for window in windows:
            window.show()
        try:
            service.personal.load()
        except LekhaniError as error:
            warn(windows[0], str(error))
        return application.exec()
    finally:
        service.stop()
