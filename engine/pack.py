"""A language pack: a folder of what training computed. docs/packs.md gives the format."""

import lzma
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from safetensors import SafetensorError

from engine.errors import LekhaniError
from engine.languages import LANGUAGES, Language
from engine.lexicon.counts import Counts
from engine.lexicon.near import NearWords
from engine.lexicon.shapes import Shapes
from engine.lexicon.slips import SlipModel
from engine.lexicon.words import Lexicon
from engine.storage import Arrays, read_arrays, read_json, write_arrays

FORMAT = 1
MANIFEST = "pack.json"


@dataclass(frozen=True)
class Pack:
    """Each part is read when it is first needed, so an unused language costs nothing."""

    folder: Path
    language: Language

    @classmethod
    def open(cls, folder: Path) -> "Pack":
        try:
            manifest = read_json(folder / MANIFEST)
            if manifest["format"] > FORMAT:
                raise LekhaniError(f"{folder}: this language pack needs a newer Lekhani")
            return cls(folder, LANGUAGES[manifest["language"]])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise LekhaniError(f"{folder}: not a language pack, or a damaged one") from error

    def read(self, part: str) -> Arrays:
        try:
            return read_arrays(self.path(part))
        except (OSError, lzma.LZMAError, SafetensorError) as error:
            raise LekhaniError(
                f"{self.path(part)}: this pack file is missing or damaged"
            ) from error

    def write(self, part: str, arrays: Arrays) -> None:
        write_arrays(self.path(part), arrays)

    def path(self, part: str) -> Path:
        return self.folder / f"{part}.safetensors.xz"

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.read("lexicon"))

    @cached_property
    def near(self) -> NearWords:
        return NearWords(self.language, self.lexicon)

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self.lexicon, Counts(self.read("letters")), Counts(self.read("suffixes")))

    @cached_property
    def bigrams(self) -> Counts:
        return Counts(self.read("bigrams"))

    @cached_property
    def slips(self) -> SlipModel:
        return SlipModel(self.read("slips"))


def open_packs(folder: Path) -> list[Pack]:
    return [Pack.open(manifest.parent) for manifest in sorted(folder.glob(f"*/{MANIFEST}"))]
