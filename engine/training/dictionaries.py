"""Curated dictionaries as teachers: they say which of the corpus's words are surely words."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from engine.errors import LekhaniError
from engine.languages import Language
from engine.training.sources import read_lines


class Dictionaries:
    """Hunspell dictionaries (`.dic`, with its `.aff` beside it) and plain lists of words."""

    def __init__(self, language: Language, paths: Sequence[Path]) -> None:
        self._judges: list[Callable[[str], bool]] = []
        self.headwords: set[str] = set()
        for path in paths:
            entries = {line.split("/")[0] for line in read_lines(path)}
            self.headwords |= {word for word in entries if language.spells(language.key(word))}
            self._judges.append(_hunspell(path) if path.suffix == ".dic" else entries.__contains__)

    def accept(self, forms: Iterable[str]) -> bool:
        return any(judge(form) for form in forms for judge in self._judges)


def _hunspell(path: Path) -> Callable[[str], bool]:
    from hunspell import Hunspell

    if not path.with_suffix(".aff").is_file():
        raise LekhaniError(f"{path}: its .aff file is missing")
    return Hunspell(path.stem, hunspell_data_dir=str(path.parent)).spell
