"""What the user has chosen, kept in an INI file."""

from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QSettings

from app.arguments import DEVICES, VARIETIES

_FORMAT = 1

T = TypeVar("T", bool, str)


class _Setting(Generic[T]):
    """One of a few values: the first, until the user picks another."""

    def __init__(self, *values: T) -> None:
        self._values: tuple[T, ...] = values

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", _: type) -> T:
        default = self._values[0]
        stored = settings.store.value(self._name, default, type(default))
        return next((value for value in self._values if value == stored), default)

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store.setValue("format", _FORMAT)
        settings.store.setValue(self._name, value)
        settings.store.sync()


class Settings:
    autocorrect = _Setting(True, False)
    download = _Setting(True, False)
    """Whether a missing context model is fetched at the start. Cancelling turns it off."""
    spelling = _Setting("", *VARIETIES)
    device = _Setting(*DEVICES)

    def __init__(self, folder: Path) -> None:
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
