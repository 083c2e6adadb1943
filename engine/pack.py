"""A language pack: a folder of what training computed. docs/packs.md gives the format."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine.errors import LekhaniError
from engine.languages import Language
from engine.languages.stored import from_manifest
from engine.lexicon.counts import Counts
from engine.lexicon.near import NearWords
from engine.lexicon.shapes import Letters, Parts
from engine.lexicon.slips import SlipModel
from engine.lexicon.vectors import Vectors
from engine.lexicon.words import Lexicon
from engine.migration import NEW_PARTS, upgraded
from engine.storage import Arrays, read_arrays, read_json, write_arrays

FORMAT = 2
MANIFEST = "pack.json"


@dataclass(frozen=True, eq=False)
class Pack:
    """Each part is read when it is first needed, so an unused language costs nothing."""

    folder: Path
    language: Language
    format: int = FORMAT

    @classmethod
    def open(cls, folder: Path) -> "Pack":
        try:
            manifest = read_json(folder / MANIFEST)
            if manifest["format"] > FORMAT:
                raise LekhaniError(f"{folder}: this language pack needs a newer Lekhani")
            return cls(folder, from_manifest(manifest), manifest["format"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise LekhaniError(f"{folder}: not a language pack, or a damaged one") from error

    def read(self, part: str) -> Arrays:
        if self.format < FORMAT and part in NEW_PARTS:
            return NEW_PARTS[part]
        arrays = read_arrays(self.path(part))
        return upgraded(part, arrays) if self.format < FORMAT else arrays

    def has(self, part: str) -> bool:
        return self.path(part).exists()

    def write(self, part: str, arrays: Arrays) -> None:
        write_arrays(self.path(part), arrays)

    def path(self, part: str) -> Path:
        return self.folder / f"{part}.safetensors.xz"

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.language, self.read("lexicon"))

    @cached_property
    def near(self) -> NearWords:
        return NearWords(self.language, self.lexicon)

    @cached_property
    def letters(self) -> Letters:
        return Letters(Counts(self.read("letters")))

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.lexicon, Counts(self.read("suffixes")))

    @cached_property
    def bigrams(self) -> Counts:
        return Counts(self.read("bigrams"))

    @cached_property
    def inflections(self) -> Counts:
        """A dictionary's forms that the lexicon does not list."""
        return Counts(self.read("inflections"))

    @cached_property
    def vectors(self) -> Vectors:
        return Vectors(self.read("vectors"))

    @cached_property
    def slips(self) -> SlipModel:
        return SlipModel(self.read("slips"))


def open_packs(folder: Path) -> list[Pack]:
    return [Pack.open(manifest.parent) for manifest in sorted(folder.glob(f"*/{MANIFEST}"))]
