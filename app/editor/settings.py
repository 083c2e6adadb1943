"""What the user has chosen, kept in an INI file."""

from pathlib import Path

from PySide6.QtCore import QSettings

_FORMAT = 1


class _Switch:
    """A setting that is on until the user turns it off."""

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", _: type) -> bool:
        return bool(settings.store.value(self._name, True, bool))

    def __set__(self, settings: "Settings", value: bool) -> None:
        settings.store.setValue("format", _FORMAT)
        settings.store.setValue(self._name, value)
        settings.store.sync()


class Settings:
    autocorrect = _Switch()
    download = _Switch()
    """Whether a missing context model is fetched at the start. Cancelling turns it off."""

    def __init__(self, folder: Path) -> None:
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
