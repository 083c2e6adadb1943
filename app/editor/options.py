"""The menus that choose a document's language, its English spelling and the networks' device."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from app.editor.dialogs import warn
from app.places import installed_packs
from engine.errors import LekhaniError


def add_choice(
    parent: QMenu,
    title: str,
    labels: Callable[[], Mapping[str, str]],
    current: Callable[[], str],
    choose: Callable[[str], None],
) -> QMenu:
    """A submenu with one of its values ticked. It is filled when it opens."""
    menu = parent.addMenu(title)
    group = QActionGroup(menu)
    group.triggered.connect(lambda action: choose(action.data()))

    def fill() -> None:
        menu.clear()
        try:
            for value, label in labels().items():
                action = group.addAction(menu.addAction(label))
                action.setData(value)
                action.setCheckable(True)
                action.setChecked(value == current())
        except LekhaniError as error:
            warn(None, str(error))

    menu.aboutToShow.connect(fill)
    return menu


def language_names() -> dict[str, str]:
    languages = sorted(
        (pack.language for pack in installed_packs()), key=lambda each: each.name.lower()
    )
    return {language.code: language.name.replace("&", "&&") for language in languages}
