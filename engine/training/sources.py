"""Reads a folder of training material and sets part of it aside for fitting the rankers."""

import lzma
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Self
from zlib import crc32

from engine.errors import LekhaniError
from engine.languages import Language

Pair = tuple[str, str]
"""The keys of a misspelling and of the word that was meant."""

_RUN = 40  # lines set aside together, so that an article's names are not seen in the rest
_TEXT_ASIDE = 6  # one run in this many
_PAIRS_ASIDE = 3  # the errors of one word in this many


@dataclass(frozen=True)
class Sources:
    language: Language
    texts: list[list[str]]
    """The lines of each text file."""
    word_lists: list[set[str]]
    pairs: list[list[Pair]]
    """The real errors of each error file."""
    dictionaries: Sequence[Path]
    extra_dictionaries: Sequence[Path]
    """Those of `dictionaries` that are not in the folder."""
    names: list[str]

    @classmethod
    def read(cls, language: Language, folder: Path, dictionaries: Sequence[Path]) -> Self:
        patterns = "text/*", "words/*", "errors/*.words.tsv*", "hunspell/*.dic"
        found = [sorted(filter(Path.is_file, folder.glob(pattern))) for pattern in patterns]
        texts, lists, errors, hunspell = found
        if not texts:
            raise LekhaniError(f"{folder / 'text'}: no text to learn from")
        return cls(
            language,
            texts=[list(read_lines(path)) for path in texts],
            word_lists=[{row[0] for row in _keys(language, path, 1)} for path in lists],
            pairs=[
                [(typed, meant) for typed, meant in _keys(language, path, 2) if typed != meant]
                for path in errors
            ],
            dictionaries=[*hunspell, *dictionaries],
            extra_dictionaries=dictionaries,
            names=[path.relative_to(folder).as_posix() for paths in found for path in paths],
        )

    def fingerprint(self) -> str:
        lists = [sorted(words) for words in self.word_lists]
        digest = sha256(repr((self.language.code, self.texts, lists, self.pairs)).encode())
        for path in self.dictionaries:
            digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def split(self) -> tuple[Self, Self]:
        """The part to learn from, and a part that shares no line or misspelt word with it."""
        return self._part(lambda lot: lot != 0), self._part(lambda lot: lot == 0)

    def _part(self, wanted: Callable[[int], bool]) -> Self:
        return replace(
            self,
            texts=[
                [line for number, line in enumerate(lines) if wanted(number // _RUN % _TEXT_ASIDE)]
                for lines in self.texts
            ],
            pairs=[
                [pair for pair in pairs if wanted(turn(pair[1], _PAIRS_ASIDE))]
                for pairs in self.pairs
            ],
        )


def read_lines(path: Path) -> Iterator[str]:
    try:
        with (lzma.open if path.suffix == ".xz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            yield from (line.strip() for line in file if line.strip())
    except (UnicodeError, lzma.LZMAError) as error:
        raise LekhaniError(f"{path}: training files must be UTF-8 text, plain or .xz") from error


def turn(key: str, turns: int) -> int:
    """Deals words out evenly, and the same way in every run."""
    return crc32(key.encode()) % turns


def _keys(language: Language, path: Path, columns: int) -> Iterator[list[str]]:
    for line in read_lines(path):
        row = [language.key(cell) for cell in line.split("\t")[:columns]]
        if len(row) == columns and all(language.spells(key.replace(" ", "")) for key in row):
            yield row
