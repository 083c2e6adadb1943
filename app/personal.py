"""The user's own words: a UTF-8 file with one word a line, for the editor and the commands."""

from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from app.places import user_folder
from engine.errors import LekhaniError
from engine.languages import LANGUAGES
from engine.text.words import key_in

_HEADER = "# Lekhani personal dictionary, format 1\n"


@lru_cache(maxsize=20_000)
def key_of(word: str) -> str:
    """The same for every case and Unicode form of a word, and for a name with any affix.

    >>> [key_of(word) for word in ("Kaelith’s", "ZEYNEP'İN", "noThandi", "Işıl", "ışıl")]
    ['kaelith', 'zeynep', 'thandi', 'işil', 'işil']
    """
    parts = (word[slice(*language.name_span(word))] for language in LANGUAGES.values())
    # The `O` of `O'Brien` is no name.
    names = (part for part in parts if len(part) > 2 and (part.istitle() or part.isupper()))
    name = min(names, key=len, default=word)
    keys = (key_in(language, name) for language in LANGUAGES.values())
    # `I` is the capital of `i` or of `ı`, and a word alone does not say which.
    return next(filter(None, keys), normalize("NFC", name.lower())).replace("ı", "i")


class PersonalWords:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path or user_folder() / "words.txt"
        self._keys: set[str] = set()

    def load(self) -> None:
        try:
            lines = self._path.read_text(encoding="utf-8-sig").split("\n")
        except FileNotFoundError:
            return
        except (OSError, UnicodeError) as error:
            raise LekhaniError(f"{self._path}: cannot be read as UTF-8 text") from error
        self._keys = {key_of(line.strip()) for line in lines if not line.startswith("#")}

    def __contains__(self, word: str) -> bool:
        return key_of(word) in self._keys

    def add(self, word: str) -> None:
        """Appends, so that two running editors do not undo each other's additions."""
        self._keys.add(key_of(word))
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            earlier = self._path.read_bytes() if self._path.exists() else b""
            lead = _HEADER if not earlier else "" if earlier.endswith(b"\n") else "\n"
            with self._path.open("a", encoding="utf-8") as file:
                file.write(f"{lead}{word}\n")
        except OSError as error:
            raise LekhaniError(
                f"{self._path}: the word was not stored: {error.strerror}"
            ) from error
